"""Character layout: who is where, how large, facing which way. Left and right are the screen's."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, median_high
from typing import Literal

import numpy as np
from pydantic import BaseModel

from cinegauge.models import hub
from cinegauge.operators.facing import Facing, facing_of
from cinegauge.operators.framing import HEADS_TALL
from cinegauge.operators.heads import Head, head_of
from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.keyframes import Keyframe
from cinegauge.operators.picture import Box, Picture
from cinegauge.operators.subjects import Subject, subjects
from cinegauge.operators.viewing import Excerpt
from cinegauge.store.memo import Memo

Place = Literal["left", "center", "right"]
Depth = Literal["foreground", "midground", "background"]
DEPTHS: tuple[Depth, ...] = ("foreground", "midground", "background")

_MOST_FIGURES = 5
_SURE = 0.9  # Small figures count only when the detector is this sure of them.
_SMALL_AREA = 0.2  # Of the largest figure's.
_OFF_CENTRE = 1 / 12  # Halfway from the middle of the frame to a line of thirds.
LEAST_TRAVEL = 0.1  # Frame widths. Swaying and gestures move a box by less.
_SAME_FIGURE = 0.75  # The most that a figure's place and the log of its size change together.
# An adult's height in frames at the near edge of the midground, and of the background.
_NEARNESS = (0.75, 0.35)
# The same as shares of the nearest figure's: 1.8 and 3 times as far from the camera.
_RELATIVE_NEARNESS = (0.55, 0.33)
# The longer side of the box of each, in adults' heights.
_BODY_LENGTHS = {"bird": 0.2, "cat": 0.3, "dog": 0.5, "sheep": 0.6, "elephant": 2, "giraffe": 2.7}
_FACINGS = {"camera": "the camera", "away": "away", "left": "screen left", "right": "screen right"}


class Figure(BaseModel):
    kind: str
    """The detector's label."""
    confidence: float
    time_s: float
    """The examined frame that `box` is in."""
    box: Box
    place: Place
    depth: Depth
    height: float
    """As a share of the frame's."""
    head_height: float | None
    """The same for its head, if that is seen."""
    facing: Facing
    turn: float | None
    """How far its face is turned: 0 to the camera, about -0.3 in left profile and 0.3 in right."""
    travel: Literal["left", "right"] | None
    """Which way it moves across the frame, whether it is the figure or the camera that moves."""

    @property
    def x(self) -> float:
        return _x(self.box)

    def __str__(self) -> str:
        place = "in the center" if self.place == "center" else f"on the {self.place}"
        article = "an" if self.kind[0] in "aeiou" else "a"
        parts = [
            f"{article} {self.kind} {place} in the {self.depth}",
            f"{self.height:.0%} of the frame high",
            f"facing {_FACINGS[self.facing]}" if self.facing != "unknown" else "",
            f"moving to screen {self.travel}" if self.travel else "",
        ]
        return ", ".join(filter(None, parts))


Track = list[tuple[Keyframe, Subject]]


def figures_in(excerpt: Excerpt) -> list[Figure]:
    """The figures of the excerpt's most typical frame, from left to right."""
    seen = [(frame, _creatures(excerpt.memo, frame.picture)) for frame in excerpt.frames]
    usual = median_high([len(found) for _, found in seen if found] or [0])
    middle_s = (excerpt.start_s + excerpt.end_s) / 2
    frame, found = min(seen, key=lambda s: (len(s[1]) != usual, abs(s[0].time_s - middle_s)))
    tracks: list[Track] = [[(frame, subject)] for subject in found]
    for other, there in seen:
        if other is not frame and not _cut_between(excerpt, frame.time_s, other.time_s):
            for own, match in _matches(found, there):
                tracks[own].append((other, there[match]))
    width, height = frame.picture.image().size
    heads = [head_of(excerpt.memo, frame.picture, subject.box) for subject in found]
    depths = depths_of(
        [_nearness(*pair, width / height) for pair in zip(found, heads, strict=True)]
    )
    figures = [_figure(excerpt.memo, *pair) for pair in zip(tracks, depths, strict=True)]
    return sorted(figures, key=lambda figure: figure.x)


def depths_of(sizes: Sequence[float]) -> list[Depth]:
    """By apparent size: a figure is further back for being small, or smaller than the nearest."""
    nearest = max(sizes, default=0.0)
    return [
        DEPTHS[
            max(
                sum(size < edge for edge in _NEARNESS),
                sum(size < share * nearest for share in _RELATIVE_NEARNESS),
            )
        ]
        for size in sizes
    ]


