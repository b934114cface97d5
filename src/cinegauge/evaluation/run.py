"""A stored run, opened."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import overload

from pydantic import ValidationError

from cinegauge.errors import InputError
from cinegauge.evaluation.record import FilmResult, Header
from cinegauge.evaluation.slate import Slate, slate_of
from cinegauge.store.database import damaged_record
from cinegauge.store.run import STORE, FilmKey, RunStore, read_run_store


@dataclass
class Can:
    """One film's stored record. Parsed, those of a large run would take gigabytes."""

    key: FilmKey
    packed: bytes = field(repr=False)
    folder: Path = field(compare=False)

    @property
    def text(self) -> bytes:
        return zlib.decompress(self.packed)

    def opened(self, text: bytes = b"") -> FilmResult:
        """`text` spares a caller who has it a second unpacking."""
        try:
            return FilmResult.model_validate_json(text or self.text)
        except ValidationError as error:
            raise damaged_record(self.folder / STORE, error) from error

    @cached_property
    def slate(self) -> Slate:
        return slate_of(self.opened())


@dataclass(frozen=True)
class Films(Sequence[FilmResult]):
    """Each is parsed afresh when it is asked for."""

    cans: list[Can]

    def __len__(self) -> int:
        return len(self.cans)

    def __iter__(self) -> Iterator[FilmResult]:
        return (can.opened() for can in self.cans)

    @overload
    def __getitem__(self, index: int) -> FilmResult: ...
    @overload
    def __getitem__(self, index: slice) -> "Films": ...
    def __getitem__(self, index: int | slice) -> "FilmResult | Films":
        return Films(self.cans[index]) if isinstance(index, slice) else self.cans[index].opened()


@dataclass(frozen=True, eq=False)
class Run:
    """The results of one `eval`."""

    folder: Path
    header: Header = field(repr=False)
    films: Films = field(repr=False)

    @property
    def failed(self) -> list[FilmResult]:
        return [can.opened() for can in self.films.cans if can.slate.error]

    @property
    def pending(self) -> list[FilmKey]:
        """The videos that a stopped run did not reach."""
        done = {can.key for can in self.films.cans}
        return [key for key in self.header.planned if key not in done]


def slates(run: Run) -> list[Slate]:
    return [can.slate for can in run.films.cans]


def run_of(folder: Path, header: Header, cans: Iterable[Can]) -> Run:
    """With those of the films that the header plans, in its order."""
    held = {can.key: can for can in cans}
    return Run(folder, header, Films([held[key] for key in header.planned if key in held]))


def stored_header(store: RunStore) -> Header | None:
    try:
        text = store.header()
        return None if text is None else Header.model_validate_json(text)
    except ValidationError as error:
        raise damaged_record(store.folder / STORE, error) from error


def stored_run(store: RunStore) -> Run:
    header = stored_header(store)
    if header is None:
        raise InputError(f"{store.folder} holds no results: its `eval` stopped before scoring.")
    cans = (Can(key, zlib.compress(text, 1), store.folder) for key, text in store.films())
    return run_of(store.folder, header, cans)


def read_run(folder: Path) -> Run:
    with read_run_store(folder) as store:
        return stored_run(store)
