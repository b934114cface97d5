"""Transitions, and traps that look like them, planted at a known time in uncut takes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from rushes import HEIGHT, SIZE, WIDTH, Take, framed, write

RATES = (8, 12, 16, 16, 24, 24, 24, 30, 60)


@dataclass(frozen=True)
class Scene:
    """What an effect has to work with."""

    a: Take
    b: Take
    at_s: float
    frame_rate: int
    rng: np.random.Generator

    def ramp(self, time_s: float, length_s: float, offset_s: float = 0) -> float:
        return float(np.clip((time_s - self.at_s - offset_s) / length_s + 0.5, 0, 1))

    def sign(self) -> int:
        return int(self.rng.choice([-1, 1]))

    def field(self) -> np.ndarray:
        """A smooth random pattern from 0 to 1, such as a lamp casts."""
        coarse = self.rng.random((3, 4), np.float32)
        return cv2.resize(coarse, SIZE, interpolation=cv2.INTER_CUBIC).clip(0, 1)[..., None]


def _eased(share: float) -> float:
    return share * share * (3 - 2 * share)


def _smeared(picture: np.ndarray, widths: float) -> np.ndarray:
    return cv2.blur(picture, (max(1, round(abs(widths) * WIDTH)), 1))


def cut(s: Scene) -> Take:
    return lambda t: s.a(t) if t < s.at_s else s.b(t)


def like_view(s: Scene) -> Take:
    """The same scene a moment later, a little closer and to one side."""
    zoom, skip_s = s.rng.uniform(1.15, 1.6), s.rng.uniform(0, 0.6)
    right = s.rng.uniform(-0.5, 0.5) * (zoom - 1)
    return lambda t: s.a(t) if t < s.at_s else framed(s.a(t + skip_s), zoom, right)


def dissolve(s: Scene) -> Take:
    length_s, curve = s.rng.uniform(0.25, 1.5), s.rng.choice([float, float, _eased])

    def film(t: float) -> np.ndarray:
        share = curve(s.ramp(t, length_s))
        return (1 - share) * s.a(t) + share * s.b(t)

    return film


def fade(level: int, s: Scene) -> Take:
    half_s, hold_s = s.rng.uniform(0.2, 0.8), s.rng.choice([0, 0, 0.15, 0.4])

    def film(t: float) -> np.ndarray:
        share = float(np.clip((abs(t - s.at_s) - hold_s / 2) / half_s, 0, 1))
        return share * cut(s)(t) + (1 - share) * level

    return film


def flash(s: Scene) -> Take:
    """A flash gun, or lightning that dies away. It lights the scene unevenly and burns it out."""
    decay_s, power = s.rng.uniform(0.03, 0.15), s.rng.uniform(1.5, 6) * (0.4 + s.field())

    def film(t: float) -> np.ndarray:
        light = power * float(np.exp((s.at_s - t) / decay_s)) if t >= s.at_s else 0
        return s.a(t) * (1 + light) + 30 * light

    return film


def whip_pan(s: Scene) -> Take:
    """To another view, one or two frame widths away, with a shutter open half of the time."""
    length_s, views, sign = s.rng.uniform(0.3, 0.8), int(s.rng.integers(1, 3)), s.sign()

    def film(t: float) -> np.ndarray:
        opened, closed = (views * _eased(s.ramp(t + d, length_s)) for d in (0, 0.5 / s.frame_rate))
        between = [s.b(t)[::-1]] * (views - 1)
        strip = _smeared(np.hstack([s.a(t), *between, s.b(t)]), closed - opened)
        left = round((opened + closed) / 2 * WIDTH)
        return strip[:, left : left + WIDTH][:, ::sign]

    return film


def flicker(s: Scene) -> Take:
    """Exposure, colour and patches of light that change with every frame."""
    depth = s.rng.uniform(0.1, 0.3)

    def film(t: float) -> np.ndarray:
        gain = 1 + depth * (s.rng.uniform(-1, 1) + s.rng.uniform(-0.25, 0.25, 3))
        return s.a(t) * gain.astype(np.float32) * (1 + float(depth) * (s.field() - 0.5))

    return film


def crossing(s: Scene) -> Take:
    """Something dark and out of focus passes the lens, and hides half or all of the picture."""
    width, length_s, sign = s.rng.uniform(0.5, 1.2), s.rng.uniform(0.5, 1.4), s.sign()
    coat = cv2.GaussianBlur(s.b(0), (0, 0), 4) * float(s.rng.uniform(0.15, 0.7))
    rows, columns = np.indices((HEIGHT, WIDTH), np.float32)
    across = columns / WIDTH - 0.5 + 0.06 * np.sin(4 * rows / HEIGHT)
    speed = (1.2 + width) / length_s

    def film(t: float) -> np.ndarray:
        middle = float(sign * speed * (t - s.at_s))
        edge = 0.03 + speed / s.frame_rate / 2
        cover = np.clip((width / 2 - np.abs(across - middle)) / edge + 0.5, 0, 1)[..., None]
        return (1 - cover) * s.a(t) + cover * np.roll(coat, round(middle * WIDTH), axis=1)

    return film


def lights(s: Scene) -> Take:
    """A lamp of another colour is switched on or off."""
    length_s, sign = s.rng.choice([0.01, 0.01, 0.15, 0.6]), s.sign()
    unlit = np.float32(s.rng.uniform(0.15, 0.45) * np.array([0.8, 1, 1.25])) * (0.5 + s.field())

    def film(t: float) -> np.ndarray:
        on = 0.5 + sign * (s.ramp(t, length_s, -0.01) - 0.5)
        return s.a(t) * (unlit + on * (1 - unlit))

    return film


def lost_focus(s: Scene) -> Take:
    length_s, sigma = s.rng.uniform(0.2, 0.6), s.rng.uniform(2, 5)
    return lambda t: cv2.GaussianBlur(
        s.a(t), (0, 0), 0.1 + sigma * np.exp(-(((t - s.at_s) / length_s) ** 2))
    )


def crash_zoom(s: Scene) -> Take:
    length_s, zoom = s.rng.uniform(0.3, 0.8), s.rng.uniform(1.8, 3)
    return lambda t: framed(s.a(t), zoom ** _eased(s.ramp(t, length_s)))


def _jolted(take: Take, s: Scene) -> Take:
    """Through a camera that is thrown about by up to a tenth of the frame with each picture."""
    reach = s.rng.uniform(0.04, 0.1)

    def film(t: float) -> np.ndarray:
        right, down, push = s.rng.uniform(-reach, reach, 3)
        return _smeared(framed(take(4 * t - 3 * s.at_s), 1.5 + 2 * push, right, down), right / 3)

    return film


def violent_action(s: Scene) -> Take:
    return _jolted(s.a, s)


def cut_in_action(s: Scene) -> Take:
    return cut(replace(s, a=_jolted(s.a, s), b=_jolted(s.b, s)))


# Each effect, and the kind of boundary that it makes.
EFFECTS = {
    "hard cut": (cut, "cut"),
    "like-view cut": (like_view, "cut"),
    "cut in violent action": (cut_in_action, "cut"),
    "dissolve": (dissolve, "dissolve"),
    "fade through black": (partial(fade, 0), "fade"),
    "fade through white": (partial(fade, 255), "fade"),
    "flash": (flash, None),
    "whip pan": (whip_pan, None),
    "flicker": (flicker, None),
    "object crossing the lens": (crossing, None),
    "lights switched": (lights, None),
    "lost focus": (lost_focus, None),
    "crash zoom": (crash_zoom, None),
    "violent action": (violent_action, None),
}
ROUND = [*EFFECTS, "dissolve", "dissolve"]


@dataclass(frozen=True)
class Planted:
    path: Path
    effect: str
    kind: str | None
    at_s: float


def scene(takes: Iterator[Take], rng: np.random.Generator) -> Scene:
    frame_rate = int(rng.choice(RATES))
    # Just before a frame, so that a cut's time is that frame's.
    at_s = round(rng.uniform(1.4, 1.8) * frame_rate) / frame_rate - 1e-6
    return Scene(next(takes), next(takes), at_s, frame_rate, rng)


def plant(
    takes: Iterator[Take], rng: np.random.Generator, rounds: int, folder: Path
) -> Iterator[Planted]:
    """Each round has eight transitions and eight traps, one to a film."""
    for number, name in enumerate(ROUND * rounds):
        (effect, kind), s = EFFECTS[name], scene(takes, rng)
        if kind in ("dissolve", "fade"):  # Their middles need not fall on a frame.
            s = replace(s, at_s=s.at_s + rng.random() / s.frame_rate)
        yield Planted(write(effect(s), folder / f"{number}.mp4", s.frame_rate), name, kind, s.at_s)
