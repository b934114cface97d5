"""The command that trains a head for an operator."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import cinegauge
from cinegauge.cli.shell import plain_errors
from cinegauge.cli.training import Config, Out, Replace, Settings, conclude, settings_of, train_app
from cinegauge.operators.trained.head import FIELDS, REPORT
from cinegauge.training.record import Training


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
        given = settings_of(settings, cinegauge.train_operator)
        training = cinegauge.train_operator(
            labels, out=out, field=field, backbone=backbone, config=config, replace=replace, **given
        )
    conclude(training, _show)


def _show(training: Training) -> None:
    typer.echo((training.folder / REPORT).read_text(encoding="utf-8"))
    typer.echo(f"Use it with `--head {training.folder}`.")
