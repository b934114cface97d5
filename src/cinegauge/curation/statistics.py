"""The measures of the `statistics` stage, but for near-duplicates, which take two videos."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from cinegauge.curation.records import Reading, Span
from cinegauge.media.info import VideoInfo
from cinegauge.operators.vitals import Look, Pulse, Vitals

_BLACK = 24  # Of 255, for the brightest spot: video black, with room for noise.
_UNCHANGED = 4.0  # A codec goes on refining a held picture, by less than this on rendered takes.
_SHORTEST_FREEZE_S, _STEP_S = 1.0, 0.25
_SOFTEST_SHARE = 25  # Percentile. A whip pan or a focus pull may blur less of a take than that.
_FAULTS = ("underexposed", "overexposed")

Timed = tuple[Pulse, float]
"""A pulse, and the seconds that it stands for."""


def size_of(info: VideoInfo) -> dict[str, Reading]:
    """From the probe alone, so that what fails here is never decoded."""
    return {
        "lines": Reading(value=min(info.width, info.height), note=f"{info.width}x{info.height}"),
        "length_s": Reading(value=round(info.duration_s, 3)),
    }


def picture_of(vitals: Vitals, span: Span) -> dict[str, Reading]:
    """Shares of the take's time. A black frame counts as that, and as nothing else."""
    pulses = [pulse for pulse in vitals.pulses if span[0] <= pulse.time_s < span[1]]
    if not pulses:
        return {}
    lengths_s = np.diff([*(pulse.time_s for pulse in pulses), span[1]]).tolist()
    timed = [part for each in zip(pulses, lengths_s, strict=True) for part in _parts(*each)]
    lit = [
        look
        for look in vitals.looks
        if span[0] <= look.time_s < span[1] and look.brightness >= _BLACK
    ]
    return {
        "black": _share([each for each in timed if each[0].brightness < _BLACK], timed),
        "frozen": _share(_frozen(timed), timed),
        **(_craft(lit) if lit else {}),
    }


def _parts(pulse: Pulse, length_s: float) -> list[Timed]:
    """At a variable rate a freeze is one frame, held until the next is nearly due."""
    if length_s <= _SHORTEST_FREEZE_S:
        return [(pulse, length_s)]
    return [(pulse.model_copy(update={"change": 0.0}), length_s - _STEP_S), (pulse, _STEP_S)]


def _frozen(timed: Sequence[Timed]) -> list[Timed]:
    runs = groupby(timed, lambda each: each[0].change < _UNCHANGED and each[0].brightness >= _BLACK)
    held = (list(run) for is_held, run in runs if is_held)
    return [each for run in held if _seconds(run) >= _SHORTEST_FREEZE_S for each in run]


def _craft(looks: Sequence[Look]) -> dict[str, Reading]:
    soft = sorted(looks, key=lambda look: look.sharpness)[len(looks) * _SOFTEST_SHARE // 100]
    faulty = [look for look in looks if look.exposure in _FAULTS]
    exposure = Reading(value=round(len(faulty) / len(looks), 3))
    if faulty:
        middle = faulty[len(faulty) // 2]
        exposure.at_s, exposure.note = middle.time_s, middle.exposure
    return {"bad_exposure": exposure, "sharpness": Reading(value=soft.sharpness, at_s=soft.time_s)}


def _share(part: Sequence[Timed], whole: Sequence[Timed]) -> Reading:
    at_s = part[len(part) // 2][0].time_s if part else None
    return Reading(value=round(_seconds(part) / _seconds(whole), 3), at_s=at_s)


def _seconds(timed: Sequence[Timed]) -> float:
    return sum(length_s for _, length_s in timed)
