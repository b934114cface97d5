"""How the level and the background of the sound change from one stretch of film to another."""

import math
from dataclasses import dataclass, replace
from statistics import median

import numpy as np

from cinegauge.operators.sound.meters import Span, Values, decibels, gated_lufs, powers
from cinegauge.operators.sound.track import Track

# A break is both sudden and lasting. A swell is only the second, and a slammed door the first.
_REACHES_S = (0.6, 2.0)
_UNREST_S = 4.0
_SMEAR_S = 0.06
_BED_PERCENTILE = 25
_NO_BED_DB = -85.0
_MASKED_DB = 50.0  # This far below the programme, a background is not heard.
_IN_PLAY_DB = 25.0  # Nor is a band this far below a background's strongest.
_COLOUR_WEIGHT = 1.5  # Another colour is another place, where another level is only a move.
_SPEECH, _FEWEST_STEPS = 0.3, 6


@dataclass(frozen=True)
class Jump:
    level_db: float
    """The background's rise."""
    colour_db: float
    """How much its spectrum changes besides: the root mean square over half octaves."""
    unrest_db: float = 0.0
    """The size of the jumps that the calmer of the two shots makes with no cut."""

    @property
    def size_db(self) -> float:
        """A join is heard only as far as it stands out from the sound's own changes."""
        squared = self.level_db**2 + (_COLOUR_WEIGHT * self.colour_db) ** 2 - self.unrest_db**2
        return math.sqrt(max(squared, 0.0))


def ambience_jump(track: Track, earlier: Span, later: Span) -> Jump:
    """From the end of one span to the start of the other, under and between any speech."""
    before = max(earlier[0], earlier[1] - _UNREST_S), earlier[1]
    after = later[0], min(later[1], later[0] + _UNREST_S)
    unrest_db = min(_unrest_db(track, before), _unrest_db(track, after))
    return replace(_across(track, earlier, later), unrest_db=unrest_db)


def _unrest_db(track: Track, span: Span) -> float:
    start_s, end_s = span
    if end_s - start_s < 2 * _REACHES_S[0]:
        return 0.0
    times_s = np.linspace(start_s + _REACHES_S[0], end_s - _REACHES_S[0], 5).tolist()
    return median(_across(track, (start_s, at_s), (at_s, end_s)).size_db for at_s in times_s)


def _across(track: Track, earlier: Span, later: Span) -> Jump:
    jumps = (
        _jump(*(_bed_db(track, side) for side in _sides(earlier, later, reach_s)))
        for reach_s in _REACHES_S
    )
    return min(jumps, key=lambda jump: jump.size_db)


def loudness_jump(track: Track, earlier: Span, later: Span) -> float | None:
    """The rise of the whole sound, in LU. None if either side is silent."""
    before, after = (gated_lufs(track.stored(s)[0]) for s in _sides(earlier, later, _REACHES_S[-1]))
    return None if before is None or after is None else after - before


def has_background(track: Track, span: Span) -> bool:
    """False for digital silence, with or without speech laid over it."""
    steps = track.steps(span)
    pauses = track.level_db[steps][track.speech[steps] < _SPEECH]
    return len(pauses) < _FEWEST_STEPS or bool(np.percentile(pauses, 75) > _NO_BED_DB)


def _sides(earlier: Span, later: Span, reach_s: float) -> tuple[Span, Span]:
    return (
        (max(earlier[0], earlier[1] - reach_s), earlier[1] - _SMEAR_S),
        (later[0] + _SMEAR_S, min(later[1], later[0] + reach_s)),
    )


def _bed_db(track: Track, span: Span) -> Values:
    """Each band's level when it is quiet."""
    steps = track.steps(span)
    bands_db, pauses = track.bands_db[steps], track.speech[steps] < _SPEECH
    if pauses.sum() >= _FEWEST_STEPS:
        bed_db = np.percentile(bands_db[pauses], _BED_PERCENTILE, axis=0)
    else:
        bed_db = np.percentile(bands_db, 5, axis=0)
    return decibels(powers(bed_db) + powers(track.programme_db - _MASKED_DB) / len(bed_db))


def _jump(before_db: Values, after_db: Values) -> Jump:
    in_play = np.maximum(before_db - before_db.max(), after_db - after_db.max()) > -_IN_PLAY_DB
    rises_db = (after_db - before_db)[in_play]
    return Jump(float(rises_db.mean()), float(rises_db.std()))
