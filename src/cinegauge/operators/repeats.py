"""Shots that show nothing new: a blank screen, or the view before, going on or played again.

Either would score as perfectly continuous, and neither is a shot that a script asked for.
"""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from cinegauge.operators import cuts
from cinegauge.operators.breakdown import Breakdown, FoundShot
from cinegauge.operators.keyframes import Keyframe
from cinegauge.operators.likeness import HEIGHT, WIDTH, Thumbnail, difference
from cinegauge.operators.picture import Picture
from cinegauge.store.memo import Memo

VERSION = 1


def is_blank(memo: Memo, shot: Sequence[Keyframe]) -> bool:
    """Whether every keyframe is plain black or plain white."""
    key = ("blank", VERSION, cuts.VERSION, [frame.picture.digest for frame in shot])
    return memo.recall(key, bool, lambda: all(_thumbnail(f.picture).is_blank for f in shot))


def without_repeats(
    memo: Memo, breakdown: Breakdown, keyframes: Sequence[Sequence[Keyframe]]
) -> tuple[Breakdown, list[list[Keyframe]]]:
    """The same film, with each shot that only repeats the one before joined to it."""
    shots: list[FoundShot] = []
    frames: list[list[Keyframe]] = []
    for index, (shot, own) in enumerate(zip(breakdown.shots, keyframes, strict=True)):
        if index and (shot.seamless or _same_view(memo, keyframes[index - 1], own)):
            shots[-1] = shots[-1].model_copy(update={"end_s": shot.end_s})
            frames[-1] += own
        else:
            shots.append(shot)
            frames.append(list(own))
    return breakdown.model_copy(update={"shots": shots}), frames


def _same_view(memo: Memo, earlier: Sequence[Keyframe], later: Sequence[Keyframe]) -> bool:
    """Whether the later shot opens as the earlier one ended or opened, too alike for a cut."""
    opening, before = later[0].picture, [earlier[-1].picture, earlier[0].picture]

    def compute() -> bool:
        return any(difference(_thumbnail(p), _thumbnail(opening)) < cuts.MIN_CUT for p in before)

    key = ("same view", VERSION, cuts.VERSION, [p.digest for p in (*before, opening)])
    return memo.recall(key, bool, compute)


def _thumbnail(picture: Picture) -> Thumbnail:
    return Thumbnail(np.asarray(picture.image().resize((WIDTH, HEIGHT), Image.Resampling.BOX)))
