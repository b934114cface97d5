"""A real film made again from pieces, with its picture or its sound altered on the way."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, repeat
from pathlib import Path
from typing import Literal, cast

import cv2
import numpy as np

from cinegauge.media.info import VideoInfo
from cinegauge.media.reader import Channels, Frame, read_frames, read_sound
from cinegauge.synthetic.darkroom import Pixels
from cinegauge.synthetic.encoding import SAMPLE_RATE, Samples, encode, exact_rate
from cinegauge.synthetic.staging import Size

_HELD_AT_ONCE = 48  # Frames. A film is played backwards a stretch at a time, to bound memory.


@dataclass(frozen=True)
class Piece:
    paths: tuple[Path, ...]
    start_s: float
    end_s: float
    play: Literal["forward", "backward", "held"] = "forward"
    lasts_s: float | None = None
    """It is slowed or hurried to last this long, without its sound."""


@dataclass(frozen=True)
class Recut:
    """The result has the size, rate and sound of `like`, unless something here says otherwise."""

    like: VideoInfo
    pieces: Sequence[Piece]
    picture: Callable[[Pixels, float], Pixels] = lambda pixels, time_s: pixels
    sound: Callable[[Samples], Samples] = lambda samples: samples
    repeats: int = 1
    """Each frame is shown this many times, at that many times the rate."""

    def write(self, path: Path) -> None:
        rate = exact_rate(self.like.frame_rate)
        times_s = [_times_s(piece, rate) for piece in self.pieces]
        cut = chain.from_iterable(map(self._pictures, self.pieces, times_s))
        altered = (_even(self.picture(p, float(i / rate))) for i, p in enumerate(cut))
        first = next(altered)
        pictures = (p for picture in chain([first], altered) for p in repeat(picture, self.repeats))
        sound = None
        if self.like.has_sound:
            tracks = [
                _sound(p, float(len(t) / rate)) for p, t in zip(self.pieces, times_s, strict=True)
            ]
            count = max(map(len, tracks))
            sound = self.sound(np.hstack([np.resize(t, (count, t.shape[1])) for t in tracks]))
        encode(pictures, sound, path, (first.shape[1], first.shape[0]), rate * self.repeats)

    def _pictures(self, piece: Piece, times_s: list[float]) -> Iterator[Pixels]:
        size = self.like.width, self.like.height
        if piece.play == "held":
            middle = next(_frames_at(piece.paths, [times_s[len(times_s) // 2]]))
            yield from repeat(_filling(middle, size), len(times_s))
        elif piece.play == "backward":
            for end in range(len(times_s), 0, -_HELD_AT_ONCE):
                frames = list(_frames_at(piece.paths, times_s[max(end - _HELD_AT_ONCE, 0) : end]))
                while frames:
                    yield _filling(frames.pop(), size)
        else:
            yield from (_filling(frame, size) for frame in _frames_at(piece.paths, times_s))


def _times_s(piece: Piece, rate: Fraction) -> list[float]:
    length_s = piece.end_s - piece.start_s
    count = max(round((piece.lasts_s or length_s) * rate), 1)
    return [piece.start_s + (index + 0.5) * length_s / count for index in range(count)]


def _frames_at(paths: Sequence[Path], times_s: Sequence[float]) -> Iterator[Frame]:
    frames = read_frames(paths)
    showing = next(frames)
    for time_s in times_s:
        while showing.time_s + showing.duration_s <= time_s and (following := next(frames, None)):
            showing = following
        yield showing


def _filling(frame: Frame, size: Size) -> Pixels:
    """Another film's picture is cropped to fit, since stretching would be a second fault."""
    scale = max(size[0] / frame.width, size[1] / frame.height)
    width, height = math.ceil(frame.width * scale), math.ceil(frame.height * scale)
    left, top = (width - size[0]) // 2, (height - size[1]) // 2
    return frame.thumbnail(width, height)[top : top + size[1], left : left + size[0]]


def _even(picture: Pixels) -> Pixels:
    rows, columns = (side % 2 for side in picture.shape[:2])
    return cast(Pixels, cv2.copyMakeBorder(picture, 0, rows, 0, columns, cv2.BORDER_REPLICATE))


def _sound(piece: Piece, length_s: float) -> Samples:
    """One or two channels. Where the piece has none, it is silent."""
    from scipy.signal import resample_poly

    count = round(length_s * SAMPLE_RATE)
    stretches = (
        [] if piece.lasts_s else [s for s in read_sound(piece.paths) if isinstance(s, Channels)]
    )
    if not stretches:
        return np.zeros((1, count), np.float32)
    runs: list[list[Channels]] = []
    for stretch in stretches:
        if runs and _runs_on(runs[-1][-1], stretch):
            runs[-1].append(stretch)
        else:
            runs.append([stretch])
    track = np.zeros((min(len(stretches[0].samples), 2), count), np.float32)
    for run in runs:
        stored = np.hstack([stretch.samples for stretch in run])
        mixed = stored if len(stored) == len(track) else stored.mean(axis=0, keepdims=True)
        samples = resample_poly(mixed, SAMPLE_RATE, run[0].rate_hz, axis=1)
        start = round((run[0].time_s - piece.start_s) * SAMPLE_RATE)
        kept = samples[:, max(-start, 0) : max(count - start, 0)]
        track[:, max(start, 0) : max(start, 0) + kept.shape[1]] = kept
    return track[:, ::-1] if piece.play == "backward" else track


def _runs_on(last: Channels, this: Channels) -> bool:
    """Resampling each stretch on its own would click at every join."""
    gap_s = this.time_s - last.time_s - last.samples.shape[1] / last.rate_hz
    return (this.rate_hz, len(this.samples)) == (last.rate_hz, len(last.samples)) and abs(
        gap_s
    ) < 0.01
