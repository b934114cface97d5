"""What is in a video: its shots, and how each one is entered."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from cinegauge.errors import VideoError
from cinegauge.media.info import VideoInfo
from cinegauge.media.probe import probe
from cinegauge.media.source import require_file
from cinegauge.operators import cuts
from cinegauge.operators.watching import Screen, Watch
from cinegauge.store.memo import Memo, digest, file_digest

_READER_VERSION = 2


@dataclass(frozen=True)
class Reel:
    """A film on disk, known by its content: one file, or one for each shot."""

    paths: tuple[Path, ...]
    sha256: tuple[str, ...]

    @classmethod
    def of(cls, paths: Sequence[Path]) -> "Reel":
        for path in filter(Path.exists, paths):
            require_file(path)
        try:
            return cls(tuple(paths), tuple(file_digest(path) for path in paths))
        except OSError as error:
            raise VideoError(f"{error.filename}: {error.strerror}") from error

    @property
    def digest(self) -> str:
        """Stands for the decoded frames in every key, so it moves with the reader too."""
        return digest(_READER_VERSION, self.sha256)

    @property
    def info_shelf(self) -> str:
        """Apart from the film's other records, so that a check does not load its frames."""
        return f"info {self.digest}"

    @property
    def shelves(self) -> tuple[str, ...]:
        return self.digest, self.info_shelf


class FoundShot(BaseModel):
    start_s: float
    end_s: float
    transition: str | None
    """How the shot is entered: `cut`, `dissolve` or `fade`. None for the first shot."""
    seamless: bool = False
    """True when a new file starts the shot, and its picture runs straight on from the last."""
    confidence: float | None = None
    """That a shot starts here, from 0.5 to 1. None for the first shot."""
    measured: dict[str, float] = {}
    """The numbers behind the transition."""


class Breakdown(VideoInfo, BaseModel):
    shots: list[FoundShot]
    slips: list[cuts.Slip] = []
    """Jump cuts and flash frames, whether or not a shot starts there."""


def video_info(memo: Memo, reel: Reel) -> VideoInfo:
    key = ("info", reel.digest)
    return memo.on(reel.info_shelf).recall(key, VideoInfo, lambda: probe(reel.paths))


def break_down(memo: Memo, reel: Reel, watches: Sequence[Watch[Any]] = ()) -> Breakdown:
    """Finds the shots, and shows the same pass over the frames to `watches`."""
    info = video_info(memo, reel)
    shelf = memo.on(reel.digest)
    screen = Screen(shelf, reel.digest, reel.paths, watches)
    key = ("cuts", cuts.VERSION, reel.digest)
    scan = shelf.recall(key, cuts.Scan, lambda: cuts.scan(screen.frames))
    screen.finish()
    boundaries = scan.boundaries
    edges_s = [0.0, *(boundary.time_s for boundary in boundaries), info.duration_s]
    shots = [
        FoundShot(
            start_s=round(start_s, 3),
            end_s=round(end_s, 3),
            transition=entry.transition if entry else None,
            seamless=bool(entry and entry.transition == "cut" and entry.strength < cuts.MIN_CUT),
            confidence=entry.confidence if entry else None,
            measured=entry.measured if entry else {},
        )
        for (start_s, end_s), entry in zip(pairwise(edges_s), [None, *boundaries], strict=True)
    ]
    return Breakdown(**info.model_dump(), shots=shots, slips=scan.slips)
