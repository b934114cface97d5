"""Knowing a file by its content."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cinegauge.errors import VideoError
from cinegauge.operators.breakdown import Reel
from cinegauge.store.memo import Memo


@dataclass(frozen=True)
class HashingJob:
    """A file that has not been touched since is not read again."""

    path: Path

    @property
    def shelves(self) -> tuple[str, ...]:
        return (f"file {self.path}",)

    def __call__(self, memo: Memo) -> str:
        try:
            found = self.path.stat()
        except OSError as error:
            raise VideoError(f"{self.path}: {error.strerror}") from error
        key = ("sha256", str(self.path), found.st_size, found.st_mtime_ns, found.st_ctime_ns)
        return memo.on(self.shelves[0]).recall(key, str, partial(_hashed, self.path))


def _hashed(path: Path) -> str:
    return Reel.of([path]).sha256[0]
