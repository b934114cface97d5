"""Where a suite's reference images may come from. Nothing else here uses the network."""

import hashlib
import io
import os
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from cinegauge.errors import InputError

TIMEOUT_S = 30.0
DEADLINE_S = 120.0
MAX_BYTES = 50 * 2**20
_SUFFIXES = {
    "PNG": ".png",
    "JPEG": ".jpg",
    "MPO": ".jpg",
    "WEBP": ".webp",
    "GIF": ".gif",
    "BMP": ".bmp",
    "TIFF": ".tif",
    "AVIF": ".avif",
}


def is_remote(reference: str) -> bool:
    """Whether a reference is an http(s) URL, and not a file."""
    return reference.lower().startswith(("http://", "https://"))


def require_inside(slot: str, reference: str, homes: Sequence[Path]) -> None:
    """A stranger's suite must not put a private picture in a report, or before a rater or judge."""
    shared = filter(None, os.environ.get("CINEGAUGE_REFERENCES", "").split(os.pathsep))
    folders = [folder.resolve() for folder in (*homes, *map(Path, shared))]
    if not is_remote(reference) and not any(map(Path(reference).is_relative_to, folders)):
        raise InputError(
            f"the reference {slot!r} leads to {reference}, outside {folders[0]}; move the picture "
            "there, or name its folder in CINEGAUGE_REFERENCES"
        )


def fetched_reference(url: str, folder: Path) -> Path | None:
    """The image saved for `url`, if it has been fetched."""
    return next(iter(sorted(folder.glob(f"{_stem(url)}.*"))), None)


def fetch_reference(url: str, folder: Path) -> Path:
    """Downloads the image at `url` into `folder`, unless it is already there."""
    if saved := fetched_reference(url, folder):
        return saved
    if not is_remote(url):
        raise _failure(url, "only http and https URLs can be fetched")
    data = _download(url)
    path = folder / (_stem(url) + _image_suffix(url, data))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            partial = Path(scratch, path.name)
            partial.write_bytes(data)
            partial.replace(path)
    except OSError as error:
        raise _failure(url, f"cannot save it in {folder}: {error.strerror}") from None
    return path


def _stem(url: str) -> str:
    return hashlib.sha256(url.encode()).hexdigest()[:32]


def _download(url: str) -> bytes:
    import httpx

    data, deadline = bytearray(), time.monotonic() + DEADLINE_S
    try:
        with httpx.stream("GET", url, timeout=TIMEOUT_S, follow_redirects=True) as response:
            if not response.is_success:
                hint = "; a signed link may have expired" if response.status_code == 403 else ""
                raise _failure(url, f"the server answered {response.status_code}{hint}")
            for chunk in response.iter_bytes():
                data += chunk
                if len(data) > MAX_BYTES:
                    raise _failure(url, f"it is larger than {MAX_BYTES / 2**20:g} MiB")
                if time.monotonic() > deadline:
                    raise _failure(url, f"it took longer than {DEADLINE_S:g} s")
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        # httpx may quote the whole URL, so neither its message nor its traceback is passed on.
        raise _failure(url, f"the request failed ({type(error).__name__})") from None
    return bytes(data)


def _image_suffix(url: str, data: bytes) -> str:
    from PIL import Image

    try:
        with Image.open(io.BytesIO(data)) as image:
            suffix = _SUFFIXES[image.format or ""]
            image.load()
    except (OSError, KeyError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise _failure(url, "it is not a readable image") from None
    return suffix


def _failure(url: str, cause: str) -> InputError:
    """The query and the user name of a signed URL are secrets."""
    try:
        parts = urlsplit(url)
        shown = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
    except ValueError:
        shown = "a malformed URL"
    return InputError(f"cannot fetch the reference {shown}: {cause}")
