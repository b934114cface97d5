"""The line that installs one of our extras, as this copy was itself installed.

cinegauge is on no package index, so its bare name could fetch a stranger's package.
"""

import json
import shlex
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from packaging.requirements import Requirement


def install_line(extra: str) -> str:
    if target := _from_origin(extra):
        return shlex.join(["pip", "install", *target])
    return portable_install_line(extra)


def portable_install_line(extra: str) -> str:
    """By the extra's own requirements, and so with no path of this machine."""
    try:
        requirements = map(Requirement, metadata.requires("cinegauge") or ())
    except metadata.PackageNotFoundError:  # A checkout that is only on the path.
        return f"pip install '.[{extra}]'"
    own = [r for r in requirements if r.marker and r.marker.evaluate({"extra": extra})]
    return shlex.join(["pip", "install", *(f"{r.name}{r.specifier}" for r in own)])


def _from_origin(extra: str) -> list[str] | None:
    """Pip's arguments for the folder, wheel or commit that it recorded, if that is still there."""
    try:
        origin = json.loads(metadata.distribution("cinegauge").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return None
    url = urlsplit(origin.get("url", ""))
    has_secret = url.query or url.password or url.username not in (None, "git")
    if not url.scheme or has_secret or "subdirectory" in origin:
        return None
    path = Path(url2pathname(url.path))
    if url.scheme == "file" and not path.exists():
        return None
    if origin.get("dir_info", {}).get("editable"):
        return ["-e", f"{path}[{extra}]"]
    if vcs := origin.get("vcs_info"):
        hosted = url._replace(netloc=url.netloc or "localhost").geturl()  # As older pips ask.
        return [f"cinegauge[{extra}] @ {vcs['vcs']}+{hosted}@{vcs['commit_id']}"]
    return [f"cinegauge[{extra}] @ {origin['url']}"]
