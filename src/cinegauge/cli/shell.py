"""What every command shares: the app, plain errors, and groups of flags.

Exit status: 0 done, 1 some items failed, 2 unusable input, 130 Ctrl-C, 141 a closed pipe.
"""

import io
import logging
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from inspect import Parameter, Signature, signature
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from cinegauge.errors import STOPPED, CinegaugeError, no_room
from cinegauge.version import __version__


class _Commands(TyperGroup):
    """Any of them may be stopped, or lose the reader of its output."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            typer.echo(STOPPED, err=True)
            raise typer.Exit(130) from None
        except BrokenPipeError:
            # Or Python would complain, as it ends, of what it cannot flush.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise typer.Exit(141) from None  # As a shell tells it. Typer's 1 means failed videos.


app = typer.Typer(
    cls=_Commands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)
study_app = typer.Typer(
    no_args_is_help=True, help="Have people rank or rate videos, or check a dataset."
)
app.add_typer(study_app, name="study")

_Command = Callable[..., None]


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"cinegauge {__version__}")
        raise typer.Exit


@app.callback()
def main(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    """Measure how well a video generator makes film, with evidence for every score."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # A redirected `script --json` is a suite.
    logger = logging.getLogger("cinegauge")
    logger.handlers = [logging.StreamHandler(sys.stderr)]
    logger.setLevel(logging.INFO)


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except (CinegaugeError, OSError) as error:
        typer.echo(f"Error: {no_room(error) or error}", err=True)
        raise typer.Exit(2) from None


def with_flags(*groups: Callable[..., Any]) -> Callable[[_Command], _Command]:
    """Adds each group's parameters to a command, whose `options` then gets what they return."""

    def decorate(command: _Command) -> _Command:
        def run(**given: object) -> None:
            options: dict[str, object] = {}
            with plain_errors():
                for group in groups:
                    options |= group(**{n: given.pop(n) for n in signature(group).parameters})
                command(options=options, **given)

        parameters = [
            parameter.replace(kind=Parameter.KEYWORD_ONLY)
            for function in (command, *groups)
            for name, parameter in signature(function).parameters.items()
            if name != "options"
        ]
        run.__name__, run.__doc__ = command.__name__, command.__doc__
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        run.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
        return run

    return decorate
