"""The command that trains a head for an operator."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

import cinegauge
from cinegauge.cli.shell import plain_errors
from cinegauge.cli.training import Config, Out, Replace, Settings, conclude, settings_of, train_app
from cinegauge.errors import InputError
from cinegauge.operators.trained.head import FIELDS, REPORT


@train_app.command("operator")
def train_operator(
    labels: Annotated[
        Path, Argument(help="A folder of <label>/<film>/<frame>, or a table of file, label, film.")
    ],
    out: Out,
    field: Annotated[
        str | None,
        Option(help=f"{', '.join(FIELDS)} or a name of your own. By default the labels tell."),
    ] = None,
    backbone: Annotated[
        str | None, Option(help="An image encoder's name or folder. By default SigLIP 2.")
    ] = None,
    config: Config = None,
    settings: Settings = None,
    replace: Replace = False,
) -> None:
    """Fit a head to labelled frames, and hold it against the built-in operator."""
    with plain_errors():
        given: dict[str, Any] = settings_of(settings)
        for name in sorted(given.keys() & {"labels", "out", "config", "replace"}):
            raise InputError(f"There is no setting {name!r}: it has an argument of its own.")
        given |= {
            name: value for name, value in (("field", field), ("backbone", backbone)) if value
        }
        training = cinegauge.train_operator(
            labels, out=out, config=config, replace=replace, **given
        )
        typer.echo((out / REPORT).read_text(encoding="utf-8"))
    typer.echo(f"Use it with --head {out}")
    conclude(training)
