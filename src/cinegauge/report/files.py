"""The files that stand beside a run's store."""

import json
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from cinegauge.analysis.controls.tallies import tallies
from cinegauge.analysis.standings import Standing, standings
from cinegauge.errors import InputError
from cinegauge.evaluation.run import Run
from cinegauge.evaluation.trial import Mark
from cinegauge.report.mev_files import refresh_mev_files
from cinegauge.report.page import render_page
from cinegauge.report.tables import csv_text
from cinegauge.store.run import FORMAT, FRAMES, OCCASIONAL

_VERDICT = ["protocol", "metric", "part", "value", "raw", "status", "source"]
_SCORES = ["model", "script", "sample", *_VERDICT]
_LEADERBOARD = ["protocol", "metric", "model", "mean", "low", "high", "n", "coverage"]
_EVENTS = "model,script,sample,event,asked_start_s,asked_end_s,seen_start_s,seen_end_s,probability"
_CONTROLS = (
    "control,kind,protocol,metric,n,raw,value,rose,raw_change,value_change,blind,at_floor,unscored"
)
_CASES = "control,video,protocol,metric,raw_before,raw_after,value_before,value_after"

_Table = tuple[list[str], list[Sequence[object]]]


def write_outputs(run: Run, out: Path, frames_from: Sequence[Path] = ()) -> None:
    table = standings(run)
    texts = {
        "scores.csv": csv_text(_SCORES, _score_rows(run)),
        "leaderboard.csv": csv_text(_LEADERBOARD, map(_leaderboard_row, table)),
        "run.json": json.dumps(_description(run), ensure_ascii=False, indent=2) + "\n",
        "report.html": render_page(run, table, out),
    }
    texts |= {name: csv_text(columns, rows) for name, (columns, rows) in _occasional(run) if rows}
    try:
        out.mkdir(parents=True, exist_ok=True)
        for folder in frames_from:
            if (folder / FRAMES).is_dir() and not folder.samefile(out):
                shutil.copytree(folder / FRAMES, out / FRAMES, dirs_exist_ok=True)
        for outdated in set(OCCASIONAL) - set(texts):
            (out / outdated).unlink(missing_ok=True)
        for name, text in texts.items():
            (out / name).write_text(text, encoding="utf-8", newline="")
        refresh_mev_files(run, out)
    except OSError as error:
        raise InputError(
            f"Cannot write {error.filename or out}: {error.strerror}. "
            f"The scores are safe: `cinegauge report {run.folder}` writes them out again."
        ) from error


def holds_report(folder: Path) -> bool:
    described = folder / "run.json"
    return described.is_file() and b'"rubric_hash"' in described.read_bytes()


def _score_rows(run: Run) -> Iterator[Sequence[object]]:
    for film in run.films:
        for verdict in film.verdicts:
            yield *film.key, *(getattr(verdict, column) for column in _VERDICT)


def _leaderboard_row(standing: Standing) -> Sequence[object]:
    return [getattr(standing, column) for column in _LEADERBOARD]


def _occasional(run: Run) -> Iterator[tuple[str, _Table]]:
    header, nowhere = run.header, (None, None)
    events: list[Sequence[object]] = [
        (*film.key, number, *(event.asked or nowhere), *(event.seen or nowhere), event.probability)
        for film in run.films
        for number, event in enumerate(film.events, start=1)
    ]
    controls: list[Sequence[object]] = [
        [getattr(row, column) for column in _CONTROLS.split(",")]
        for row in tallies(header.trials, header.cards)
    ]
    cases: list[Sequence[object]] = [
        (trial.control, case.video, case.protocol, case.metric, *_marks(case.before, case.after))
        for trial in header.trials
        for case in trial.cases
    ]
    columns = (names.split(",") for names in (_EVENTS, _CONTROLS, _CASES))
    return zip(OCCASIONAL, zip(columns, (events, controls, cases), strict=True), strict=True)


def _marks(*marks: Mark | None) -> list[float | None]:
    return [getattr(mark, name, None) for name in ("raw", "value") for mark in marks]


def _description(run: Run) -> dict[str, object]:
    header = run.header
    return {
        "format_version": FORMAT,
        **header.setup.model_dump(),
        "notice": " ".join(card.notice for card in header.cards),
        "preface": header.preface,
        "complete": not run.pending and all(trial.done for trial in header.trials),
        "spent": header.spent and header.spent.model_dump(),
        "controls": [trial.model_dump(exclude={"cases"}) for trial in header.trials],
        "trust": [row.model_dump() for row in header.trust],
        "models": header.models,
        "scripts": [script.id for script in header.scripts],
        "missing": [{"model": model, "script": script} for model, script in header.missing],
        "findings": header.findings,
        "videos": [
            film.model_dump(include={"model", "script", "sample", "files"})
            | {
                "status": "failed" if film.error else "ok",
                "error": film.error,
                "cutting": film.edit.faults if film.edit else None,
            }
            for film in run.films
        ],
    }
