"""MEV's records: prompts, each one wording of a range of a source video's events."""

import re
from collections.abc import Sequence
from pathlib import Path

from pydantic import AliasChoices, Field

from cinegauge.errors import InputError
from cinegauge.script.benchmarks import mev_annotations
from cinegauge.script.benchmarks.mev_annotations import AnnotatedEvent, flag_tags, timed
from cinegauge.script.benchmarks.source import Benchmark, Placed, Shape, Source, Text
from cinegauge.script.files import read_records
from cinegauge.script.mev_ids import MevId, key_tags
from cinegauge.script.records import Record

_OWN_KEYS = ("event_range", "event_ids", "event_count", "event_captions", "prompt_variant_id")
_HEADING = re.compile(r"^\s*\[(global|event) ?\d*\]", re.MULTILINE | re.IGNORECASE)
_RANGE = re.compile(r"e([0-9]{1,6})-e([0-9]{1,6})")


class _Prompt(Shape):
    id: str = ""
    uuid: Text
    prompt_variant_id: int = Field(ge=0)
    prompt_variant_name: str = ""
    event_range: str = ""
    event_ids: list[int] = Field(default_factory=list)
    event_count: int | None = None
    prompt: str = Field("", validation_alias=AliasChoices("prompt", "text"))
    global_caption: str = ""
    event_captions: list[Text] = Field(default_factory=list)


class _Annotations:
    """The events of each annotated video, by their ids."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.videos: dict[str, dict[int, AnnotatedEvent]] = {}
        source = Source(path, read_records(path))
        recognises = mev_annotations.BENCHMARK.recognises
        if not any(isinstance(value, dict) and recognises(value) for _, value in source.values):
            raise InputError(f"{path} is not a file of MEV annotations: it lists no 'videos'")
        for place, video in mev_annotations.annotated_videos(source):
            if video.uuid in self.videos:
                raise InputError(f"{path}, {place}: an earlier video has the same uuid")
            self.videos[video.uuid] = {event.event_id: event for event in video.events}

    def events(self, uuid: str, event_ids: Sequence[int]) -> list[AnnotatedEvent]:
        if uuid not in self.videos:
            raise InputError(f"the uuid {uuid!r} is not in {self.path}")
        known = self.videos[uuid]
        if absent := [event_id for event_id in event_ids if event_id not in known]:
            raise InputError(
                f"event {absent[0]} of {uuid!r} is not in {self.path}, "
                f"which has {', '.join(map(str, known))}"
            )
        return [known[event_id] for event_id in event_ids]


def _recognises(record: Record) -> bool:
    return sum(key in record for key in ("uuid", *_OWN_KEYS)) > 1


def _read(source: Source) -> Placed:
    annotations = _Annotations(source.annotations) if source.annotations else None
    places: dict[MevId, str] = {}
    for place, value in source.by_line():
        with source.at(place):
            identity, record = _record(_Prompt.model_validate(value), annotations)
            if identity in places:
                raise InputError(
                    f"the record on {places[identity]} is also {identity.key}, "
                    "so their videos would have the same names"
                )
        places[identity] = place
        yield place, record


def _record(prompt: _Prompt, annotations: _Annotations | None) -> tuple[MevId, Record]:
    story, captions = _captions(prompt)
    event_ids = _event_ids(prompt, len(captions))
    identity = MevId(prompt.uuid, f"e{event_ids[0]}-e{event_ids[-1]}", prompt.prompt_variant_id)
    script_id = prompt.id or identity.key
    events = annotations.events(prompt.uuid, event_ids) if annotations else []
    tags = [prompt.prompt_variant_name, *flag_tags(events)]
    return identity, {
        "id": script_id,
        "story": story,
        "events": timed(captions, events) if events else captions,
        "tags": [*filter(None, tags), *key_tags(script_id, len(captions), identity)],
        "cast": {},  # As in the annotations.
    }


def _captions(prompt: _Prompt) -> tuple[str, list[str]]:
    """The global caption and each event's, from their own keys or from the prompt's blocks."""
    _, *pieces = _HEADING.split(prompt.prompt)
    blocks: dict[str, list[str]] = {"global": [], "event": []}
    for heading, text in zip(pieces[::2], pieces[1::2], strict=True):
        blocks[heading.lower()].append(text.strip())
    captions = prompt.event_captions or blocks["event"]
    if not captions:
        raise InputError("the record has no 'event_captions', and no [event1] block in its prompt")
    return prompt.global_caption or " ".join(blocks["global"]), captions


def _event_ids(prompt: _Prompt, count: int) -> list[int]:
    """The chosen events. A record may state them in three ways, which must agree."""
    event_ids = prompt.event_ids
    if prompt.event_range:
        ends = _RANGE.fullmatch(prompt.event_range)
        if not ends:
            raise InputError(f"the event_range {prompt.event_range!r} is not like 'e1-e4'")
        first, last = int(ends[1]), int(ends[2])
        if event_ids and (event_ids[0], event_ids[-1]) != (first, last):
            raise InputError(f"the event_ids {event_ids} do not span {prompt.event_range}")
        event_ids = event_ids or list(range(first, last + 1))
    elif not event_ids:
        event_ids = list(range(1, count + 1))
    for stated in (len(event_ids), prompt.event_count):
        if stated not in (None, count):
            raise InputError(f"the record names {stated} events, but has captions for {count}")
    if event_ids != sorted(set(event_ids)):
        raise InputError(f"the event_ids {event_ids} must rise")
    return event_ids


BENCHMARK = Benchmark(_recognises, _read)
