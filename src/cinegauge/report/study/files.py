"""Writing the folder of a study's results."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from cinegauge.analysis.study.results import StudyResults
from cinegauge.errors import InputError
from cinegauge.report.exhibit import Exhibit
from cinegauge.report.exporting import replace_exhibits
from cinegauge.report.study import overviews
from cinegauge.report.study.desk import StudyDesk
from cinegauge.report.study.dimensions import tables_of
from cinegauge.report.study.page import render_page
from cinegauge.report.study.spreadsheets import raters_csv, ratings_csv
from cinegauge.report.templating import page_names
from cinegauge.report.words import Words
from cinegauge.script import Language
from cinegauge.store.outputs import require_savable, save
from cinegauge.store.run import EXPORTS, PAGES

_MARK = ".study-results"
_TABLES = ("ratings.csv", "raters.csv")


def require_free(out: Path, source: Path, tables: Sequence[str] = _TABLES) -> None:
    """Refuses a folder in which the results would replace their input, or someone else's files."""
    require_savable(out / _MARK)
    for name in (name for name in (*PAGES, *tables, EXPORTS) if os.path.lexists(out / name)):
        if source.resolve().is_relative_to((out / name).resolve()):
            raise InputError(f"{source} would be overwritten. Choose another folder (--out).")
        if not (out / _MARK).exists():
            raise InputError(
                f"{out} holds no study's results, and its {name} would be overwritten. "
                "Choose another folder (--out)."
            )


def write_results(results: StudyResults, out: Path, language: Language) -> None:
    texts = {
        "ratings.csv": ratings_csv(results.returns.ratings),
        "raters.csv": raters_csv(results.raters),
    }
    for own, name, other in page_names(language):
        texts[name] = render_page(StudyDesk(results, Words(own)), other)
    write_folder(out, texts, _papers(StudyDesk(results, Words(language))))


def write_folder(out: Path, texts: Mapping[str, str], exhibits: Sequence[Exhibit]) -> None:
    save(out / _MARK, b"")  # First, so that an interrupted folder can be written again.
    for name, text in texts.items():
        save(out / name, text.encode())
    try:
        for outdated in set(PAGES) - set(texts):
            (out / outdated).unlink(missing_ok=True)
        replace_exhibits(out, exhibits)
    except OSError as error:
        raise InputError(f"Cannot write {error.filename or out}: {error.strerror}.") from error


def _papers(desk: StudyDesk) -> list[Exhibit]:
    """FilmBench's sub-metrics are left to the heat map, the page and the JSON."""
    tables = overviews.overview, overviews.overview_unflagged, overviews.heat_map, overviews.tests
    found = [table(desk) for table in tables]
    found += [
        replace(table, title=desk.t("{title}: {metric}", title=desk.name(o), metric=table.title))
        for o in desk.headline
        for table in tables_of(desk, o)
    ]
    return [table for table in found if table.rows]
