"""What a script's id says in MEV's terms, and the keys that MEV's video names begin with."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from cinegauge.script.model import Script

_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_RECORD_ID = re.compile(r"(.+)_(e[0-9]+-e[0-9]+)_v([0-9]+)")
_KEY_TAG = "mev:"


@dataclass(frozen=True)
class MevId:
    """A source video, and the range of its events and the prompt variant if those are known."""

    uuid: str
    event_range: str | None = None
    variant_id: int | None = None

    @property
    def key(self) -> str:
        """`<uuid>_e1-e4_v5`, as far as the parts are known."""
        variant = None if self.variant_id is None else f"v{self.variant_id}"
        return "_".join(filter(None, [self.uuid, self.event_range, variant]))


def mev_identity(script_id: str) -> MevId | None:
    """The parts of a record's id, or the uuid of an annotated video. None for any other id."""
    if record := _RECORD_ID.fullmatch(script_id):
        return MevId(record[1], record[2], int(record[3]))
    return MevId(script_id) if _UUID.fullmatch(script_id) else None


def mev_aliases(scripts: Iterable[Script]) -> dict[str, str]:
    """The id of each script with events, by the key under which MEV would name its videos."""
    return {_key(script): script.id for script in scripts if script.events}


def key_tags(script_id: str, event_count: int, identity: MevId) -> list[str]:
    """A tag that carries a key into the native form, where the id alone would give another."""
    return [] if identity == _implied(script_id, event_count) else [_KEY_TAG + identity.key]


def _key(script: Script) -> str:
    stated = (tag.removeprefix(_KEY_TAG) for tag in script.tags if tag.startswith(_KEY_TAG))
    return next(stated, None) or _implied(script.id, len(script.events)).key


def _implied(script_id: str, event_count: int) -> MevId:
    identity = mev_identity(script_id)
    return identity if identity and identity.event_range else MevId(script_id, f"e1-e{event_count}")
