"""Uncut takes to edit into test films: rendered ones, and stretches of real clips.

A take is a function from time to a picture, so that it can be shown at any frame rate.
"""

import csv
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np
from skimage import data as photographs

from cinegauge.media.reader import read_frames
from cinegauge.synthetic.assets import FIGURES, SETS, backdrop, cutout
from cinegauge.synthetic.darkroom import blend
from cinegauge.synthetic.encoding import encode

Take = Callable[[float], np.ndarray]
SIZE = WIDTH, HEIGHT = 192, 108
LENGTH_S = 3.2
_SHORTEST_STRETCH_S = 2.0
_MARGIN_S = 0.2  # Labels are right to within 0.15 s.


def labelled_cuts(data: Path) -> dict[Path, list[float]]:
    rows = csv.DictReader((data / "cuts.csv").read_text(encoding="utf-8-sig").splitlines())
    return {data / row["file"]: [float(t) for t in row["cut_times_s"].split()] for row in rows}


def write(take: Take, path: Path, frame_rate: int) -> Path:
    times_s = np.arange(round(LENGTH_S * frame_rate)) / frame_rate
    pictures = (np.clip(take(time_s), 0, 255).astype(np.uint8) for time_s in times_s)
    encode(pictures, None, path, SIZE, Fraction(frame_rate))
    return path


def framed(picture: np.ndarray, zoom: float, right: float = 0, down: float = 0) -> np.ndarray:
    """The middle of a picture, magnified, from a camera turned by these shares of the frame."""
    left = WIDTH * (0.5 - right) - zoom * picture.shape[1] / 2
    top = HEIGHT * (0.5 - down) - zoom * picture.shape[0] / 2
    matrix = np.array([[zoom, 0, left], [0, zoom, top]])
    return cv2.warpAffine(picture, matrix, SIZE, borderMode=cv2.BORDER_REFLECT)


@cache
def _plates() -> list[np.ndarray]:
    names = "astronaut", "chelsea", "coffee", "camera", "immunohistochemistry"
    found = [getattr(photographs, name)() for name in names]
    found += [photographs.stereo_motorcycle()[0], *map(backdrop, SETS)]
    found = [np.dstack([plate] * 3) if plate.ndim == 2 else plate for plate in found]
    return [_shrunk(plate, 1.5 * WIDTH / plate.shape[1]) for plate in found]


def _shrunk(picture: np.ndarray, scale: float) -> np.ndarray:
    return cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)


def _rendered(rng: np.random.Generator, plate: np.ndarray, name: str) -> Take:
    """A set under a camera that is locked off, drifts or travels, and a figure that moves."""
    pace = rng.choice([0, 0.04, 0.1, 0.2])  # Frame widths a second.
    pan, tilt, push = pace * rng.choice([-1, 1]), *(pace * rng.uniform(-0.5, 0.5, 2))
    shake, phase = rng.choice([0, 0, 0.006]), rng.uniform(0, 6)
    zoom, view, x = rng.uniform(0.85, 1.3), rng.uniform(-0.2, 0.2), rng.uniform(0.1, 0.5)
    walk, exposure = rng.uniform(-0.12, 0.12), rng.choice([0.35, 0.7, 1, 1])
    figure = cutout(name, float(rng.choice([0, 120, 240]))).rgba
    figure = _shrunk(figure, rng.uniform(0.5, 1) * HEIGHT / len(figure))

    def take(time_s: float) -> np.ndarray:
        t = time_s - LENGTH_S / 2
        right = pan * t + shake * np.sin(11 * t + phase)
        down = tilt * t + shake * np.sin(7 * t)
        picture = framed(plate, zoom * np.exp(push * t), view + right, down)
        sway = cv2.getRotationMatrix2D((0, len(figure)), 4 * np.sin(3 * t + phase), 1)
        sway[:, 2] += WIDTH * (x + walk * t - right / 2), 1.08 * HEIGHT - len(figure)
        rgba = cv2.warpAffine(figure, sway, SIZE)
        picture = blend(picture, cv2.cvtColor(rgba, cv2.COLOR_RGBA2RGB), rgba[..., 3])
        return picture * np.float32(exposure)

    return take


def rendered_takes(rng: np.random.Generator) -> Iterator[Take]:
    """Without end. A take shares neither its set nor its figure with the one before."""
    plates, names, plate, name = _plates(), list(FIGURES), 0, 0
    while True:
        plate = (plate + rng.integers(1, len(plates))) % len(plates)
        name = (name + rng.integers(1, len(names))) % len(names)
        yield _rendered(rng, plates[plate], names[name])


@cache
def _stretches(data: Path) -> list[tuple[np.ndarray, list[np.ndarray]]]:
    """The times and pictures of the start of each labelled shot that is long enough."""
    stretches = []
    for path, cuts_s in labelled_cuts(data).items():
        shots = [(start + _MARGIN_S, end - _MARGIN_S) for start, end in pairwise([0, *cuts_s, 1e9])]
        kept = [[] for _ in shots]
        for frame in read_frames([path]):
            for (start_s, end_s), frames in zip(shots, kept, strict=True):
                if start_s <= frame.time_s < min(end_s, start_s + LENGTH_S):
                    frames.append((frame.time_s - start_s, frame.thumbnail(*SIZE)))
        for frames in kept:
            if frames and frames[-1][0] >= _SHORTEST_STRETCH_S:
                times_s, pictures = zip(*frames, strict=True)
                stretches.append((np.array(times_s), list(pictures)))
    return stretches


def _played(times_s: np.ndarray, pictures: list[np.ndarray]) -> Take:
    """The middle of the stretch falls at the middle of the film. Past its ends it plays back."""

    def take(time_s: float) -> np.ndarray:
        end_s = times_s[-1]
        at_s = abs((time_s - LENGTH_S / 2 + 1.5 * end_s) % (2 * end_s) - end_s)
        return pictures[np.abs(times_s - at_s).argmin()].astype(np.float32)

    return take


def real_takes(rng: np.random.Generator, data: Path) -> Iterator[Take]:
    """Without end, from the clips of `cuts.csv`, between their labelled cuts."""
    stretches, index = _stretches(data), 0
    while True:
        index = (index + rng.integers(1, len(stretches))) % len(stretches)
        yield _played(*stretches[index])
