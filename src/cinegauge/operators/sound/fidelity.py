"""Faults of a recording: clipping, hiss, a dull top end and dead air."""

from dataclasses import dataclass

import numpy as np

from cinegauge.operators.sound.meters import BAND_EDGES_HZ, STEP_S, decibels, gated_lufs, powers
from cinegauge.operators.sound.track import SILENT_DB, Span, Track

_HISS_BANDS = BAND_EDGES_HZ[:-1] >= 4000
_DEAD_DB = -85.0
_LOUD_RANGE_LU = 15.0
_HISS_REACH = round(2.0 / STEP_S)
# Hiss holds its level to half a decibel. A floor that wavers more is music or effects.
_STEADY_DB, _DISCOUNT, _MOST_DISCOUNT_DB = 0.9, 20.0, 25.0


@dataclass(frozen=True)
class Fidelity:
    loudness_lufs: float
    clipped_share: float
    """Of the samples in the louder passages."""
    hiss_db: float
    """The steady level from 4 to 8 kHz, against the film's louder passages."""
    bandwidth_hz: float
    dead_share: float
    """Of the time, that which is digital silence."""


def fidelity(track: Track, span: Span) -> Fidelity | None:
    """None if the span is silent."""
    lufs, clipped, hertz = track.stored(span)
    loudness = gated_lufs(lufs)
    if loudness is None or track.is_silent(span):
        return None
    loud = lufs > loudness - _LOUD_RANGE_LU
    return Fidelity(
        loudness_lufs=loudness,
        clipped_share=float(clipped[loud].mean()),
        hiss_db=_floor_db(track, span) - max(track.programme_db, SILENT_DB),
        bandwidth_hz=float(np.percentile(hertz[loud], 90)),
        dead_share=float(np.mean(track.level_db[track.steps(span)] < _DEAD_DB)),
    )


def _floor_db(track: Track, span: Span) -> float:
    """Piece by piece, so that one quiet moment does not hide the hiss of all the rest."""
    treble_db = decibels(powers(track.bands_db[track.steps(span)][:, _HISS_BANDS]).sum(axis=1))
    pieces = np.array_split(treble_db, max(len(treble_db) // _HISS_REACH, 1))
    lowest_db, low_db = np.transpose([np.percentile(piece, [5, 30]) for piece in pieces])
    wavering_db = np.maximum(low_db - lowest_db - _STEADY_DB, 0.0)
    return float(np.median(lowest_db - np.minimum(_DISCOUNT * wavering_db, _MOST_DISCOUNT_DB)))
