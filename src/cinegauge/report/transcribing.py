"""All that needs a film's whole record, in one pass: its rows, its evidence and its slate."""

import gc
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from cinegauge.evaluation.run import Can, Run
from cinegauge.evaluation.slate import Slate, slate_of
from cinegauge.report import evidence, spreadsheets
from cinegauge.report.exports.parquet import table_of
from cinegauge.report.spreadsheets import SCORES, Row
from cinegauge.report.tables import csv_lines
from cinegauge.runner.worker import follow, shielded

_BATCH = 200
_MANY = 1500
"""Films, below which another process takes longer to start than it saves."""
_WORKERS = 2  # Each holds its own copy of the libraries, and more would pass a gigabyte.


@dataclass
class Transcript:
    """Of a batch of films."""

    slates: list[Slate] = field(default_factory=list)
    entries: list[evidence.Entry] = field(default_factory=list)
    frames: set[str] = field(default_factory=set)
    events: list[Row] = field(default_factory=list)
    scores_csv: str = ""
    scores_table: Any = None
    """For Parquet."""


def transcripts(run: Run, out: Path, tables: bool) -> Iterator[Transcript]:
    """Writes each film's evidence on the way."""
    cans = run.films.cans
    starts = range(0, len(cans), _BATCH)
    batches = [cans[start : start + _BATCH] for start in starts]
    work = partial(_transcribe, evidence.columns_of(run.header), out, tables)
    if len(cans) < _MANY:
        yield from _noted(batches, map(work, starts, batches))
        return
    from loky import ProcessPoolExecutor  # Slow to import.

    pool = ProcessPoolExecutor(_WORKERS, initializer=_settle_in, initargs=[os.getpid()])
    try:
        with shielded():
            made = pool.map(work, starts, batches)
        yield from _noted(batches, made)
    finally:
        pool.shutdown(kill_workers=True)


def _settle_in(driver_pid: int) -> None:
    follow(driver_pid)
    gc.disable()


def _noted(batches: Sequence[list[Can]], made: Iterator[Transcript]) -> Iterator[Transcript]:
    for batch, transcript in zip(batches, made, strict=True):
        for can, slate in zip(batch, transcript.slates, strict=True):
            can.slate = slate  # Or the statistics would parse every film again.
        yield transcript


def _transcribe(
    columns: evidence.Columns, out: Path, tables: bool, start: int, cans: list[Can]
) -> Transcript:
    made, rows = Transcript(), []
    for number, can in enumerate(cans, start):
        film = can.opened(text := can.text)
        evidence.write_film(out, number, film, text)
        made.slates.append(slate_of(film))
        made.entries.append(evidence.entry_of(film, columns))
        made.frames.update(frame.name for frame in film.frames)
        made.events += spreadsheets.event_rows(film)
        rows += spreadsheets.score_rows(film)
    made.scores_csv = csv_lines(rows)
    made.scores_table = table_of(SCORES, rows) if tables else None
    return made
