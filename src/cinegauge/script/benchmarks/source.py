"""What the readers of the benchmarks' files are given, and the little that they share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError, model_validator

from cinegauge.errors import InputError
from cinegauge.script.files import TABLES
from cinegauge.script.model import Language, Script
from cinegauge.script.records import Record, explained

Placed = Iterator[tuple[str, object]]
"""Native records, each with its place in the file, such as `line 3`, or none for the whole."""
Text = Annotated[str, StringConstraints(min_length=1)]

_IMAGE_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp")


@dataclass(frozen=True)
class Source:
    """One file of a suite, and the options that it is read with."""

    path: Path
    values: list[tuple[int, object]]
    annotations: Path | None = None
    language: Language | None = None

    def by_line(self) -> Placed:
        unit = "row" if self.path.suffix.lower() in TABLES else "line"
        return ((f"{unit} {line}", value) for line, value in self.values)

    @contextmanager
    def at(self, place: str = "") -> Iterator[None]:
        """Puts the file and the place before any fault that is found inside."""
        try:
            yield
        except (InputError, ValidationError) as error:
            cause = explained(error) if isinstance(error, ValidationError) else error
            raise InputError(f"{self.path}{place and ', '}{place}: {cause}") from None


@dataclass(frozen=True)
class Benchmark:
    """A format: how one of its records is told from any other, and how its file is read."""

    recognises: Callable[[Record], bool]
    read: Callable[[Source], Placed]


class Shape(BaseModel):
    """The keys that we use of another project's record. The rest are its own business."""

    model_config = ConfigDict(
        coerce_numbers_to_str=True, str_strip_whitespace=True, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return {key: item for key, item in value.items() if item is not None}


def story_reader(story_record: Callable[[object, Source], Record]) -> Callable[[Source], Placed]:
    """The reader of a format that has one story a file."""

    def read(source: Source) -> Placed:
        with source.at():
            if len(source.values) > 1:
                raise InputError("it holds several stories; give each a file, in one folder")
            record = story_record(source.values[0][1], source)
        yield "", record

    return read


def holds(items: object, *keys: str) -> bool:
    """Whether this is a list in which some mapping has one of the keys."""
    return isinstance(items, list) and any(
        isinstance(item, dict) and not item.keys().isdisjoint(keys) for item in items
    )


def has_native_key(record: Record) -> bool:
    """Tells a mistyped native record from one of a format with few and everyday keys."""
    return any(key.strip().lower() in Script.model_fields for key in record)


def first_image(folder: Path, stems: tuple[str, ...] = ()) -> str | None:
    """The picture in a character's folder: one of `stems`, or else the first by name."""
    try:
        files = sorted(folder.iterdir())
    except (OSError, ValueError):
        return None
    images = [f for f in files if f.suffix.lower() in _IMAGE_SUFFIXES and f.name[0] != "."]
    preferred = [image for stem in stems for image in images if image.stem == stem]
    return next((str(image.absolute()) for image in preferred + images), None)
