"""Dimensions by their ids, and by the names that a question's title gives them."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.script import LANGUAGES
from cinegauge.script.tables import column_name
from cinegauge.study.design import Dimension
from cinegauge.study.dimensions import read_dimensions

_OTHER_NAMES = {
    "prompt_alignment": ["prompt-video", "提示词与视频", "prompt与视频"],
    "narrative": ["叙事"],
    "aesthetics": ["aesthetic", "美学"],
}
_OPENING = 50  # Further into a title, a name is only a word in a sentence.
_SHORTEST_ID = 4


@cache
def usual_dimensions() -> list[Dimension]:
    return read_dimensions(Path(__file__).parents[1] / "ranking.yaml", "ranking")


def dimensions_named(ids: Sequence[str]) -> list[Dimension]:
    """Each is `id` or `protocol.id`."""
    usual, found = {dimension.id: dimension for dimension in usual_dimensions()}, {}
    for protocol, _, id in (each.rpartition(".") for each in ids):
        if id in found:
            raise InputError(f"The dimension {id!r} is given twice. A story is asked each once.")
        name = dict.fromkeys(LANGUAGES, id)
        known = usual.get(id) or Dimension(id=id, name=name, question=name)
        found[id] = known.model_copy(update={"protocol": protocol or known.protocol})
    return list(found.values())


def dimension_in(title: str, dimensions: Iterable[Dimension]) -> Dimension | None:
    """The one that the title names first."""
    opening = _folded(title)[:_OPENING]
    found = [
        (opening.index(name), -len(name), dimension)
        for dimension in dimensions
        for name in map(_folded, [*dimension.name.values(), *_OTHER_NAMES.get(dimension.id, ())])
        if name in opening and (len(name) >= _SHORTEST_ID or not name.isascii())
    ]
    return min(found, key=lambda each: each[:2])[2] if found else None


def _folded(text: str) -> str:
    return column_name(text).replace("_", "").replace("-", "").replace("–", "")
