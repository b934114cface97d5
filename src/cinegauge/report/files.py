"""Writing the folder that stands beside a run's store, or that is sent on its own."""

import gc
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from cinegauge.analysis.agreement.records import Agreement
from cinegauge.analysis.results import results_of
from cinegauge.errors import InputError
from cinegauge.evaluation.run import Run, slates
from cinegauge.media.writing import in_one_piece, write_whole
from cinegauge.report import evidence, exporting, spreadsheets
from cinegauge.report.description import DESCRIPTION, description
from cinegauge.report.mev_files import refresh_mev_files
from cinegauge.report.page import render_page
from cinegauge.report.papers import papers
from cinegauge.report.previews import previews
from cinegauge.report.spreadsheets import EVENTS, SCORES, Spreadsheet
from cinegauge.report.tables import csv_text
from cinegauge.report.templating import page_names
from cinegauge.report.transcribing import Transcript, transcripts
from cinegauge.report.words import Words
from cinegauge.script import Language
from cinegauge.store.run import FRAMES, OCCASIONAL, PAGES, STORE, frame_path


@dataclass(frozen=True)
class Presentation:
    language: Language | None = None
    """By default, that of the report that is there, or English."""
    previews: bool = True
    exports: bool = False
    """Exports that are there are written again in any case: they must not outlive their scores."""
    sources: Sequence[Path] = ()
    """The runs that hold its frames and any previews."""
    agreements: Sequence[Agreement] = ()
    tags: Sequence[str] = ()
    """Those to which the run was narrowed."""


def write_outputs(run: Run, out: Path, how: Presentation) -> None:
    try:
        out.mkdir(parents=True, exist_ok=True)
        _write(run, out, how)
    except OSError as error:
        raise InputError(
            f"Cannot write {error.filename or out}: {error.strerror}. "
            f"The scores are safe: `cinegauge report {run.folder}` writes them out again."
        ) from error


def _write(run: Run, out: Path, how: Presentation) -> None:
    language = how.language or ("zh" if (out / "report.en.html").exists() else "en")
    exports = how.exports or exporting.holds_exports(out)
    # First, since it marks the folder as ours: an interrupted report can then be written again.
    if not (out / DESCRIPTION).exists():
        write_whole(out / DESCRIPTION, run.header.setup.model_dump_json())
    with _uncollected():
        films = _write_films(run, out, exports)
        sheets = spreadsheets.summaries(run)
        rare = spreadsheets.control_sheets(run) | {"events": Spreadsheet(EVENTS, films.events)}
        sheets |= {name: sheet for name, sheet in rare.items() if sheet.rows}
        texts = {f"{name}.csv": csv_text(list(s.columns), s.rows) for name, s in sheets.items()}
        texts |= {DESCRIPTION: description(run), **_pages(run, out, language, how.agreements)}
    for outdated in {*OCCASIONAL, *PAGES} - set(texts):
        (out / outdated).unlink(missing_ok=True)
    for name, text in texts.items():
        write_whole(out / name, text)
    refresh_mev_files(run, out)
    _copy_frames(films.frames, how.sources, out)
    shown = previews([slate.files for slate in slates(run)], out, how.sources, how.previews)
    labels = next((results.labels for results in results_of(run)), {})
    evidence.write_index(out, run.header, films.entries, shown, labels)
    if exports:
        exporting.export(out, papers(run, Words(language), how.agreements, how.tags), sheets)


@contextmanager
def _uncollected() -> Iterator[None]:
    """Records hold no cycles, and searching millions of them for any would double the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _write_films(run: Run, out: Path, exports: bool) -> Transcript:
    """Writes the scores and the evidence, and returns the rest."""
    evidence.make_room(out, len(run.films))
    whole = Transcript(frames={n for own in run.header.references.values() for n in own.values()})
    with (
        in_one_piece(out / "scores.csv") as unfinished,
        unfinished.open("w", encoding="utf-8", newline="") as scores,
        exporting.parquet(out, "scores", SCORES) if exports else nullcontext() as add_table,
    ):
        scores.write(csv_text(list(SCORES), []))
        for batch in transcripts(run, out, exports):
            scores.write(batch.scores_csv)
            if add_table:
                add_table(batch.scores_table)
            whole.entries += batch.entries
            whole.events += batch.events
            whole.frames |= batch.frames
    return whole


def _pages(run: Run, out: Path, language: Language, people: Sequence[Agreement]) -> dict[str, str]:
    return {
        name: render_page(run, out, Words(own), other, people)
        for own, name, other in page_names(language)
    }


def _copy_frames(names: set[str], sources: Sequence[Path], out: Path) -> None:
    if not (out / STORE).exists():  # An earlier report's frames must not be sent with this one.
        for path in (path for path in (out / FRAMES).glob("*.jpg") if path.stem not in names):
            path.unlink()
    for folder in (folder for folder in sources if not folder.samefile(out)):
        for name in names:
            source, target = frame_path(folder, name), frame_path(out, name)
            if not target.exists() and source.exists():
                with in_one_piece(target) as unfinished:
                    shutil.copyfile(source, unfinished)
