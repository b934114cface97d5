"""Does each character stay the same: between shots or, in a single shot, between its frames."""

from itertools import combinations
from statistics import fmean

import numpy as np

from cinegauge.operators.resemblance import Lineup, in_costume, in_person
from cinegauge.protocols.absences import absence
from cinegauge.protocols.filmbench.bands import CALIBRATION
from cinegauge.protocols.filmbench.figures import figures_of
from cinegauge.protocols.filmbench.likeness import by_frame, read_costume, read_identity
from cinegauge.protocols.filmbench.reading import Reading, UndecidedError
from cinegauge.protocols.filmbench.rules import RULES, Ask
from cinegauge.protocols.screening import Screening
from cinegauge.script import Script, changes_costume, is_person, noun_of

_SOURCE = "likeness of the figures that DETR finds"
_IDENTITY, _COSTUME = CALIBRATION.measures["identity"], CALIBRATION.measures["costume"]


def asks(script: Script) -> list[Ask]:
    """For each shot, the characters who return in it, against the latest shot that had one."""
    if len(script.shots) == 1:
        cast = script.shots[0].characters
        return [Ask((0,), tuple(cast))] if cast else []
    returns: dict[int | None, list[Ask]] = {}
    for ask in RULES["pair"]["shares:character"](script):
        returns.setdefault(ask.part, []).append(ask)
    return [
        Ask(max(ask.shots for ask in group), tuple(ask.items[0] for ask in group))
        for group in returns.values()
    ]


def read_characters(screening: Screening, ask: Ask) -> Reading:
    """A shot is as consistent as the least of its characters."""
    read = _within_shot if len(ask.shots) == 1 else _between_shots
    readings = {name: found for name in ask.items if (found := read(screening, ask, name))}
    if not readings:
        raise UndecidedError("no character is in more than one of the frames looked at")
    seen = "; ".join(f"{name}: {reading.seen}" for name, reading in readings.items())
    return Reading(min(reading.raw for reading in readings.values()), seen, source=_SOURCE)


def _between_shots(screening: Screening, ask: Ask, name: str) -> Reading:
    script = screening.script
    own = next(a for a in RULES["pair"]["shares:character"](script) if _is(a, ask.part, name))
    if lacking := absence(screening, own.shots):
        return Reading(0.0, lacking)
    identity = read_identity(screening, own)
    credits, seen = [_IDENTITY.credit(identity.raw)], identity.seen
    if identity.raw and own in RULES["pair"]["shares:costume"](script):
        costume = read_costume(screening, own).raw
        credits, seen = [*credits, _COSTUME.credit(costume)], f"{seen}; dress {costume:.2f}"
    return Reading(fmean(credits), seen)


def _is(ask: Ask, part: int | None, name: str) -> bool:
    return ask.part == part and ask.items == (name,)


def _within_shot(screening: Screening, ask: Ask, name: str) -> Reading | None:
    """None for one who is seen once: people come and go within a shot."""
    script, figures = screening.script, figures_of(screening, 0, name)
    frames = by_frame(figures)
    if len(frames) < 2:
        return None if frames else Reading(0.0, f"{noun_of(script, name)} is not found")
    lineup = Lineup.of(screening.memo, figures)
    comparisons = [(in_person, _IDENTITY)]
    if is_person(script, name) and not changes_costume(script, 0):
        comparisons.append((in_costume, _COSTUME))
    likenesses = [
        min(float(compare(lineup, lineup)[np.ix_(a, b)].max()) for a, b in combinations(frames, 2))
        for compare, _ in comparisons
    ]
    raw = fmean(bands.credit(x) for (_, bands), x in zip(comparisons, likenesses, strict=True))
    return Reading(raw, f"likeness {likenesses[0]:.2f} between the least alike frames")
