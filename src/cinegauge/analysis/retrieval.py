"""What each layer of a dataset's captions adds, by text-video retrieval, as MEV checks it.

SigLIP 2 reads one sentence and one frame at a time. So a text is the mean of its sentences, a
take the mean of its frames, and each layer that is added to a caption weighs as much as it does.
"""

import heapq
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from pydantic import BaseModel

from cinegauge.curation.frames import RATE_HZ, grid_s
from cinegauge.curation.records import Candidate, Entry, Take
from cinegauge.curation.store import Dataset
from cinegauge.errors import InputError
from cinegauge.models import hub
from cinegauge.operators.breakdown import Reel
from cinegauge.operators.embeddings import features, text_meanings
from cinegauge.operators.keyframes import frames_at, spread
from cinegauge.runner import Failure, Runner
from cinegauge.stats.bootstrap import Floats
from cinegauge.stats.resampling import Estimate, estimates, mean
from cinegauge.stats.retrieval import firsts
from cinegauge.store.memo import Memo, digest

DEFAULT_DRAW = 1000
_FRAMES = 8
_VIDEO, _SHORT = "video", "short"
_RECIPES = ("short", "short+events", "short+camera", "short+events+camera", "middle", "long")

Layers = Mapping[str, Floats]
"""A unit vector for each take, of its video and of each layer of text."""


class Retrieval(BaseModel):
    """Recall at 1 of one text, in one direction."""

    text: str
    direction: str
    n: int
    chance: float
    recall: Estimate
    gain: Estimate
    """Over the short caption."""
    borrowed: float | None = None
    """The recall when each take is given another's added layers: what mere words would do."""


@dataclass(frozen=True)
class _EmbeddingJob:
    reel: Reel
    take: Take

    @property
    def shelves(self) -> tuple[str, ...]:
        return (self.reel.digest,)

    def __call__(self, memo: Memo) -> dict[str, Floats]:
        memo = memo.on(self.reel.digest)
        frames = spread(frames_at(memo, self.reel, grid_s(self.take)[::RATE_HZ]), _FRAMES)
        rows = {name: text_meanings(memo, own) for name, own in _sentences(self.take).items()}
        rows[_VIDEO] = features(memo, [frame.picture for frame in frames], hub.SIGLIP)
        return {name: _unit(own.mean(axis=0)) for name, own in rows.items()}


def check_retrieval(dataset: Dataset, runner: Runner, draw: int, seed: int) -> list[Retrieval]:
    """Among at most `draw` takes. Recall falls as that number grows."""
    if draw < 2:
        raise InputError(f"--draw must be 2 or more, not {draw}.")
    written = (
        (found, take)
        for found in dataset.candidates()
        for take in found.kept
        if all(_sentences(take).values())
    )
    drawn = heapq.nsmallest(draw, written, key=lambda pair: digest(seed, pair[1].id))
    if len(drawn) < 2:
        raise InputError(
            f"{dataset.folder} needs 2 or more takes with every caption, and has {len(drawn)}."
        )
    hub.checkpoint(hub.SIGLIP)
    rows = list(_embedded(dataset, drawn, runner))
    layers = {name: np.array([row[name] for row in rows]) for name in rows[0]}
    return retrievals(layers, [found.file for found, _ in drawn], seed)


def retrievals(layers: Layers, files: Sequence[str], seed: int = 0) -> list[Retrieval]:
    """Intervals draw whole files, and hold the pool of rivals fixed."""
    count = len(files)
    lent = {n: own if n in (_VIDEO, _SHORT) else np.roll(own, 1, 0) for n, own in layers.items()}
    found = []
    for direction in ("text-to-video", "video-to-text"):
        hits_of = partial(_hits, direction=direction)
        short = hits_of(layers, _SHORT)
        for text in _RECIPES:
            hits = hits_of(layers, text)
            figures = estimates(partial(_figures, hits, short), files, seed)
            row = Retrieval(text=text, direction=direction, n=count, chance=1 / count, **figures)
            row.borrowed = float(hits_of(lent, text).mean()) if "+" in text else None
            found.append(row)
    return found


def _hits(layers: Layers, text: str, direction: str) -> Floats:
    texts = _unit(np.sum([layers[name] for name in text.split("+")], axis=0))
    cosines = texts @ layers[_VIDEO].T
    return firsts(cosines if direction == "text-to-video" else cosines.T)


def _figures(hits: Floats, short: Floats, weights: Floats) -> dict[str, Floats]:
    return {"recall": mean(hits, weights), "gain": mean(hits - short, weights)}


def _embedded(
    dataset: Dataset, drawn: Sequence[tuple[Candidate, Take]], runner: Runner
) -> Iterator[dict[str, Floats]]:
    jobs = [_EmbeddingJob(_reel(dataset, found), take) for found, take in drawn]
    for job, row in zip(jobs, runner.map(jobs), strict=True):
        if isinstance(row, Failure):  # A smaller pool would flatter every figure.
            raise InputError(row.about(job.reel.paths))
        yield row


def _reel(dataset: Dataset, found: Candidate) -> Reel:
    """A file that was replaced since must not be cached as the one that it was."""
    reel = Reel.of([dataset.path_of(found)])
    if reel.sha256 != (found.sha256,):
        raise InputError(f"{reel.paths[0]} has changed since {dataset.folder} was made.")
    return reel


def _sentences(take: Take) -> dict[str, list[str]]:
    def split(owners: Sequence[Mapping[str, Entry]], field: str) -> list[str]:
        texts = (str(own[field].value) for own in owners if field in own)
        return [part for text in texts for part in re.split(r"(?<=[.!?。])\s+", text) if part]

    events = [event.entries for event in take.events]
    return {
        **{size: split([take.entries], f"{size}_caption") for size in (_SHORT, "middle", "long")},
        "events": split(events, "caption"),
        "camera": split(events, "camera_motion_desc"),
    }


def _unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))
