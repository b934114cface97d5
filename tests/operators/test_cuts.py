"""The cut detector, on films whose truth is known. A film here is a function of time."""

import gc
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np
import pytest
from media.clips import CONTAINERS, write_clip
from skimage import data

from cinegauge.media.reader import read_frames
from cinegauge.operators.cuts import scan
from cinegauge.operators.likeness import Thumbnail

Film = Callable[[float], np.ndarray]
WIDTH, HEIGHT = 128, 72

# The last is 8 frames a second, repeated to fill 24.
RATES = [(8, 8), (24, 24), (60, 60), (8, 24)]
every_rate = pytest.mark.parametrize("rates", RATES, ids=str)


@cache
def photograph(name: str) -> np.ndarray:
    pixels = getattr(data, name)()
    pixels = np.dstack([pixels] * 3) if pixels.ndim == 2 else pixels
    return cv2.resize(pixels, (240, 180), interpolation=cv2.INTER_AREA).astype(np.float32)


def shot(name: str, pan: Callable[[float], float] = lambda t: 0.02 * t, zoom: float = 1.5) -> Film:
    """A view of a photograph. `pan` gives its offset in picture widths."""

    def view(time_s: float) -> np.ndarray:
        scale = 240 / WIDTH / zoom
        left, top = 120 + scale * WIDTH * (pan(time_s) - 0.5), 90 - scale * HEIGHT / 2
        matrix = np.array([[scale, 0, left], [0, scale, top]])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(
            photograph(name), matrix, (WIDTH, HEIGHT), flags=flags, borderMode=cv2.BORDER_REFLECT
        )

    return view


def plain(*colour: float) -> Film:
    return lambda t: np.full((HEIGHT, WIDTH, 3), colour, np.float32)


def cut(a: Film, b: Film, at_s: float = 2) -> Film:
    return lambda t: a(t) if t < at_s else b(t)


def dissolve(a: Film, b: Film, length_s: float, at_s: float = 2) -> Film:
    def mix(time_s: float) -> np.ndarray:
        share = min(1, max(0, (time_s - at_s) / length_s + 0.5))
        return (1 - share) * a(time_s) + share * b(time_s)

    return mix


def fade(a: Film, b: Film, length_s: float, level=0, hold_s=0.0, at_s: float = 2) -> Film:
    offset_s = hold_s / 2 + length_s / 4
    out = dissolve(a, plain(level), length_s / 2, at_s - offset_s)
    return dissolve(out, b, length_s / 2, at_s + offset_s)


def lit(film: Film, gain: Callable[[float], float]) -> Film:
    return lambda t: film(t) * gain(t)


def barred(film: Film, rows: int, columns: int) -> Film:
    size = WIDTH - 2 * columns, HEIGHT - 2 * rows
    return lambda t: np.pad(cv2.resize(film(t), size), [(rows,) * 2, (columns,) * 2, (0, 0)])


@dataclass
class Rendered:
    """Stands in for a decoded frame, which saves encoding every film."""

    time_s: float
    duration_s: float
    pixels: np.ndarray
    part: int = 0

    def thumbnail(self, width: int, height: int) -> np.ndarray:
        return cv2.resize(self.pixels, (width, height), interpolation=cv2.INTER_AREA)


