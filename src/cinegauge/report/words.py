"""The report's wording, in English or Chinese. A phrase's English is its key."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cinegauge.script import Language
from cinegauge.shipped import read_shipped

_NUMBER = re.compile(r"-?\b\d+(?:\.\d+)?\b")
_FOLDER = Path(__file__).with_name("chinese")
_NAMED = 6


@dataclass(frozen=True)
class Words:
    language: Language = "en"

    def __call__(self, phrase: str, /, **fields: object) -> str:
        return self.phrases.get(phrase, phrase).format(**fields)

    @property
    def phrases(self) -> dict[str, str]:
        return _chinese("phrases") if self.language == "zh" else {}

    @property
    def terms(self) -> dict[str, str]:
        """The texts that a run stores, with `#` for each number."""
        return _chinese("terms") if self.language == "zh" else {}

    def stored(self, text: str) -> str:
        """A name or a note from a run. One that is not ours stays as it is."""
        if not self.terms:
            return text
        if _NUMBER.sub("#", text) in self.terms:
            return self._term(text)
        if "\n" in text:
            return "\n".join(map(self.stored, text.split("\n", 1)))
        clauses = text.split("; ")
        told = [self._term(clause) for clause in clauses]
        return text if told == clauses else self("; ").join(told)

    def listed(self, names: Iterable[str], most: int | None = _NAMED) -> str:
        every = list(names)
        shown = self(", ").join(every[:most])
        if most is None or len(every) <= most:
            return shown
        return self("{names} and {count} more", names=shown, count=len(every) - most)

    def scripts(self, count: int) -> str:
        return self("1 script") if count == 1 else self("{count:,} scripts", count=count)

    def _term(self, text: str) -> str:
        numbers = iter(_NUMBER.findall(text))
        term = None if "#" in text else self.terms.get(_NUMBER.sub("#", text))
        return text if term is None else re.sub("#", lambda _: next(numbers), term)


ENGLISH = Words()


@cache
def _chinese(name: str) -> dict[str, str]:
    return dict(read_shipped(_FOLDER / f"{name}.yaml"))
