"""The `statistics` stage of `curate` against planted faults and planted copies.

    python benchmarks/sifting.py WORK [DATA]

The thresholds were set on rendered takes. DATA adds real clips, as a check.
"""

import sys
from fractions import Fraction
from pathlib import Path

import cv2
import numpy as np
from figures import Figure, share, show

import cinegauge
from cinegauge.judges.hosted.sampling import frames_at
from cinegauge.media.probe import probe
from cinegauge.synthetic import tampering
from cinegauge.synthetic.encoding import encode
from cinegauge.synthetic.improvising import CONDITIONS, draw_long_take
from cinegauge.synthetic.long_takes import long_take_pictures

SIZE, RATE, LENGTH_S = (320, 180), 12, 5.0
RENDERED = 20


def each(change):
    return lambda frames: [change(frame) for frame in frames]


def graded(gain=1.0, lift=0.0, gamma=1.0):
    curve = np.clip(255 * (np.arange(256) / 255) ** gamma * gain + lift, 0, 255).astype(np.uint8)
    return each(lambda frame: curve[frame])


FAULTS = {
    "black for a third": lambda frames: frames[:40] + graded(0)(frames[40:]),
    "frozen for 80%": lambda frames: frames[:12] + frames[12:13] * 48,
    "blurred by 1.5% of the height": each(lambda frame: tampering.blurred(frame, 0, 0.015)),
    "at 15% of its brightness": graded(0.15),
    "burnt out": graded(3, 90),
}
COPIES = {
    "smaller, in VP8": each(
        lambda frame: cv2.resize(frame, (224, 126), None, 0, 0, cv2.INTER_AREA)
    ),
    "at two thirds of the rate": lambda frames: [frames[int(i * 1.5)] for i in range(40)],
    "trimmed by 15%": lambda frames: frames[5:-4],
    "graded": graded(0.9, 10, 1.2),
    "with a logo": each(lambda f: cv2.rectangle(f.copy(), (270, 8), (312, 24), (255,) * 3, -1)),
    "with bars": each(lambda frame: tampering.letterboxed(frame, 0)),
}
OTHERS = {"played backwards from halfway": lambda frames: frames[:30] + frames[29::-1]}


def rendered():
    for seed, conditions in zip(range(RENDERED), [*CONDITIONS] * RENDERED, strict=False):
        take = draw_long_take(seed, events=3, lengths_s=(1.7, 2.5), conditions=conditions)
        yield list(long_take_pictures(take, SIZE, RATE))[: round(LENGTH_S * RATE)]


def real(data):
    folders = "storyeval/videos", "shotdirector/videos", "footage"
    paths = [path for folder in folders for path in sorted((data / folder).rglob("*.mp4"))]
    for path in [path for path in paths if probe([path]).duration_s >= LENGTH_S][::2]:
        frames = frames_at([path], np.arange(LENGTH_S * RATE) / RATE)
        yield [frame.thumbnail(*SIZE) for frame in frames]


def plant(films, folder):
    """A folder for each kind. One of copies holds the originals too."""
    for number, frames in enumerate(films):
        for kind, change in {"original": list, **FAULTS, **COPIES, **OTHERS}.items():
            path = folder / kind / f"{number}-b.{'webm' if 'VP8' in kind else 'mp4'}"
            if not path.exists():
                made = change(frames)
                encode(
                    made, None, path, made[0].shape[1::-1], Fraction(8 if "rate" in kind else RATE)
                )
            if kind in COPIES | OTHERS and not (link := path.with_name(f"{number}-a.mp4")).exists():
                link.symlink_to(folder / "original" / f"{number}-b.mp4")


def reasons(folder):
    """For each film, why its videos were rejected."""
    out, found = folder.with_name(f"{folder.name} set"), {}
    for video in cinegauge.curate(
        folder, out, until="statistics", limits={"min_lines": 0}
    ).candidates():
        why = video.rejection.reason if video.rejection else video.error
        found.setdefault(video.file.partition("-")[0], []).extend(filter(None, [why]))
    return found


def figures(name, folder):
    originals = reasons(folder / "original")
    sound = [film for film, why in originals.items() if not why]
    lost = ", ".join(why for own in originals.values() for why in own)
    passed = share([not why for why in originals.values()])
    yield Figure(f"{name}: originals that pass", len(originals), passed, lost)
    for kind in FAULTS | COPIES | OTHERS:
        found = reasons(folder / kind)
        hits = [bool(found[f]) if kind in FAULTS else "near-duplicate" in found[f] for f in sound]
        what = "rejected" if kind in FAULTS else "taken for a near-duplicate"
        yield Figure(f"{name}, {kind}: {what}", len(sound), share(hits))


def main(work, data=None):
    sources = {"Rendered": rendered()} | ({"Real": real(Path(data))} if data else {})
    for name, films in sources.items():
        plant(films, folder := Path(work).absolute() / name)
        show(figures(name, folder))


if __name__ == "__main__":
    main(*sys.argv[1:])
