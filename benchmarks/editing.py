"""Slips of the edit: those planted that are found, and alarms where none was planted.

python benchmarks/editing.py DATA
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import transitions
from figures import Figure, share, show
from footage import viewings
from rushes import HEIGHT, Take, framed, real_takes, rendered_takes, write
from transitions import Scene, cut

from cinegauge.media.reader import read_frames
from cinegauge.operators.cuts import scan
from cinegauge.operators.editing import OPERATOR, editing_of
from cinegauge.synthetic import staging
from cinegauge.synthetic.assets import SETS
from cinegauge.synthetic.render import render_film

SEED = 2025  # The thresholds were chosen on seeds under 10.
ROUNDS = 12
STAGED_ROUNDS = 4
_TOLERANCE_S = 0.3
_REAL_SETS = "footage", "shotverse", "shotadapter", "shotdirector", "longlive", "storyeval"


def lifted(s: Scene) -> Take:
    """About a second is lifted out of a take. In one that hardly moves, nothing shows."""
    skip_s = s.rng.uniform(0.7, 1.4)
    return lambda t: s.a(t + skip_s * (0.5 if t >= s.at_s else -0.5))


def retaken(s: Scene) -> Take:
    """The same, from a camera that has been nudged."""
    zoom, right, later = s.rng.uniform(1.05, 1.15), s.sign() * 0.025, lifted(s)
    return lambda t: later(t) if t < s.at_s else framed(later(t), zoom, right)


def punch_in(s: Scene) -> Take:
    """A proper cut along the axis, by a shot size or more."""
    zoom = s.rng.uniform(1.5, 2.2)
    return lambda t: s.a(t) if t < s.at_s else framed(s.a(t), zoom)


def _with_stray(s: Scene, film: Take, stray: Take) -> Take:
    end_s = s.at_s + s.rng.integers(1, max(2, s.frame_rate // 6)) / s.frame_rate
    return lambda t: stray(t) if s.at_s <= t < end_s else film(t)


def stray_in_shot(s: Scene) -> Take:
    return _with_stray(s, s.a, s.b)


def stray_at_cut(s: Scene) -> Take:
    return _with_stray(s, cut(s), lambda t: s.b(t)[::-1, :, ::-1])


def black_in_shot(s: Scene) -> Take:
    return _with_stray(s, s.a, lambda t: 0 * s.a(t))


def subtitle(s: Scene) -> Take:
    def lettered(t: float) -> np.ndarray:
        line, place = "Where were you?", (30, HEIGHT - 9)
        letters = cv2.putText(np.zeros(s.a(t).shape, np.uint8), line, place, 0, 0.5, (255,) * 3)
        return np.maximum(s.a(t), letters)

    return cut(replace(s, b=lettered))


# Each edit, and the slip that it is.
EDITS = {
    "a second lifted out": (lifted, "jump-cut"),
    "a second lifted out and the camera nudged": (retaken, "jump-cut"),
    "stray frames in a shot": (stray_in_shot, "flash-frame"),
    "stray frames at a cut": (stray_at_cut, "flash-frame"),
    "black frames in a shot": (black_in_shot, "flash-frame"),
    "cut to another view": (cut, None),
    "cut in by a shot size": (punch_in, None),
    "subtitle": (subtitle, None),
    "flash of light": (transitions.flash, None),
    "flicker": (transitions.flicker, None),
    "whip pan": (transitions.whip_pan, None),
    "dissolve": (transitions.dissolve, None),
}


def _in_the_picture(data: Path, folder: Path, rng: np.random.Generator) -> Iterator[Figure]:
    sources, alarms = [rendered_takes(rng), real_takes(rng, data)], []
    for name, (edit, kind) in EDITS.items():
        right = []
        for takes in sources * ROUNDS:
            s = transitions.scene(takes, rng)
            slips = scan(read_frames([write(edit(s), folder / "film.mp4", s.frame_rate)])).slips
            true = [
                slip.kind == kind and abs(slip.time_s - s.at_s) < _TOLERANCE_S for slip in slips
            ]
            right.append(any(true) if kind else not slips)
            alarms += zip([slip.confidence for slip in slips], true, strict=True)
        what = f"Editing: {name}, {f'found as a {kind}' if kind else 'passed over'}"
        yield Figure(what, len(right), share(right), f"never calling a slip {float(not kind):.2f}")
    for what, sure in ("under 0.7", False), ("0.7 or more", True):
        hits = [true for confidence, true in alarms if (confidence >= 0.7) == sure]
        yield Figure(f"Editing: slips right at a confidence of {what}", len(hits), share(hits))


def _staged(rng: np.random.Generator) -> Iterator[tuple[str, bool, list[staging.Take]]]:
    """Two views of one set. Each pair comes with whether it breaks the screen direction."""
    place, way = str(rng.choice(list(SETS))), int(rng.choice([-1, 1]))
    lead, other = map(str, rng.permutation(["astronaut", "photographer"]))
    sizes, reach = rng.uniform([0.65, 0.85], [0.8, 1.1]), rng.uniform(0.25, 0.5)

    def view(index: int, *figures: tuple[str, float, float], pan: float = 0) -> staging.Take:
        placed = (staging.Placement(name, x, sizes[index], walk) for name, x, walk in figures)
        return staging.Take(place, tuple(placed), view=0.6 * index - 0.3, pan=(pan, 0))

    def walking(index: int, way: int) -> staging.Take:
        return view(index, (lead, 0.5 - way * reach / 2, way * reach))

    def pair(index: int, way: int) -> staging.Take:
        return view(index, (lead, 0.5 - way * 0.22, 0), (other, 0.5 + way * 0.22, 0))

    yield "a walk reversed", True, [walking(0, way), walking(1, -way)]
    yield "two figures changing sides", True, [pair(0, way), pair(1, -way)]
    yield "a walk carried on", False, [walking(0, way), walking(1, way)]
    yield "two figures keeping their sides", False, [pair(0, way), pair(1, way)]
    pans = [view(i, (lead, 0.5, 0), pan=w * 0.3) for i, w in enumerate((way, -way))]
    yield "opposite pans past a standing figure", False, pans


def _screen_direction(folder: Path, rng: np.random.Generator) -> Iterator[Figure]:
    cases = [case for _ in range(STAGED_ROUNDS) for case in _staged(rng)]
    paths = [folder / f"{number}.mp4" for number in range(len(cases))]
    for path, (_, _, takes) in zip(paths, cases, strict=True):
        render_film(takes, path, size=(384, 216), frame_rate=12)
    called = [bool(editing_of(film).direction_breaks) for film in viewings(paths, OPERATOR.watches)]
    for name, breaks in dict.fromkeys(case[:2] for case in cases):
        right = [
            said == breaks for said, case in zip(called, cases, strict=True) if case[0] == name
        ]
        what = f"Editing: {name}, {'found as a direction-break' if breaks else 'passed over'}"
        yield Figure(what, len(right), share(right), f"never calling one {float(not breaks):.2f}")


def _on_real_films(data: Path) -> Iterator[Figure]:
    """They have no labels, so each alarm is listed, to be looked at."""
    files = [p for s in _REAL_SETS for p in sorted((data / s).rglob("*")) if _is_video(p)]
    alarms, cuts = [], 0
    for path, film in zip(files, viewings(files), strict=True):
        alarms += [(path, slip) for slip in film.breakdown.slips]
        if path.relative_to(data).parts[0] in ("footage", "shotdirector"):
            alarms += [(path, slip) for slip in editing_of(film).direction_breaks]
            cuts += sum(shot.transition == "cut" for shot in film.breakdown.shots)
    for kind, n, among in (
        ("jump-cut", len(files), "films"),
        ("flash-frame", len(files), "films"),
        ("direction-break", cuts, "cuts"),
    ):
        where = [
            f"{path.parent.name}/{path.stem} {slip.time_s:.1f} s"
            for path, slip in alarms
            if slip.kind == kind
        ]
        what = f"Editing: {kind} alarms in unlabelled {among}"
        yield Figure(what, n, str(len(where)), ", ".join(where))


def _is_video(path: Path) -> bool:
    return path.suffix in (".mp4", ".webm", ".gif")


def measure(data: Path) -> Iterator[Figure]:
    rng = np.random.default_rng(SEED)
    with TemporaryDirectory() as folder:
        yield from _in_the_picture(data, Path(folder), rng)
        yield from _screen_direction(Path(folder), rng)
    yield from _on_real_films(data)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the finding of editing slips.")
    parser.add_argument("data", type=Path)
    show(measure(parser.parse_args().data))


if __name__ == "__main__":
    main()
