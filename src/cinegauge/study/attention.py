"""Attention checks: a video beside two copies with faults from `controls`.

They are `blur` and `frozen`. `flicker` is as easy to see, but could cause a seizure.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np

from cinegauge.errors import InputError
from cinegauge.media.probe import probe
from cinegauge.media.reader import read_frames
from cinegauge.store.memo import digest
from cinegauge.study.design import AttentionCheck, Clip, Dimension, Story
from cinegauge.study.lineups import by_lot
from cinegauge.study.prints import Printing
from cinegauge.study.store import clip_path
from cinegauge.synthetic import tampering
from cinegauge.synthetic.recutting import Piece, Recut

INTACT = "intact"

_LENGTH_S = 4.0
_BLUR_SHARE = 3 * tampering.BLUR_SHARE  # The control's own can be missed on a phone.
_SPARE_CANDIDATES = 8
_LEAST_CHANGE = 2.0  # Grey levels of 255. Below it, a frozen copy may look like the video.
_DIMENSION = Dimension(
    id="attention",
    name={"en": "Condition of the picture", "zh": "画面状况"},
    question={
        "en": "These are copies of one video. Put first the one that is both sharp and moving.",
        "zh": "这几段是同一段视频的不同副本。请把既清晰、画面又在动的那一段排在最前。",
    },
)


def attention_checks(stories: Sequence[Story], count: int, folder: Path) -> list[AttentionCheck]:
    if not count:
        return []
    story_of = {clip.id: story.script.id for story in stories for clip in story.clips}
    candidates = by_lot(list(story_of))[: count + _SPARE_CANDIDATES]
    plainness = {id: _plainness(clip_path(folder, id)) for id in candidates}
    fit = sorted(filter(plainness.get, candidates), key=plainness.__getitem__, reverse=True)
    if len(fit) < count:
        raise InputError(
            f"An attention check needs a video that moves, and {len(fit)} of the "
            f"{len(candidates)} that were tried do. Ask for fewer with --attention."
        )
    return [
        AttentionCheck(story=story_of[id], clips=_copies(id, folder), dimension=_DIMENSION)
        for id in fit[:count]
    ]


def _plainness(film: Path) -> float:
    """How plainly both faults would show: the opening's detail, times how much it changes."""
    opening = takewhile(lambda frame: frame.time_s < _LENGTH_S, read_frames([film]))
    greys = [cv2.cvtColor(frame.thumbnail(160, 90), cv2.COLOR_RGB2GRAY) for frame in opening]
    middle = greys[len(greys) // 2]
    change = float(np.median([cv2.absdiff(grey, middle).mean() for grey in greys]))
    return change * float(cv2.Laplacian(middle, cv2.CV_32F).std()) * (change >= _LEAST_CHANGE)


def _copies(source: str, folder: Path) -> list[Clip]:
    film = clip_path(folder, source)
    info = probe([film]).model_copy(update={"has_sound": False})
    opening = Piece((film,), 0.0, min(info.duration_s, _LENGTH_S))
    recuts = {
        INTACT: Recut(info, [opening]),
        "blur": Recut(info, [opening], partial(tampering.blurred, share=_BLUR_SHARE)),
        "frozen": Recut(info, [replace(opening, play="held")]),
    }
    clips = []
    with TemporaryDirectory() as scratch:
        for control, recut in recuts.items():
            id, draft = digest(source, control)[:32], Path(scratch, f"{control}.mp4")
            recut.write(draft)
            duration_s = Printing([draft], clip_path(folder, id)).make()
            clips.append(Clip(id=id, model=control, duration_s=duration_s))
    return clips
