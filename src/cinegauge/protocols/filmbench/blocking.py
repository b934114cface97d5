"""Do the characters stand and face where the script places them."""

from collections.abc import Iterator, Sequence
from statistics import fmean

import numpy as np

from cinegauge.models import hub
from cinegauge.operators.embeddings import Vectors, picture_meanings
from cinegauge.operators.layout import OPERATOR, Figure, figures_in
from cinegauge.protocols.filmbench.asking import shows
from cinegauge.protocols.filmbench.hitting import credit
from cinegauge.protocols.filmbench.reading import Measure, Reading, UndecidedError
from cinegauge.protocols.filmbench.rules import RULES, Ask
from cinegauge.protocols.screening import Screening
from cinegauge.script.marks import Mark, Player, marks_in, players_in

_UNCHECKABLE = "the blocking names no place in the frame, facing or path, so it needs a judge"
# SigLIP's cosines for two castings must differ by this, one logit, to prefer either.
_TOLD_APART = 0.01
_MOST_PLAYERS = 5  # Every casting is tried.

Casting = dict[Player, Figure]


def read_blocking(screening: Screening, ask: Ask) -> Reading:
    """The mean credit for the marks that the shot sets."""
    index = ask.shots[0]
    marks = marks_in(screening.script, index)
    if not marks:
        raise UndecidedError(_UNCHECKABLE)
    figures = figures_in(screening.stretch(index))
    marked = [player for mark in marks for player in mark.players]
    players = list(dict.fromkeys(marked + players_in(screening.script, index)))
    players = players[: max(len(set(marked)), _MOST_PLAYERS)]
    # Where the script does not tell two characters apart, either may play either part.
    readings = [
        reading
        for casting in _castings(screening, index, players, figures)
        if (reading := _reading(screening, index, marks, casting))
    ]
    if not readings:
        raise UndecidedError("the layout cannot tell: " + "; ".join(map(str, marks)))
    return max(readings, key=lambda reading: reading.raw)


def _castings(
    screening: Screening, index: int, players: list[Player], figures: list[Figure]
) -> Iterator[Casting]:
    """The likeliest ways to give each player a figure of its own, or none."""
    fits = _fits(screening, index, players, figures)
    totals = {
        choice: sum(fits[row, column] for row, column in enumerate(choice) if column is not None)
        for choice in _choices(len(figures), len(players))
    }
    best = max(totals.values())
    for choice, total in totals.items():
        if total >= best - _TOLD_APART:
            yield {p: figures[c] for p, c in zip(players, choice, strict=True) if c is not None}


def _choices(figures: int, players: int) -> list[tuple[int | None, ...]]:
    choices: list[tuple[int | None, ...]] = [()]
    for _ in range(players):
        options = [None, *range(figures)]
        choices = [(*c, new) for c in choices for new in options if new is None or new not in c]
    return choices


def _fits(
    screening: Screening, index: int, players: list[Player], figures: list[Figure]
) -> Vectors:
    """Above 0 where the figure could be the player, and higher the more it looks the part."""
    if not figures:
        return np.zeros((len(players), 0))
    pictures = {frame.time_s: frame.picture for frame in screening.stretch(index).frames}
    crops = picture_meanings(screening.memo, [(pictures[f.time_s], f.box) for f in figures])
    cosines = screening.meanings([player.look for player in players]) @ crops.T
    # The detector takes many a cartoon animal for a person, and seldom the reverse.
    able = [[f.kind == "person" or not p.is_person for f in figures] for p in players]
    return np.where(able, 1 + cosines, -1.0)


def _reading(
    screening: Screening, index: int, marks: Sequence[Mark], casting: Casting
) -> Reading | None:
    credits, notes = [], []
    for mark in marks:
        if absent := [player for player in mark.players if player not in casting]:
            unseen = all(_undetected(screening, index, player, casting) for player in absent)
            earned, seen = (None, "not detected") if unseen else (0.0, "absent")
        else:
            cast = [casting[player] for player in mark.players]
            earned, seen = credit(mark.demand, cast), " and ".join(map(str, cast))
        credits += [] if earned is None else [earned]
        notes.append(f"{mark}: {'cannot tell' if earned is None else f'{earned:.1f}'} ({seen})")
    return Reading(fmean(credits), "; ".join(notes)) if credits else None


def _undetected(screening: Screening, index: int, player: Player, casting: Casting) -> bool:
    """The detector knows no dragons or puppets, so its silence does not prove an absence."""
    if player.is_person and casting:
        return False
    return shows(screening, index, [player.noun]).raw > 0.5


def _blind_spot(screening: Screening, rule: str, ask: Ask) -> str | None:
    """One shot that cannot be checked does not cost the others their verdicts."""
    script = screening.script
    asks = RULES["shot"][rule](script)
    return None if any(marks_in(script, a.shots[0]) for a in asks) else _UNCHECKABLE


MEASURES = {
    "blocking": Measure(
        read_blocking,
        "shot",
        ("claims:blocking",),
        stands_in=True,
        blind_spot=_blind_spot,
        networks=(*OPERATOR.networks, hub.SIGLIP),
    )
}
