"""A whole copy of a model in the Hugging Face cache. The hub is asked only for what it lacks.

The hub's client keeps a list of each revision's files, with their sizes, before it downloads
any. A copy is held against that list.
"""

import hashlib
import logging
from contextlib import suppress
from pathlib import Path

from huggingface_hub import constants, get_cached_repo_tree, hf_hub_download, snapshot_download
from huggingface_hub.errors import CachedRepoTreeNotFoundError, LocalEntryNotFoundError
from huggingface_hub.hf_api import RepoFile

from cinegauge.errors import ModelError, no_room

log = logging.getLogger(__name__)

# Repositories also hold ONNX exports and pickled weights, often many times the size.
_NEEDED = (".json", ".safetensors", ".txt", ".model", ".jinja")
_CONFIGS = ["config.json", "model_index.json"]


def whole_copy(name: str, revision: str | None = None, *, hashed: bool = False) -> Path:
    """Its folder, which is named for its revision. Files are told by size, or else `hashed`."""
    try:
        return _whole_copy(name, revision, hashed)
    except Exception as error:  # The hub client raises its own, httpx's and the system's.
        cause = next(iter(str(error).strip().splitlines()), type(error).__name__).rstrip(".")
        raise no_room(error, constants.HF_HUB_CACHE) or ModelError(
            f"Cannot fetch the model {name!r}: {cause}. Check the name and the connection, then "
            "run the command again. For a machine with none, see `cinegauge fetch --help`."
        ) from error


def _whole_copy(name: str, revision: str | None, hashed: bool) -> Path:
    # The local copy comes first, so that scores do not move when a publisher updates a model.
    folder, files = None, None
    with suppress(LocalEntryNotFoundError, CachedRepoTreeNotFoundError):
        found = snapshot_download(name, revision=revision, allow_patterns=[], local_files_only=True)
        folder = Path(found)
        files = get_cached_repo_tree(name, revision=folder.name)
    if folder and files is None and not hashed and any(folder.rglob("*.safetensors")):
        return folder  # An older client kept no list.
    if folder is None or files is None:
        revision = folder.name if folder else revision
        folder = Path(snapshot_download(name, revision=revision, allow_patterns=_CONFIGS))
        try:
            files = get_cached_repo_tree(name, revision=folder.name)
        except CachedRepoTreeNotFoundError as error:  # Offline, it hands back any folder it has.
            raise ValueError(f"the hub gave no list of files to hold {folder} against") from error
    for file in files:
        path = folder / file.path
        if path.suffix in _NEEDED and not _is_whole(path, file, hashed):
            _download(name, file, folder)
    return folder


def _download(name: str, file: RepoFile, folder: Path) -> None:
    # One by one in this thread, since the client's own threads would sit out a Ctrl-C.
    path = folder / file.path
    if damaged := path.exists():
        log.warning("%s is damaged, and is downloaded again.", path)
    elif path.suffix == ".safetensors":
        log.info("Downloading %s of %s, %.0f MB.", file.path, name, file.size / 1e6)
    # Unforced, the client may only link to a copy that it has, which may be damaged too.
    for forced in (True,) if damaged else (False, True):
        hf_hub_download(name, file.path, revision=folder.name, force_download=forced)
        if _is_whole(path, file, hashed=True):
            return
        path.unlink()  # Or it would later be taken on its size.
    raise ValueError(f"its {file.path} arrived damaged")


def _is_whole(path: Path, file: RepoFile, hashed: bool) -> bool:
    if not path.is_file() or path.stat().st_size != file.size:
        return False
    if not hashed or not path.is_symlink():
        return True
    # It links to a file that is named for its hash: git's if it is small, or else its SHA-256.
    named = path.readlink().name
    begun = hashlib.sha1(b"blob %d\0" % file.size) if len(named) == 40 else hashlib.sha256()
    with path.open("rb") as content:
        found = hashlib.file_digest(content, lambda: begun).hexdigest()
    return found == named or len(found) != len(named)  # A mirror may name them otherwise.
