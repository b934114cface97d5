"""What the `train` commands share."""

import os
import unicodedata
from collections.abc import Callable
from inspect import signature
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from typer import Option

from cinegauge.cli.shell import app
from cinegauge.errors import InputError
from cinegauge.training.record import LOSSES, Training

train_app = typer.Typer(
    no_args_is_help=True, help="Train a generator's adapter, an event segmenter or an operator."
)
app.add_typer(train_app, name="train")

Out = Annotated[Path, Option(help="The training folder. The same command again resumes it.")]
Config = Annotated[Path | None, Option(help="A YAML or JSON file of settings.")]
Settings = Annotated[
    list[str] | None,
    Option("--set", metavar="NAME=VALUE", help="A setting, over the config's. Repeatable."),
]
Replace = Annotated[bool, Option("--replace", help="Start over, in place of an earlier training.")]


def settings_of(pairs: list[str] | None, trainer: Callable[..., Training]) -> dict[str, Any]:
    """The keywords that `trainer` takes besides its own arguments."""
    settings: dict[str, Any] = {}
    for pair in pairs or ():
        name, equals, value = unicodedata.normalize("NFKC", pair).partition("=")
        if not equals:
            raise InputError(f"--set takes a name and a value, as in steps=500, not {pair!r}.")
        if name in signature(trainer).parameters:
            raise InputError(f"There is no setting {name!r}: it has an argument of its own.")
        settings[name] = None if value.strip() in ("", "null") else value
    return settings


def conclude(training: Training, show: Callable[[Training], None]) -> NoReturn:
    if os.environ.get("RANK", "0") != "0":  # Under a launcher, the first process speaks for all.
        raise typer.Exit
    show(training)
    for cause in training.failed.values():
        typer.echo(f"Left out: {cause}", err=True)
    typer.echo(
        f"{training.steps_done} steps on {training.examples} examples took "
        f"{training.seconds:.0f} s. The losses: {training.folder / LOSSES}"
    )
    raise typer.Exit(1 if training.failed else 0)