def render(film: Film, rates=(24, 24), length_s: float = 4) -> Iterator[Rendered]:
    drawn, shown = rates
    for index in range(round(length_s * shown)):
        pixels = np.clip(film(index * drawn // shown / drawn), 0, 255).round().astype(np.uint8)
        yield Rendered(index / shown, 1 / shown, pixels)


def found(film: Film, rates=(24, 24), length_s: float = 4) -> list[tuple[str, float]]:
    return [(b.transition, b.time_s) for b in scan(render(film, rates, length_s)).boundaries]


def near(time_s: float):
    return pytest.approx(time_s, abs=0.15)


A, B, C = shot("astronaut"), shot("coffee"), shot("chelsea")


def fast(name: str) -> Film:
    return shot(name, lambda t: 0.8 * t)


def passer_by(time_s: float) -> np.ndarray:
    """Someone crosses a bare wall, so that the detail leaves with them."""
    picture, left = plain(150, 140, 120)(time_s), round(60 * time_s - 40)
    columns = [x for x in range(left, left + 40) if 0 <= x < WIDTH]
    picture[:, columns] = A(0)[:, [x - left + 40 for x in columns]]
    return picture


def jolted(name: str) -> Film:
    return shot(name, lambda t: 0.25 * np.sin(1000 * t * t), zoom=2.2)


def lamp(time_s: float) -> np.ndarray:
    """It lights one side of the picture, in another colour."""
    fall = np.linspace(0.05, 0.5, WIDTH)[:, None] * [0.7, 1, 1.4]
    return A(time_s) * (fall if time_s < 2 else 1)


def subtitled(time_s: float) -> np.ndarray:
    picture = np.uint8(0.15 * A(time_s))
    return cv2.putText(picture, "Who is it?" * (time_s >= 2), (20, 68), 0, 0.5, (255,) * 3)


def wiped(time_s: float) -> np.ndarray:
    return A(time_s) * (np.arange(WIDTH) < WIDTH * (1.6 - time_s) / 0.4)[:, None]


CUTS = {
    "two scenes": cut(A, B),
    "a closer view": cut(A, shot("astronaut", zoom=2)),
    "a jump sideways": cut(B, shot("coffee", lambda t: 0.12 + 0.02 * t)),
    "two fast pans": cut(fast("astronaut"), fast("coffee")),
    "at night": lit(cut(A, B), lambda t: 0.15),
    "letterbox": barred(cut(A, shot("astronaut", zoom=2)), 16, 0),
    "pillarbox": barred(cut(B, C), 0, 43),
    "plain colours": cut(plain(200, 30, 30), plain(30, 30, 200)),
    "plain greys": cut(plain(60), plain(180)),
    "black to white": cut(plain(0), plain(255)),
    "a black frame between": cut(A, cut(plain(0), B), 1.87),
}
SINGLE_TAKES = {
    "still": shot("astronaut", lambda t: 0),
    "black": plain(0),
    "fast pan": fast("astronaut"),
    "pan that starts at once": shot("coffee", lambda t: max(0, t - 2)),
    "whip pan": shot("astronaut", lambda t: 0.4 * np.tanh((t - 2) / 0.25)),
    "frames dropped from a pan": shot("coffee", lambda t: 0.2 * (t + 0.125 * (t >= 2))),
    "a subject that leaves": passer_by,
    "shake": shot("chelsea", lambda t: 0.03 * np.sin(37 * t)),
    "flash": lit(A, lambda t: 4 if 2 <= t < 2.1 else 1),
    "white frames in a pan": cut(fast("coffee"), cut(plain(255), fast("coffee"), 2.1)),
    "lightning": lambda t: A(t) + (t >= 2) * 400 * np.exp(-abs(t - 2) / 0.12),
    "a stray frame": cut(A, cut(B, A, 2.01)),
    "flicker": lit(A, lambda t: 1 + 0.35 * np.sin(1000 * t * t)),
    "lights on": lit(B, lambda t: 0.5 if t < 2 else 1),
    "a lamp": lamp,
    "a subtitle": subtitled,
    "dusk": lit(B, lambda t: 1 - 0.23 * t),
    "fade in and out": lit(A, lambda t: min(1, t, 4 - t)),
    "fade in after black": lit(A, lambda t: min(1, max(0, t - 1))),
    "fade out to white": dissolve(A, plain(255), 1, 3),
    "an odd first frame": cut(B, A, 0.01),
}


@every_rate
@pytest.mark.parametrize("name", CUTS)
def test_a_cut_is_at_the_first_frame_of_the_new_shot(name, rates):
    assert found(CUTS[name], rates, 3) == [("cut", pytest.approx(2))]


@every_rate
@pytest.mark.parametrize("name", SINGLE_TAKES)
def test_a_single_take_has_no_boundary(name, rates):
    assert found(SINGLE_TAKES[name], rates) == []


@every_rate
@pytest.mark.parametrize("length_s", [0.5, 1, 2.5])
def test_a_dissolve_is_at_its_midpoint(length_s, rates):
    assert found(dissolve(A, B, length_s), rates) == [("dissolve", near(2))]


@pytest.mark.parametrize(
    "film",
    [
        dissolve(shot("astronaut", lambda t: 0.1 * t), shot("coffee", lambda t: -0.1 * t), 1),
        dissolve(plain(200, 30, 30), plain(30, 30, 200), 1),
        barred(dissolve(B, C, 1), 16, 0),
    ],
    ids=["pans", "plain colours", "letterbox"],
)
def test_harder_dissolves(film):
    assert found(film) == [("dissolve", near(2))]


@every_rate
@pytest.mark.parametrize(
    "film",
    [
        fade(A, B, 1),
        fade(A, B, 0.5, at_s=2.06),
        fade(A, A, 1),
        fade(A, B, 1, hold_s=2),
        barred(fade(A, B, 2, level=255), 12, 0),
    ],
    ids=["black", "quick", "same scene", "long hold", "white in a letterbox"],
)
def test_a_fade_is_one_boundary_at_its_midpoint(film, rates):
    assert found(film, rates) == [("fade", near(2.03))]


def test_in_violent_action_only_other_colours_are_a_cut():
    assert found(cut(jolted("astronaut"), jolted("coffee")), length_s=3) == [("cut", 2)]
    assert found(jolted("astronaut"), length_s=3) == []


def test_a_new_picture_after_a_wipe_to_black_is_a_new_shot():
    assert found(cut(wiped, B, 2.4)) == [("fade", near(2))]


def test_a_plainer_cut_has_more_confidence_and_says_why():
    (plain_cut,), (slight,) = (
        scan(render(CUTS[n])).boundaries for n in ("two scenes", "a jump sideways")
    )
    assert 0.5 < slight.confidence < plain_cut.confidence <= 1
    assert slight.measured["difference"] < plain_cut.measured["difference"]
    (mix,) = scan(render(dissolve(A, B, 1))).boundaries
    assert mix.measured["length_s"] == pytest.approx(1, abs=0.2)


def figure_at(left: int) -> Film:
    def picture(time_s: float) -> np.ndarray:
        pixels = shot("coffee", lambda t: 0)(time_s)
        pixels[16:52, left : left + 14] = A(0)[16:52, 50:64]
        return pixels

    return picture


SLIPS = {
    "the view nudged": (CUTS["a jump sideways"], [("jump-cut", 2)]),
    "only a figure jumps": (cut(figure_at(20), figure_at(40)), [("jump-cut", 2)]),
    "a stray frame": (cut(A, cut(B, A, 2.01)), [("flash-frame", 2)]),
    "six stray frames": (cut(A, cut(B, A, 2.24)), [("flash-frame", 2)]),
    "a stray frame at a cut": (cut(A, cut(B, C, 2.01)), [("flash-frame", 2)]),
    "a black frame": (cut(A, cut(plain(0), A, 2.01)), [("flash-frame", 2)]),
    "an odd first frame": (cut(B, A, 0.01), [("flash-frame", 0)]),
    "a black first frame": (cut(plain(0), A, 0.01), []),
    "a short shot": (cut(A, cut(B, C, 2.24)), []),
    "another scene": (cut(A, B), []),
    "a shot size closer": (cut(A, shot("astronaut", zoom=2.5)), []),
    **{name: (SINGLE_TAKES[name], []) for name in ("flash", "flicker", "a lamp", "a subtitle")},
}


@pytest.mark.parametrize("name", SLIPS)
def test_slips(name):
    film, slips = SLIPS[name]
    assert [(s.kind, s.time_s) for s in scan(render(film, length_s=3)).slips] == slips


def test_the_first_frame_of_a_fast_pan_at_a_low_rate_is_no_flash_frame():
    assert scan(render(shot("coffee", lambda t: 2.4 * t), (6, 6), 2)).slips == []


def test_long_black_between_hard_cuts_is_a_shot():
    assert found(cut(A, cut(plain(0), B, 3), 1)) == [("cut", 1), ("cut", 3)]


@every_rate
def test_short_shots_and_mixed_transitions(rates):
    film = fade(dissolve(cut(cut(A, B, 0.5), C, 1), A, 0.75), B, 1, at_s=3.5)
    expected = [("cut", 0.5), ("cut", 1), ("dissolve", near(2)), ("fade", near(3.5))]
    assert found(film, rates, 5) == expected


def test_one_frame_a_shot_is_a_slide_show():
    assert found(cut(cut(A, B, 1), cut(C, A, 3)), (1, 1)) == [("cut", 1), ("cut", 2), ("cut", 3)]


def test_nothing_and_one_frame():
    assert found(A, length_s=0) == found(A, length_s=1 / 24) == []


def test_only_a_window_is_held():
    def watched() -> Iterator[Rendered]:
        yield from render(A, (8, 8), 40)
        assert sum(type(item) is Thumbnail for item in gc.get_objects()) < 40

    gc.collect()
    scan(watched())


@pytest.mark.parametrize("kind", CONTAINERS)
def test_decoded_files_and_a_cut_between_them(tmp_path, kind):
    pictures = [frame.pixels for frame in render(cut(A, B, 1), (10, 10), 2)]
    first = write_clip(tmp_path / f"1.{kind}", pictures)
    second = write_clip(tmp_path / f"2.{kind}", pictures[-1:])
    boundaries = scan(read_frames([first, second])).boundaries
    assert [(b.transition, b.time_s) for b in boundaries] == [("cut", 1), ("cut", pytest.approx(2))]
    assert boundaries[1].strength < 0.2 and 0.5 < boundaries[0].strength <= 1
