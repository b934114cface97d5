"""The commands and their options. Exit status: 0 done, 1 some items failed, 2 unusable input."""

import io
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from pydantic_core import to_json
from typer import Argument, Option

from cinegauge import api
from cinegauge.cli import display
from cinegauge.errors import CinegaugeError
from cinegauge.evaluation.record import Run
from cinegauge.models.hub import SMOLVLM, Precision
from cinegauge.operators.catalogue import BUILT_IN, CUTS
from cinegauge.protocols.filmbench.grading import SoundPolicy
from cinegauge.report.shot_list import SHEETS, require_writable
from cinegauge.runner import DEFAULT_TIMEOUT_S
from cinegauge.script import Language
from cinegauge.version import __version__

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

_OPERATORS = ", ".join([CUTS, *BUILT_IN])
_Suite = Annotated[
    Path, Argument(help="Scripts: JSON Lines, JSON, YAML, FilmBench's CSV, or a text file.")
]
_Videos = Annotated[Path, Argument(help="A folder of <model>/<script id>.mp4.")]
_Json = Annotated[bool, Option("--json", help="Print a line of JSON for each item.")]
_FilmOps = Annotated[
    Path | None, Option(help="A folder of FilmOps' weights, to use its operators in place of ours.")
]
_Timeout = Annotated[
    float, Option(min=0, help="Seconds without progress after which a video counts as failed.")
]


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"cinegauge {__version__}")
        raise typer.Exit


