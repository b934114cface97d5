"""What holds of the shot alignment, whatever the footage."""

from itertools import combinations, pairwise
from unittest.mock import patch

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from seeded import seeded

from cinegauge.operators import alignment
from cinegauge.operators.alignment import _EDIT, _MERGE, _UNRELATED, Match, align


@st.composite
def films(draw, most):
    """Noisy keyframes that each show one scripted shot, or none. And the cuts asked in prose."""
    cuts = draw(st.lists(st.integers(0, 2), min_size=1, max_size=most))
    noise = np.random.default_rng(draw(st.integers(0, 1000)))
    spread, lead = draw(st.sampled_from([0, 0.005, 0.03])), draw(st.sampled_from([0.02, 0.07]))
    shows = st.integers(-1, len(cuts) - 1)
    takes = shows.map(lambda shot: [shot] * 2) | st.lists(shows, min_size=1, max_size=4)
    cosines = [
        lead * np.equal.outer(take, range(len(cuts)))
        + noise.normal(0, spread, (len(take), len(cuts)))
        for take in draw(st.lists(takes, min_size=1, max_size=most))
    ]
    return cosines, cuts


def every_edit(fits, cuts, i=0, j=0):
    """Each account of the found shots from `i` and the scripted from `j`, with its score."""
    found, asked = len(fits) - i, len(cuts) - j
    if not found and not asked:
        yield 0.0, ()
    ways = [(-_EDIT, 0, [Match("missing")])] * (asked > 0)
    ways += [(-_EDIT - _UNRELATED, 1, [])] * (found > 0)
    if found > 1 and asked > 1:
        crossed = fits[i + 1][:, j].mean() + fits[i][:, j + 1].mean()
        ways.append((crossed - 2 * _EDIT, 2, [Match("found", (i + 1,)), Match("moved", (i,))]))
    for count in range(1, found + 1) if asked else ():
        run, unasked = tuple(range(i, i + count)), max(count - 1 - cuts[j], 0)
        score = sum(fits[k][:, j].mean() for k in run) - _EDIT * unasked
        ways.append((score, count, [Match("split" if unasked else "found", run)]))
    for joins in range(1, asked) if found else ():
        frames = len(fits[i])
        for inner in combinations(range(1, frames), joins):
            spans = list(pairwise([0, *inner, frames]))
            fit = sum(fits[i][a:b, j + k].sum() for k, (a, b) in enumerate(spans)) / frames
            matches = [Match("merged", (i,), span) for span in spans]
            ways.append((fit - joins * (_EDIT + _MERGE), 1, matches))
    for score, used, matches in ways:
        for more, rest in every_edit(fits, cuts, i + used, j + len(matches)):
            yield score + more, (*matches, *rest)


@seeded(100)
@given(films(4))
def test_no_other_edit_scores_better(film):
    cosines, cuts = film
    with patch.object(alignment, "_with_moved_shots", lambda matches, *_: tuple(matches)):
        chosen = align(cosines, cuts)
    edits = list(every_edit(alignment._fits(cosines), cuts))
    best = max(score for score, _ in edits)
    assert chosen in [matches for score, matches in edits if score > best - 1e-6]


@seeded(600)
@given(films(7), st.sets(st.tuples(st.integers(0, 6), st.integers(0, 6)), max_size=4))
def test_all_footage_is_used_once_and_each_status_is_true(film, barred):
    cosines, cuts = film
    barred = {(i, j) for i, j in barred if i < len(cosines) and j < len(cuts)}
    result = align(cosines, cuts, barred)
    used = [(i, frame) for i in result.extra for frame in range(len(cosines[i]))]
    in_order = []
    for j, (match, asked) in enumerate(zip(result.matches, cuts, strict=True)):
        assert (match.status == "missing") == (not match.found)
        assert (match.status == "split") == (len(match.found) > 1 + asked)
        assert (match.status == "merged") == (match.frames is not None)
        assert all(b == a + 1 for a, b in pairwise(match.found))
        assert barred.isdisjoint((i, j) for i in match.found)
        own = [(i, k) for i in match.found for k in range(*(match.frames or [len(cosines[i])]))]
        used += own
        in_order += own * (match.status != "moved")
    assert sorted(used) == [(i, k) for i, take in enumerate(cosines) for k in range(len(take))]
    assert in_order == sorted(in_order)


@seeded(100)
@given(st.lists(st.booleans(), min_size=1, max_size=8).filter(any))
def test_shots_that_are_left_out_are_missing_and_shift_no_other(made):
    cosines = [np.tile(0.07 + 0.07 * row, (3, 1)) for row in np.eye(len(made))[made]]
    expected = [
        Match("found", (sum(made[:j]),)) if there else Match("missing")
        for j, there in enumerate(made)
    ]
    assert list(align(cosines, [0] * len(made)).matches) == expected
