"""Each response's rankings. One that is not a whole order is left out and counted, never mended."""

import hashlib
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.report.words import ENGLISH
from cinegauge.study.design import LETTERS
from cinegauge.study.surveys.downloads import Download, Response
from cinegauge.study.surveys.forms import Ask
from cinegauge.study.surveys.layouts import BLANK
from cinegauge.study.surveys.matching import Match

Skipped = dict[str, list[int]]
"""For each cause, the row of each case."""
_Orders = list[tuple[Ask, list[int]]]


@dataclass(frozen=True)
class Ballot:
    """What is kept of a response."""

    path: Path
    line: int
    tool: str
    tagged: bool
    identified: bool
    """The tool gave it an id."""
    digest: str
    """The same in any download of this response."""
    duration_s: float | None
    orders: _Orders
    """In the form's order."""

    @property
    def version(self) -> int:
        return self.orders[0][0].tag.version

    @property
    def inattentive(self) -> bool:
        firsts = (a.page.entries[order[0]] for a, order in self.orders if a.page.check is not None)
        return not all(entry.intact for entry in firsts)

    @property
    def handle(self) -> str:
        return f"{self.tool}:{self.version}:{self.digest}"

    @property
    def rankings(self) -> list[list[int]]:
        return [order for _, order in self.orders]

    def conflict(self, ask: Ask) -> InputError:
        return InputError(
            f"{self.path}, row {self.line}: this response was read before, with another answer "
            f"on {ask}. Nothing was imported. Delete the row to go on without it."
        )

    def in_words(self) -> str:
        ask, order = self.orders[0]
        videos = [f"{LETTERS[place]} ({ask.page.entries[place].model})" for place in order]
        return f"{ask}: best {', then '.join(videos)}"


def ballots_of(download: Download, match: Match) -> tuple[list[Ballot], Skipped]:
    ballots, skipped, alike = [], defaultdict[str, list[int]](list), Counter[str]()
    faulty, tagged = 0, match.pairs[0][1].tag is not None
    for response in download.responses:
        answers = [] if response.void else _answers(download.path, response, match)
        for fault in (answer for _, answer in answers if isinstance(answer, str)):
            skipped[f"Rankings {fault}"].append(response.line)
            faulty += fault != BLANK
        if not (orders := [(ask, order) for ask, order in answers if isinstance(order, list)]):
            skipped[f"Responses {response.void or 'with no ranking'}"].append(response.line)
            continue
        marks = _marks(response, orders)
        alike[marks] += 1
        # With no id, rows that are alike are so many people: the tool writes each response once.
        digest = hashlib.sha256(f"{marks} {1 if response.id else alike[marks]}".encode())
        place = download.path, response.line, download.tool, tagged, bool(response.id)
        ballots.append(Ballot(*place, digest.hexdigest(), response.duration_s, orders))
    if faulty > sum(len(ballot.orders) for ballot in ballots):
        cause = "most of its answers are not whole rankings, so the rest may be misread."
        raise InputError(" ".join([f"{download.path}: {cause}", *told(skipped)]))
    if not ballots:
        raise InputError(" ".join([f"{download.path} has no response to import.", *told(skipped)]))
    return ballots, dict(skipped)


def told(skipped: Skipped) -> list[str]:
    return [
        f"{cause}: {len(lines)} left out, in row {ENGLISH.listed(map(str, dict.fromkeys(lines)))}."
        for cause, lines in skipped.items()
    ]


def _answers(path: Path, response: Response, match: Match) -> list[tuple[Ask, list[int] | str]]:
    """To the one version that it answers: a survey may hold several, and show each person one."""
    answers = [(ask, block.order(response, len(ask.page.entries))) for ask, block in match.pairs]
    versions = sorted({ask.tag.version for ask, answer in answers if answer != BLANK})
    if len(versions) > 1:
        raise InputError(
            f"{path}, row {response.line}: it answers versions {versions[0]} and {versions[1]}, "
            "and a rater has only one. Clear the other's cells, or delete the row."
        )
    return [(ask, answer) for ask, answer in answers if ask.tag.version in versions]


def _marks(response: Response, orders: _Orders) -> str:
    """Wenjuanxing numbers each survey's responses from 1, and Google Forms gives no id at all."""
    if response.id.startswith("R_"):
        return response.id
    ranked = [(ask.tag.page, ask.tag.question, order) for ask, order in orders]
    return ascii((response.id or ranked, response.minute, response.duration_s))
