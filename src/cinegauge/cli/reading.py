"""The commands that read suites and videos, and score nothing."""

from pathlib import Path
from typing import Annotated

import typer
from pydantic_core import to_json
from typer import Argument, Option

import cinegauge
from cinegauge.cli import display
from cinegauge.cli.flags import (
    FilmOps,
    Heads,
    Json,
    NetworkPrecision,
    Suite,
    Timeout,
    Videos,
    suite_flags,
)
from cinegauge.cli.shell import app, plain_errors, with_flags
from cinegauge.evaluation.options import SuiteOptions
from cinegauge.models.arithmetic import USUAL_ARITHMETIC
from cinegauge.models.hub import SMOLVLM
from cinegauge.operators.catalogue import BUILT_IN, CUTS
from cinegauge.report.shot_list import SHEETS, require_writable
from cinegauge.runner import DEFAULT_TIMEOUT_S
from cinegauge.script import Language

_OPERATORS = ", ".join([CUTS, *BUILT_IN])


@app.command()
@with_flags(suite_flags)
def script(
    file: Suite,
    options: SuiteOptions,
    json: Json = False,
    coverage: Annotated[
        bool, Option("--coverage", help="Show instead the sub-metrics and genres that it covers.")
    ] = False,
) -> None:
    """Show how a suite is read: its shots, and what each asks for."""
    if coverage:
        covered = cinegauge.coverage(file, **options)
        if json:
            typer.echo(to_json(covered))
        else:
            display.show_coverage(covered)
        return
    for parsed in cinegauge.read_suite(file, **options):
        if json:
            typer.echo(parsed.model_dump_json())
        else:
            display.show_script(parsed)


@app.command()
def inspect(
    files: Annotated[list[str], Argument(help="Videos or stills.")],
    only: Annotated[str, Option(help=f"Operators to run, of: {_OPERATORS}.")] = "",
    json: Json = False,
    out: Annotated[
        list[Path] | None,
        Option(help="Also write a shot list: .csv, .otio, or a .png or .jpg sheet. Repeatable."),
    ] = None,
    filmops: FilmOps = None,
    head: Heads = None,
    precision: NetworkPrecision = USUAL_ARITHMETIC,
    timeout: Timeout = DEFAULT_TIMEOUT_S,
) -> None:
    """Break videos and stills down into shots, and measure each."""
    inspections, lists = [], out or []
    with plain_errors():
        for path in lists:
            require_writable(path, files)
        pictures = any(path.suffix.lower() in SHEETS for path in lists)
        for found in cinegauge.inspect_videos(
            files,
            only=only,
            pictures=pictures,
            filmops=filmops,
            heads=head or (),
            precision=precision,
            timeout_s=timeout,
        ):
            inspections.append(found)
            if not json:
                display.show_inspection(found)
            elif found.error:
                typer.echo(found.model_dump_json(include={"file", "error"}))
            else:
                typer.echo(found.model_dump_json(exclude={"error"}))
        for path in lists:
            cinegauge.write_shot_list(inspections, path)
    raise typer.Exit(1 if any(found.error for found in inspections) else 0)


@app.command()
def describe(
    videos: Annotated[list[Path], Argument(help="Clips. Each file's name becomes a script's id.")],
    out: Annotated[Path, Option(help="The suite to write: .yaml, .jsonl or .json.")],
    language: Annotated[Language, Option("--language", "--lang", help="Of the scripts.")] = "en",
    genre: Annotated[str | None, Option(help="Of all the clips. By default it is guessed.")] = None,
    references: Annotated[bool, Option(help="Save a picture for each slot.")] = True,
    captioner: Annotated[str, Option(help="An image-text model's name or folder.")] = SMOLVLM,
    filmops: FilmOps = None,
    head: Heads = None,
    timeout: Timeout = DEFAULT_TIMEOUT_S,
    replace: Annotated[bool, Option("--replace", help="Write over an earlier suite.")] = False,
) -> None:
    """Draft a shot-by-shot script of each clip, as a suite to edit and to score against."""
    with plain_errors():
        draft = cinegauge.describe_videos(
            videos,
            out,
            language=language,
            genre=genre,
            references=references,
            captioner=captioner,
            filmops=filmops,
            heads=head or (),
            timeout_s=timeout,
            replace=replace,
        )
        display.show_draft(draft, out)
        if draft.scripts:
            display.show_coverage(cinegauge.coverage(out))
    raise typer.Exit(1 if draft.failed else 0)


@app.command()
def trust(json: Json = False) -> None:
    """Show what measures each metric, and what evidence there is that it works."""
    for row in cinegauge.trust_table():
        if json:
            typer.echo(row.model_dump_json())
        else:
            display.show_trust(row)


@app.command()
@with_flags(suite_flags)
def check(
    suite: Suite, videos: Videos, options: SuiteOptions, timeout: Timeout = DEFAULT_TIMEOUT_S
) -> None:
    """List missing, extra and unreadable videos, and differences between models."""
    found = cinegauge.check(suite, videos, timeout_s=timeout, **options)
    display.show_check(found)
    if not found.films:
        raise typer.Exit(2)
    raise typer.Exit(1 if found.unreadable else 0)
