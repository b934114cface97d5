"""Is it the same character, costume, place or prop: between two shots, or against a reference."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from cinegauge.models import hub
from cinegauge.operators.embeddings import Region, Vectors, looks
from cinegauge.operators.picture import WHOLE, Box, Picture
from cinegauge.operators.places import sets
from cinegauge.operators.resemblance import NETWORKS, Lineup, in_costume, in_person
from cinegauge.operators.subjects import subjects
from cinegauge.protocols.filmbench.asking import shows
from cinegauge.protocols.filmbench.figures import figures_of
from cinegauge.protocols.filmbench.reading import Measure, Reading
from cinegauge.protocols.filmbench.rules import Ask
from cinegauge.protocols.screening import Screening
from cinegauge.script import is_person, noun_of
from cinegauge.store.memo import Memo

_Comparison = Callable[[Lineup, Lineup], Vectors]
_MOST_OBJECTS = 4
# Most props are none of the detector's 80 classes, so they are also looked for in tiles.
_TILES: list[Box] = [(x / 6, y, x / 6 + 1 / 3, y + 0.6) for x in range(5) for y in (0.0, 0.4)]


def read_identity(screening: Screening, ask: Ask) -> Reading:
    return _compare_character(screening, ask, in_person)


def read_costume(screening: Screening, ask: Ask) -> Reading:
    return _compare_character(screening, ask, in_costume)


def _compare_character(screening: Screening, ask: Ask, compare: _Comparison) -> Reading:
    name = ask.items[0]
    figures = [figures_of(screening, index, name) for index in ask.shots]
    for index, found in zip(ask.shots, figures, strict=True):
        if not found:
            return Reading(0.0, f"{noun_of(screening.script, name)} is not in shot {index + 1}")
    alike = compare(*(Lineup.of(screening.memo, found) for found in figures))
    # Which figure is which character is not known, so all that both shots share must pair off.
    cast = [screening.script.shots[index].characters for index in ask.shots]
    person = is_person(screening.script, name)
    shared = [n for n in cast[0] if n in cast[1] and is_person(screening.script, n) == person]
    whole = any(box == WHOLE for found in figures for _, box in found)
    pairs = 1 if whole else len(shared)
    frames = [[frame for frame in by_frame(found) if len(frame) >= pairs] for found in figures]
    for index, full in zip(ask.shots, frames, strict=True):
        if not full:
            return Reading(0.0, f"shot {index + 1} never shows all {pairs} shared characters")
    # Each later frame takes its best earlier frame.
    best = [max(_worst_pair(alike[np.ix_(a, b)], pairs) for a in frames[0]) for b in frames[1]]
    likeness = float(np.mean(best))
    on = "whole frames, as the detector found no figure" if whole else "the figures alone"
    least = f", for the least alike of {pairs}" if pairs > 1 else ""
    return Reading(likeness, f"likeness {likeness:.2f}, on {on}{least}")


def by_frame(regions: list[Region]) -> list[list[int]]:
    digests = [picture.digest for picture, _ in regions]
    return [[i for i, d in enumerate(digests) if d == digest] for digest in dict.fromkeys(digests)]


def _worst_pair(alike: Vectors, pairs: int) -> float:
    """Pairs figures off, the most alike first, and gives the likeness of the last pair."""
    alike = alike.copy()
    for _ in range(pairs - 1):
        row, column = np.unravel_index(alike.argmax(), alike.shape)
        alike[row, :] = alike[:, column] = 0
    return float(alike.max())


def read_place(screening: Screening, ask: Ask) -> Reading:
    earlier, later = (
        sets(screening.memo, screening.stretch(index).pictures) for index in ask.shots
    )
    return _likeness(earlier, later, "the set around the figures")


def read_place_reference(screening: Screening, ask: Ask) -> Reading:
    reference = sets(screening.script_memo, [screening.references[ask.items[0]]])
    shot = sets(screening.memo, screening.stretch(ask.shots[0]).pictures)
    return _likeness(reference, shot, "the set around the figures")


def _likeness(known: Vectors, frames: Vectors, on: str) -> Reading:
    likeness = float(np.clip((known @ frames.T).max(axis=0).mean(), 0, 1))
    return Reading(likeness, f"likeness {likeness:.2f}, on {on}")


def read_character_reference(screening: Screening, ask: Ask) -> Reading:
    reference = screening.references[ask.items[0]]
    # The character may stand in a room, or be a cartoon of which the detector finds only a paw.
    *figures, _ = _boxes(screening.script_memo, reference, creatures=True)
    known = Lineup.of(screening.script_memo, [(reference, box) for box in [*figures[:1], WHOLE]])
    frames = []
    for picture in screening.stretch(ask.shots[0]).pictures:
        boxes = _boxes(screening.memo, picture, creatures=True)
        alike = in_person(known, Lineup.of(screening.memo, [(picture, box) for box in boxes]))
        if figures and len(boxes) > 1:
            alike[-1, -1] = 0  # Or the same room would pass for the same character.
        frames.append(alike)
    return _closest(frames)


def read_prop_reference(screening: Screening, ask: Ask) -> Reading:
    memo = screening.memo
    (known,) = looks(screening.script_memo, [(screening.references[ask.items[0]], WHOLE)])
    frames = (
        looks(memo, [(picture, box) for box in _boxes(memo, picture, creatures=False) + _TILES])
        for picture in screening.stretch(ask.shots[0]).pictures
    )
    return _closest([frame @ known for frame in frames])


def _closest(frames: list[Vectors]) -> Reading:
    likeness = float(np.clip(np.mean([alike.max() for alike in frames]), 0, 1))
    return Reading(likeness, f"likeness {likeness:.2f}, on the closest thing in each frame")


def _boxes(memo: Memo, picture: Picture, creatures: bool) -> list[Box]:
    """The largest things of the right kind, then the whole picture."""
    found = subjects(memo, picture)
    return [*[s.box for s in found if s.is_creature == creatures][:_MOST_OBJECTS], WHOLE]


def read_presence(screening: Screening, ask: Ask) -> Reading:
    noun = noun_of(screening.script, ask.items[0])
    earlier, later = (shows(screening, index, [noun]) for index in ask.shots)
    seen = f"there with probability {earlier.raw:.2f}, then {later.raw:.2f}"
    exchanges = earlier.exchanges + later.exchanges
    return replace(later, raw=min(earlier.raw, later.raw), seen=seen, exchanges=exchanges)


_CHARACTERS = ("shares:character", "shares:costume")
_on_crops = partial(Measure, networks=(hub.DETR, hub.DINO))
_on_figures = partial(Measure, networks=NETWORKS)

MEASURES = {
    "identity": _on_figures(read_identity, "pair", _CHARACTERS),
    "costume": _on_figures(read_costume, "pair", _CHARACTERS),
    "place": _on_crops(read_place, "pair"),
    "presence": Measure(read_presence, "pair", ("shares:prop",), needs_judge=True),
    "place_reference": _on_crops(read_place_reference, "shot", ("reference:",)),
    "character_reference": _on_figures(read_character_reference, "shot", ("reference:",)),
    "prop_reference": _on_crops(read_prop_reference, "shot", ("reference:",)),
}
