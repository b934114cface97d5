"""The copies that raters get. Every one is encoded afresh, so none keeps a word of its source."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile
from pathlib import Path

from PIL import Image

from cinegauge.media.playable import write_playable
from cinegauge.media.probe import probe
from cinegauge.media.reader import read_frames
from cinegauge.media.writing import in_one_piece
from cinegauge.operators.picture import Picture
from cinegauge.store.memo import Memo, NotCachedError
from cinegauge.study.store import poster_of

_POSTER_AT = 0.25  # Of the length: past a fade from black, and seldom on a cut.


@dataclass(frozen=True)
class Printing:
    """The job of making one print, whose result is its length in seconds."""

    paths: Sequence[Path]
    out: Path
    size: tuple[int, int] | None = None
    mute: bool = False
    shelves: tuple[str, ...] = ()

    def __call__(self, memo: Memo) -> float:
        if memo.emit is None:
            raise NotCachedError  # Only a worker may decode a user's file.
        return self.make()

    def make(self) -> float:
        if not self.out.exists():
            write_playable(self.paths, self.out, self.size, self.mute)
        duration_s = probe([self.out]).duration_s
        if not poster_of(self.out).exists():
            _write_poster(self.out, _POSTER_AT * duration_s)
        return duration_s


def _write_poster(film: Path, time_s: float) -> None:
    frame = next(dropwhile(lambda f: f.time_s + f.duration_s < time_s, read_frames([film])))
    picture = Picture.of(Image.fromarray(frame.thumbnail(frame.width, frame.height)))
    with in_one_piece(poster_of(film)) as file:
        file.write_bytes(picture.jpeg)
