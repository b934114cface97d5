"""Decode the picture track and the sound track of one open file."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, groupby

import av
import numpy as np
from numpy.typing import NDArray

from cinegauge.errors import VideoError
from cinegauge.media.decoder import decoder_of, refuse_if_too_large
from cinegauge.media.frame import SAMPLE_RATE_HZ, Sound
from cinegauge.media.limits import check_size
from cinegauge.media.source import Source, damaged

_FALLBACK_FRAME_S = 1 / 25
_STRETCH_S = 0.1


@dataclass(frozen=True, eq=False)
class Channels:
    """A tenth of a second as stored. Mixing down or resampling would hide its clipping."""

    time_s: float
    rate_hz: int
    samples: NDArray[np.float32]
    """Of shape (channels, samples)."""


def decode_pictures(source: Source) -> Iterator[av.VideoFrame]:
    """Every picture in display order: at least one, and for an image file exactly one."""
    count, decoder = 0, decoder_of(source)
    # AVI numbers its frames as they are stored, and these codecs store them out of order.
    renumbered = source.container.format.name == "avi" and decoder.name in ("h264", "hevc")
    stamps: deque[int | None] = deque()
    for packet in source.packets(source.picture):
        if renumbered:
            stamps.append(packet.pts)
        try:
            pictures = decoder.decode(packet)
        except av.FFmpegError:
            refuse_if_too_large(source, packet)
            raise
        for picture in pictures:
            check_size(source.path, picture.width, picture.height)
            if picture.is_corrupt:
                raise damaged(source.path, f"frame {count + 1} is damaged")
            if stamps:
                picture.pts = stamps.popleft()
            count += 1
            yield picture
            if source.is_image:
                return
    if count == 0:
        raise damaged(source.path, "no frame can be decoded")


def next_frame_s(
    source: Source, stamp_s: float | None, time_s: float, ticks: int | None, previous_s: float
) -> float:
    """When the frame after the one at `time_s` shows, whose own length is said to be `ticks`."""
    if stamp_s is None or stamp_s <= time_s:  # The end, or a stamp that is lost or runs backwards.
        return time_s + last_frame_s(source, ticks, previous_s)
    return stamp_s


def last_frame_s(source: Source, stated_ticks: int | None, previous_s: float) -> float:
    """How long the last frame shows: no later timestamp says, so the file's word is taken."""
    if source.is_image:
        return 0.0
    stated_s = float((stated_ticks or 0) * (source.picture.time_base or 0))
    return stated_s if stated_s > 0 else previous_s or _FALLBACK_FRAME_S


def decode_sound(
    source: Source, shift_s: float, start_s: float, end_s: float
) -> Iterator[Sound | Channels]:
    """The first sound track in short stretches: those between two times, once shifted."""
    clock_s = {True: start_s, False: start_s}
    for is_mix, block in _stretches(source):
        time_s = clock_s[is_mix] if block.time is None else block.time + shift_s
        rate_hz = block.sample_rate
        clock_s[is_mix] = time_s + block.samples / rate_hz
        first, last = (max(0, round((t - time_s) * rate_hz)) for t in (start_s, end_s))
        samples = block.to_ndarray().reshape(block.samples, -1).T[:, first:last].astype(np.float32)
        if samples.size:
            time_s += first / rate_hz
            yield Sound(time_s, samples[0]) if is_mix else Channels(time_s, rate_hz, samples)


def _stretches(source: Source) -> Iterator[tuple[bool, av.AudioFrame]]:
    """Packed floats, and whether they are the mono mix."""
    # Joined clips can change format midway, and a resampler takes only one.
    formats = groupby(_blocks(source), lambda b: (b.format.name, b.layout.name, b.sample_rate))
    for (_, _, rate_hz), run in formats:
        stored = av.AudioResampler("flt", frame_size=round(rate_hz * _STRETCH_S), threads=1)
        # Without the limit, a mix of loud channels would leave the range -1 to 1.
        mix = av.AudioResampler(
            "flt", "mono", SAMPLE_RATE_HZ, options={"rematrix_maxval": "1"}, threads=1
        )
        for block in chain(run, [None]):
            yield from ((False, stretch) for stretch in stored.resample(block))
            yield from ((True, stretch) for stretch in mix.resample(block))


def _blocks(source: Source) -> Iterator[av.AudioFrame]:
    if not source.container.streams.audio:
        return
    stream = source.container.streams.audio[0]
    if stream.codec_context is None:
        raise VideoError(f"{source.path} uses a sound codec that cannot be decoded.")
    for packet in source.packets(stream):
        try:
            yield from stream.decode(packet)
        except av.FFmpegError as error:
            raise damaged(source.path, "its sound cannot be decoded") from error
