"""The command that scores a segmentation."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from cinegauge.analysis.segmentation import Mean, Segmentation
from cinegauge.api.segmenting import score_segmentation
from cinegauge.cli.display import console, new_table, say
from cinegauge.cli.shell import app, plain_errors
from cinegauge.stats.bootstrap import MIN_VALUES
from cinegauge.stats.segmentation import LEAST_IOU, TOLERANCE_S

FORMS = "a dataset, MEV's annotations, a suite with times, or a CSV of video, start_s and end_s."
TITLES = {
    "count_error": "Count error",
    "relative_count_error": "Relative count error",
    "precision": "Boundary precision",
    "recall": "Boundary recall",
    "f1": "Boundary F1",
    "segment_f1": "Segment F1",
}


@app.command()
def segments(
    found: Annotated[Path, Argument(help=f"The events to score: {FORMS}")],
    reference: Annotated[Path, Argument(help="The true events, in any of those forms.")],
    tolerance: Annotated[
        float, Option(help="Seconds within which a boundary is right.")
    ] = TOLERANCE_S,
    iou: Annotated[float, Option(help="The overlap from which an event is right.")] = LEAST_IOU,
    as_json: Annotated[bool, Option("--json", help="Print it all as one line of JSON.")] = False,
) -> None:
    """Score a division of videos into events against a reference, beside equal slices."""
    with plain_errors():
        result = score_segmentation(found, reference, tolerance_s=tolerance, iou=iou)
        if as_json:
            typer.echo(result.model_dump_json())
        else:
            _show(result)


def _show(result: Segmentation) -> None:
    slices = "Equal slices, true count", "Equal slices, found count"
    table = new_table("Measure", "Videos", "Found", *slices, "Found less true-count slices")
    columns = result.found, result.slices_true_count, result.slices_found_count, result.gain
    for name, title in TITLES.items():
        table.add_row(title, str(result.found[name].n), *(cell_of(each[name]) for each in columns))
    console().print(table)
    say(
        f"Means over videos, with 95% intervals from {MIN_VALUES} videos on. A boundary is right "
        f"within {result.tolerance_s:g} s, and an event from an IoU of {result.iou:g}."
    )
    if result.missing:
        say(f"{len(result.missing)} of the {len(result.videos)} videos are missing, and score 0.")


def cell_of(value: Mean) -> str:
    if value.mean is None:
        return "-"
    interval = "" if value.low is None else f" ({value.low:.2f} to {value.high:.2f})"
    return f"{value.mean:.2f}{interval}"
