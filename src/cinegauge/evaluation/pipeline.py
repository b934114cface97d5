"""Scoring every video of a plan into a run's store. Only this driver writes."""

import logging
from functools import partial

from cinegauge.evaluation.check import Probed
from cinegauge.evaluation.plan import Plan
from cinegauge.evaluation.progress import Progress
from cinegauge.evaluation.record import CitedFrame, FilmResult, VideoFile
from cinegauge.evaluation.scoring import Scored, ScoringJob
from cinegauge.operators.picture import Picture
from cinegauge.protocols.filmbench.aggregation import aggregate, all_failed
from cinegauge.runner import Failure, LocalRunner
from cinegauge.store.run import RunStore

log = logging.getLogger(__name__)

_THUMBNAIL_SIDE = 384


def score_films(plan: Plan, runner: LocalRunner, store: RunStore) -> None:
    for pictures in plan.references.values():
        for picture in pictures.values():
            _keep_picture(store, picture)
    # Cached videos come first, so that the estimate of time left counts only real work.
    waiting = _keep_settled(plan, runner, store)
    progress = Progress(len(waiting), sum(len(job.script.shots) for _, job in waiting))
    for probed, job in waiting:
        film = _keep(plan, store, probed, runner.run(job))
        log.info("%s", progress.advance(len(job.script.shots), _outcome(film)))


def _keep_settled(
    plan: Plan, runner: LocalRunner, store: RunStore
) -> list[tuple[Probed, ScoringJob]]:
    """Stores the unreadable and the cached videos, and returns the rest."""
    waiting, cached = [], 0
    metrics, sound = plan.metrics, plan.sound_checks()
    for probed in plan.check.films:
        film = probed.film
        if probed.reel is None or probed.error:
            _keep(plan, store, probed, Failure(probed.error or ""))
            continue
        script, references = plan.scripts[film.script], plan.references[film.script]
        job = ScoringJob(
            probed.reel, script, references, metrics, sound[film.model], plan.judge, plan.operators
        )
        if scored := runner.recall(job):
            _keep(plan, store, probed, scored)
            cached += 1
        else:
            waiting.append((probed, job))
    log.info("Videos to score: %d. Already in the cache: %d.", len(waiting), cached)
    return waiting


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
        kept = result(verdicts=all_failed(script, plan.metrics, plan.taxonomy, reason))
    else:
        kept = result(
            verdicts=aggregate(outcome.verdicts, plan.taxonomy),
            breakdown=outcome.breakdown,
            edit=outcome.edit,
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


def _outcome(film: FilmResult) -> str:
    if film.edit and not film.error:
        return f"{film.name}: {film.edit.summary}"
    return f"{film.name}: failed: {film.error}"
