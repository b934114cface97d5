"""The commands that score videos."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

import cinegauge
from cinegauge.analysis.controls.catalogue import CONTROLS
from cinegauge.analysis.controls.trials import DEFAULT_LIMIT
from cinegauge.cli import scoreboard
from cinegauge.cli.flags import (
    MevFiles,
    NoPreviews,
    Ray,
    Suite,
    Videos,
    hosted_flags,
    scoring_flags,
    suite_flags,
)
from cinegauge.cli.shell import app, plain_errors, with_flags
from cinegauge.evaluation.options import Options
from cinegauge.evaluation.run import Run

_Out = Annotated[Path, Option(help="The run folder. The same command again resumes it.")]
_DryRun = Annotated[
    bool, Option("--dry-run", help="Count a hosted judge's calls and tokens, and spend none.")
]


def _finish(run: Run, out: Path, mev_files: bool = False) -> None:
    if mev_files:
        cinegauge.write_mev_files(run)
    scoreboard.show_run(run, out)
    raise typer.Exit(1 if run.failed or any(trial.failed for trial in run.header.trials) else 0)


@app.command()
def demo(
    out: Annotated[Path, Option(help="Where the films and their run go.")] = Path("cinegauge-demo"),
) -> None:
    """Render a few stand-in films with known faults, and score them."""
    with plain_errors():
        _finish(cinegauge.run_demo(out), out)


@app.command("eval")
@with_flags(scoring_flags, suite_flags, hosted_flags)
def evaluate(
    suite: Suite,
    videos: Videos,
    out: _Out,
    options: Options,
    dry_run: _DryRun = False,
    no_previews: NoPreviews = False,
    mev_files: MevFiles = False,
    ray: Ray = None,
) -> None:
    """Score every model's videos against their scripts."""
    if dry_run:
        scoreboard.show_estimate(
            cinegauge.estimate(suite, videos, ray=ray, **options), options["hosted"].prices
        )
        return
    run = cinegauge.evaluate(suite, videos, out, previews=not no_previews, ray=ray, **options)
    _finish(run, out, mev_files)


@app.command()
@with_flags(scoring_flags, suite_flags, hosted_flags)
def controls(
    suite: Suite,
    videos: Videos,
    out: _Out,
    options: Options,
    only: Annotated[str, Option(help=f"Controls to run, of: {', '.join(CONTROLS)}.")] = "",
    limit: Annotated[int, Option(help="The most videos to use, drawn by lot.")] = DEFAULT_LIMIT,
    dry_run: _DryRun = False,
) -> None:
    """Plant faults and harmless changes in your videos, and see which metrics can be trusted."""
    if dry_run:
        usage = cinegauge.estimate_controls(suite, videos, only=only, limit=limit, **options)
        scoreboard.show_estimate(usage, options["hosted"].prices)
    else:
        _finish(cinegauge.run_controls(suite, videos, out, only=only, limit=limit, **options), out)
