"""The demo: one script, and five rendered stand-ins for generators, four with a known fault."""

import hashlib
import json
from dataclasses import replace
from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.synthetic.staging import Placement, Take

_STAMPS = ".stamps"  # Outside the videos, where they would count as extra files.

DEMO_SCRIPT_ID = "launch-day"
DEMO_PROMPT = (
    "An astronaut's last evening before launch, and a quiet break. "
    "Shot 1: Medium shot. An astronaut, a woman with short blonde hair in an orange space suit, "
    "stands at a launch pad at dusk. A tall white rocket stands behind her. "
    "The camera slowly pans right. "
    "Shot 2: Close-up of the astronaut's face at the launch pad. She smiles at the camera. "
    "The camera slowly zooms in. "
    "Shot 3: The scene changes to a green lawn in daylight. The astronaut sits on the grass in "
    "her orange space suit. A red cup of coffee is beside her. The camera slowly zooms out."
)

DEMO_FAULTS = {
    "faithful": "Shows the three shots as the script asks.",
    "recast": "Replaces the astronaut with a man in a dark coat after the first cut.",
    "no-cuts": "Never cuts: shot 1 runs on to the end.",
    "dropped-shot": "Leaves out shot 2.",
    "blurred": "Shows the right shots, all out of focus.",
}
DEMO_PREFACE = "\n".join(
    [
        "These films are rendered stand-ins, cut together from still photographs. No video "
        "generator made them, and their scores say nothing about any real model.",
        *(f"{model}: {fault}" for model, fault in DEMO_FAULTS.items()),
    ]
)

_WIDE = Take("launch_pad", (Placement("astronaut", x=0.27, size=0.72),), pan=(0.06, 0.0))
_CLOSE = Take(
    "launch_pad", (Placement("astronaut", x=0.45, size=2.0),), zoom=(1.6, 1.72), view=-0.36
)
_BREAK = Take(
    "lawn",
    (Placement("astronaut", x=0.3, size=0.92), Placement("cup", x=0.76, size=0.42)),
    zoom=(1.07, 1.0),
)


def _recast(take: Take) -> Take:
    lead, *props = take.figures
    return replace(take, figures=(replace(lead, figure="photographer"), *props))


DEMO_TAKES: dict[str, tuple[Take, ...]] = {
    "faithful": (_WIDE, _CLOSE, _BREAK),
    "recast": (_WIDE, _recast(_CLOSE), _recast(_BREAK)),
    "no-cuts": (_WIDE, replace(_CLOSE, transition="none"), replace(_BREAK, transition="none")),
    "dropped-shot": (_WIDE, _BREAK),
    "blurred": tuple(replace(take, blur=0.015) for take in (_WIDE, _CLOSE, _BREAK)),
}


def is_demo(folder: Path) -> bool:
    return (folder / _STAMPS).exists()


def write_demo(folder: Path) -> tuple[Path, Path]:
    """Write the suite and the videos under `folder`, and return the path of each.

    A film that is already there and up to date is left alone.
    """
    suite, videos = folder / "suite.jsonl", folder / "videos"
    stamps = folder / _STAMPS
    if not is_demo(folder) and (suite.exists() or videos.exists()):
        raise InputError(f"{folder} already has a suite or videos. Give the demo its own folder.")
    stamps.mkdir(parents=True, exist_ok=True)
    script = {"id": DEMO_SCRIPT_ID, "prompt": DEMO_PROMPT}
    suite.write_text(json.dumps(script) + "\n", encoding="utf-8")
    for model, takes in DEMO_TAKES.items():
        _refresh(takes, videos / model / f"{DEMO_SCRIPT_ID}.mp4", stamps / model)
    return suite, videos


def _refresh(takes: tuple[Take, ...], film: Path, stamp: Path) -> None:
    if film.is_file() and stamp.is_file() and stamp.read_bytes() == _digest(takes, film):
        return
    # Importing the renderer would slow a repeated demo.
    from cinegauge.synthetic.render import render_film

    render_film(takes, film)
    stamp.write_bytes(_digest(takes, film))


def _digest(takes: tuple[Take, ...], film: Path) -> bytes:
    """Changes with the staging, the renderer's code, or damage to the film."""
    digest = hashlib.sha256(repr(takes).encode())
    for file in (*sorted(Path(__file__).parent.glob("*.py")), film):
        digest.update(file.read_bytes())
    return digest.hexdigest().encode()