def _nearness(subject: Subject, head: Head | None, aspect: float) -> float:
    """How many frames high an adult would be who stood there."""
    left, top, right, bottom = subject.box
    width, height = (right - left) * aspect, bottom - top
    if subject.label == "person" and head:
        return max(height, HEADS_TALL * head.height)  # Whether it sits, or is cut off.
    if subject.label == "person" and bottom > 0.97:
        return max(height, 3 * width)  # The frame cuts the body off, but not its shoulders.
    return max(width, height) / _BODY_LENGTHS.get(subject.label, 1.0)


def _creatures(memo: Memo, picture: Picture) -> list[Subject]:
    found = [subject for subject in subjects(memo, picture) if subject.is_creature]
    kept = [s for s in found if s.confidence >= _SURE or s.area >= _SMALL_AREA * found[0].area]
    return kept[:_MOST_FIGURES]


def _cut_between(excerpt: Excerpt, one_s: float, other_s: float) -> bool:
    first_s, last_s = sorted((one_s, other_s))
    return any(first_s < shot.start_s <= last_s for shot in excerpt.viewing.breakdown.shots)


def _matches(here: list[Subject], there: list[Subject]) -> list[tuple[int, int]]:
    """Pairs figures so as to move them least, so two who swap places are not followed."""
    from scipy.optimize import linear_sum_assignment

    changes = np.array([[_change(a, b) for b in there] for a in here]).reshape(
        len(here), len(there)
    )
    pairs = zip(*linear_sum_assignment(changes**2), strict=True)
    return [(int(a), int(b)) for a, b in pairs if changes[a, b] <= _SAME_FIGURE]


def _change(a: Subject, b: Subject) -> float:
    growth = abs(float(np.log(max(_height(a.box), 0.01) / max(_height(b.box), 0.01))))
    return abs(_x(a.box) - _x(b.box)) + growth + ((a.label == "person") != (b.label == "person"))


def _figure(memo: Memo, track: Track, depth: Depth) -> Figure:
    frame, subject = track[0]
    heads = [head_of(memo, seen.picture, sighting.box) for seen, sighting in track]
    facings = [facing_of(head) for head in heads]
    # Of facings seen equally often, the first is the typical frame's.
    known = Counter(facing for facing in facings if facing != "unknown").most_common(1)
    facing = known[0][0] if known else "unknown"
    head = next((h for h, way in zip(heads, facings, strict=True) if h and way == facing), None)
    off_centre = _x(subject.box) - 0.5
    left, top, right, bottom = (round(edge, 3) for edge in subject.box)
    return Figure(
        kind=subject.label,
        confidence=round(subject.confidence, 2),
        time_s=frame.time_s,
        box=(left, top, right, bottom),
        place="center" if abs(off_centre) <= _OFF_CENTRE else "left" if off_centre < 0 else "right",
        depth=depth,
        height=round(_height(subject.box), 2),
        head_height=round(head.height, 2) if head else None,
        facing=facing,
        turn=round(head.turn, 2) if head and facing not in ("away", "unknown") else None,
        travel=_travel([s.box for _, s in sorted(track, key=lambda seen: seen[0].time_s)]),
    )


def _travel(boxes: list[Box]) -> Literal["left", "right"] | None:
    """Both sides of the box must go one way, as they do not when an arm is raised."""
    first, last = boxes[0], boxes[-1]
    shifts = (last[0] - first[0], last[2] - first[2])
    if abs(fmean(shifts)) < LEAST_TRAVEL or min(map(abs, shifts)) < LEAST_TRAVEL / 2:
        return None
    return "right" if min(shifts) > 0 else "left" if max(shifts) < 0 else None


def _x(box: Box) -> float:
    return (box[0] + box[2]) / 2


def _height(box: Box) -> float:
    return box[3] - box[1]


def _measure(excerpt: Excerpt) -> Finding:
    figures = figures_in(excerpt)
    if not figures:
        return Finding.unknown("no person or animal was found")
    support: dict[str, float] = {}
    for figure in sorted(figures, key=lambda figure: -figure.confidence):
        support.setdefault(f"{figure.place}-{figure.depth}", figure.confidence)
    sentence = "; ".join(map(str, figures))
    return Finding(
        labels=list(support),
        confidence=min(figure.confidence for figure in figures),
        summary=f"{sentence[0].upper()}{sentence[1:]}.",
        measured={"figures": [figure.model_dump(mode="json") for figure in figures]},
        support=support,
    )


OPERATOR = Operator("layout", _measure, "DETR boxes, DINOv2 faces", "2", (hub.DETR, hub.DINO))
