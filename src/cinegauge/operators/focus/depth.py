"""Depth of field, and a pull of focus within the shot.

Only cells with an edge are judged, so a plain wall or a clear sky is neither sharp nor soft.
"""

from typing import NamedTuple

import numpy as np
from pydantic import JsonValue

from cinegauge.operators.focus import blur, racks
from cinegauge.operators.focus.blur import Plane, blur_map
from cinegauge.operators.focus.racks import Rack, Region, likeliest_rack
from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.photometry import past
from cinegauge.operators.viewing import Excerpt

_SHARPEST_SHARE = 0.04  # Of the frame: more than a subtitle or a watermark covers.
_MOST_IN_FOCUS_PX = 1.6
_SOFTER_BY_PX = 1.5
_LEAST_JUDGED = 0.2
_SHALLOW_SHARE = 0.26  # Midway between rendered deep and shallow shots.
_RACK_SHARE = 0.03
_SURROUNDING_SPREAD = 0.3


class Depth(NamedTuple):
    sharpest_px: float
    """The blur of the sharpest parts."""
    judged: float
    """The share of the frame that has edges."""
    soft: float
    """The share of that which is clearly softer than the sharpest parts."""


def measure(excerpt: Excerpt) -> Finding:
    depths = [depth_of(blur_map(excerpt.memo, frame.picture)) for frame in excerpt.keyframes]
    judged = [depth for depth in depths if depth.judged >= _LEAST_JUDGED]
    if not judged:
        return Finding.unknown("too little of the picture has edges to judge focus by")
    focused = [depth for depth in judged if depth.sharpest_px <= _MOST_IN_FOCUS_PX]
    if 2 * len(focused) < len(judged):
        return _out_of_focus(float(np.median([depth.sharpest_px for depth in judged])))
    shot = Depth(*np.median(focused, axis=0).tolist())
    return _finding(shot, likeliest_rack(excerpt.memo, excerpt.keyframes))


def depth_of(blurs: Plane) -> Depth:
    found = np.sort(blurs[~np.isnan(blurs)])
    if not found.size:
        return Depth(np.inf, 0.0, 0.0)
    sharpest_px = float(found[min(int(_SHARPEST_SHARE * blurs.size), found.size - 1)])
    soft = np.mean(found >= np.hypot(sharpest_px, _SOFTER_BY_PX) + sharpest_px / 2)
    return Depth(sharpest_px, found.size / blurs.size, float(soft))


def _out_of_focus(sharpest_px: float) -> Finding:
    return Finding(
        labels=["out-of-focus"],
        confidence=round(past(sharpest_px, _MOST_IN_FOCUS_PX), 3),
        summary=f"even the sharpest edges are blurred by {sharpest_px:.1f} pixels",
        measured={"sharpest_blur_px": round(sharpest_px, 2)},
    )


def _finding(shot: Depth, rack: Rack | None) -> Finding:
    pulled = past(rack.shift.share, _RACK_SHARE, 3) if rack else 0.0
    # Focus can only be pulled where it is shallow.
    shallow = max(past(shot.soft, _SHALLOW_SHARE, 3), pulled if pulled >= 0.5 else 0.0)
    support = {"shallow": shallow, "deep": 1 - shallow, "rack": pulled}
    labels = ["shallow" if shallow >= 0.5 else "deep"]
    summary = f"{shot.soft:.0%} of the area with edges is out of focus"
    measured: dict[str, JsonValue] = {
        "soft_share": round(shot.soft, 3),
        "judged_share": round(shot.judged, 3),
        "sharpest_blur_px": round(shot.sharpest_px, 2),
    }
    if rack and pulled >= 0.5:
        labels.insert(0, "rack")
        left, reached = rack.shift.softened, rack.shift.sharpened
        summary = (
            f"focus moves from the {_place(left)} to the {_place(reached)}"
            f" between {rack.start_s:.1f} and {rack.end_s:.1f} s"
        )
        measured |= {
            "rack_start_s": rack.start_s,
            "rack_end_s": rack.end_s,
            "rack_from_xy": [round(left.x, 2), round(left.y, 2)],
            "rack_to_xy": [round(reached.x, 2), round(reached.y, 2)],
            "rack_share": round(rack.shift.share, 3),
        }
    # What has no edges might be either, so a finding on little of the frame is less sure.
    seen = min(shot.judged / 0.5, 1.0)
    return Finding(
        labels=labels,
        confidence=round(0.5 + (support[labels[0]] - 0.5) * seen, 3),
        summary=summary,
        measured=measured,
        support={label: round(value, 3) for label, value in support.items()},
    )


def _place(region: Region) -> str:
    row = "top" if region.y < 0.33 else "bottom" if region.y > 0.67 else ""
    column = "left" if region.x < 0.4 else "right" if region.x > 0.6 else ""
    middle = "surroundings" if region.spread > _SURROUNDING_SPREAD else "centre"
    return f"{row} {column}".strip() or middle


OPERATOR = Operator(
    "focus", measure, "blur of edges, cell by cell", version=f"1.{blur.VERSION}.{racks.VERSION}"
)
