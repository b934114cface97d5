"""The key, which says whose video each letter was: a kit's own, or one written by hand."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from cinegauge.analysis.agreement.cells import item_in, name_in
from cinegauge.errors import InputError
from cinegauge.report.tables import csv_text
from cinegauge.report.words import ENGLISH
from cinegauge.script.tables import Row, as_id, read_sheet
from cinegauge.study.design import LETTERS, Dimension
from cinegauge.study.surveys.forms import Entry, Form, Page
from cinegauge.study.surveys.labels import label_in
from cinegauge.study.surveys.naming import dimensions_named, usual_dimensions

log = logging.getLogger(__name__)

_NEEDED = ("script", "letter", "model")
_COLUMNS = ("kit", "version", "number", *_NEEDED, "sample", "file", "check", "dimensions")
_FORM = "A key has the columns script, letter and model, with the stories in the survey's order."
_INTACT, _ALTERED = "intact", "altered"


def key_csv(forms: Sequence[Form]) -> str:
    rows = [
        (
            *(form.kit, form.version, page.number, page.script, letter, entry.model, entry.sample),
            file,
            "" if page.check is None else _INTACT if entry.intact else _ALTERED,
            " ".join(f"{d.protocol}.{d.id}".removeprefix(".") for d in page.dimensions),
        )
        for form in forms
        for page in form.pages
        for letter, entry, file in zip(LETTERS, page.entries, form.video_names(page), strict=False)
    ]
    return csv_text(_COLUMNS, rows)


def read_key(path: Path, dimensions: Sequence[Dimension] = ()) -> list[Form]:
    """`dimensions` are those of each story, in place of the key's own or the usual five."""
    sheet = read_sheet(path, lambda columns: [n for n in _NEEDED if n not in columns], _FORM)
    sheet.require_once(_COLUMNS)
    if not sheet.rows:
        raise InputError(f"{path} has a header, and nothing under it. {_FORM}")
    versions = defaultdict[int, list[Row]](list)
    for row in sheet.rows:
        versions[_number(row, "version") or 1].append(row)
    forms = [
        Form(rows[0]["kit"].casefold(), version, _pages(rows, dimensions))
        for version, rows in sorted(versions.items())
    ]
    casts = [{e.model for e in p.entries} for f in forms for p in f.pages if p.check is None]
    if casts and not forms[0].kit and (uneven := set.union(*casts) - set.intersection(*casts)):
        names = ENGLISH.listed(map(repr, sorted(uneven)))
        log.warning("%s: not in every story, so check the spelling: %s.", path, names)
    return forms


def _number(row: Row, column: str) -> int:
    """0 only if the key has no such column."""
    if column not in row.cells:
        return 0
    if not (text := as_id(row[column])).isdecimal() or int(text) < 1:
        raise row.error(f"{column} is {row[column]!r}. Give a number from 1.")
    return int(text)


def _pages(rows: Sequence[Row], dimensions: Sequence[Dimension]) -> list[Page]:
    stories = defaultdict[tuple[int, str], list[Row]](list)
    for row in rows:
        stories[_number(row, "number"), as_id(name_in(row, "script"))].append(row)
    pages: dict[int, Page] = {}
    for place, ((number, script), own) in enumerate(stories.items(), start=1):
        number, check = number or place, 0 if _is_check(own[0]) else None
        if number in pages:
            other = pages[number].script
            raise own[0].error(f"{script!r} and {other!r} are both number {number}. Renumber one.")
        listed = dimensions_named(own[0]["dimensions"].replace(",", " ").split())
        asked = (dimensions if check is None else ()) or listed or usual_dimensions()
        pages[number] = Page(number, script, _entries(script, own), list(asked), check=check)
    shown = [page.script for page in pages.values() if page.check is None]
    for script in (script for script in shown if shown.count(script) > 1):
        raise InputError(f"{rows[0].path}: {script!r} has two numbers. A form shows a story once.")
    return [page for _, page in sorted(pages.items())]


def _is_check(row: Row) -> bool:
    return row["check"].casefold() in (_INTACT, _ALTERED)


def _entries(script: str, rows: Sequence[Row]) -> list[Entry]:
    entries: dict[int, Entry] = {}
    for row in rows:
        label = label_in(name_in(row, "letter"))
        if label is None or label.kind != "letter":
            raise row.error(f"letter is {row['letter']!r}. Give one from A to {LETTERS[-1]}.")
        model, _, sample, *_ = item_in(row, metric="")
        entry = Entry(model, sample, intact=row["check"].casefold() == _INTACT)
        if entry in entries.values() and entries.get(label.place) != entry and not _is_check(row):
            raise row.error(f"{model!r} has two letters in {script!r}. Each model has one.")
        if entries.setdefault(label.place, entry) != entry:
            raise row.error(f"{script!r} has two videos under {LETTERS[label.place]}. Keep one.")
    for place in (place for place in range(max(2, len(entries))) if place not in entries):
        raise rows[0].error(f"{script!r} has no {LETTERS[place]}. Its letters must run from A on.")
    return [entry for _, entry in sorted(entries.items())]
