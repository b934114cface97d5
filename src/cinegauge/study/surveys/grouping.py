"""Which neighbouring columns are one question. Titles and numbers repeat, so position decides."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cinegauge.report.exports.text import plain
from cinegauge.study.surveys.downloads import Column
from cinegauge.study.surveys.forms import Tag
from cinegauge.study.surveys.labels import Label, label_in

_BREAK = re.compile(r"^\d+[、. ]|[\[(—–-]|^")
_CLOSING = {"[": "]", "(": ")"}
_COPY_NUMBER = re.compile(r"(?<=[\])])[. ]\d+$")  # As spreadsheets tell equal headers apart.
_BRACKETED = re.compile(r"(.*)\[(.*)\]|(.*?)\(([^()]*)\)|(.*) - (.*)")
_ONLY_A_NUMBER = re.compile(r"\d*[、.]?")
_FIELD = re.compile(r"(.+)_x?\d+")


class Heading(NamedTuple):
    """A column's title: the question, and then the option or the grid's row."""

    column: Column
    tag: Tag | None
    question: str
    option: str = ""
    label: Label | None = None


def grouped(columns: Sequence[Column]) -> list[list[Heading]]:
    groups: list[list[Heading]] = []
    for heading in map(_heading, columns):
        if groups and _continues(groups[-1], heading):
            groups[-1].append(heading)
        else:
            groups.append([heading])
    return groups


def _heading(column: Column) -> Heading:
    title = _COPY_NUMBER.sub("", plain(unicodedata.normalize("NFKC", column.title)))
    tag = Tag.within(title)
    labelled = [(q, option, label) for q, option in _endings(title) if (label := label_in(option))]
    if labelled:  # In `Video A (1)`, the letter says more than the number.
        return Heading(column, tag, *min(labelled, key=lambda each: each[2].kind == "number"))
    if found := _BRACKETED.fullmatch(title):
        question, option = (part.strip() for part in found.groups() if part is not None)
        return Heading(column, tag, question, option)
    return Heading(column, tag, title)


def _endings(title: str) -> Iterator[tuple[str, str]]:
    """Each way to cut an option off the title, the shortest first."""
    for found in reversed(list(_BREAK.finditer(title))):
        closing = _CLOSING.get(found[0], "")
        if title.endswith(closing):
            yield title[: found.start()].strip(), title[found.end() :].removesuffix(closing).strip()


def _continues(group: Sequence[Heading], heading: Heading) -> bool:
    first = group[0]
    if heading.tag not in (None, first.tag) or _own(heading) in map(_own, group):
        return False
    if _family(first) and _family(heading):
        return _family(first) == _family(heading)
    # Wenjuanxing spells a question out only in its first column.
    same = heading.question == first.question or _ONLY_A_NUMBER.fullmatch(heading.question)
    return bool(same and first.option and heading.option)


def _own(heading: Heading) -> object:
    return heading.label or heading.column.field or heading.option


def _family(heading: Heading) -> str:
    found = _FIELD.fullmatch(heading.column.field)
    return found[1] if found else ""
