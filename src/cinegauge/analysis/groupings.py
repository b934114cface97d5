"""The ways to divide a suite's scripts: by their form, their tags, and what their text says."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from cinegauge.describe.genres import GUESSED
from cinegauge.script import Script, drama_of, medium_of, reference_kind

SHOTS = "shots"
TAG = "tag"
# Tags that are values of one thing. FilmBench's file gives the first two.
_KNOWN = {
    "task": ("t2v", "r2v"),
    "market": ("Chinese", "International"),
    "drama": ("action", "dialogue", "neither"),
    "medium": ("live-action", "animation"),
}
_NO_SIDE = "drama", "neither"
_FIRST = {SHOTS: ("single-shot", "multi-shot"), "reference": ("scene", "character", "prop")}
_SPELLINGS = {value.lower(): (key, value) for key, values in _KNOWN.items() for value in values}
_READERS: dict[str, Callable[[Script], str]] = {"drama": drama_of, "medium": medium_of}
_ORDER = (SHOTS, "events", "task", "drama", "medium", "genre", "market", "reference")


@dataclass(frozen=True)
class Label:
    grouping: str
    group: str
    inferred: bool = False


@dataclass(frozen=True)
class Grouping:
    id: str
    groups: dict[str, set[str]]
    """Each group's scripts. A script may be in several, or in none."""
    inferred: bool
    """True when some script's group was read from its text, and not given by the suite."""

    @property
    def is_contrast(self) -> bool:
        """Whether its first two groups are alternatives, whose difference means something."""
        sides = [own for name, own in self.groups.items() if (self.id, name) != _NO_SIDE]
        return len(sides) == 2 and self.id != TAG and not sides[0] & sides[1]


def labels_of(script: Script) -> list[Label]:
    labels = [_tagged(tag) for tag in script.tags if tag != GUESSED and tag.strip()]
    if script.events:
        labels.append(Label("events", str(len(script.events))))
    else:
        cuts = len(script.shots) - 1 + sum(shot.cuts for shot in script.shots)
        labels.append(Label(SHOTS, _FIRST[SHOTS][cuts > 0]))
    if script.genre:
        labels.append(Label("genre", script.genre, GUESSED in script.tags))
    labels += [Label("reference", reference_kind(slot, script)) for slot in script.references]
    given = {label.grouping for label in labels}
    labels += [Label(id, read(script), True) for id, read in _READERS.items() if id not in given]
    return list(dict.fromkeys(labels))


def groupings(labels: dict[str, list[Label]]) -> list[Grouping]:
    """From each script's labels. Those that divide nothing are left out."""
    found: dict[str, dict[str, set[str]]] = {id: {} for id in _ORDER}
    for script, own in labels.items():
        for label in own:
            found.setdefault(label.grouping, {}).setdefault(label.group, set()).add(script)
    inferred = {label.grouping for own in labels.values() for label in own if label.inferred}
    return [
        Grouping(id, {name: groups[name] for name in _in_order(id, groups)}, id in inferred)
        for id, groups in found.items()
        if any(len(scripts) < len(labels) for scripts in groups.values())
        # A tag that no two scripts share is an id.
        and (id in _ORDER or any(len(scripts) > 1 for scripts in groups.values()))
    ]


def _tagged(tag: str) -> Label:
    key, _, value = (part.strip() for part in tag.replace("：", ":").partition(":"))
    if key and value:
        return Label(key, value)
    return Label(*_SPELLINGS.get(tag.strip().lower(), (TAG, tag.strip())))


def _in_order(id: str, groups: Iterable[str]) -> list[str]:
    first = (_KNOWN | _FIRST).get(id, ())
    rest = sorted(set(groups) - set(first), key=lambda n: (len(n) * n.isdigit(), n.casefold(), n))
    return [*(name for name in first if name in groups), *rest]
