"""How late the sound's onsets come after the picture's jolts, where that can be told."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from cinegauge.operators.sound.jolts import JOLTS
from cinegauge.operators.sound.meters import STEP_S, Span, Values, decibels, powers
from cinegauge.operators.sound.track import Track, track_of
from cinegauge.operators.viewing import Viewing

_REACH = round(1.0 / STEP_S)
_ONSET_DB, _ONSET_RANGE_DB, _ONSET_GAP = 3.0, 45.0, 4
_FEWEST_ONSETS, _MOST_ONSETS = 3, 400
_SLIGHTEST_JOLT = 0.02
_DISTINCT = 2.0
_CUT_S = 0.15
_DRAWS, _CHANCE = 1000, 0.02
_RUBATO = 0.25
_AS_GOOD = 0.8


@dataclass(frozen=True)
class Sync:
    offset_s: float | None
    """Positive when the sound is late. None when it cannot be told."""
    summary: str


def sync(viewing: Viewing, span: Span) -> Sync:
    onsets, events = viewing.once(_both_sides)
    steps = track_of(viewing).steps(span)
    return offset_between(onsets[steps], events[steps])


def _both_sides(viewing: Viewing) -> tuple[Values, Values]:
    """At each step, the strength of an onset in the sound and of an event in the picture."""
    track, film = track_of(viewing), viewing.breakdown
    steps = len(track.speech)
    usable = _away_from([*(shot.start_s for shot in film.shots), film.duration_s], steps)
    events = np.zeros(steps)
    if (jolts := viewing.watched(JOLTS)) and usable.any():
        times_s, *cues = np.transpose(jolts)
        for cue in cues:
            events += _salience(np.interp((np.arange(steps) + 0.5) * STEP_S, times_s, cue), usable)
    return _onsets(track) * usable, events


def offset_between(onsets: Values, events: Values) -> Sync:
    """The best offset, if onsets in a like rhythm seldom fit as well."""
    at = np.sort(np.argsort(-onsets)[: min(np.count_nonzero(onsets), _MOST_ONSETS)])
    if len(at) < _FEWEST_ONSETS:
        return Sync(None, "the sound has too few distinct onsets to time")
    if not events.any():
        return Sync(None, "the picture has no distinct events to time")
    around = sliding_window_view(np.pad(events, _REACH), 2 * _REACH + 1)
    weights = np.minimum(onsets[at], np.sort(onsets[at])[-_FEWEST_ONSETS])  # No one bang decides.
    fits = weights @ around[at]
    by_chance = [(weights @ around[other]).max() for other in _reshuffled(at, len(onsets))]
    chance = (1 + np.sum(np.array(by_chance) >= fits.max())) / (1 + _DRAWS)
    # Two onsets need only one gap in common with the picture, however well they then fit.
    if chance > _CHANCE or np.sum(around[at, fits.argmax()] > _DISTINCT) < _FEWEST_ONSETS:
        return Sync(None, f"{len(at)} onsets fit the picture no better than chance at any offset")
    offset_s = _nearest_best_s(fits)
    side = "after" if offset_s >= 0 else "before"
    return Sync(offset_s, f"{len(at)} onsets fit best {abs(offset_s):.2f} s {side} the picture")


def _nearest_best_s(fits: Values) -> float:
    """A regular beat fits at several offsets, and a viewer takes the smallest."""
    crests = np.flatnonzero((fits == _highest_nearby(fits)) & (fits >= _AS_GOOD * fits.max()))
    offsets_s = (_REACH - crests) * STEP_S
    return round(float(offsets_s[np.abs(offsets_s).argmin()]), 2)


def _highest_nearby(values: Values) -> Values:
    padded = np.pad(values, _ONSET_GAP, "edge")
    return np.asarray(sliding_window_view(padded, 2 * _ONSET_GAP + 1).max(axis=1))


def _onsets(track: Track) -> Values:
    """At each step where the sound rises more than at its neighbours, the bands' mean rise."""
    levels_db = decibels(powers(track.bands_db) + powers(track.programme_db - _ONSET_RANGE_DB))
    padded = np.pad(levels_db, ((2, 0), (0, 0)), "edge")
    rises_db = (levels_db - np.maximum(padded[:-2], padded[1:-1])).clip(0).mean(axis=1)
    return np.where((rises_db == _highest_nearby(rises_db)) & (rises_db > _ONSET_DB), rises_db, 0.0)


def _away_from(cuts_s: Sequence[float], steps: int) -> NDArray[np.bool_]:
    """Sound and picture both change at a cut, however far they have slipped within the shots."""
    usable = np.ones(steps, np.bool_)
    for cut_s in cuts_s:
        usable[max(round((cut_s - _CUT_S) / STEP_S), 0) : round((cut_s + _CUT_S) / STEP_S)] = 0
    return usable


def _salience(jolts: Values, usable: NDArray[np.bool_]) -> Values:
    """How far each jolt stands out from the half second about it, so no one shot outweighs all."""
    filled = np.where(usable, jolts, np.median(jolts[usable]))
    if np.ptp(filled) < _SLIGHTEST_JOLT:
        return np.zeros(len(jolts))
    around = sliding_window_view(np.pad(filled, 8, "edge"), 17).mean(axis=1)
    salience = usable * (filled - around) / (around + filled.mean() / 2 + _SLIGHTEST_JOLT)
    return np.asarray(salience / (salience.std() + _SLIGHTEST_JOLT))


def _reshuffled(at: NDArray[np.intp], length: int) -> NDArray[np.intp]:
    """Of shape (draws, onsets): like gaps in any order, from any start, round a loop."""
    rng = np.random.default_rng(0)
    gaps = rng.permuted(np.tile(np.diff(at, append=at[0] + length), (_DRAWS, 1)), axis=1)
    ends = (gaps * rng.lognormal(0, _RUBATO, gaps.shape)).cumsum(axis=1)
    turns = ends / ends[:, -1:] + rng.random((_DRAWS, 1))
    return np.asarray((turns * length).astype(np.intp) % length)
