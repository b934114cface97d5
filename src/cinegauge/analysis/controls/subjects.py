"""The videos that are tampered with, and what is known of them before any is scored."""

import logging
import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, pairwise, zip_longest

from cinegauge.evaluation.check import Probed
from cinegauge.evaluation.plan import Plan
from cinegauge.media.layout import Film
from cinegauge.operators import viewing
from cinegauge.operators.breakdown import Breakdown, Reel
from cinegauge.operators.catalogue import BUILT_IN, watches_of
from cinegauge.operators.stillness import is_frozen
from cinegauge.protocols.filmbench.credit import RELATED, camera_credit
from cinegauge.protocols.mev.timeline import Span, asked_spans
from cinegauge.runner import Failure, Runner
from cinegauge.script import Script
from cinegauge.store.memo import Memo

log = logging.getLogger(__name__)

_SIDES = ("-left", "-right", "-cw", "-ccw")


@dataclass(frozen=True)
class Subject:
    film: Film
    reel: Reel
    script: Script
    breakdown: Breakdown
    moves: bool
    makes_sided_move: bool
    """The script asks the camera to go to one side, and it does."""

    @property
    def shots(self) -> list[Span]:
        return [(shot.start_s, shot.end_s) for shot in self.breakdown.shots]

    @property
    def beats(self) -> list[Span]:
        """The stretch of each scripted shot or event. None if the shots are not as many."""
        if self.script.events:
            spans = asked_spans(self.script.events, self.breakdown.duration_s)
            starts_s = sorted({0.0, *(start_s for start_s, _ in spans[1:])})
            return list(pairwise([*starts_s, self.breakdown.duration_s]))
        return self.shots if len(self.shots) == len(self.script.shots) else []


@dataclass(frozen=True)
class _Survey:
    film: Film
    reel: Reel
    script: Script

    @property
    def shelves(self) -> tuple[str, ...]:
        return viewing.shelves(self.reel)

    def __call__(self, memo: Memo) -> Subject:
        camera = BUILT_IN["camera"]
        asked = [[move for move in s.camera if move.endswith(_SIDES)] for s in self.script.shots]
        film = viewing.Viewing(memo, self.reel, watches_of([camera] if any(asked) else []))
        film.join_repeats()
        still = all(is_frozen(film.memo, [f.picture for f in shot]) for shot in film.keyframes)
        made = len(asked) == len(film.shots) and any(
            camera_credit(moves, camera.measure(shot)) >= RELATED
            for moves, shot in zip(asked, film.shots, strict=True)
            if moves
        )
        return Subject(self.film, self.reel, self.script, film.breakdown, not still, made)


def drawn(films: Sequence[Probed], limit: int, seed: int) -> list[Probed]:
    """By lot, but a video of every script before a second of any."""
    readable = [probed for probed in films if not probed.error]
    if len(readable) <= limit:
        return list(films)
    by_script: dict[str, list[Probed]] = {}
    for probed in random.Random(seed).sample(readable, len(readable)):
        by_script.setdefault(probed.film.script, []).append(probed)
    turns = [probed.film for probed in chain(*zip_longest(*by_script.values())) if probed]
    return [probed for probed in readable if probed.film in turns[:limit]]


def survey(plan: Plan, runner: Runner) -> list[Subject]:
    subjects = []
    for probed in plan.check.films:
        if probed.reel is None or probed.info is None or probed.info.is_still:
            continue
        found = runner.run(_Survey(probed.film, probed.reel, plan.scripts[probed.film.script]))
        if isinstance(found, Failure):
            log.warning("Left out of the controls: %s", found.about(probed.film.paths))
        else:
            subjects.append(found)
    return subjects
