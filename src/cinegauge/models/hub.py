"""Which weights a model name stands for, found without loading them."""

import hashlib
import os
import socket
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Literal

from cinegauge.errors import ModelError

Precision = Literal["float32", "bfloat16"]

SMOLVLM = "HuggingFaceTB/SmolVLM2-500M-Video-Instruct"
SIGLIP = "google/siglip2-base-patch16-224"
DINO = "facebook/dinov2-small"
DETR = "facebook/detr-resnet-50"
WHISPER = "openai/whisper-small"


@dataclass(frozen=True)
class Checkpoint:
    name: str
    revision: str
    folder: Path

    @property
    def identity(self) -> str:
        return f"{self.name}@{self.revision}"

    @property
    def size_bytes(self) -> int:
        return sum(path.stat().st_size for path in self.folder.rglob("*") if path.is_file())


_in_use: dict[str, Checkpoint] = {}


def checkpoint(name: str) -> Checkpoint:
    """The copy of `name` on this machine, downloaded on first use. A folder is used as it is."""
    if name not in _in_use:
        is_own = Path(name).is_dir()
        _in_use[name] = _own_checkpoint(Path(name).resolve()) if is_own else _fetched(name)
    return copy_here(_in_use[name])


def verified(name: str) -> Checkpoint:
    """As `checkpoint`, but every file is held against its hash, and mended if it differs."""
    return checkpoint(name) if Path(name).is_dir() else _fetched(name, hashed=True)


def in_use() -> dict[str, Checkpoint]:
    """What each name has stood for so far in this process."""
    return dict(_in_use)


def pin(checkpoints: Mapping[str, Checkpoint]) -> None:
    """Makes each name stand for what it does in another process, whatever is newest here."""
    _in_use.update(checkpoints)


@cache
def copy_here(source: Checkpoint) -> Checkpoint:
    """The same weights as `source`, whose folder may be another machine's."""
    if os.access(source.folder, os.R_OK):
        return source
    if source.folder.name != source.revision:  # As the hub names its folders.
        raise ModelError(f"The model folder {source.folder} is not on {socket.gethostname()}.")
    return _fetched(source.name, source.revision)


@cache
def packaged(package: str, folder: str) -> Checkpoint:
    """Weights that their makers ship inside a Python package, which is not imported."""
    try:
        found = metadata.distribution(package)
    except metadata.PackageNotFoundError:
        raise ModelError(f"The package {package!r} is not installed.") from None
    return Checkpoint(package, found.version, Path(str(found.locate_file(folder))))


def _fetched(name: str, revision: str | None = None, hashed: bool = False) -> Checkpoint:
    from cinegauge.models.downloads import whole_copy  # The hub's client is slow to import.

    folder = whole_copy(name, revision, hashed=hashed)
    return Checkpoint(name, folder.name, folder)


def _own_checkpoint(folder: Path) -> Checkpoint:
    # Hashing gigabytes on every run is too slow, and saving new weights always moves these.
    files = sorted(path for path in folder.iterdir() if path.is_file())
    listing = [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in files]
    return Checkpoint(folder.name, hashlib.sha256(repr(listing).encode()).hexdigest()[:40], folder)
