"""The copies that raters get. Every one is encoded afresh, so none keeps a word of its source."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import dropwhile
from pathlib import Path

from PIL import Image

from cinegauge.media.playable import write_playable
from cinegauge.media.probe import probe
from cinegauge.media.reader import read_frames
from cinegauge.media.source import open_source
from cinegauge.media.writing import in_one_piece
from cinegauge.operators.picture import Picture
from cinegauge.store.memo import Memo, NotCachedError
from cinegauge.store.outputs import save
from cinegauge.study.store import MEDIA, frames_of, poster_of

_POSTER_AT = 0.25  # Of the length: past a fade from black, and seldom on a cut.


@dataclass(frozen=True)
class Printing:
    """The job of making one print, whose result is its length in seconds."""

    paths: Sequence[Path]
    out: Path
    size: tuple[int, int] | None = None
    mute: bool = False
    shelves: tuple[str, ...] = ()
    span: tuple[float, float] | None = None
    list_frames: bool = False

    def __call__(self, memo: Memo) -> float:
        if memo.emit is None:
            raise NotCachedError  # Only a worker may decode a user's file.
        return self.make()

    def make(self) -> float:
        if not self.out.exists():
            write_playable(self.paths, self.out, self.size, self.mute, self.span)
        duration_s = probe([self.out]).duration_s
        if not poster_of(self.out).exists():
            _write_poster(self.out, _POSTER_AT * duration_s)
        if self.list_frames:
            _write_frame_times(self.out)
        return duration_s


def print_references(pictures: Mapping[str, Picture], study: Path) -> dict[str, str]:
    """Each slot's file in the study's `media`."""
    names = {slot: f"{picture.digest[:32]}.jpg" for slot, picture in pictures.items()}
    for slot, picture in pictures.items():
        save(study / MEDIA / names[slot], picture.jpeg)
    return names


def frame_times_s(film: Path) -> list[float]:
    return list(json.loads(frames_of(film).read_bytes()))


def _write_frame_times(film: Path) -> None:
    """The print's own, which are the ones that a browser goes by."""
    with open_source(film) as source:
        packets = source.packets(source.picture)
        times_s = sorted(round(float(p.pts * p.time_base), 6) for p in packets if p.pts is not None)
    with in_one_piece(frames_of(film)) as file:
        file.write_text(json.dumps(times_s))


def _write_poster(film: Path, time_s: float) -> None:
    frame = next(dropwhile(lambda f: f.time_s + f.duration_s < time_s, read_frames([film])))
    picture = Picture.of(Image.fromarray(frame.thumbnail(frame.width, frame.height)))
    with in_one_piece(poster_of(film)) as file:
        file.write_bytes(picture.jpeg)
