"""Holding scores against people's ratings."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path

from cinegauge.analysis.agreement.panels import panels
from cinegauge.analysis.agreement.ratings import NAMES, Rating, read_ratings
from cinegauge.analysis.agreement.records import Agreement, Panel
from cinegauge.analysis.agreement.scores import read_scores, scores_of
from cinegauge.analysis.agreement.summary import agreement, calibrated_agreements, compared
from cinegauge.errors import InputError
from cinegauge.evaluation.calibration import require_replaceable
from cinegauge.evaluation.options import PathText, listed, require_seed
from cinegauge.evaluation.run import Run, read_run
from cinegauge.study.agreeing import ratings_of, require_same_videos
from cinegauge.study.store import Study, read_study


def agree(
    machine: Run | PathText,
    human: Study | PathText,
    *,
    rated_as: Mapping[str, str] | None = None,
    raters: Sequence[str] = (),
    calibrate: PathText | None = None,
    scale: tuple[float, float] | None = None,
    seed: int = 0,
    without_flagged: bool = False,
) -> list[Agreement]:
    """How far a run's scores, or a CSV's, agree with people's ratings: a record for each metric.

    `rated_as` pairs a rated metric with a scored one of another name. `raters` names the columns
    of a table that has one for each rater. `calibrate` is a file in which to save curves from the
    readings to the ratings, whose lowest and highest are `scale`. `human` may be a study, and then
    `without_flagged` leaves out its careless raters.
    """
    _require_usable(seed, calibrate, scale)
    people = _people(human)
    if isinstance(people, Study) and not isinstance(machine, Run) and Path(machine).is_dir():
        machine = read_run(Path(machine))
    if isinstance(people, Study) and isinstance(machine, Run):
        require_same_videos(machine, people)
    sheet = scores_of(machine) if isinstance(machine, Run) else read_scores(Path(machine))
    comparisons = compared(sheet, _ratings(people, raters, without_flagged), rated_as)
    if calibrate is None:
        return [agreement(comparison, sheet, seed) for comparison in comparisons]
    return calibrated_agreements(comparisons, sheet, Path(calibrate), scale, seed)


def rater_agreement(
    human: Study | PathText,
    *,
    raters: Sequence[str] = (),
    seed: int = 0,
    without_flagged: bool = False,
) -> list[Panel]:
    """How far the raters agree with each other, and each clip's mean: a record for each metric."""
    _require_usable(seed)
    return panels(_ratings(_people(human), raters, without_flagged, ("script",)), seed)


def _people(human: Study | PathText) -> Study | Path:
    if isinstance(human, Study):
        return human
    return read_study(Path(human)) if Path(human).is_dir() else Path(human)


def _ratings(
    people: Study | Path,
    raters: Sequence[str],
    without_flagged: bool,
    required: Sequence[str] = NAMES,
) -> list[Rating]:
    if isinstance(people, Study):
        if raters:
            raise InputError(f"--raters names a table's columns, and {people.folder} is a study.")
        return ratings_of(people, without_flagged)
    if without_flagged:
        raise InputError(f"--without-flagged needs a study, and {people} is a table.")
    return read_ratings(people, listed(raters), required)


def _require_usable(
    seed: int, calibrate: PathText | None = None, scale: tuple[float, float] | None = None
) -> None:
    require_seed(seed)
    if scale and calibrate is None:
        raise InputError("--scale is of use only with --calibrate.")
    if scale and not 0 < scale[1] - scale[0] < math.inf:
        raise InputError("--scale is the lowest rating and then the highest, as in 1,5.")
    if calibrate is not None:
        require_replaceable(Path(calibrate))