@app.callback()
def main(
    version: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Measure how well a video generator makes film, with evidence for every score."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # A redirected `script --json` is a suite.
    logger = logging.getLogger("cinegauge")
    logger.handlers = [logging.StreamHandler(sys.stderr)]
    logger.setLevel(logging.INFO)


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        typer.echo("Stopped. The same command goes on from here.", err=True)
        raise typer.Exit(130) from None
    except BrokenPipeError:
        raise  # Typer ends quietly when the output's reader has gone.
    except (CinegaugeError, OSError) as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(2) from None


def _finish(run: Run, out: Path) -> None:
    display.show_run(run, out)
    raise typer.Exit(1 if run.failed else 0)


@app.command()
def demo(
    out: Annotated[Path, Option(help="Where the films and their run go.")] = Path("cinegauge-demo"),
) -> None:
    """Render a few stand-in films with known faults, and score them."""
    with _plain_errors():
        _finish(api.run_demo(out), out)


@app.command()
def script(
    file: _Suite,
    json: _Json = False,
    coverage: Annotated[
        bool, Option("--coverage", help="Show instead the sub-metrics and genres that it covers.")
    ] = False,
) -> None:
    """Show how a suite is read: its shots, and what each asks for."""
    with _plain_errors():
        if coverage:
            covered = api.coverage(file)
            if json:
                typer.echo(to_json(covered))
            else:
                display.show_coverage(covered)
            return
        for parsed in api.read_suite(file):
            if json:
                typer.echo(parsed.model_dump_json())
            else:
                display.show_script(parsed)


@app.command()
def inspect(
    files: Annotated[list[str], Argument(help="Videos or stills.")],
    only: Annotated[str, Option(help=f"Operators to run, of: {_OPERATORS}.")] = "",
    json: _Json = False,
    out: Annotated[
        list[Path] | None,
        Option(help="Also write a shot list: .csv, .otio, or a .png or .jpg sheet. Repeatable."),
    ] = None,
    filmops: _FilmOps = None,
    timeout: _Timeout = DEFAULT_TIMEOUT_S,
) -> None:
    """Break videos and stills down into shots, and measure each."""
    inspections, lists = [], out or []
    with _plain_errors():
        for path in lists:
            require_writable(path, files)
        pictures = any(path.suffix.lower() in SHEETS for path in lists)
        for found in api.inspect_videos(
            files, only=only, pictures=pictures, filmops=filmops, timeout_s=timeout
        ):
            inspections.append(found)
            if not json:
                display.show_inspection(found)
            elif found.error:
                typer.echo(found.model_dump_json(include={"file", "error"}))
            else:
                typer.echo(found.model_dump_json(exclude={"error"}))
        for path in lists:
            api.write_shot_list(inspections, path)
    raise typer.Exit(1 if any(found.error for found in inspections) else 0)


@app.command()
def describe(
    videos: Annotated[list[Path], Argument(help="Clips. Each file's name becomes a script's id.")],
    out: Annotated[Path, Option(help="The suite to write: .yaml, .jsonl or .json.")],
    language: Annotated[Language, Option("--language", "--lang", help="Of the scripts.")] = "en",
    genre: Annotated[str | None, Option(help="Of all the clips. By default it is guessed.")] = None,
    references: Annotated[bool, Option(help="Save a picture for each slot.")] = True,
    captioner: Annotated[str, Option(help="An image-text model's name or folder.")] = SMOLVLM,
    filmops: _FilmOps = None,
    timeout: _Timeout = DEFAULT_TIMEOUT_S,
    replace: Annotated[bool, Option("--replace", help="Write over an earlier suite.")] = False,
) -> None:
    """Draft a shot-by-shot script of each clip, as a suite to edit and to score against."""
    with _plain_errors():
        draft = api.describe_videos(
            videos,
            out,
            language=language,
            genre=genre,
            references=references,
            captioner=captioner,
            filmops=filmops,
            timeout_s=timeout,
            replace=replace,
        )
        display.show_draft(draft, out)
        if draft.scripts:
            display.show_coverage(api.coverage(out))
    raise typer.Exit(1 if draft.failed else 0)


@app.command()
def check(suite: _Suite, videos: _Videos, timeout: _Timeout = DEFAULT_TIMEOUT_S) -> None:
    """List missing, extra and unreadable videos, and differences between models."""
    with _plain_errors():
        found = api.check(suite, videos, timeout_s=timeout)
        display.show_check(found)
    if not found.films:
        raise typer.Exit(2)
    raise typer.Exit(1 if found.unreadable else 0)


@app.command("eval")
def evaluate(
    suite: _Suite,
    videos: _Videos,
    out: Annotated[Path, Option(help="The run folder. The same command again resumes it.")],
    protocol: Annotated[str, Option(help="Protocols to score, of: filmbench.")] = "",
    metrics: Annotated[str, Option(help="Only these sub-metrics or axes: ID,ID,...")] = "",
    judge: Annotated[str, Option(help="local, none, hf:NAME, or another package's.")] = "local",
    precision: Annotated[Precision, Option(help="Of the judge's arithmetic.")] = "float32",
    no_sound: Annotated[
        SoundPolicy,
        Option(help="A silent model's sound metrics: leave out, leave out for all, or score 0."),
    ] = "skip",
    taxonomy: Annotated[Path | None, Option(help="Your own taxonomy, as YAML.")] = None,
    filmops: _FilmOps = None,
    download_references: Annotated[
        bool, Option("--download-references", help="Fetch reference images given as URLs.")
    ] = False,
    timeout: _Timeout = DEFAULT_TIMEOUT_S,
    replace: Annotated[
        bool, Option("--replace", help="Write over a run that was scored differently.")
    ] = False,
) -> None:
    """Score every model's videos against their scripts."""
    with _plain_errors():
        run = api.evaluate(
            suite,
            videos,
            out,
            protocols=protocol,
            metrics=metrics,
            judge=judge,
            precision=precision,
            no_sound=no_sound,
            taxonomy=taxonomy,
            filmops=filmops,
            download_references=download_references,
            timeout_s=timeout,
            replace=replace,
        )
        _finish(run, out)


@app.command()
def report(
    runs: Annotated[list[Path], Argument(help="Run folders. Several are shown as one.")],
    out: Annotated[Path | None, Option(help="Where to write. By default, into the run.")] = None,
) -> None:
    """Write the report and tables of stored runs."""
    with _plain_errors():
        display.show_run(api.write_report(runs, out), out or runs[0])
