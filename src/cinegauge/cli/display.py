"""Results as text for the terminal."""

import sys
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Column, Table

from cinegauge.analysis.coverage import Coverage
from cinegauge.evaluation import check
from cinegauge.evaluation.description import Draft
from cinegauge.evaluation.inspection import Inspection
from cinegauge.protocols.trust import Trust
from cinegauge.script import Script

_LOG_WIDTH = 200  # Rich would fold a redirected table at 80 columns.


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit with 1.


def console() -> Console:
    # Without markup, `[character1]` in a script stays text.
    width = None if sys.stdout.isatty() else _LOG_WIDTH
    return _Console(markup=False, emoji=False, highlight=False, width=width)


def say(*lines: str) -> None:
    for line in lines:
        console().print(line, soft_wrap=True)


def new_table(*headers: str) -> Table:
    return Table(*(Column(header, overflow="fold") for header in headers), box=box.SIMPLE_HEAD)


def show_check(found: check.Check) -> None:
    table = new_table("Model", "Readable", "Frame rate", "Size", "Length", "Sound")
    traits = (check.frame_rates, check.sizes, check.lengths, check.sound)
    readable = found.infos
    for model in found.models:
        infos = readable.get(model, [])
        table.add_row(model, str(len(infos)), *(trait(infos) for trait in traits if infos))
    console().print(table)
    say(*found.findings or ["Every script has a readable video, and the models are alike."])


def show_inspection(found: Inspection) -> None:
    if found.error:
        say(f"unreadable: {found.error}")
        return
    sound = "with sound" if found.has_sound else "silent"
    moving = f"{found.duration_s:.2f} s, {found.frame_rate:.4g} fps, {sound}"
    say(f"{found.file}: {found.width}×{found.height}, {moving if found.duration_s else 'a still'}")
    if found.editing:
        say(f"  {found.editing}")
    for number, shot in enumerate(found.shots, start=1):
        entry = f", entered by a {shot.transition}" if shot.transition else ""
        say(f"  Shot {number}: {shot.start_s:.2f} to {shot.end_s:.2f} s{entry}")
        say(*(f"    {name:<12} {finding}" for name, finding in shot.findings.items()))


def show_draft(draft: Draft, out: Path) -> None:
    for script in draft.scripts:
        say(script.id, *(f"  Shot {n}: {s.text}" for n, s in enumerate(script.shots, start=1)), "")
    say(*(f"failed: {cause}" for cause in draft.failed.values()))
    if draft.scripts:
        say(f"Wrote {out}. It is model-labelled: check it against the clips before you use it.")


def show_coverage(coverage: Coverage) -> None:
    for name, counts in (("sub-metrics", coverage.metrics), ("genres", coverage.genres)):
        covered = [f"{id} ({count})" for id, count in counts.items() if count]
        uncovered = [id for id, count in counts.items() if not count]
        say("", f"Covered {name}, {len(covered)} of {len(counts)}: {', '.join(covered) or 'none'}")
        say(f"Uncovered {name}: {', '.join(uncovered) or 'none'}")
    if coverage.guessed:
        say(f"Genres guessed from the frames, and often wrongly: {coverage.guessed}.")


def show_trust(row: Trust) -> None:
    say(f"{row.protocol}.{row.metric}: {row.standing}", f"  Measured by: {row.measured_by}")
    say(*(f"  {line}" for line in row.evidence), "")


def show_script(script: Script) -> None:
    say(script.id, *_details(script.model_dump(exclude={"id", "shots", "events"}), "  "))
    for number, shot in enumerate(script.shots, start=1):
        say(f"  Shot {number}: {shot.text}", *_details(shot.model_dump(exclude={"text"}), "    "))
    for number, event in enumerate(script.events, start=1):
        span = "" if event.start_s is None else f" ({event.start_s} to {event.end_s} s)"
        say(f"  Event {number}{span}: {event.text}")
    say("")


def _details(fields: dict[str, object], indent: str) -> list[str]:
    return [f"{indent}{name}: {_listed(value)}" for name, value in fields.items() if value]


def _listed(value: object) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{name} = {meaning}" for name, meaning in value.items())
    return "; ".join(value) if isinstance(value, list) else str(value)
