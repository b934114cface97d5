"""The command that trains an event segmenter."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import cinegauge
from cinegauge.cli.display import console, new_table, say
from cinegauge.cli.segmenting import FORMS, TITLES, cell_of
from cinegauge.cli.shell import plain_errors
from cinegauge.cli.training import Config, Out, Replace, Settings, conclude, settings_of, train_app
from cinegauge.models.hub import SMOLVLM
from cinegauge.stats.bootstrap import MIN_VALUES
from cinegauge.stats.segmentation import TOLERANCE_S
from cinegauge.training.record import Training
from cinegauge.training.segmenter.scoring import Results

_METHODS = {
    "before": "Before",
    "after": "After",
    "slices_true_count": "Equal slices, true count",
    "slices_found_count": "Equal slices, found count",
    "change_points": "Change points",
}


@train_app.command("segmenter")
def train_segmenter(
    boundaries: Annotated[Path, Argument(help=f"The accepted events: {FORMS}")],
    out: Out,
    videos: Annotated[
        Path | None, Argument(help="The folder of their videos. A dataset knows its own.")
    ] = None,
    base: Annotated[str, Option(help="An image-text model's name or folder.")] = SMOLVLM,
    config: Config = None,
    settings: Settings = None,
    replace: Replace = False,
) -> None:
    """Tune a vision-language model to find event boundaries, and score it before and after."""
    with plain_errors():
        given = settings_of(settings, cinegauge.train_segmenter)
        training = cinegauge.train_segmenter(
            boundaries, videos, out=out, base=base, config=config, replace=replace, **given
        )
    conclude(training, _show)


def _show(training: Training) -> None:
    show_results(Results.model_validate(training.results))
    typer.echo(f"Use it with `curate --segmenter {training.folder}`.")


def show_results(results: Results) -> None:
    methods = {method: title for method, title in _METHODS.items() if method in results.scores}
    rows = {title: results.scores[method] for method, title in methods.items()}
    rows |= {
        f"After less {title.lower()}": results.gains[method]
        for method, title in methods.items()
        if method in results.gains
    }
    table = new_table("", *TITLES.values())
    for title, row in rows.items():
        cells = ((cell_of(row[measure]), row[measure].n) for measure in TITLES)
        table.add_row(title, *(c if n == len(results.takes) else f"{c}, n={n}" for c, n in cells))
    console().print(table)
    videos = {side: len(files) for side, files in results.split.items()}
    say(
        f"Means over n={len(results.takes)} test takes, with 95% intervals from {MIN_VALUES} on. "
        f"A boundary is right within {TOLERANCE_S:g} s.",
        "Videos: {train} learnt from, {validation} for both thresholds, {test} held out.".format(
            **videos
        ),
    )
    if any(results.unchecked.values()):
        say(
            f"No person accepted the boundaries of {sum(results.unchecked.values())} takes, "
            f"{results.unchecked['test']} of them test takes. There, a score is agreement with "
            "a model's proposals, and no accuracy."
        )
