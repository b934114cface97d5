"""Which videos are learnt from, which choose the thresholds, and which are scored."""

import logging
from collections.abc import Collection, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from cinegauge.curation.records import Settings
from cinegauge.curation.schema import split_of
from cinegauge.errors import InputError
from cinegauge.store.memo import digest
from cinegauge.training.segmenter.footage import Footage
from cinegauge.training.segmenter.recipe import SegmenterRecipe
from cinegauge.training.segmenter.references import References

log = logging.getLogger(__name__)


class Split(NamedTuple):
    train: list[Footage]
    validation: list[Footage]
    test: list[Footage]


def split_footage(
    footage: Sequence[Footage],
    references: References,
    recipe: SegmenterRecipe,
    failed: Mapping[str, str],
) -> Split:
    """By each file's content, so that its takes and its copies stay on one side."""
    takes = _once_each(footage)
    videos = {take.sha256 for take in takes}
    if curated := references.curated:
        test = {sha256 for sha256 in videos if split_of(sha256, curated) == "test"}
    else:
        test = _drawn(videos, recipe.test_share or Settings().test_share, recipe.split_seed)
    validation = _drawn(videos - test, recipe.validation_share, recipe.split_seed)
    sides = videos - test - validation, validation, test
    if not all(sides):
        counts = "{} to learn from, {} to choose a threshold on and {} to test"
        notes = [
            f"Left out: {len(failed)}, such as {cause}" for cause in islice(failed.values(), 1)
        ]
        notes += ["The test videos are those in its split.json."] if curated else []
        raise InputError(
            f"{references.source} has too few usable videos: {counts.format(*map(len, sides))}. "
            + " ".join(["Each needs one at least.", *notes[::-1]])
        )
    return Split(*([take for take in takes if take.sha256 in side] for side in sides))


def _drawn(videos: Collection[str], share: float, seed: int) -> set[str]:
    count = max(round(share * len(videos)), 1)
    return set(sorted(videos, key=lambda sha256: digest(seed, sha256))[:count])


def _once_each(footage: Sequence[Footage]) -> list[Footage]:
    """In an order that neither the files' names nor the rows' order decide."""
    firsts: dict[tuple[str, float, float], Footage] = {}
    for take in footage:
        if (first := firsts.setdefault(take.content, take)) is not take:
            names = take.reference.timeline.name, first.reference.timeline.name
            log.warning("%s is the same footage as %s, and is not used.", *names)
    return [firsts[content] for content in sorted(firsts)]
