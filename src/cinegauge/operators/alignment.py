"""Which shots found answer which shots asked for, by content and order.

Dynamic programming over both sequences, as in an edit distance, so that one missing, extra or
merged shot does not shift all the later ones. Fits and costs are in SigLIP's logits, where
unrelated footage lies about 10 below a good match and another shot of the same story about 3.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Status = Literal["found", "split", "merged", "moved", "missing"]
Matrix = NDArray[np.float64]

LOGITS_PER_COSINE = 100.0
# One more or one fewer shot than asked. Two of these outweigh a merely poor match, so equal
# counts pair off in order unless the content clearly says otherwise.
_EDIT = 2.0
_UNRELATED = 4.0  # A shot that fits worse than this is extra, not a part of its neighbour.
_MERGE = 0.5  # A take must visibly pass from one shot's content to the next to hold both.
# Some texts score high against any picture. Half of a text's best score is put down to that.
_TEXT_BIAS = 0.5
_NO_FIT = -1e6


@dataclass(frozen=True)
class Match:
    """Where one scripted shot is. Indices count from 0."""

    status: Status
    found: tuple[int, ...] = ()
    frames: tuple[int, int] | None = None
    """For a merged shot, its own stretch of the found shot's keyframes."""


@dataclass(frozen=True)
class Alignment:
    matches: tuple[Match, ...]
    extra: tuple[int, ...]


@dataclass(frozen=True)
class _Step:
    score: float
    found_used: int
    matches: tuple[Match, ...]


def align(
    cosines: Sequence[Matrix], cuts_asked: Sequence[int], barred: Iterable[tuple[int, int]] = ()
) -> Alignment:
    """`cosines` has a keyframes × scripted shots matrix for each shot found.

    `cuts_asked` is the number of cuts that each scripted shot's own prose asks for. `barred` has
    the pairs of a found and a scripted shot that may not be matched.
    """
    fits = _fits(cosines)
    for found, asked in barred:
        fits[found][:, asked] = _NO_FIT
    means = np.array([fit.mean(axis=0) for fit in fits])
    best: dict[tuple[int, int], tuple[float, tuple[Match, ...]]] = {(0, 0): (0.0, ())}
    for i in range(len(fits) + 1):
        for j in range(len(cuts_asked) + 1):
            score, matches = best[i, j]
            for step in _steps(fits, means, cuts_asked, i, j):
                state = i + step.found_used, j + len(step.matches)
                if state not in best or score + step.score > best[state][0] + 1e-9:
                    best[state] = score + step.score, matches + step.matches
    return _with_moved_shots(list(best[len(fits), len(cuts_asked)][1]), means, cuts_asked)


def _fits(cosines: Sequence[Matrix]) -> list[Matrix]:
    """Logits, shifted so that a good match is near 0."""
    best = np.max([cosine.mean(axis=0) for cosine in cosines], axis=0)
    level = _TEXT_BIAS * best + (1 - _TEXT_BIAS) * best.mean()
    return [LOGITS_PER_COSINE * (cosine - level) for cosine in cosines]


def _steps(
    fits: list[Matrix], means: Matrix, cuts_asked: Sequence[int], i: int, j: int
) -> Iterator[_Step]:
    """Every way on from `i` found shots and `j` scripted shots."""
    more_found, more_asked = i < len(fits), j < len(cuts_asked)
    if more_found and more_asked:
        yield from _runs(means[i:, j], i, cuts_asked[j])
        yield from _merges(fits[i][:, j:], i)
    if i + 1 < len(fits) and j + 1 < len(cuts_asked):
        # Two shots change places: one is taken out and put in again, which is two edits.
        swapped = Match("found", (i + 1,)), Match("moved", (i,))
        yield _Step(float(means[i + 1, j] + means[i, j + 1]) - 2 * _EDIT, 2, swapped)
    if more_asked:
        yield _Step(-_EDIT, 0, (Match("missing"),))
    if more_found:
        yield _Step(-_EDIT - _UNRELATED, 1, ())


def _runs(fit: Matrix, first: int, cuts_asked: int) -> Iterator[_Step]:
    """One scripted shot over one or more shots found."""
    for count, total in enumerate(np.cumsum(fit).tolist(), start=1):
        unasked = max(count - 1 - cuts_asked, 0)
        match = Match("split" if unasked else "found", tuple(range(first, first + count)))
        yield _Step(total - _EDIT * unasked, count, (match,))


def _merges(fit: Matrix, found: int) -> Iterator[_Step]:
    """Two or more scripted shots in one take, each with its own stretch of keyframes."""
    frames = len(fit)
    sums = np.vstack([np.zeros(fit.shape[1]), np.cumsum(fit, axis=0)]) / frames
    # For each number of keyframes used: the best total, and where each stretch ends.
    partitions: dict[int, tuple[float, tuple[int, ...]]] = {0: (0.0, (0,))}
    for k in range(min(fit.shape)):
        partitions = {
            end: max(
                (total + float(sums[end, k] - sums[start, k]), (*ends, end))
                for start, (total, ends) in partitions.items()
                if start < end
            )
            for end in range(k + 1, frames + 1)
        }
        if k:
            total, ends = partitions[frames]
            matches = tuple(Match("merged", (found,), (ends[n], ends[n + 1])) for n in range(k + 1))
            yield _Step(total - k * (_EDIT + _MERGE), 1, matches)


def _with_moved_shots(matches: list[Match], means: Matrix, cuts_asked: Sequence[int]) -> Alignment:
    """A shot out of order first shows up as one shot missing and one too many."""
    for j in [j for j, match in enumerate(matches) if match.status == "missing"]:
        spare = _unmatched(matches, len(means))
        spare += [i for m in matches if m.status == "split" for i in (m.found[0], m.found[-1])]
        fitting = [i for i in spare if means[i].argmax() == j and means[i, j] > -_EDIT]
        if fitting:
            chosen = max(fitting, key=lambda i: means[i, j])
            matches = [_without(m, chosen, c) for m, c in zip(matches, cuts_asked, strict=True)]
            before = [i for match in matches[:j] for i in match.found]
            after = [i for match in matches[j + 1 :] for i in match.found]
            in_order = all(i < chosen for i in before) and all(chosen < i for i in after)
            matches[j] = Match("found" if in_order else "moved", (chosen,))
    return Alignment(tuple(matches), tuple(_unmatched(matches, len(means))))


def _without(match: Match, found: int, cuts_asked: int) -> Match:
    if found not in match.found:
        return match
    rest = tuple(i for i in match.found if i != found)
    return replace(match, found=rest, status="split" if len(rest) > 1 + cuts_asked else "found")


def _unmatched(matches: list[Match], count: int) -> list[int]:
    return sorted(set(range(count)) - {i for match in matches for i in match.found})
