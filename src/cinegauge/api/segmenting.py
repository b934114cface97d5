"""Scoring a division of videos into events."""

import logging
import math
from pathlib import Path

from cinegauge.analysis.segmentation import Segmentation, compare
from cinegauge.analysis.timelines import Timeline, read_timelines
from cinegauge.curation.store import Dataset
from cinegauge.errors import InputError
from cinegauge.evaluation.options import PathText
from cinegauge.stats.segmentation import LEAST_IOU, TOLERANCE_S

log = logging.getLogger(__name__)

_NAMED = 5


def score_segmentation(
    found: Dataset | PathText,
    reference: Dataset | PathText,
    *,
    tolerance_s: float = TOLERANCE_S,
    iou: float = LEAST_IOU,
) -> Segmentation:
    """Count errors, boundary precision, recall and F1, and segment F1, beside equal slices'.

    Either side is a dataset, MEV's annotations, a suite with event times, or a CSV of `video`,
    `start_s` and `end_s`. A video of the reference that `found` lacks scores nothing.
    """
    if not 0 <= tolerance_s < math.inf:
        raise InputError(f"--tolerance must be 0 seconds or more, not {tolerance_s:g}.")
    if not 0 < iou <= 1:
        raise InputError(f"--iou must be above 0 and at most 1, not {iou:g}.")
    (ours, found), (theirs, reference) = _read(found), _read(reference)
    result = compare(ours, theirs, tolerance_s, iou)
    if len(result.missing) == len(result.videos):
        raise InputError(
            f"{found} and {reference} have no video in common: the first has "
            f"{_some(result.extra)}, and the second {_some(result.missing)}."
        )
    untimed = [timeline.name for timeline in theirs if not timeline.events]
    for names, what in (
        (result.missing, f"Missing from {found}, and scored as nothing found"),
        (result.extra, f"Not in {reference}, and not scored"),
        (untimed, f"Without timed events in {reference}, and not scored"),
    ):
        if names:
            log.warning("%s: %d (%s).", what, len(names), _some(names))
    return result


def _read(source: Dataset | PathText) -> tuple[list[Timeline], Path]:
    if isinstance(source, Dataset):
        return read_timelines(source), source.folder
    return read_timelines(Path(source)), Path(source)


def _some(names: list[str]) -> str:
    return ", ".join(names[:_NAMED]) + ", ..." * (len(names) > _NAMED)
