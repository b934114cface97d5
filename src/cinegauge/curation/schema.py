"""A take in the schema of MEV's own annotations, and as a script."""

from collections.abc import Mapping, Sequence
from typing import Any

from cinegauge.curation.records import (
    ATTRIBUTES,
    BOUNDARIES,
    CAPTIONS,
    EVENT_FIELDS,
    FLAGS,
    QUALITY,
    Entry,
    Event,
    Settings,
    Take,
)
from cinegauge.script.benchmarks.mev_annotations import tag_of
from cinegauge.store.memo import digest

Record = dict[str, Any]
GLOBAL_FIELDS = (*ATTRIBUTES, *CAPTIONS)
_NULLABLE = ("focus_shift", QUALITY, *FLAGS)


def mev_record(take: Take, file: str = "") -> Record:
    """`source_file`, `written_by` and `revision` are ours. An unwritten field is empty or null."""
    record = {
        "uuid": take.id,
        "source_file": file,
        "total_events": len(take.events),
        "global_prompt": _values(take.entries, GLOBAL_FIELDS),
        "events": [_event(take, number, e) for number, e in enumerate(take.events, start=1)],
        **_values(take.entries, [QUALITY]),
        "written_by": _authors(take.entries, [*GLOBAL_FIELDS, QUALITY, BOUNDARIES]),
    }
    return record | {"revision": digest(record)[:20]}


def clip_name(take: Take, number: int, event: Event) -> str:
    return f"{take.id}-{_clock(event.start_s)}-{_clock(event.end_s)}-seg{number}.mp4"


def split_of(sha256: str, settings: Settings) -> str:
    """By the file alone, so its takes stay together, and stay put when others come and go."""
    lot = int(digest(settings.seed, sha256)[:12], 16) / 16**12
    return "test" if lot < settings.test_share else "train"


def script_record(take: Take, split: str) -> Record | None:
    """None until every event has a caption."""
    told = mev_record(take)
    events = told["events"]
    if not (events and all(event["caption"] for event in events)):
        return None
    raised = [flag for flag in FLAGS if any(event[flag] for event in events)]
    return {
        "id": take.id,
        "story": told["global_prompt"]["middle_caption"],
        "events": [
            {"text": event["caption"], "start_s": event["start_time"], "end_s": event["end_time"]}
            for event in events
        ],
        "tags": [split, *map(tag_of, raised)],
    }


def _event(take: Take, number: int, event: Event) -> Record:
    return {
        "event_id": number,
        "start_time": event.start_s,
        "end_time": event.end_s,
        "duration": round(event.end_s - event.start_s, 3),
        "filename": clip_name(take, number, event),
        **_values(event.entries, [*EVENT_FIELDS, QUALITY]),
        "written_by": _authors(event.entries, [*EVENT_FIELDS, QUALITY]),
    }


def _values(entries: Mapping[str, Entry], names: Sequence[str]) -> Record:
    return {
        name: entries[name].value if name in entries else None if name in _NULLABLE else ""
        for name in names
    }


def _authors(entries: Mapping[str, Entry], names: Sequence[str]) -> dict[str, str]:
    return {name: entries[name].author for name in names if name in entries}


def _clock(time_s: float) -> str:
    seconds, milliseconds = divmod(round(time_s * 1000), 1000)
    return f"{seconds // 3600:02}.{seconds // 60 % 60:02}.{seconds % 60:02}.{milliseconds:03}"
