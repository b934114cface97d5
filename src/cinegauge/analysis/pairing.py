"""Which videos of a segmentation answer to which of a reference, by their names."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from cinegauge.analysis.timelines import Timeline
from cinegauge.media.layout import VIDEO_SUFFIXES
from cinegauge.media.names import normal
from cinegauge.stats.segmentation import Span, equal_slices


class Pair(NamedTuple):
    found: Timeline | None
    reference: Timeline

    @property
    def events(self) -> list[Span]:
        return self.found.events if self.found else []

    def sliced(self, count: int) -> list[Span]:
        """The stretch that the reference covers, in equal parts."""
        return equal_slices(self.reference.events[0][0], self.reference.events[-1][1], count)


def paired(
    found: Sequence[Timeline], reference: Sequence[Timeline]
) -> tuple[list[Pair], list[str]]:
    """Every video of the reference with each that answers to it, and the names of the rest."""
    found = [timeline for timeline in found if timeline.events]
    by_name, by_alias = defaultdict(list), defaultdict(list)
    for index, timeline in enumerate(found):
        by_name[timeline.take or timeline.name].append(index)
        by_name[_bare(timeline.name)].append(index)
        for alias in _aliases(timeline):
            by_alias[alias].append(index)
    pairs, used = [], set()
    for truth in (timeline for timeline in reference if timeline.events):
        # The fullest name wins, so that `a/man` is not held against `b/man` for its stem.
        options = [by_name.get(truth.take), by_name.get(_bare(truth.name))]
        options += [by_alias.get(_bare(truth.name)), *map(by_name.get, _aliases(truth))]
        indices = sorted(set(next(filter(None, options), [])))
        used.update(indices)
        pairs += _answers([found[index] for index in indices], truth) or [Pair(None, truth)]
    return pairs, [timeline.name for index, timeline in enumerate(found) if index not in used]


def _answers(found: Sequence[Timeline], truth: Timeline) -> list[Pair]:
    """A take's id stands for its own clock. A file's name stands for the file's, and all of it."""
    files: dict[str, list[Span]] = defaultdict(list)
    for timeline in found:
        same = (timeline.take or timeline.name) == (truth.take or truth.name)
        shift_s = 0.0 if same else timeline.offset_s - truth.offset_s
        files[timeline.name] += [(a + shift_s, b + shift_s) for a, b in timeline.events]
    return [Pair(Timeline(name, _within(spans, truth)), truth) for name, spans in files.items()]


def _within(spans: list[Span], truth: Timeline) -> list[Span]:
    """A dataset's take says nothing about the rest of its file."""
    if not truth.take:
        return sorted(spans)
    end_s = truth.events[-1][1]
    return sorted((max(a, 0.0), min(b, end_s)) for a, b in spans if 0 < (a + b) / 2 < end_s)


def _aliases(timeline: Timeline) -> Iterator[str]:
    """Its path with fewer and fewer folders, down to the stem."""
    parts = _bare(timeline.name).split("/")
    return ("/".join(parts[start:]) for start in range(1, len(parts)))


def _bare(name: str) -> str:
    path = PurePosixPath(normal(name).replace("\\", "/"))
    return str(path.with_suffix("") if path.suffix.lower() in VIDEO_SUFFIXES else path)
