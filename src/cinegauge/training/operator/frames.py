"""Each labelled frame as `inspect` sees it: its features, and what the built-in operator says."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cinegauge.errors import VideoError
from cinegauge.operators.breakdown import Reel, video_info
from cinegauge.operators.embeddings import features
from cinegauge.operators.interface import Operator
from cinegauge.operators.trained.finding import pictures_for
from cinegauge.operators.viewing import Viewing, shelves
from cinegauge.runner import Failure, LocalRunner
from cinegauge.store.cache import open_cache
from cinegauge.store.memo import Memo
from cinegauge.training.operator.labelling import Labelling
from cinegauge.training.operator.twins import sketch_of

log = logging.getLogger(__name__)

_TELL_EVERY = 25


@dataclass(frozen=True)
class Seen:
    digest: str
    features: NDArray[np.float32]
    sketch: NDArray[np.float32]
    built_in: list[str]


@dataclass(frozen=True)
class LabelledFrame:
    file: Path
    films: frozenset[str]
    """Several, where copies of it are listed under each."""
    labels: frozenset[str]
    seen: Seen


@dataclass(frozen=True)
class _FrameJob:
    reel: Reel
    field: str
    backbone: str
    built_in: Operator | None

    @property
    def shelves(self) -> tuple[str, ...]:
        return shelves(self.reel)

    def __call__(self, memo: Memo) -> Seen | Failure:
        if not video_info(memo, self.reel).is_still:
            return Failure("it is a video, and not a frame")
        (still,) = Viewing(memo, self.reel).shots
        if not (pictures := pictures_for(self.field, still)):
            return Failure("the picture is blank")
        return Seen(
            pictures[0].digest,
            features(still.memo, pictures, self.backbone)[0].astype(np.float32),
            sketch_of(pictures[0]),
            self.built_in.measure(still).labels if self.built_in else [],
        )


def look_at(
    field: str, backbone: str, built_in: Operator | None, files: Sequence[Path]
) -> list[Seen | Failure]:
    outcomes: list[Seen | Failure] = []
    with open_cache() as cache, LocalRunner(cache) as runner:
        for number, file in enumerate(files, start=1):
            try:
                outcomes.append(runner.run(_FrameJob(Reel.of([file]), field, backbone, built_in)))
            except VideoError as error:
                outcomes.append(Failure(str(error)))
            if number % _TELL_EVERY == 0:
                log.info("Frames read: %d of %d", number, len(files))
    return outcomes


def usable_frames(
    labelling: Labelling, outcomes: dict[Path, Seen | Failure]
) -> tuple[list[LabelledFrame], dict[str, str]]:
    """Each picture once, in an order that no renaming moves, and why the rest are left out."""
    copies: dict[str, list[LabelledFrame]] = {}
    failed = {}
    for entry in labelling.entries:
        if isinstance(seen := outcomes[entry.file], Failure):
            failed[str(entry.file)] = seen.about([entry.file])
        else:
            films = frozenset(filter(None, [entry.film]))
            frame = LabelledFrame(entry.file, films, frozenset(entry.labels), seen)
            copies.setdefault(seen.digest, []).append(frame)
    frames = []
    for _, (first, *others) in sorted(copies.items()):
        rival = next((other for other in others if other.labels != first.labels), None)
        if rival and not labelling.multi_label:
            failed[str(first.file)] = _contradiction(labelling.field, first, rival)
        else:
            films = first.films.union(*(other.films for other in others))
            labels = first.labels.union(*(other.labels for other in others))
            frames.append(replace(first, films=films, labels=labels))
    return frames, failed


def _contradiction(field: str, first: LabelledFrame, rival: LabelledFrame) -> str:
    ours, theirs = ("|".join(sorted(frame.labels)) for frame in (first, rival))
    again = "it" if rival.file == first.file else f"its copy {rival.file}"
    fix = "" if field == "scale" else " If both hold, add --set multi_label=true."
    return f"{first.file} is labelled {ours}, and {again} is also labelled {theirs}.{fix}"
