"""The operators to run: ours, other packages', and FilmOps' or trained ones in their place."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from importlib.metadata import EntryPoint
from pathlib import Path
from typing import Any

from cinegauge import plugins
from cinegauge.errors import CinegaugeError, InputError, VideoError
from cinegauge.models import hub
from cinegauge.operators import (
    angle,
    camera,
    cast,
    colour,
    composition,
    editing,
    exposure,
    focus,
    layout,
    scale,
    sound,
)
from cinegauge.operators.filmops import filmops_operators
from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.trained.finding import operator_of
from cinegauge.operators.trained.head import FIELDS, Head
from cinegauge.operators.viewing import Excerpt
from cinegauge.operators.watching import Watch

CUTS = "cuts"
"""Always run, since every other operator is shown one shot at a time."""

BUILT_IN = {
    operator.name: operator
    for operator in (
        scale.OPERATOR,
        angle.OPERATOR,
        composition.OPERATOR,
        camera.OPERATOR,
        colour.OPERATOR,
        exposure.OPERATOR,
        focus.OPERATOR,
        layout.OPERATOR,
        cast.OPERATOR,
        sound.OPERATOR,
        editing.OPERATOR,
    )
}


def load_operators(
    names: Sequence[str] = (), filmops: Path | None = None, heads: Sequence[Head] = ()
) -> dict[str, Operator]:
    """Those named, or else all. Nothing is downloaded."""
    added = plugins.offered(plugins.OPERATORS)
    for name in added.keys() & {CUTS, *BUILT_IN}:
        raise InputError(f"{plugins.origin(added[name])} adds an operator {name!r}: that is ours.")
    trained = {head.card.field: operator_of(head) for head in heads}
    for name in trained:
        require_trainable(name)
    known = list(dict.fromkeys([CUTS, *BUILT_IN, *added, *trained]))
    for name in (name for name in names if name not in known):
        raise InputError(f"The operator {name!r} is not available. Use {', '.join(known)}.")
    own = BUILT_IN | (filmops_operators(filmops) if filmops else {}) | trained
    return {
        name: own.get(name) or _added(added[name])
        for name in known
        if name != CUTS and (name in names or not names)
    }


def require_trainable(field: str) -> None:
    if field not in FIELDS and field in (CUTS, *BUILT_IN, *plugins.offered(plugins.OPERATORS)):
        raise InputError(
            f"A head cannot stand in for the operator {field!r}, only for {', '.join(FIELDS)}. "
            "Under another name, it is a new field of `inspect`."
        )


def watches_of(operators: Iterable[Operator]) -> list[Watch[Any]]:
    return [watch for operator in operators for watch in operator.watches]


def fetch_networks(operators: Iterable[Operator]) -> None:
    """Before the first video, so that a download does not count against its time."""
    for operator in operators:
        for name in operator.networks:
            hub.checkpoint(name)


def _added(point: EntryPoint) -> Operator:
    operator, origin = plugins.load(point), plugins.origin(point)
    if not isinstance(operator, Operator):
        raise InputError(f"The entry point {point.name!r} of {origin} is no cinegauge.Operator.")
    version = f"{origin} v{operator.version}"
    cached = _Cached(point.name, version, operator)
    return replace(operator, measure=cached, source=operator.source or origin, version=version)


@dataclass(frozen=True)
class _Cached:
    """Gives another package's operator the cache, and keeps its work in the worker."""

    name: str
    version: str
    operator: Operator

    def __call__(self, excerpt: Excerpt) -> Finding:
        networks = [hub.checkpoint(name).identity for name in self.operator.networks]
        networks.append(excerpt.memo.arithmetic)  # It may build on our embeddings.
        frames = [frame.picture.digest for frame in excerpt.keyframes]
        footage = excerpt.viewing.reel.digest, excerpt.start_s, excerpt.end_s, frames
        key = ("added operator", self.name, self.version, networks, footage)
        return excerpt.memo.recall(key, Finding, lambda: self._measure(excerpt))

    def _measure(self, excerpt: Excerpt) -> Finding:
        try:
            return Finding.model_validate(self.operator.measure(excerpt))
        except CinegaugeError:
            raise
        except Exception as error:  # The user must learn whose code it was.
            raise VideoError(
                f"the operator {self.name!r} ({self.version}) failed: "
                f"{type(error).__name__}: {error}"
            ) from error
