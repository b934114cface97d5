"""The files that stand beside a run's store."""

import json
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from cinegauge.analysis.standings import Standing, standings
from cinegauge.errors import InputError
from cinegauge.evaluation.record import Run
from cinegauge.report.page import render_page
from cinegauge.report.tables import csv_text
from cinegauge.store.run import FORMAT, FRAMES

_VERDICT = ["protocol", "metric", "part", "value", "raw", "status", "source"]
_SCORES = ["model", "script", "sample", *_VERDICT]
_LEADERBOARD = ["protocol", "metric", "model", "mean", "low", "high", "n", "coverage"]


def write_outputs(run: Run, out: Path, frames_from: Sequence[Path] = ()) -> None:
    table = standings(run)
    texts = {
        "scores.csv": csv_text(_SCORES, _score_rows(run)),
        "leaderboard.csv": csv_text(_LEADERBOARD, map(_leaderboard_row, table)),
        "run.json": json.dumps(_description(run), ensure_ascii=False, indent=2) + "\n",
        "report.html": render_page(run, table, out),
    }
    try:
        out.mkdir(parents=True, exist_ok=True)
        for folder in frames_from:
            if (folder / FRAMES).is_dir() and not folder.samefile(out):
                shutil.copytree(folder / FRAMES, out / FRAMES, dirs_exist_ok=True)
        for name, text in texts.items():
            (out / name).write_text(text, encoding="utf-8", newline="")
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


def _description(run: Run) -> dict[str, object]:
    header = run.header
    return {
        "format_version": FORMAT,
        **header.setup.model_dump(),
        "notice": header.taxonomy.notice,
        "preface": header.preface,
        "complete": not run.pending,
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
