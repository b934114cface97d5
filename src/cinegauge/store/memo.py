"""The cache as the work on one video sees it: records come in, and new ones go out.

A key holds all that a value depends on. A shelf only says which records travel together:
those of one film, or those of one script.
"""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic import TypeAdapter
from pydantic_core import to_json

_Value = TypeVar("_Value")
_Item = TypeVar("_Item")


class Record(NamedTuple):
    shelf: str
    key: str
    value: bytes


SIGN_OF_LIFE = Record("", "", b"")
"""It holds nothing, and tells the driver that a long measurement is still under way."""


class NotCachedError(Exception):
    """A value has to be computed, and this memo may only recall."""


def digest(*parts: object) -> str:
    return hashlib.sha256(to_json(parts, bytes_mode="base64")).hexdigest()


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


@dataclass(frozen=True)
class Memo:
    records: dict[str, bytes]
    emit: Callable[[Record], None] | None
    """Takes each new record. None allows recalling only."""
    shelf: str = ""
    arithmetic: str = "float32"
    """In which the encoders are to work. It is part of their keys."""

    def on(self, shelf: str) -> "Memo":
        return replace(self, shelf=shelf)

    def using(self, arithmetic: str) -> "Memo":
        return replace(self, arithmetic=arithmetic)

    def report_life(self) -> None:
        if self.emit:
            self.emit(SIGN_OF_LIFE)

    def holds(self, key: object) -> bool:
        return digest(key) in self.records

    def recall(self, key: object, kind: type[_Value], compute: Callable[[], _Value]) -> _Value:
        return self.recall_each([None], lambda _: key, kind, lambda _: [compute()])[0]

    def recall_each(
        self,
        items: Sequence[_Item],
        key_of: Callable[[_Item], object],
        kind: type[_Value],
        compute: Callable[[list[_Item]], Sequence[_Value]],
        keep: Callable[[_Value], bool] = lambda _: True,
    ) -> list[_Value]:
        """A value for each item. Those not cached are computed in one batch."""
        adapter = _adapter(kind)  # type: ignore[arg-type]
        keys = [digest(key_of(item)) for item in items]
        lacking = {k: item for k, item in zip(keys, items, strict=True) if k not in self.records}
        unkept = {}
        if lacking:
            if self.emit is None:
                raise NotCachedError
            for key, value in zip(lacking, compute(list(lacking.values())), strict=True):
                if keep(value):
                    self.records[key] = adapter.dump_json(value)
                    self.emit(Record(self.shelf, key, self.records[key]))
                else:
                    unkept[key] = value
        # New values are read back too, so that a first run and a repeat agree to the last digit.
        return [unkept[k] if k in unkept else adapter.validate_json(self.records[k]) for k in keys]
