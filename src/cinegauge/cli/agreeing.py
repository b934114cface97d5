"""The commands that read people's ratings."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import cinegauge
from cinegauge.cli import agreement_tables
from cinegauge.cli.flags import Json, two_numbers
from cinegauge.cli.shell import app, plain_errors
from cinegauge.errors import InputError

_Human = Annotated[
    Path, Argument(help="A study, or a table of rater, model, script, metric, and value or rank.")
]
_WithoutFlagged = Annotated[
    bool, Option("--without-flagged", help="Leave out a study's rushed and inattentive raters.")
]
_Raters = Annotated[
    str, Option(metavar="A,B|A:Z", help="For a table with a column for each rater: those columns.")
]
_Seed = Annotated[int, Option(help="Of the intervals.")]


@app.command()
def agree(
    machine: Annotated[
        Path, Argument(help="A run, or a table of model, script, metric and value.")
    ],
    human: _Human,
    as_json: Json = False,
    rated_as: Annotated[
        list[str] | None,
        Option("--as", metavar="RATED=SCORED", help="Pair two metrics whose names differ."),
    ] = None,
    raters: _Raters = "",
    calibrate: Annotated[
        Path | None, Option(help="Fit curves to the ratings, for `eval`, and save them here.")
    ] = None,
    scale: Annotated[
        str, Option(metavar="LOW,HIGH", help="Of the ratings, if not 1 to 5 or 0 to 1.")
    ] = "",
    without_flagged: _WithoutFlagged = False,
    seed: _Seed = 0,
) -> None:
    """Hold a machine's scores against people's ratings or rankings."""
    with plain_errors():
        found = cinegauge.agree(
            *(machine, human),
            rated_as=dict(map(_pairing, rated_as or ())),
            raters=raters,
            calibrate=calibrate,
            scale=two_numbers(scale, "--scale", "1,5") if scale else None,
            seed=seed,
            without_flagged=without_flagged,
        )
        if as_json:
            typer.echo("\n".join(record.model_dump_json() for record in found))
        else:
            agreement_tables.show_agreements(found)
    if calibrate and not any(record.calibration and record.calibration.saved for record in found):
        raise typer.Exit(1)


@app.command("raters")
def rater_agreement(
    human: _Human,
    as_json: Json = False,
    raters: _Raters = "",
    clips: Annotated[bool, Option("--clips", help="Also give each clip's mean.")] = False,
    without_flagged: _WithoutFlagged = False,
    seed: _Seed = 0,
) -> None:
    """Show how far raters agree with each other, and their mean opinion scores."""
    with plain_errors():
        found = cinegauge.rater_agreement(
            human, raters=raters, seed=seed, without_flagged=without_flagged
        )
        if as_json:
            omitted = None if clips else {"clips"}
            typer.echo("\n".join(panel.model_dump_json(exclude=omitted) for panel in found))
        else:
            agreement_tables.show_panels(found, clips)


def _pairing(text: str) -> tuple[str, str]:
    rated, _, scored = map(str.strip, text.partition("="))
    if not rated or not scored:
        raise InputError(f"--as takes two metrics, as in quality=aesthetics, not {text!r}.")
    return rated, scored
