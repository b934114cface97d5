"""What one questionnaire asks, whether a study or a key tells us, and its questions' tags."""

import re
from dataclasses import dataclass
from typing import NamedTuple, Self

from cinegauge.study.design import LETTERS, Dimension

_TAG = re.compile(r"#(k[0-9a-f]{4})-(\d{1,4})-(\d{1,4})-(\d{1,3})(?!\d)")


class Tag(NamedTuple):
    """It opens a question's title, which a survey tool repeats in its download's header."""

    kit: str
    version: int
    page: int
    question: int

    def __str__(self) -> str:
        return "#" + "-".join(map(str, self))

    @classmethod
    def within(cls, text: str) -> Self | None:
        found = _TAG.search(text)
        return cls(found[1], *map(int, found.groups()[1:])) if found else None


class Entry(NamedTuple):
    """The video behind a letter."""

    model: str
    sample: int | None
    clip: str = ""
    intact: bool = False
    """It is the one that passes an attention check."""


@dataclass(frozen=True)
class Page:
    """One story's videos, from A on, and the dimensions on which they are ranked."""

    number: int
    script: str
    entries: list[Entry]
    dimensions: list[Dimension]
    turn: int = 0
    check: int | None = None


class Ask(NamedTuple):
    """One ranking question."""

    tag: Tag
    page: Page
    dimension: Dimension

    def __str__(self) -> str:
        kind = "story" if self.page.check is None else "the attention check on"
        return f"{kind} {self.page.script}, {self.dimension.name['en']}"


@dataclass(frozen=True)
class Form:
    kit: str
    """Empty for a survey that was built by hand."""
    version: int
    pages: list[Page]

    @property
    def asks(self) -> list[Ask]:
        return [ask for page in self.pages for ask in self.asks_on(page)]

    def asks_on(self, page: Page) -> list[Ask]:
        return [
            Ask(Tag(self.kit, self.version, page.number, number), page, dimension)
            for number, dimension in enumerate(page.dimensions, start=1)
        ]

    def file_name(self, page: Page, ending: str) -> str:
        # With the version, since a survey tool keeps the uploads of all forms in one library.
        return f"v{self.version}-story{page.number:02}-{ending}"

    def video_names(self, page: Page) -> list[str]:
        return [self.file_name(page, f"{letter}.mp4") for letter in LETTERS[: len(page.entries)]]
