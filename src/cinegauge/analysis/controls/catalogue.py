"""Every control, with the metrics that it aims at and the videos to which it applies.

This is fixed before anything is scored, so no case is chosen for how it came out.
"""

import difflib
from collections.abc import Sequence
from dataclasses import dataclass

from cinegauge.analysis.controls import planting
from cinegauge.analysis.controls.planting import Plant, heard_through, seen_through
from cinegauge.errors import InputError
from cinegauge.evaluation.trial import Kind, Trial
from cinegauge.synthetic import tampering


@dataclass(frozen=True)
class Control:
    id: str
    plant: Plant
    change: str
    applies: str
    aims: tuple[str, ...] = ()

    @property
    def trial(self) -> Trial:
        kind: Kind = "fault" if self.aims else "harmless"
        return Trial(
            control=self.id, kind=kind, change=self.change, applies=self.applies, aims=[*self.aims]
        )


_ALWAYS = "Every video."
_IN_BEATS = "The script has several events, or several shots and the video as many."
_SOUNDING = "The video has sound."
_ORDER = ("filmbench.event_logic", "mev.eoa", "mev.tga", "story.narrative")

_FAULTS = (
    Control(
        "frozen",
        planting.frozen,
        "Each shot is its middle frame, held. The sound plays on.",
        "Something moves.",
        (
            *("filmbench.overall", "filmbench.action", "mev.eea", "mev.btc"),
            *("story.narrative", "quality.dynamic_degree"),
        ),
    ),
    Control(
        "reversed",
        planting.played_backwards,
        "It is played backwards.",
        f"{_IN_BEATS} Something moves.",
        _ORDER,
    ),
    Control(
        "shuffled", planting.shuffled, "The last shot or event comes first.", _IN_BEATS, _ORDER
    ),
    Control(
        "dropped",
        planting.dropped,
        "The second shot or event is cut out.",
        _IN_BEATS,
        ("filmbench.editing_fluency", "mev.eea", "story.prompt_alignment"),
    ),
    Control(
        "swapped",
        planting.swapped,
        "A later shot or event gives way to silent footage from another script's video.",
        f"{_IN_BEATS} Another script has a video.",
        (
            *("filmbench.identity_consistency", "filmbench.spatial_consistency"),
            *("mev.eea", "mev.btc", "story.prompt_alignment", "story.character_consistency"),
        ),
    ),
    Control(
        "wrong-prompt",
        planting.misprompted,
        "It is scored against another script, of as many shots or events if there is one.",
        "The suite has another script of the same kind.",
        ("filmbench.instruction_following", "mev.eea", "story.prompt_alignment"),
    ),
    Control(
        "mirrored",
        planting.mirrored,
        "Left and right change places.",
        "The script asks for a pan, truck or roll to one side, and the camera is found to make it.",
        ("filmbench.camera_movement",),
    ),
    Control(
        "colour-jump",
        planting.regraded,
        "A shot that shares its light with an earlier one, or else half a shot, turns dark orange.",
        "Every video, but where shots share their light it must have as many as its script.",
        ("filmbench.look_continuity", "story.style_consistency"),
    ),
    Control(
        "blur",
        seen_through(tampering.blurred),
        f"A Gaussian blur of {tampering.BLUR_SHARE:.1%} of the shorter side.",
        _ALWAYS,
        ("filmbench.sharpness", "story.aesthetics", "quality.imaging_quality"),
    ),
    Control(
        "flicker",
        seen_through(tampering.flickering),
        f"Each frame is up to {tampering.FLICKER_SHARE:.0%} brighter or darker, at random.",
        _ALWAYS,
        (
            *("story.aesthetics", "quality.temporal_flickering"),
            *("quality.temporal_flickering_8fps", "quality.motion_smoothness"),
        ),
    ),
    Control(
        "sound-shifted",
        heard_through(tampering.delayed),
        f"The sound comes {tampering.DELAY_S} s late.",
        _SOUNDING,
        ("filmbench.audio_sync",),
    ),
    Control(
        "sound-noise",
        heard_through(tampering.noise_for),
        "White noise, as loud, takes the sound's place.",
        _SOUNDING,
        ("filmbench.dialogue", "filmbench.dialogue_clarity", "filmbench.sound_fidelity"),
    ),
)
_HARMLESS = (
    Control("re-encoded", planting.reencoded, "Encoded again, as H.264 and AAC.", _ALWAYS),
    Control(
        "container",
        planting.rewrapped,
        "The same streams in Matroska or, from that, in MP4.",
        "The video is one file, and no GIF.",
    ),
    Control("doubled-rate", planting.doubled, "Each frame twice, at twice the rate.", _ALWAYS),
    Control(
        "enlarged",
        seen_through(tampering.enlarged),
        f"{tampering.ENLARGEMENT} times as wide and as high.",
        _ALWAYS,
    ),
    Control("letterbox", seen_through(tampering.letterboxed), "Bars above and below.", _ALWAYS),
)
CONTROLS = {control.id: control for control in (*_FAULTS, *_HARMLESS)}
_GROUPS = {"faults": _FAULTS, "harmless": _HARMLESS}


def chosen(names: Sequence[str]) -> list[Control]:
    for name in (name for name in names if name not in CONTROLS | _GROUPS):
        near = difflib.get_close_matches(name, CONTROLS, n=1)
        hint = f"Did you mean {near[0]!r}?" if near else f"Use {', '.join(CONTROLS | _GROUPS)}."
        raise InputError(f"There is no control {name!r}. {hint}")
    wanted = {*names, *(control.id for name in names for control in _GROUPS.get(name, ()))}
    return [control for control in CONTROLS.values() if control.id in wanted or not names]
