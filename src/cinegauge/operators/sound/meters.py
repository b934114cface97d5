"""Readings of short stretches of sound: loudness, clipping, bandwidth and band levels."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from cinegauge.media.reader import SAMPLE_RATE_HZ
from cinegauge.models.speech_detector import STEP, framed

Samples = NDArray[np.float32]
Values = NDArray[np.float64]
Span = tuple[float, float]
"""Start and end, in seconds."""

STEP_S = STEP / SAMPLE_RATE_HZ
BAND_EDGES_HZ = 62.5 * 2 ** np.arange(0, 7.5, 0.5)
"""Half octaves, up to 8 kHz."""
QUIETEST_DB = -120.0

# ITU-R BS.1770's two filters at 48 kHz: the head's shelf, and a high pass.
_K_FILTERS = (
    ((1.53512486, -2.69169619, 1.19839281), (1.0, -1.69065929, 0.73248077)),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745, 0.99007225)),
)
_K_OFFSET_DB = -0.691
_ABSOLUTE_GATE_LUFS, _RELATIVE_GATE_LU = -70.0, -10.0
# A codec smears a flat top by some 5% either way, which is this many bins in all.
_BINS, _PLATEAU_BINS = 50, 5
_PILED, _FEWEST_PILED = 1.3, 0.004
_FULL_SCALE = 0.999
_BANDWIDTH_RANGE_DB = 60.0
_AIR_HZ = (10_000, 14_000)


def decibels(power: Values | float) -> Values:
    return np.asarray(10 * np.log10(np.maximum(power, 10 ** (QUIETEST_DB / 10))))


def powers(level_db: Values | float) -> Values:
    return np.asarray(10 ** (level_db / 10))


def loudness_lufs(channels: Samples, rate_hz: int) -> float:
    """K-weighted and summed over the channels, all with equal weight."""
    count = channels.shape[1]
    spectrum = np.abs(np.fft.rfft(channels)) ** 2 * _k_weights(count, rate_hz)
    return float(decibels(2 * spectrum.sum() / count**2)) + _K_OFFSET_DB


@cache
def _k_weights(count: int, rate_hz: int) -> Values:
    turn = np.exp(2j * np.pi * np.minimum(np.fft.rfftfreq(count, 1 / rate_hz) / 48_000, 0.5))
    gains = [np.abs(np.polyval(b, turn) / np.polyval(a, turn)) ** 2 for b, a in _K_FILTERS]
    return np.asarray(np.prod(gains, axis=0))


def gated_lufs(stretches_lufs: Values) -> float | None:
    """The loudness of many stretches, less the pauses. None if nothing is audible."""
    audible = powers(stretches_lufs[stretches_lufs > _ABSOLUTE_GATE_LUFS])
    if not audible.size:
        return None
    return float(decibels(audible[audible > audible.mean() * powers(_RELATIVE_GATE_LU)].mean()))


def clipped_share(channels: Samples) -> float:
    """The share of samples that pile up at a ceiling, in the worst channel of about a second.

    The ceiling need not be full scale, nor exact: sound is turned down and compressed after it
    clips. A steady tone piles up too, but still does so with its phases turned by a quarter,
    which makes spikes of flat tops.
    """
    turned = np.fft.irfft(1j * np.fft.rfft(channels), channels.shape[1])
    piled = (_pile(a) - 2 * _pile(b) for a, b in zip(channels, turned, strict=True))
    return max(float((np.abs(channels) >= _FULL_SCALE).mean(axis=1).max()), *piled)


def _pile(wave: Samples) -> float:
    sizes = np.abs(wave)
    highest = float(np.quantile(sizes, 0.999))
    if highest == 0:
        return 0.0
    counts = np.bincount(np.minimum(sizes / highest * _BINS, 2 * _BINS).astype(int))
    shares = np.pad(counts, (0, 2 * _BINS)) / len(wave)
    slices = np.convolve(shares, np.ones(_PLATEAU_BINS), "valid")
    starts = np.arange(round(0.7 * _BINS), _BINS)
    top, below, above = (slices[starts + step * _PLATEAU_BINS] for step in (0, -1, 1))
    piled = (top > _PILED * below) & (top - below > _FEWEST_PILED) & (above < top / 2)
    return float(np.where(piled, top - below, 0.0).max())


def bandwidth_hz(channels: Samples, rate_hz: int) -> float:
    """The highest frequency that is within earshot of the strongest one."""
    count = channels.shape[1]
    hertz = np.fft.rfftfreq(count, 1 / rate_hz)
    spectrum = (np.abs(np.fft.rfft(channels * np.hanning(count))) ** 2).sum(axis=0)
    spectrum *= _k_weights(count, rate_hz)
    return float(hertz[spectrum >= spectrum.max() * powers(-_BANDWIDTH_RANGE_DB)][-1])


def air_db(channels: Samples, rate_hz: int) -> float:
    """The level in a band above nearly all speech and music, where hiss lies bare."""
    count = channels.shape[1]
    hertz, window = np.fft.rfftfreq(count, 1 / rate_hz), np.hanning(count + 2)[1:-1]
    band = np.fft.rfft(channels * window)[:, (_AIR_HZ[0] <= hertz) & (hertz < _AIR_HZ[1])]
    power = 2 * np.square(np.abs(band)).sum(axis=1).mean() / (count * np.square(window).sum())
    return float(decibels(power))


def band_levels(samples: Samples) -> Values:
    """In dB of full scale, of shape (steps, bands), from windows two steps long."""
    window, bins = np.hanning(2 * STEP), np.round(BAND_EDGES_HZ[:-1] * 2 * STEP_S).astype(int)
    bands = [
        np.add.reduceat(np.abs(np.fft.rfft(frames * window)) ** 2, bins, axis=1)
        for frames in framed(samples, STEP // 2, STEP // 2)
    ]
    return decibels(np.concatenate(bands) / (STEP * np.square(window).sum()))
