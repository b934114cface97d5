"""Holes in a sound: it is cut off, and then cuts back in. A pause fades, and is no hole."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cinegauge.media.reader import SAMPLE_RATE_HZ
from cinegauge.operators.sound.meters import STEP_S, Samples, Span, Values, decibels

_FRAME = SAMPLE_RATE_HZ // 100
_FRAME_S = _FRAME / SAMPLE_RATE_HZ
# In frames. A codec smears each edge, and beyond that the sound must have been holding up.
_SMEAR, _HELD = 3, 12
_LONGEST = 200
_SHORTEST_S, _CLOSURE_S = 0.025, 0.13  # The lips shut off a "p" for about a tenth of a second.
_DEPTH_DB = 30.0
_AUDIBLE_DB = 45.0  # Below the louder passages.


def find_dropouts(samples: Samples, speech: Values) -> list[Span]:
    """In mono sound at 16 kHz, given the probability of speech at each step."""
    return [
        (start_s, end_s)
        for start_s, end_s in _holes(samples)
        if end_s - start_s > (_CLOSURE_S if speech[int(start_s / STEP_S)] > 0.5 else _SHORTEST_S)
    ]


def _holes(samples: Samples) -> list[Span]:
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    if len(frames) < 2 * (_SMEAR + _HELD):
        return []
    levels_db = decibels(np.einsum("ij,ij->i", frames, frames).astype(float) / _FRAME)
    padded = np.pad(levels_db, _SMEAR + _HELD, constant_values=-np.inf)
    held_db = sliding_window_view(padded, _HELD).min(axis=1)
    held_db[held_db < np.percentile(levels_db, 95) - _AUDIBLE_DB] = -np.inf
    before_db, after_db = held_db[: len(levels_db)], held_db[-len(levels_db) :]
    holes, free = [], 0
    for first in np.flatnonzero(levels_db < before_db - _DEPTH_DB).tolist():
        ahead_db = levels_db[first : first + _LONGEST]
        back = np.flatnonzero(ahead_db > before_db[first] - _DEPTH_DB / 2)
        if first < free or not back.size:
            continue
        free = first + int(back[0])
        end = slice(max(first, free - _SMEAR), free)
        if (levels_db[end] < after_db[end] - _DEPTH_DB).any():
            holes.append((round(first * _FRAME_S, 2), round(free * _FRAME_S, 2)))
    return holes
