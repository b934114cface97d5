"""A shot's palette as a colourist names it: its hues, its temperature and its saturation."""

from collections.abc import Sequence

import numpy as np

from cinegauge.operators import hues
from cinegauge.operators.hues import Colours, colours
from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.photometry import past
from cinegauge.operators.viewing import Excerpt

_LEAST_LIT = 0.02
_MOST_HUES = 3
_LEAST_SHARE = 0.07
_LEAST_OF_THE_FIRST = 0.25  # A hue with less than this of the first's share is an accent.
_LEAST_WHITE = 0.3
_NOT_GIVEN = 0.49
_KINSHIP = 0.35  # The support that a hue lends to those that it is often called.
_KIN = {
    "red": ("orange", "magenta", "pink"),
    "orange": ("red", "yellow", "brown"),
    "yellow": ("orange", "brown"),
    "green": ("cyan",),
    "cyan": ("green", "blue"),
    "blue": ("cyan", "purple"),
    "purple": ("blue", "magenta"),
    "magenta": ("purple", "pink", "red"),
    "pink": ("magenta", "red"),
    "brown": ("orange", "yellow"),
    "white": (),
}
_MOST_VARIETY = 0.0055
_STRONGEST_TONING = 0.06  # Past this, a picture all of one hue is called by that hue.
_LEAST_CAST = 0.15
_MIXED_BALANCE = 0.4  # The lesser of warm and cool, over the greater.
_LOW_STRENGTH, _HIGH_STRENGTH = 0.04, 0.09


def measure(excerpt: Excerpt) -> Finding:
    return name_palette([colours(excerpt.memo, frame.picture) for frame in excerpt.keyframes])


def name_palette(frames: Sequence[Colours]) -> Finding:
    lit = [frame for frame in frames if frame.lit >= _LEAST_LIT]
    if not lit:
        return Finding.unknown("the picture is too near black to have a colour")
    shot = _pooled(lit)
    groups = _hue_support(shot), _temperature_support(shot), _saturation_support(shot.strength)
    support = {label: round(value, 3) for group in groups for label, value in group.items()}
    labels = [
        label
        for group in groups
        for label in sorted(group, key=lambda label: -group[label])
        if group[label] >= 0.5
    ]
    shares = {hue: round(shot.hues[hue], 3) for hue in sorted(_KIN, key=lambda h: -shot.hues[h])}
    named = [f"{hue} {share:.0%}" for hue, share in shares.items() if hue in labels]
    balance = f"{shot.warm:.0%} warm, {shot.cool:.0%} cool, chroma {shot.strength:.3f}"
    return Finding(
        labels=labels,
        confidence=round(float(np.mean([support[label] for label in labels])), 3),
        summary=f"{', '.join(named) or 'no hue stands out'}; {balance}",
        measured={
            "hue_shares": {hue: share for hue, share in shares.items() if share},
            "warm_share": round(shot.warm, 3),
            "cool_share": round(shot.cool, 3),
            "lit_share": round(shot.lit, 3),
            "chroma_oklab": round(shot.strength, 4),
            "variety_oklab": round(shot.variety, 4),
        },
        support=support,
    )


def _pooled(frames: Sequence[Colours]) -> Colours:
    """Each frame counts by its lit area, so the dark end of a fade counts for little."""
    weights = [frame.lit for frame in frames]

    def mean(values: list[float]) -> float:
        return float(np.average(values, weights=weights))

    return Colours(
        lit=float(np.mean(weights)),
        hues={hue: mean([frame.hues[hue] for frame in frames]) for hue in _KIN},
        warm=mean([frame.warm for frame in frames]),
        cool=mean([frame.cool for frame in frames]),
        strength=mean([frame.strength for frame in frames]),
        variety=mean([frame.variety for frame in frames]),
    )


def _hue_support(shot: Colours) -> dict[str, float]:
    least = max(_LEAST_SHARE, _LEAST_OF_THE_FIRST * max(shot.hues.values()))
    own = {h: past(s, _LEAST_WHITE if h == "white" else least, 2) for h, s in shot.hues.items()}
    support = {h: max([own[h], *(_KINSHIP * own[kin] for kin in _KIN[h])]) for h in own}
    monochrome = 1 - max(past(shot.variety, _MOST_VARIETY), past(shot.strength, _STRONGEST_TONING))
    # A monochrome picture keeps the name of its tint, if that is strong enough to have one.
    for hue in sorted(support, key=lambda h: -support[h])[1 if monochrome >= 0.5 else _MOST_HUES :]:
        support[hue] = min(support[hue], _NOT_GIVEN)
    return support | {"monochrome": monochrome}


def _temperature_support(shot: Colours) -> dict[str, float]:
    lesser, greater = sorted((shot.warm, shot.cool))
    cast = past(greater, _LEAST_CAST, 2)

    def leading(own: float, other: float) -> float:
        return min(cast, past(own * _MIXED_BALANCE, other, 2))

    return {
        "warm": leading(shot.warm, shot.cool),
        "cool": leading(shot.cool, shot.warm),
        "mixed": min(cast, past(lesser, greater * _MIXED_BALANCE, 2)),
    }


def _saturation_support(strength: float) -> dict[str, float]:
    over_low, high = past(strength, _LOW_STRENGTH), past(strength, _HIGH_STRENGTH)
    return {
        "high-saturation": high,
        "medium-saturation": min(over_low, 1 - high),
        "low-saturation": 1 - over_low,
    }


OPERATOR = Operator("color", measure, "Oklab hue and chroma", version=f"1.{hues.VERSION}")
