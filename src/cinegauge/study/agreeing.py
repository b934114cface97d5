"""A study's ratings, to be held against a machine's scores."""

import logging

from cinegauge.analysis.agreement.ratings import Rating
from cinegauge.analysis.study.conduct import flagged
from cinegauge.errors import InputError
from cinegauge.evaluation.run import Run
from cinegauge.report.words import ENGLISH
from cinegauge.study.returns import returns_of
from cinegauge.study.store import Study

log = logging.getLogger(__name__)


def ratings_of(study: Study, without_flagged: bool) -> list[Rating]:
    returns = returns_of(study)
    flags = flagged(returns)
    if flags:
        fate = "are left out" if without_flagged else "count (--without-flagged leaves them out)"
        log.warning("These flagged raters %s: %s.", fate, ENGLISH.listed(flags))
    ratings = [r for r in returns.ratings if not (without_flagged and r.rater in flags)]
    if not ratings:
        whose = " but those of flagged raters" if returns.ratings else " yet"
        raise InputError(f"{study.folder} has no answers{whose}.")
    return ratings


def require_same_videos(run: Run, study: Study) -> None:
    """Two checkpoints often share a folder's name, and agreement across them would mean nothing."""
    shown = {
        (clip.model, story.script.id, clip.sample): clip.sha256
        for story in study.design.stories
        for clip in story.clips
    }
    films = (can.opened() for can in run.films.cans if shown.get(can.key))
    if other := [f.name for f in films if [file.sha256 for file in f.files] != shown[f.key]]:
        raise InputError(
            f"{run.folder} scored other files than {study.folder} showed: {ENGLISH.listed(other)}. "
            "If they are the same films, give the ratings.csv of `study analyze` instead."
        )
