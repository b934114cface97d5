"""What a suite puts to the test, and what it leaves uncovered."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from cinegauge.describe.genres import GENRES, GUESSED
from cinegauge.protocols.filmbench.grading import asks_of
from cinegauge.protocols.filmbench.taxonomy import Taxonomy
from cinegauge.script import Script


@dataclass(frozen=True)
class Coverage:
    metrics: dict[str, int]
    """For each sub-metric, the number of scripts to which it applies."""
    genres: dict[str, int]
    """For each of our 20 genres, and any other that the suite names, the number of scripts."""
    guessed: int
    """The number of scripts whose genre `describe` guessed."""

    @property
    def uncovered_metrics(self) -> list[str]:
        return [id for id, count in self.metrics.items() if not count]

    @property
    def uncovered_genres(self) -> list[str]:
        return [genre for genre, count in self.genres.items() if not count]


def coverage_of(scripts: Sequence[Script], taxonomy: Taxonomy) -> Coverage:
    named = Counter(genre for script in scripts for genre in _genres(script.genre or ""))
    return Coverage(
        metrics={m.id: sum(bool(asks_of(m, s)) for s in scripts) for m in taxonomy.metrics},
        genres=dict.fromkeys(GENRES, 0) | named,
        guessed=sum(GUESSED in script.tags for script in scripts),
    )


def _genres(text: str) -> list[str]:
    """Those of ours that "war drama" or 科幻片 names, or else the text as it is."""
    plain = re.sub(r"[\s_-]", "", text.casefold()).replace("sciencefiction", "scifi")
    ours = [
        genre
        for genre, chinese in GENRES.items()
        if re.sub("[ -]", "", genre.casefold()) in plain or chinese in plain
    ]
    return ours or [text] * bool(text)
