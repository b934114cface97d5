"""Faults of a recording: clipping, hiss, dropouts, a dull top end and dead air."""

from dataclasses import dataclass

import numpy as np

from cinegauge.operators.sound.meters import (
    BAND_EDGES_HZ,
    Span,
    Values,
    decibels,
    gated_lufs,
    powers,
)
from cinegauge.operators.sound.track import Track

_HISS_BANDS = BAND_EDGES_HZ[:-1] >= 4000
_DEAD_DB = -85.0
_NO_HISS_DB = -70.0
_LOUD_RANGE_LU = 15.0
_HISS_PIECE_S = 2.0
# Hiss holds its level to half a decibel. A floor that wavers more is music or effects.
_STEADY_DB, _DISCOUNT, _MOST_DISCOUNT_DB = 0.9, 20.0, 25.0


@dataclass(frozen=True)
class Fidelity:
    loudness_lufs: float
    clipped_share: float
    """Of the samples in the louder passages."""
    hiss_db: float
    """The steady level from 4 to 8 kHz or from 10 to 14, against the film's louder passages."""
    bandwidth_hz: float
    dropouts: list[Span]
    dead_share: float
    """Of the time, that which is digital silence."""


def fidelity(track: Track, span: Span) -> Fidelity | None:
    """None if the span is silent."""
    lufs, clipped, hertz, air_db = track.stored(span)
    loudness = gated_lufs(lufs)
    if loudness is None or track.is_silent(span):
        return None
    loud = lufs > loudness - _LOUD_RANGE_LU
    treble_db = decibels(powers(track.bands_db[track.steps(span)][:, _HISS_BANDS]).sum(axis=1))
    pieces = max(round((span[1] - span[0]) / _HISS_PIECE_S), 1)
    floor_db = max(_floor_db(treble_db, pieces), _floor_db(air_db, pieces))
    return Fidelity(
        loudness_lufs=loudness,
        clipped_share=float(clipped[loud].mean()),
        hiss_db=max(floor_db - track.programme_db, _NO_HISS_DB),
        bandwidth_hz=float(np.percentile(hertz[loud], 90)),
        dropouts=[hole for hole in track.dropouts if span[0] <= hole[0] < span[1]],
        dead_share=float(np.mean(track.level_db[track.steps(span)] < _DEAD_DB)),
    )


def _floor_db(levels_db: Values, count: int) -> float:
    """Piece by piece, so that one quiet moment does not hide the hiss of all the rest."""
    pieces = np.array_split(levels_db, min(count, len(levels_db)))
    lowest_db, low_db = np.transpose([np.percentile(piece, [5, 30]) for piece in pieces])
    wavering_db = np.maximum(low_db - lowest_db - _STEADY_DB, 0.0)
    return float(np.median(lowest_db - np.minimum(_DISCOUNT * wavering_db, _MOST_DISCOUNT_DB)))
