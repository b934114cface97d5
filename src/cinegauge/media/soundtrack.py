"""A film's sound as one unbroken stereo track, whatever each of its files holds."""

from collections import deque
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import chain, groupby
from pathlib import Path

import av
import numpy as np
from numpy.typing import NDArray

from cinegauge.media.reader import Channels, read_sound

RATE_HZ = 48_000
LAYOUT = "stereo"
# Closing every gap that rounded timestamps suggest would click.
_SLACK = RATE_HZ // 200

_Samples = NDArray[np.float32]


class Soundtrack:
    """Read once, from start to end. Silence fills each gap, so that later sound keeps its time."""

    def __init__(self, paths: Sequence[Path], duration_s: float) -> None:
        self._coming = _end_to_end(_resampled(paths), round(duration_s * RATE_HZ))
        self._held: _Samples = np.zeros((2, 0), np.float32)
        self._position = 0

    def between(self, start_s: float, end_s: float) -> Iterator[av.AudioFrame]:
        """Short blocks, end to end, on a clock that starts at `start_s`. It cannot go back."""
        deque(self._until(round(start_s * RATE_HZ)), maxlen=0)
        position = 0
        for samples in self._until(round(end_s * RATE_HZ)):
            yield _block(samples, RATE_HZ, position)
            position += samples.shape[1]

    def _until(self, end: int) -> Iterator[_Samples]:
        while self._position < end:
            if (samples := self._held if self._held.size else next(self._coming, None)) is None:
                return
            given, self._held = np.split(samples, [end - self._position], axis=1)
            self._position += given.shape[1]
            yield given


def _end_to_end(stretches: Iterator[tuple[int, _Samples]], length: int) -> Iterator[_Samples]:
    position = 0
    for start, samples in stretches:
        if start > position + _SLACK:
            yield from _silence(start - position)
            position = start
        overlap = position - start if start < position - _SLACK else 0
        if (kept := samples[:, overlap:]).size:
            yield kept
            position += kept.shape[1]
    yield from _silence(length - position)


def _silence(length: int) -> Iterator[_Samples]:
    for start in range(0, length, RATE_HZ):
        yield np.zeros((2, min(RATE_HZ, length - start)), np.float32)


def _resampled(paths: Sequence[Path]) -> Iterator[tuple[int, _Samples]]:
    """Each stretch in stereo, after the number of its first sample."""
    stored = (stretch for stretch in read_sound(paths) if isinstance(stretch, Channels))
    for (rate_hz, _), run in groupby(stored, lambda s: (s.rate_hz, len(s.samples))):
        # Without the limit, a mix of loud channels would clip.
        mix = av.AudioResampler("fltp", LAYOUT, RATE_HZ, options={"rematrix_maxval": "1"})
        # The encoder refuses samples that are not numbers, which a generator can write.
        blocks = (_block(np.nan_to_num(s.samples), rate_hz, round(s.time_s * rate_hz)) for s in run)
        for block in chain(blocks, [None]):
            for mixed in mix.resample(block):
                yield round((mixed.time or 0.0) * RATE_HZ), mixed.to_ndarray().astype(np.float32)


def _block(samples: _Samples, rate_hz: int, position: int) -> av.AudioFrame:
    packed = np.ascontiguousarray(samples.T).reshape(1, -1)
    block = av.AudioFrame.from_ndarray(packed, format="flt", layout=_layout(len(samples)))
    block.sample_rate, block.pts, block.time_base = rate_hz, position, Fraction(1, rate_hz)
    return block


def _layout(channels: int) -> str:
    """FFmpeg's usual layout for so many channels."""
    return f"{channels}c"
