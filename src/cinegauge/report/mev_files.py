"""The two summary files of MEV-Eval's own scorer, for each model."""

import json
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from cinegauge.errors import InputError
from cinegauge.evaluation.record import FilmResult
from cinegauge.evaluation.run import Run
from cinegauge.media.writing import write_whole
from cinegauge.protocols.mev.observer import CARD
from cinegauge.report.tables import csv_text
from cinegauge.script import mev_identity

_Row = dict[str, Any]
_TABLE, _SUMMARY = "per_video_metrics.csv", "summary_metrics.json"


def write_mev_files(run: Run, out: Path) -> None:
    if not _takes(run):
        raise InputError(f"{run.folder} has no MEV-Eval scores, so there are no files to write.")
    _write(run, out)


def refresh_mev_files(run: Run, out: Path) -> None:
    """Those that were once asked for must not outlive the scores that they hold."""
    if any(out.glob(f"mev/*/{_SUMMARY}")):
        _write(run, out)


def _write(run: Run, out: Path) -> None:
    for outdated in [*out.glob(f"mev/*/{_SUMMARY}"), *out.glob(f"mev/*/{_TABLE}")]:
        outdated.unlink()
    takes = _takes(run)
    for model in dict.fromkeys(film.model for film in takes):
        rows = [_row(film) for film in takes if film.model == model]
        summary = {
            "overall": _means(rows),
            "by_seed": _grouped(rows, "seed"),
            "by_variant_id": _grouped(rows, "prompt_variant_id"),
        }
        folder = out / "mev" / model
        folder.mkdir(parents=True, exist_ok=True)
        table = csv_text(list(rows[0]), [list(row.values()) for row in rows])
        write_whole(folder / _TABLE, table)
        write_whole(folder / _SUMMARY, json.dumps(summary, indent=2) + "\n")


def _takes(run: Run) -> list[FilmResult]:
    applies = run.header.applies_under(CARD.protocol)
    return [film for film in run.films if film.verdicts and applies.get(film.script)]


def _row(film: FilmResult) -> _Row:
    identity = mev_identity(film.script)
    verdicts = {id: film.verdict(CARD.protocol, id) for id in CARD.ids}
    return {
        "video": Path(film.files[0].path).name,
        "uuid": identity.uuid if identity else film.script,
        "event_range": identity.event_range if identity else None,
        "prompt_variant_id": identity.variant_id if identity else None,
        "seed": film.sample,
        **{id: verdict.value if verdict else None for id, verdict in verdicts.items()},
        "error": next((v.source for v in verdicts.values() if v and v.status == "failed"), None),
    }


def _grouped(rows: Sequence[_Row], column: str) -> dict[str, _Row]:
    keys = sorted({row[column] for row in rows} - {None})
    return {str(key): _means([row for row in rows if row[column] == key]) for key in keys}


def _means(rows: Sequence[_Row]) -> _Row:
    """Plain means over videos, as there, but of those that have the score."""
    scores = {id: [row[id] for row in rows if row[id] is not None] for id in CARD.ids}
    failed = sum(row["error"] is not None for row in rows)
    means = {id: fmean(values) if values else None for id, values in scores.items()}
    counts = {id: len(values) for id, values in scores.items()}
    return {"num_videos": len(rows), **means, "num_scored": counts, "num_failed": failed}
