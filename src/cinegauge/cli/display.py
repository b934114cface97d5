"""Results as text for the terminal."""

import sys
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Column, Table

from cinegauge.analysis.coverage import Coverage
from cinegauge.analysis.standings import Standing, standings
from cinegauge.evaluation import check
from cinegauge.evaluation.description import Draft
from cinegauge.evaluation.inspection import Inspection
from cinegauge.evaluation.record import Run
from cinegauge.protocols.filmbench.taxonomy import OVERALL
from cinegauge.report.summary import caveats, entries
from cinegauge.script import Script

_LOG_WIDTH = 200  # Rich would fold a redirected table at 80 columns.


def _console() -> Console:
    # Without markup, `[character1]` in a script stays text.
    width = None if sys.stdout.isatty() else _LOG_WIDTH
    return Console(markup=False, emoji=False, highlight=False, width=width)


def _say(*lines: str) -> None:
    console = _console()
    for line in lines:
        console.print(line, soft_wrap=True)


def _table(*headers: str) -> Table:
    return Table(*(Column(header, overflow="fold") for header in headers), box=box.SIMPLE_HEAD)


def show_run(run: Run, out: Path) -> None:
    table, taxonomy = standings(run), run.header.taxonomy
    headline = taxonomy.headline
    board = _table("Model", *(taxonomy.names[id] for id in headline), "Coverage", "Cuts")
    for entry in entries(run, table):
        overall = entry.standings.get(OVERALL)
        coverage = f"{overall.coverage:.0%}, n {overall.n}" if overall else "0%"
        means = [_mean(entry.standings.get(id)) for id in headline]
        name = entry.model if entry.ranked else f"{entry.model} (unranked)"
        board.add_row(name, *means, coverage, entry.cutting)
    if run.header.preface:
        _say("", run.header.preface)
    _console().print(board)
    _say(*caveats(run, table))
    _say(*check.missing_lines(run.header.missing))
    _say(*(f"failed: {film.name}: {film.error}" for film in run.failed))
    _say(f"Report: {out / 'report.html'}")


def _mean(standing: Standing | None) -> str:
    if standing is None or standing.mean is None:
        return "-"
    interval = "" if standing.low is None else f" ({standing.low:.1f} to {standing.high:.1f})"
    return f"{standing.mean:.1f}{interval}{' partial' if standing.partial else ''}"


def show_check(found: check.Check) -> None:
    table = _table("Model", "Readable", "Frame rate", "Size", "Length", "Sound")
    traits = (check.frame_rates, check.sizes, check.lengths, check.sound)
    readable = found.infos
    for model in found.models:
        infos = readable.get(model, [])
        table.add_row(model, str(len(infos)), *(trait(infos) for trait in traits if infos))
    _console().print(table)
    _say(*found.findings or ["Every script has a readable video, and the models are alike."])


def show_inspection(found: Inspection) -> None:
    if found.error:
        _say(f"unreadable: {found.error}")
        return
    sound = "with sound" if found.has_sound else "silent"
    moving = f"{found.duration_s:.2f} s, {found.frame_rate:.4g} fps, {sound}"
    _say(f"{found.file}: {found.width}×{found.height}, {moving if found.duration_s else 'a still'}")
    if found.editing:
        _say(f"  {found.editing}")
    for number, shot in enumerate(found.shots, start=1):
        entry = f", entered by a {shot.transition}" if shot.transition else ""
        _say(f"  Shot {number}: {shot.start_s:.2f} to {shot.end_s:.2f} s{entry}")
        _say(*(f"    {name:<12} {finding}" for name, finding in shot.findings.items()))


def show_draft(draft: Draft, out: Path) -> None:
    for script in draft.scripts:
        _say(script.id, *(f"  Shot {n}: {s.text}" for n, s in enumerate(script.shots, start=1)), "")
    _say(*(f"failed: {cause}" for cause in draft.failed.values()))
    if draft.scripts:
        _say(f"Wrote {out}. It is model-labelled: check it against the clips before you use it.")


def show_coverage(coverage: Coverage) -> None:
    for name, counts in (("sub-metrics", coverage.metrics), ("genres", coverage.genres)):
        covered = [f"{id} ({count})" for id, count in counts.items() if count]
        uncovered = [id for id, count in counts.items() if not count]
        _say("", f"Covered {name}, {len(covered)} of {len(counts)}: {', '.join(covered) or 'none'}")
        _say(f"Uncovered {name}: {', '.join(uncovered) or 'none'}")
    if coverage.guessed:
        _say(f"Genres guessed from the frames, and often wrongly: {coverage.guessed}.")


def show_script(script: Script) -> None:
    _say(script.id, *_details(script.model_dump(exclude={"id", "shots", "events"}), "  "))
    for number, shot in enumerate(script.shots, start=1):
        _say(f"  Shot {number}: {shot.text}", *_details(shot.model_dump(exclude={"text"}), "    "))
    for number, event in enumerate(script.events, start=1):
        span = "" if event.start_s is None else f" ({event.start_s} to {event.end_s} s)"
        _say(f"  Event {number}{span}: {event.text}")
    _say("")


def _details(fields: dict[str, object], indent: str) -> list[str]:
    return [f"{indent}{name}: {_listed(value)}" for name, value in fields.items() if value]


def _listed(value: object) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{name} = {meaning}" for name, meaning in value.items())
    return "; ".join(value) if isinstance(value, list) else str(value)
