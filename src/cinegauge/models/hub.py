"""Which weights a model name stands for, found without loading them."""

import hashlib
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Literal

from huggingface_hub import snapshot_download
from huggingface_hub.errors import LocalEntryNotFoundError

from cinegauge.errors import ModelError

Precision = Literal["float32", "bfloat16"]

SMOLVLM = "HuggingFaceTB/SmolVLM2-500M-Video-Instruct"
SIGLIP = "google/siglip2-base-patch16-224"
DINO = "facebook/dinov2-small"
DETR = "facebook/detr-resnet-50"
WHISPER = "openai/whisper-small"

# Repositories also hold ONNX exports and pickled weights, often many times the size.
_NEEDED = ["*.json", "*.safetensors", "*.txt", "*.model", "*.jinja"]


@dataclass(frozen=True)
class Checkpoint:
    name: str
    revision: str
    folder: Path

    @property
    def identity(self) -> str:
        return f"{self.name}@{self.revision}"


@cache
def checkpoint(name: str) -> Checkpoint:
    """The copy of `name` on this machine, downloaded on first use. A folder is used as it is."""
    if Path(name).is_dir():
        return _own_checkpoint(Path(name).resolve())
    try:
        folder = _snapshot(name)
    except Exception as error:  # The hub client raises its own, httpx's and the system's.
        raise ModelError(
            f"Cannot fetch the model {name!r}: {str(error).splitlines()[0]} "
            "Check the name and the connection, then run the command again."
        ) from error
    return Checkpoint(name, folder.name, folder)


@cache
def packaged(package: str, folder: str) -> Checkpoint:
    """Weights that their makers ship inside a Python package, which is not imported."""
    try:
        found = metadata.distribution(package)
    except metadata.PackageNotFoundError:
        raise ModelError(f"The package {package!r} is not installed.") from None
    return Checkpoint(package, found.version, Path(str(found.locate_file(folder))))


def _snapshot(name: str) -> Path:
    # The local copy comes first, so that scores do not move when a publisher updates a model.
    try:
        return Path(snapshot_download(name, allow_patterns=_NEEDED, local_files_only=True))
    except LocalEntryNotFoundError:
        return Path(snapshot_download(name, allow_patterns=_NEEDED))


def _own_checkpoint(folder: Path) -> Checkpoint:
    # Hashing gigabytes on every run is too slow, and saving new weights always moves these.
    files = sorted(path for path in folder.iterdir() if path.is_file())
    listing = [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in files]
    return Checkpoint(folder.name, hashlib.sha256(repr(listing).encode()).hexdigest()[:40], folder)
