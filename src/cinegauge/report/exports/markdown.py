"""An exhibit as a table in GitHub's Markdown."""

import re
from collections.abc import Iterable

from cinegauge.report.exhibit import Cell, Entry, Exhibit
from cinegauge.report.exports.text import DAGGER, MISSING, interval, number, plain, score_columns

_MARKS = {"": "{}", "best": "**{}**", "tied": "<ins>{}</ins>"}
_MARKUP = re.compile(
    r"[\\`*\[\]<>|&~$#]"
    r"|(?<![^\W_])_|_(?![^\W_])"  # Inside a word, an underscore is no emphasis.
    r"|:(?=\S)|(?<=www)\.",  # Bare addresses become links.
    re.IGNORECASE,
)
_LIST_MARKER = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+]))")


def markdown(exhibit: Exhibit) -> str:
    scored = score_columns(exhibit)
    rule = ("--:" if column in scored else ":--" for column in range(len(exhibit.columns)))
    table = [_row(map(_escape, exhibit.columns)), _row(rule)]
    table += [_row(map(_entry, row)) for row in exhibit.rows]
    notes = _LIST_MARKER.sub(r"\1\\", _escape(" ".join(exhibit.notes)))
    blocks = [f"### {_escape(exhibit.title)}", "\n".join(table), notes]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _entry(entry: Entry) -> str:
    if not isinstance(entry, Cell):
        return MISSING if entry is None else _escape(entry)
    score = _MARKS[entry.mark].format(number(entry, entry.value)) + DAGGER * entry.short
    return f"{score} {interval(entry)}".rstrip()


def _escape(text: str) -> str:
    # No backslash stops GitHub from linking an e-mail address or a user; a word joiner does.
    return re.sub(r"@(?=\w)", "@&#8288;", _MARKUP.sub(r"\\\g<0>", plain(text)))
