"""Scoring videos into a run."""

import dataclasses
from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from cinegauge.analysis.controls import catalogue, trials
from cinegauge.errors import InputError
from cinegauge.evaluation.estimate import estimate_plans, hosted_judge
from cinegauge.evaluation.evaluate import planned, run_evaluation
from cinegauge.evaluation.options import (
    Options,
    PathText,
    listed,
    request_of,
)
from cinegauge.evaluation.run import Run
from cinegauge.evaluation.vouching import shipped_trust
from cinegauge.judges import Usage
from cinegauge.protocols.trust import Trust
from cinegauge.report.files import Presentation, write_outputs
from cinegauge.store.outputs import claimed
from cinegauge.store.run import STORE
from cinegauge.synthetic.demo import DEMO_PREFACE, is_demo, write_demo


def evaluate(
    suite: PathText,
    videos: PathText,
    out: PathText,
    *,
    previews: bool = True,
    ray: str | None = None,
    **options: Unpack[Options],
) -> Run:
    """Scores every video, and writes the run to `out`. A broken video is in `Run.failed`.

    `ray` is the address of a Ray cluster to work on, or `local` to start one.
    """
    request = dataclasses.replace(request_of(suite, videos, options), ray=ray)
    with claimed(Path(out)):
        return _written(run_evaluation(request, Path(out)), previews)


def estimate(
    suite: PathText, videos: PathText, *, ray: str | None = None, **options: Unpack[Options]
) -> Usage:
    """The calls and tokens that `evaluate` would spend on a hosted judge. None is spent."""
    request = dataclasses.replace(request_of(suite, videos, options), ray=ray)
    with planned(request) as (plan, runner):
        return estimate_plans(hosted_judge(plan), [plan], runner)


def run_controls(
    suite: PathText,
    videos: PathText,
    out: PathText,
    *,
    only: Sequence[str] = (),
    limit: int = trials.DEFAULT_LIMIT,
    **options: Unpack[Options],
) -> Run:
    """Scores at most `limit` videos, then again with each fault and each harmless change."""
    commission = _commission(suite, videos, only, limit, options)
    with claimed(Path(out)):
        return _written(trials.run_trials(commission, Path(out), _written))


def estimate_controls(
    suite: PathText,
    videos: PathText,
    *,
    only: Sequence[str] = (),
    limit: int = trials.DEFAULT_LIMIT,
    **options: Unpack[Options],
) -> Usage:
    """The calls and tokens that `run_controls` would spend on a hosted judge. None is spent."""
    return trials.estimate_trials(_commission(suite, videos, only, limit, options))


def trust_table() -> list[Trust]:
    """For each metric, what measures it and what evidence there is that it works."""
    return shipped_trust()


def run_demo(out: PathText = "cinegauge-demo") -> Run:
    """Renders a few stand-in films with known faults under `out`, and scores them there."""
    if (Path(out) / STORE).exists() and not is_demo(Path(out)):
        raise InputError(f"{out} holds a run. Give the demo its own folder.")
    with claimed(Path(out)):
        request = request_of(*write_demo(Path(out)), {"replace": True})
        request = dataclasses.replace(request, preface=DEMO_PREFACE)
        return _written(run_evaluation(request, Path(out)))


def _commission(
    suite: PathText, videos: PathText, only: Sequence[str], limit: int, options: Options
) -> trials.Commission:
    controls = catalogue.chosen(listed(only))
    request = request_of(suite, videos, options)
    return trials.Commission(request, controls, limit, options.get("seed", 0))


def _written(run: Run, previews: bool = True) -> Run:
    write_outputs(run, run.folder, Presentation(previews=previews))
    return run
