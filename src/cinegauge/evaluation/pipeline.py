"""Scoring every video of a plan into a run's store. Only this driver writes."""

import logging
from collections.abc import Iterator
from functools import partial

from cinegauge.evaluation.check import Probed
from cinegauge.evaluation.plan import Plan
from cinegauge.evaluation.progress import Progress
from cinegauge.evaluation.record import CitedFrame, FilmResult, VideoFile
from cinegauge.evaluation.relay import Relay
from cinegauge.evaluation.scoring import Scored, ScoringJob
from cinegauge.operators.picture import Picture
from cinegauge.runner import Failure, Runner
from cinegauge.store.run import RunStore

log = logging.getLogger(__name__)

_THUMBNAIL_SIDE = 384


def score_films(plan: Plan, runner: Runner, store: RunStore, relay: Relay) -> None:
    for pictures in plan.references.values():
        for picture in pictures.values():
            _keep_picture(store, picture)
    # Cached videos come first, so that the estimate of time left counts only real work.
    waiting = list(_keep_settled(plan, runner, store))
    settled = len(plan.check.films) - len(plan.check.unreadable) - len(waiting)
    log.info("Videos to score: %d. Already in the cache: %d.", len(waiting), settled)
    progress = Progress(len(waiting), sum(_beats(job) for _, job in waiting))
    outcomes = relay.outcomes(runner, [job for _, job in waiting])
    for (probed, job), outcome in zip(waiting, outcomes, strict=True):
        film = _keep(plan, store, probed, outcome)
        log.info("%s", progress.advance(_beats(job), _told(film)))


def _beats(job: ScoringJob) -> int:
    return len(job.script.shots or job.script.events)


def _keep_settled(
    plan: Plan, runner: Runner, store: RunStore
) -> Iterator[tuple[Probed, ScoringJob]]:
    """Stores the unreadable and the cached videos, and yields the rest."""
    for probed in plan.check.films:
        if (job := plan.job(probed)) is None:
            _keep(plan, store, probed, Failure(probed.error or ""))
        elif (scored := runner.recall(job)) and not scored.calls:
            _keep(plan, store, probed, scored)
        else:
            yield probed, job


def _keep(plan: Plan, store: RunStore, probed: Probed, outcome: Scored | Failure) -> FilmResult:
    film = probed.film
    hashes = probed.reel.sha256 if probed.reel else [None] * len(film.paths)
    files = [
        VideoFile(path=str(path.absolute()), sha256=sha256)
        for path, sha256 in zip(film.paths, hashes, strict=True)
    ]
    result = partial(
        FilmResult, model=film.model, script=film.script, sample=film.sample, files=files
    )
    if isinstance(outcome, Failure):
        script, reason = plan.scripts[film.script], outcome.about(film.paths)
        examiners = plan.examiners(film.script, film.model)
        kept = result(verdicts=[v for each in examiners for v in each.failed(script, reason)])
    else:
        kept = result(
            verdicts=plan.calibrated(outcome.verdicts),
            breakdown=outcome.breakdown,
            edit=outcome.edit,
            events=outcome.events,
            frames=[
                CitedFrame(time_s=frame.time_s, name=_keep_picture(store, frame.picture))
                for frame in outcome.frames
            ],
        )
    store.keep_film(kept.key, kept.model_dump_json())
    return kept


def _keep_picture(store: RunStore, picture: Picture) -> str:
    store.keep_frame(picture.digest, lambda: Picture.of(picture.image(), _THUMBNAIL_SIDE).jpeg)
    return picture.digest


def _told(film: FilmResult) -> str:
    if film.error:
        return f"{film.name}: failed: {film.error}"
    return f"{film.name}: {film.edit.summary if film.edit else 'scored'}"
