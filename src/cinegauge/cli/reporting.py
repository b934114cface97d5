"""The commands that read stored runs."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import cinegauge
from cinegauge.cli import scoreboard
from cinegauge.cli.flags import Json, MevFiles, NoPreviews
from cinegauge.cli.shell import app, plain_errors
from cinegauge.script import Language


@app.command()
def report(
    runs: Annotated[list[Path], Argument(help="Run folders. Several are shown as one.")],
    out: Annotated[Path | None, Option(help="Where to write. By default, into the run.")] = None,
    language: Annotated[
        Language | None, Option("--language", "--lang", help="Of report.html and the exports.")
    ] = None,
    tag: Annotated[
        list[str] | None, Option(help="Only scripts with this tag, such as t2v or genre:War.")
    ] = None,
    ratings: Annotated[Path | None, Option(help="People's ratings, to show agreement.")] = None,
    no_previews: NoPreviews = False,
    no_exports: Annotated[
        bool, Option("--no-exports", help="Leave out the LaTeX, Markdown, Parquet and figures.")
    ] = False,
    mev_files: MevFiles = False,
) -> None:
    """Write the report, tables and exports of stored runs."""
    with plain_errors():
        run = cinegauge.write_report(
            runs,
            out,
            language=language,
            tags=tag or (),
            ratings=ratings,
            previews=not no_previews,
            exports=not no_exports,
        )
        if mev_files:
            cinegauge.write_mev_files(run, out)
        scoreboard.show_run(run, out or runs[0])


@app.command()
def gate(
    run: Annotated[Path, Argument(help="The run that holds the baseline.")],
    new_run: Annotated[
        Path | None, Argument(help="The run that holds the candidate, if it is another.")
    ] = None,
    baseline: Annotated[str | None, Option(help="Its model, if the run has several.")] = None,
    candidate: Annotated[str | None, Option(help="The new checkpoint's model, likewise.")] = None,
    metrics: Annotated[str, Option(help="ID,ID,... By default, those of the leaderboard.")] = "",
    margin: Annotated[float, Option(help="A loss to overlook, in % of a metric's range.")] = 0.0,
    as_json: Json = False,
) -> None:
    """Exit with 1 if a new checkpoint is significantly worse than a baseline."""
    with plain_errors():
        found = cinegauge.gate(
            run, new_run, baseline=baseline, candidate=candidate, metrics=metrics, margin=margin
        )
        if as_json:
            for gap in found.gaps:
                typer.echo(json.dumps(asdict(gap) | {"worse": gap in found.worse}))
        else:
            scoreboard.show_gate(found)
        if found.lacking:
            named = ", ".join(found.lacking[:5])
            count = len(found.lacking)
            typer.echo(f"Scripts with missing or failed videos: {count} ({named}).", err=True)
    raise typer.Exit(0 if found.passed else 1)
