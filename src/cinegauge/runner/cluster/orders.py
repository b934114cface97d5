"""A job packed for another machine, whose folders and networks are not the driver's."""

import io
import os
import socket
from contextlib import suppress
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

import cloudpickle

from cinegauge.errors import InputError
from cinegauge.media.layout import VIDEO_SUFFIXES
from cinegauge.models import hub
from cinegauge.runner.interface import Job


@dataclass(frozen=True)
class Order:
    work: bytes
    """The job and its cached records, pickled."""
    folder: Path
    """The driver's working directory."""
    video_sizes: dict[Path, int]
    checkpoints: dict[str, hub.Checkpoint]

    @classmethod
    def of(cls, job: Job[object], records: dict[str, bytes]) -> "Order":
        file = io.BytesIO()
        packer = _Packer(file)
        packer.dump((job, records))
        return cls(file.getvalue(), Path.cwd(), packer.video_sizes, hub.in_use())

    def settle_in(self) -> None:
        """Makes paths and model names mean in this process what they mean in the driver."""
        # Paths stay as they were typed, so that a message about one reads as it does in process.
        with suppress(OSError):  # Absolute paths work without it.
            os.chdir(self.folder)
        hub.pin(self.checkpoints)
        for path, size in self.video_sizes.items():
            if _video_size(self.folder / path) != size:
                raise InputError(
                    f"The Ray node {socket.gethostname()} does not have {self.folder / path} as "
                    "this machine does. Every node must see the same videos at the same paths."
                )


class _Packer(cloudpickle.Pickler):  # type: ignore[misc]
    """Finds a job's videos and checkpoints wherever it keeps them."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.video_sizes: dict[Path, int] = {}

    def reducer_override(self, value: object) -> Any:
        if isinstance(value, hub.Checkpoint):
            return _checkpoint_here, astuple(value)
        if isinstance(value, Path) and (size := _video_size(value)) is not None:
            self.video_sizes[value] = size
        return super().reducer_override(value)


def _checkpoint_here(name: str, revision: str, folder: Path) -> hub.Checkpoint:
    return hub.copy_here(hub.Checkpoint(name, revision, folder))


def _video_size(path: Path) -> int | None:
    """None for what is no video, or cannot be read."""
    if path.suffix.lower() not in VIDEO_SUFFIXES:
        return None
    try:
        with path.open("rb") as file:
            return file.seek(0, os.SEEK_END)
    except OSError:
        return None
