"""Boundaries from a trained segmenter, which is asked of each moment whether an event begins."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from PIL import Image

from cinegauge.curation.records import Proposal
from cinegauge.curation.tinting import tinted
from cinegauge.models.segmenter_folder import Prompt, Segmenter
from cinegauge.operators.keyframes import Keyframe
from cinegauge.operators.picture import Picture
from cinegauge.operators.viewing import Viewing
from cinegauge.store.memo import Memo

VERSION = 1
"""Adapters are trained on these pictures, so a change to them also needs a new card format."""

_AT_ONCE = 16
_MOST_LOG_STRENGTH = 20.0


@dataclass(frozen=True)
class Moment:
    time_s: float
    """From the start of its take."""
    window: tuple[Picture, ...]

    @property
    def jpegs(self) -> list[bytes]:
        return [picture.jpeg for picture in self.window]


class Peak(NamedTuple):
    time_s: float
    log_odds: float


def learnt_boundaries(
    segmenter: Segmenter,
    viewing: Viewing,
    start_s: float,
    end_s: float,
    frames: Sequence[Keyframe],
    shortest_s: float,
) -> list[Proposal]:
    """As `change_points` gives them. A strength is the odds of a yes, over the threshold's."""
    if end_s - start_s < 2 * shortest_s:
        return []
    card = segmenter.card
    moments = moments_of(viewing.memo, frames, start_s, card.prompt)
    log_odds = _log_odds(viewing.memo, segmenter, moments)
    return [
        Proposal(
            time_s=peak.time_s,
            strength=round(math.exp(min(peak.log_odds - card.threshold, _MOST_LOG_STRENGTH)), 2),
        )
        for peak in peaks([m.time_s for m in moments], log_odds, end_s - start_s, shortest_s)
        if peak.log_odds >= card.threshold
    ]


def moments_of(
    memo: Memo, frames: Sequence[Keyframe], start_s: float, prompt: Prompt
) -> list[Moment]:
    """One for each frame but the first and the last, which have nothing on one side."""
    originals = [frame.picture for frame in frames]
    shown = [_shown(memo, _around(originals, i, 1), prompt) for i in range(len(frames))]
    return [
        Moment(round(frames[i].time_s - start_s, 3), _around(shown, i, prompt.context))
        for i in range(1, len(frames) - 1)
    ]


def peaks(
    times_s: Sequence[float], log_odds: Sequence[float], duration_s: float, shortest_s: float
) -> list[Peak]:
    """In order. The highest are taken first, and none that would leave too short an event."""
    padded = [-math.inf, *log_odds, -math.inf]
    tops = [i for i, odds in enumerate(log_odds) if padded[i] < odds >= padded[i + 2]]
    taken: list[Peak] = []
    for top in sorted(tops, key=log_odds.__getitem__, reverse=True):
        time_s = _vertex_s(times_s, log_odds, top)
        edges_s = (0.0, duration_s, *(peak.time_s for peak in taken))
        if all(round(abs(time_s - edge_s), 3) >= shortest_s for edge_s in edges_s):
            taken.append(Peak(time_s, log_odds[top]))
    return sorted(taken)


def _vertex_s(times_s: Sequence[float], log_odds: Sequence[float], top: int) -> float:
    """Of the parabola through a top and its neighbours, since a boundary falls between frames."""
    if not 0 < top < len(times_s) - 1:
        return times_s[top]
    rise, fall = log_odds[top] - log_odds[top - 1], log_odds[top] - log_odds[top + 1]
    step_s = times_s[top + 1] - times_s[top]
    return round(times_s[top] + step_s / 2 * (rise - fall) / (rise + fall), 3)


def _around(pictures: Sequence[Picture], middle: int, reach: int) -> tuple[Picture, ...]:
    """Beyond an end of the take, its picture there is held."""
    places = range(middle - reach, middle + reach + 1)
    return tuple(pictures[min(max(place, 0), len(pictures) - 1)] for place in places)


def _shown(memo: Memo, three: Sequence[Picture], prompt: Prompt) -> Picture:
    def draw() -> Picture:
        before, now, after = (picture.image() for picture in three)
        whole = tinted(before, now, after) if prompt.view == "tinted" else now
        square = whole.resize((prompt.side, prompt.side), Image.Resampling.BILINEAR)
        return Picture.of(square, prompt.side)

    key = ("moment", VERSION, prompt.view, prompt.side, [picture.digest for picture in three])
    return memo.recall(key, Picture, draw)


def _log_odds(memo: Memo, segmenter: Segmenter, moments: Sequence[Moment]) -> list[float]:
    """A few at a time, so that a long take keeps showing progress, and resumes in its middle."""
    card = segmenter.card
    asked = (segmenter.adapter.revision, segmenter.base.revision, card.precision, card.prompt)

    def key(moment: Moment) -> object:
        return "event begins", VERSION, asked, [picture.digest for picture in moment.window]

    batches = (moments[start : start + _AT_ONCE] for start in range(0, len(moments), _AT_ONCE))
    ask = partial(_ask, segmenter)
    return [odds for batch in batches for odds in memo.recall_each(batch, key, float, ask)]


def _ask(segmenter: Segmenter, moments: Sequence[Moment]) -> list[float]:
    from cinegauge.models.segmenter import tuned_reader

    card = segmenter.card
    reader = tuned_reader(segmenter.base, segmenter.adapter, card.precision, card.prompt)
    return reader.log_odds([moment.jpegs for moment in moments])
