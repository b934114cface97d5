"""Hold the sound measures against planted faults, in made-up sound and in real tracks.

    python benchmarks/sound.py DATA

DATA holds `avgen/` and `footage/`. The speech figures are in `voices.py`.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import voices
from figures import Figure, auc, separation, share, show
from foley import (
    RATE,
    at_level,
    bouncing,
    clipped,
    filmed,
    holed,
    knock,
    laid,
    muffled,
    noisy,
    room,
    say,
    sound_of,
    tune,
)
from listening import Listening, grade

from cinegauge.media.reader import read_frames
from cinegauge.operators.sound.ambience import loudness_jump
from cinegauge.operators.sound.sync import sync
from cinegauge.operators.sound.track import track_of

SEEDS = range(200, 212)  # The thresholds were set on seeds below 100.
_LENGTH_S, _FRAME_RATE = 6.0, 24
_FAULTS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "5% of samples clipped": lambda wave: clipped(wave, 0.05),
    "white noise 15 dB down": lambda wave: noisy(wave, 15),
    "three dropouts of 0.25 s": lambda wave: holed(wave, [1.1, 2.6, 4.3], 0.25),
    "nothing above 3 kHz": lambda wave: muffled(wave, 3000),
}


def measure(data: Path) -> Iterator[Figure]:
    real = [*sorted(data.glob("avgen/videos/*/*")), *sorted(data.glob("footage/*"))]
    real = [path for path in real if sound_of(path).any()]
    with TemporaryDirectory() as folder:
        scratch = Path(folder) / "film.mp4"
        yield from voices.figures(data, scratch)
        yield from track_figures(real, scratch)


def track_figures(real: Sequence[Path], scratch: Path) -> Iterator[Figure]:
    tracks = {
        "made-up": [_scene(seed) for seed in SEEDS],
        "real": [_normalised(sound_of(path)[: 10 * RATE]) for path in real],
    }
    for kind, waves in tracks.items():
        yield from _fidelity(kind, waves, scratch)
    for kind, waves in tracks.items():
        yield from _ambience(kind, waves, scratch)
    yield from _sync(real, scratch)


def _normalised(wave: np.ndarray) -> np.ndarray:
    return wave * 0.7 / np.abs(wave).max()


def _scene(seed: int) -> np.ndarray:
    """A line in a room, and in every other one music too."""
    line = say(voices.ENGLISH[seed % len(voices.ENGLISH)], voices.PIPERS[seed % len(voices.PIPERS)])
    start_s = np.random.default_rng(seed).uniform(0.2, 3.5)
    music = tune(seed, _LENGTH_S) * 0.2 * (seed % 2)
    return laid(room(seed, _LENGTH_S, -48) + music, (start_s, line))


def _parted(what: str, measure: str, pairs: list[tuple[float, float]], beside: str) -> Figure:
    grades = np.median([[grade(measure, raw) for raw in pair] for pair in pairs], axis=0)
    ours = f"{separation([[pair] for pair in pairs])}; grades {grades[0]:g} and {grades[1]:g}"
    return Figure(what, len(pairs), ours, beside)


def _fidelity(kind: str, waves: list[np.ndarray], scratch: Path) -> Iterator[Figure]:
    def read(wave: np.ndarray) -> float:
        return Listening(filmed(scratch, wave)).read("fidelity").raw

    clean = list(map(read, waves))
    for name, plant in _FAULTS.items():
        faulty = list(map(plant, waves))
        peaks = auc(*([-np.abs(wave).max() for wave in lot] for lot in (waves, faulty)))
        pairs = list(zip(clean, map(read, faulty), strict=True))
        what = f"`sound_fidelity`, {kind} tracks, {name}"
        yield _parted(what, "fidelity", pairs, f"peak level: AUC {peaks:.2f}")


def _ambience(kind: str, waves: list[np.ndarray], scratch: Path) -> Iterator[Figure]:
    """An unbroken track against one that changes at the same point, which is its middle."""

    def read(wave: np.ndarray) -> tuple[float, float]:
        film = Listening(filmed(scratch, wave), [[], []])
        shots = [(shot.start_s, shot.end_s) for shot in map(film.stretch, (0, 1))]
        rise_lu = loudness_jump(track_of(film.viewing), *shots)
        return film.read("ambience", 0, 1).raw, -abs(rise_lu if rise_lu is not None else 99)

    def joined(wave: np.ndarray, rest: np.ndarray) -> np.ndarray:
        half = len(wave) // 2
        return np.concatenate([wave[:half], np.resize(rest, len(wave))[half:]])

    others = [at_level(waves[i - 3], 20 * np.log10(wave.std())) for i, wave in enumerate(waves)]
    clean = np.array(list(map(read, waves)))
    for name, rests in (("a 15 dB drop", [w * 0.178 for w in waves]), ("another track", others)):
        faulty = np.array(list(map(read, map(joined, waves, rests))))
        pairs = list(zip(clean[:, 0], faulty[:, 0], strict=True))
        beside = f"loudness jump alone: AUC {auc(clean[:, 1], faulty[:, 1]):.2f}"
        yield _parted(f"`ambience_continuity`, {kind} tracks, {name}", "ambience", pairs, beside)


def _sync(real: Sequence[Path], scratch: Path) -> Iterator[Figure]:
    """A bouncing ball and its knocks, over a real clip and its own sound."""
    backdrops = [(_pictures(path), at_level(sound_of(path), -34)) for path in real]
    errors_s, slips_s, pairs, invented = [], [], [], []
    for seed in SEEDS:
        rng = np.random.default_rng(seed)
        pictures, bed = backdrops[seed % len(backdrops)]
        hits_s, unrelated_s = (rng.uniform(0.45, 1.1, 6).cumsum() for _ in range(2))
        pictures, raws = bouncing(pictures, hits_s, _FRAME_RATE), []
        for slip_s in (0.0, rng.choice([-1, 1]) * rng.uniform(0.25, 0.6), None):
            knocks = [(s, knock(rng)) for s in (unrelated_s if slip_s is None else hits_s + slip_s)]
            film = Listening(filmed(scratch, laid(bed, *knocks), pictures, _FRAME_RATE))
            found_s = sync(film.viewing, (0.0, film.breakdown.duration_s)).offset_s
            if slip_s is None:
                invented.append(found_s is not None)
                continue
            raws.append(film.raw("sync"))
            slips_s.append(slip_s)
            errors_s.append(np.nan if found_s is None else abs(found_s - slip_s))
        pairs += [tuple(raws)] * (None not in raws)
    errors, decided = np.array(errors_s), ~np.isnan(errors_s)
    what = "`audio_sync`, planted knocks"
    yield Figure(f"{what}: decided", len(errors), share(decided))
    blind = f"always in sync: {np.mean(np.abs(slips_s)[decided] < 0.08):.2f}"
    yield Figure(f"{what}: right to 0.08 s", decided.sum(), share(errors[decided] < 0.08), blind)
    yield _parted(f"{what}, slipped 0.25 to 0.6 s", "sync", pairs, "chance: AUC 0.50")
    yield Figure(f"{what} at unrelated times: wrongly decided", len(invented), share(invented))
    own = [Listening(path).raw("sync") is not None for path in real]
    yield Figure("`audio_sync`, real clips as they are: decided", len(own), share(own))


def _pictures(path: Path) -> list[np.ndarray]:
    """Played frame for frame, to and fro until they are long enough."""
    count = round(_LENGTH_S * _FRAME_RATE)
    frames = [frame.thumbnail(128, 72) for frame in islice(read_frames([path]), count)]
    return [*frames, *frames[::-1]][:count]


def main() -> None:
    show(measure(Path(sys.argv[1])))


if __name__ == "__main__":
    main()
