"""Faults of picture and sound, and changes that should not matter."""

from pathlib import Path
from typing import Any, cast

import cv2
import numpy as np

from cinegauge.media.source import open_source
from cinegauge.media.writing import new_film
from cinegauge.synthetic import darkroom
from cinegauge.synthetic.darkroom import Pixels
from cinegauge.synthetic.encoding import SAMPLE_RATE, Samples

BLUR_SHARE = 0.005  # Of the shorter side.
FLICKER_SHARE = 0.2
DELAY_S = 0.4
ENLARGEMENT = 1.5
BAR_SHARE = 0.125  # Of the height, above and again below.


def mirrored(picture: Pixels, time_s: float) -> Pixels:
    return picture[:, ::-1]


def regraded(span_s: tuple[float, float], picture: Pixels, time_s: float) -> Pixels:
    # The middle of a frame decides, since a span's edges are rounded.
    inside = span_s[0] <= time_s + 0.002 < span_s[1]
    return darkroom.grade(picture, exposure=0.7, warmth=1.2, saturation=1.4) if inside else picture


def blurred(picture: Pixels, time_s: float, share: float = BLUR_SHARE) -> Pixels:
    return darkroom.defocus(picture, share * min(picture.shape[:2]))


def flickering(picture: Pixels, time_s: float) -> Pixels:
    """At random, so that it keeps step with no rate at which a metric looks."""
    gain = 1 + np.random.default_rng(round(time_s * 1000)).uniform(-FLICKER_SHARE, FLICKER_SHARE)
    return darkroom.grade(picture, exposure=gain, warmth=0, saturation=1)


def enlarged(picture: Pixels, time_s: float) -> Pixels:
    return darkroom.resize(picture, ENLARGEMENT)


def letterboxed(picture: Pixels, time_s: float) -> Pixels:
    bar = 2 * round(BAR_SHARE * len(picture) / 2)
    return cast(Pixels, cv2.copyMakeBorder(picture, bar, bar, 0, 0, cv2.BORDER_CONSTANT))


def delayed(sound: Samples) -> Samples:
    """Its end comes round to the start, since a silence there would be a second fault."""
    return np.roll(sound, round(DELAY_S * SAMPLE_RATE), axis=1)


def noise_for(sound: Samples) -> Samples:
    level = np.sqrt(np.mean(np.square(sound)))
    return np.random.default_rng(0).normal(0, level, sound.shape).clip(-1, 1).astype(np.float32)


def rewrap(source: Path, path: Path) -> None:
    """The very same packets, in the container that the suffix names."""
    with open_source(source) as old, new_film(path) as new:
        streams: list[Any] = [old.picture, *old.container.streams.audio[:1]]
        copies = {s.index: new.add_stream_from_template(s, opaque=True) for s in streams}
        for packet in old.container.demux(streams):
            if packet.size:
                packet.stream = copies[packet.stream.index]
                new.mux(packet)
