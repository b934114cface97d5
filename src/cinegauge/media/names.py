"""Which script and sample a video, or a folder of shots, is named for."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path

from cinegauge.media.mev_names import is_record_id, take_of

Answer = tuple[str, int]
"""A script's id and a sample's number."""

_SAMPLE_NAME = re.compile(r"(.+)-([0-9]+)")


class Names:
    """The names that a suite's videos may have."""

    def __init__(self, script_ids: Sequence[str], aliases: Mapping[str, str]) -> None:
        self._ids = {normal(script): script for script in script_ids}
        self.scripts = list(self._ids.values())
        aliased = set(aliases.values())
        self._mev = {
            key: own for key, own in self._ids.items() if is_record_id(key) and own not in aliased
        }
        self._mev |= {normal(key): own for key, own in aliases.items() if normal(own) in self._ids}
        self._known: dict[Path, Answer | None] = {}

    def identify(self, entry: Path) -> Answer | None:
        if entry not in self._known:
            self._known[entry] = self._identify(entry)
        return self._known[entry]

    def is_plain(self, entry: Path) -> bool:
        """Whether the entry is named for a script by its id."""
        return self._by_id(entry) is not None

    def _identify(self, entry: Path) -> Answer | None:
        plain = self._by_id(entry)
        take = take_of(entry, plain is not None) if self._mev and not entry.is_dir() else None
        if take is None:
            return plain
        script = next((self._mev[key] for key in map(normal, take.keys) if key in self._mev), None)
        if script is None:
            # A sidecar that names other events overrules an id; a mere look of MEV's does not.
            return None if entry.with_suffix(".json").is_file() else plain
        return script, take.seed

    def _by_id(self, entry: Path) -> Answer | None:
        """An exact id wins over `<id>-<n>`."""
        name = normal(entry.name if entry.is_dir() else entry.stem)
        if name in self._ids:
            return self._ids[name], 0
        numbered = _SAMPLE_NAME.fullmatch(name)
        if numbered and numbered[1] in self._ids:
            return self._ids[numbered[1]], int(numbered[2])
        return None


def normal(name: str) -> str:
    """macOS stores `é` as two code points, and most editors write one."""
    return unicodedata.normalize("NFC", name)
