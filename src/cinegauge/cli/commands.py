"""The commands and their options. Exit status: 0 done, 1 some items failed, 2 unusable input."""

import io
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from cinegauge import api
from cinegauge.cli import display
from cinegauge.errors import CinegaugeError
from cinegauge.evaluation.record import Run
from cinegauge.models.hub import Precision
from cinegauge.protocols.filmbench.grading import SoundPolicy
from cinegauge.runner import DEFAULT_TIMEOUT_S
from cinegauge.version import __version__

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

_Suite = Annotated[
    Path, Argument(help="Scripts: JSON Lines, JSON, YAML, FilmBench's CSV, or a text file.")
]
_Videos = Annotated[Path, Argument(help="A folder of <model>/<script id>.mp4.")]
_Json = Annotated[bool, Option("--json", help="Print a line of JSON for each item.")]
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
def script(file: _Suite, json: _Json = False) -> None:
    """Show how a suite is read: its shots, and what each asks for."""
    with _plain_errors():
        for parsed in api.read_suite(file):
            if json:
                typer.echo(parsed.model_dump_json())
            else:
                display.show_script(parsed)


@app.command()
def inspect(
    files: Annotated[list[str], Argument(help="Videos or stills.")],
    only: Annotated[str, Option(help="Operators to run, of: cuts,scale.")] = "",
    json: _Json = False,
    timeout: _Timeout = DEFAULT_TIMEOUT_S,
) -> None:
    """Break videos and stills down into shots."""
    failed = False
    with _plain_errors():
        for found in api.inspect_videos(files, only=only, timeout_s=timeout):
            failed = failed or found.error is not None
            if not json:
                display.show_inspection(found)
            elif found.error:
                typer.echo(found.model_dump_json(include={"file", "error"}))
            else:
                typer.echo(found.model_dump_json(exclude={"error"}))
    raise typer.Exit(1 if failed else 0)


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
    judge: Annotated[str, Option(help="local, none or hf:NAME.")] = "local",
    precision: Annotated[Precision, Option(help="Of the judge's arithmetic.")] = "float32",
    no_sound: Annotated[
        SoundPolicy,
        Option(help="A silent model's sound metrics: leave out, leave out for all, or score 0."),
    ] = "skip",
    taxonomy: Annotated[Path | None, Option(help="Your own taxonomy, as YAML.")] = None,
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
