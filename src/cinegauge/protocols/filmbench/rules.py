"""When a sub-metric applies, and to which shots. The script alone decides."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, get_args

from cinegauge.script import (
    ClaimKind,
    ReferenceKind,
    Script,
    changes_costume,
    changes_light,
    claims,
    headcount,
    is_person,
    reference_kind,
    shots_with,
)

Scope = Literal["shot", "pair", "video"]


@dataclass(frozen=True)
class Ask:
    """One thing that a script asks for."""

    shots: tuple[int, ...]
    """The scripted shots concerned, from 0: one, a pair, or none for the whole video."""
    items: tuple[str, ...] = ()
    """The labels, claims or lines asked for, or the name that the shots share."""

    @property
    def part(self) -> int | None:
        return self.shots[-1] + 1 if self.shots else None

    def __str__(self) -> str:
        items = "; ".join(self.items)
        if len(self.shots) != 2:
            return items
        pair = f"shots {self.shots[0] + 1} and {self.shots[1] + 1}"
        return f"{pair} share: {items}" if items else f"{pair}, in that order"


Rule = Callable[[Script], Iterator[Ask]]
_Items = Callable[[Script, int], Sequence[str]]


def _each_shot(items_of: _Items, script: Script) -> Iterator[Ask]:
    for index in range(len(script.shots)):
        if items := items_of(script, index):
            yield Ask((index,), tuple(items))


def _every_shot(script: Script) -> Iterator[Ask]:
    return (Ask((index,)) for index in range(len(script.shots)))


def _field(name: str, script: Script, index: int) -> list[str]:
    return list(getattr(script.shots[index], name))


def _claims(kind: ClaimKind, script: Script, index: int) -> list[str]:
    return [claim.text for claim in claims(script, index) if claim.kind == kind]


def _headcount(script: Script, index: int) -> list[str]:
    count = headcount(script, index)
    return [str(count)] if count else []


def _references(kind: ReferenceKind, script: Script) -> Iterator[Ask]:
    for slot in script.references:
        if reference_kind(slot, script) == kind:
            yield from (Ask((index,), (slot,)) for index in shots_with(script, slot))


def _shared(
    names_of: _Items, script: Script, changes: Callable[[Script, int], bool] | None = None
) -> Iterator[Ask]:
    """Each name's shot against the last one that had it, however far back.

    A pair is left out when the script asks for a change anywhere between the two.
    """
    last_seen: dict[str, int] = {}
    for index in range(len(script.shots)):
        for name in dict.fromkeys(names_of(script, index)):
            if name in last_seen:
                since = range(last_seen[name] + 1, index + 1)
                if changes is None or not any(changes(script, i) for i in since):
                    yield Ask((last_seen[name], index), (name,))
            last_seen[name] = index


def _scene(script: Script, index: int) -> list[str]:
    scene = script.shots[index].scene
    return [scene] if scene else []


def _people(script: Script, index: int) -> list[str]:
    return [name for name in script.shots[index].characters if is_person(script, name)]


def _possible_speakers(script: Script, index: int) -> list[str]:
    return script.shots[index].characters if script.shots[index].dialogue else []


def _follows(script: Script) -> Iterator[Ask]:
    return (Ask((index - 1, index)) for index in range(1, len(script.shots)))


def _whole_video(script: Script) -> Iterator[Ask]:
    yield Ask(())


_FIELDS = ("scale", "camera", "angle", "composition", "focus", "color", "dialogue")

RULES: dict[Scope, dict[str, Rule]] = {
    "shot": {
        "always": _every_shot,
        "headcount": partial(_each_shot, _headcount),
        **{f"asks:{name}": partial(_each_shot, partial(_field, name)) for name in _FIELDS},
        **{f"claims:{k}": partial(_each_shot, partial(_claims, k)) for k in get_args(ClaimKind)},
        **{f"reference:{kind}": partial(_references, kind) for kind in get_args(ReferenceKind)},
    },
    "pair": {
        "follows": _follows,
        "shares:scene": partial(_shared, _scene),
        "shares:light": partial(_shared, _scene, changes=changes_light),
        "shares:prop": partial(_shared, partial(_field, "props")),
        "shares:character": partial(_shared, partial(_field, "characters")),
        "shares:costume": partial(_shared, _people, changes=changes_costume),
        "shares:voice": partial(_shared, _possible_speakers),
    },
    "video": {"always": _whole_video},
}
