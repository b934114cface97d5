"""The takes whose boundaries are to be learnt, each with its video."""

import logging
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from cinegauge.analysis.pairing import paired
from cinegauge.analysis.timelines import Timeline, read_timelines
from cinegauge.curation.intake import find_videos
from cinegauge.curation.records import Settings
from cinegauge.curation.store import (
    ANNOTATIONS,
    SUITES,
    Dataset,
    is_dataset,
    open_dataset_store,
    read_dataset,
)
from cinegauge.errors import InputError
from cinegauge.stats.segmentation import Span
from cinegauge.store.memo import file_digest
from cinegauge.training.segmenter.recipe import SegmenterRecipe

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Reference:
    """The stretch of one file that some events cover."""

    file: str
    """From the videos folder."""
    timeline: Timeline

    @property
    def start_s(self) -> float:
        return round(self.timeline.offset_s + self.timeline.events[0][0], 3)

    @property
    def end_s(self) -> float:
        return round(self.timeline.offset_s + self.timeline.events[-1][1], 3)

    @property
    def duration_s(self) -> float:
        return round(self.end_s - self.start_s, 3)

    @property
    def events(self) -> list[Span]:
        """Counted from `start_s`."""
        first_s = self.timeline.events[0][0]
        return [(round(a - first_s, 3), round(b - first_s, 3)) for a, b in self.timeline.events]


@dataclass(frozen=True)
class References:
    source: Path
    root: Path
    takes: list[Reference]
    curated: Settings | None = None
    """A dataset's, which decide its split."""
    failed: dict[str, str] = field(default_factory=dict)


def read_references(
    boundaries: Dataset | Path, videos: Path | None, out: Path, recipe: SegmenterRecipe
) -> References:
    if isinstance(boundaries, Dataset):
        return _of_dataset(boundaries, videos, recipe)
    if boundaries.is_dir():
        return _of_dataset(read_dataset(boundaries), videos, recipe)
    if is_dataset(boundaries.parent) and boundaries.name in (ANNOTATIONS, *SUITES.values()):
        raise InputError(
            f"{boundaries} is a dataset's own file. Give its folder, which knows the videos, "
            "the split, and which boundaries people accepted."
        )
    timelines = _accepted(read_timelines(boundaries), boundaries, recipe)
    if videos is None:
        raise InputError(f"{boundaries} does not say where its videos are. Give their folder too.")
    return _matched(timelines, boundaries, *find_videos(videos, out))


def _of_dataset(dataset: Dataset, videos: Path | None, recipe: SegmenterRecipe) -> References:
    if recipe.test_share is not None:
        raise InputError(f"{dataset.folder} has its own split. Leave out test_share.")
    root = videos or Path(dataset.header.videos)
    if not root.is_dir():
        raise InputError(f"The videos of {dataset.folder} are not in {root}. Give their folder.")
    _warn_of_handwork(dataset)
    timelines = _accepted(read_timelines(dataset), dataset.folder, recipe)
    takes = [Reference(timeline.name, timeline) for timeline in timelines]
    return References(dataset.folder, root.absolute(), takes, dataset.header.settings)


def _warn_of_handwork(dataset: Dataset) -> None:
    path = dataset.folder / ANNOTATIONS
    with open_dataset_store(dataset.folder) as store:
        if path.is_file() and not store.was_written(path.name, file_digest(path)):
            log.warning("%s was changed by hand. That counts once `curate` is run again.", path)


def _accepted(timelines: list[Timeline], source: Path, recipe: SegmenterRecipe) -> list[Timeline]:
    timed = [timeline for timeline in timelines if timeline.events]
    accepted = [timeline for timeline in timed if timeline.checked or recipe.proposals]
    if not accepted:
        raise InputError(
            f"No person has set or accepted the boundaries in {source}. Have them marked "
            "(`study create --task boundaries`), or learn a model's with --set proposals=true."
        )
    for count, lack in (
        (len(timelines) - len(timed), "that have no timed events"),
        (len(timed) - len(accepted), "whose boundaries no person has accepted"),
    ):
        if count:
            log.warning("%s: takes %s, and are not used: %d.", source, lack, count)
    return accepted


def _matched(timelines: list[Timeline], source: Path, root: Path, files: list[str]) -> References:
    """Names answer to files as they do in `cinegauge segments`."""
    answers: dict[str, list[str]] = defaultdict(list)
    for found, timeline in paired([Timeline(file, [(0, 1)]) for file in files], timelines)[0]:
        answers[timeline.name] += [found.name] if found else []
    takes, failed = [], {}
    for timeline in timelines:
        name = timeline.name
        match [name] if name in answers[name] else answers[name]:
            case [file]:
                takes.append(Reference(file, timeline))
            case []:
                failed[name] = f"{name}: there is no such video in {root}"
            case several:
                failed[name] = f"{name}: it may be {' or '.join(several)}. Give its whole path"
    return References(source, root, takes, failed=failed)
