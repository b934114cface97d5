"""Decode the picture track and the sound track of one open file, on the file's own clock."""

from collections.abc import Iterator
from itertools import groupby

import av
import numpy as np

from cinegauge.errors import VideoError
from cinegauge.media.frame import SAMPLE_RATE_HZ, Sound
from cinegauge.media.source import Source, damaged

_FALLBACK_FRAME_S = 1 / 25


def decode_pictures(source: Source) -> Iterator[av.VideoFrame]:
    """Every picture in display order: at least one, and for an image file exactly one."""
    count = 0
    for packet in source.packets(source.picture):
        for picture in source.picture.decode(packet):
            if picture.is_corrupt:
                raise damaged(source.path, f"frame {count + 1} is damaged")
            count += 1
            yield picture
            if source.is_image:
                return
    if count == 0:
        raise damaged(source.path, "no frame can be decoded")


def last_frame_s(source: Source, stated_ticks: int | None, previous_s: float) -> float:
    """How long the last frame shows: no later timestamp says, so the file's word is taken."""
    if source.is_image:
        return 0.0
    stated_s = float((stated_ticks or 0) * (source.picture.time_base or 0))
    return stated_s if stated_s > 0 else previous_s or _FALLBACK_FRAME_S


def decode_sound(source: Source) -> Iterator[Sound]:
    """The first sound track in short stretches, or nothing if there is none."""
    if not source.container.streams.audio:
        return
    stream = source.container.streams.audio[0]
    if stream.codec_context is None:
        raise VideoError(f"{source.path} uses a sound codec that cannot be decoded.")
    decoded = (block for packet in source.packets(stream) for block in stream.decode(packet))
    time_s = 0.0
    for block in _resampled(decoded):
        time_s = time_s if block.time is None else block.time
        sound = Sound(time_s, np.array(block.to_ndarray()[0], np.float32))
        time_s += sound.duration_s
        yield sound


def _resampled(blocks: Iterator[av.AudioFrame]) -> Iterator[av.AudioFrame]:
    # Joined clips can change format midway, and a resampler takes only one.
    for _, run in groupby(blocks, lambda b: (b.format.name, b.layout.name, b.sample_rate)):
        # Without the limit, a mix of loud channels would leave the range -1 to 1.
        resampler = av.AudioResampler(
            "flt", "mono", SAMPLE_RATE_HZ, options={"rematrix_maxval": "1"}, threads=1
        )
        for block in run:
            yield from resampler.resample(block)
        yield from resampler.resample(None)


def trim_sound(sound: Sound, start_s: float, end_s: float) -> Sound:
    """The samples, perhaps none, that lie between two times."""
    first, last = (max(0, round((t - sound.time_s) * SAMPLE_RATE_HZ)) for t in (start_s, end_s))
    return Sound(sound.time_s + first / SAMPLE_RATE_HZ, sound.samples[first:last])
