"""MEV's annotations: source videos, each a long take that is cut into timed events."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import inf

from cinegauge.errors import InputError
from cinegauge.script.benchmarks.source import Benchmark, Placed, Shape, Source, Text, holds
from cinegauge.script.mev_ids import MevId, key_tags
from cinegauge.script.records import Record


class _Flags(Shape):
    has_appearance: bool | None = None
    has_disappearance: bool | None = None
    has_camera_motion: bool | None = None
    is_multi_person: bool | None = None
    has_environmental_change: bool | None = None
    has_lighting_change: bool | None = None
    has_animal: bool | None = None
    has_cooking: bool | None = None
    has_sports: bool | None = None
    has_travel: bool | None = None
    has_child: bool | None = None


class AnnotatedEvent(_Flags):
    event_id: int
    caption: str = ""
    filename: str = ""
    start_time: float | None = None
    end_time: float | None = None
    duration: float | None = None

    @property
    def duration_s(self) -> float:
        seconds = self.duration
        if seconds is None:
            if self.start_time is None or self.end_time is None:
                raise InputError(f"event {self.event_id} has no duration, nor a start and an end")
            seconds = self.end_time - self.start_time
        if not 0 < seconds < inf:
            raise InputError(f"event {self.event_id} lasts {seconds:g} s; it needs more than 0")
        return seconds


class _GlobalPrompt(Shape):
    middle_caption: str = ""


class AnnotatedVideo(Shape):
    uuid: Text
    events: list[AnnotatedEvent]
    global_prompt: _GlobalPrompt | None = None


def annotated_videos(source: Source) -> Iterator[tuple[str, AnnotatedVideo]]:
    """Each video with its place in the file, and its events in the order of their ids."""
    for number, value in enumerate(_listed(source), 1):
        uuid = value.get("uuid") if isinstance(value, dict) else None
        place = f"video {number} ({uuid})" if uuid else f"video {number}"
        with source.at(place):
            video = AnnotatedVideo.model_validate(value)
            if not video.events:
                raise InputError("it has no events")
            ((event_id, count),) = Counter(e.event_id for e in video.events).most_common(1)
            if count > 1:
                raise InputError(f"{count} events have the event_id {event_id}")
        video.events.sort(key=lambda event: event.event_id)
        yield place, video


def timed(captions: Sequence[str], events: Sequence[AnnotatedEvent]) -> list[Record]:
    """Events laid end to end from 0, as MEV's target regions are: gaps between them close up."""
    sums_s = accumulate((event.duration_s for event in events), initial=0.0)
    edges_s = [round(seconds, 6) for seconds in sums_s]
    return [
        {"text": caption, "start_s": start_s, "end_s": end_s}
        for caption, start_s, end_s in zip(captions, edges_s[:-1], edges_s[1:], strict=True)
    ]


def flag_tags(events: Sequence[AnnotatedEvent]) -> list[str]:
    """`camera-motion` if any event `has_camera_motion`, and so on."""
    raised = (flag for flag in _Flags.model_fields if any(getattr(e, flag) for e in events))
    return list(map(tag_of, raised))


def tag_of(flag: str) -> str:
    return flag.partition("_")[2].replace("_", "-")


def _listed(source: Source) -> Iterator[object]:
    """MEV's own evaluator also takes the bare list of videos."""
    for place, value in source.by_line():
        videos = value["videos"] if isinstance(value, dict) and "videos" in value else [value]
        if not isinstance(videos, list):
            raise InputError(f"{source.path}, {place}: 'videos' must be a list")
        yield from videos


def _recognises(record: Record) -> bool:
    if "videos" in record:
        return "total_videos" in record or holds(record["videos"], "uuid")
    return "uuid" in record and holds(record.get("events"), "event_id", "caption")


def _read(source: Source) -> Placed:
    for place, video in annotated_videos(source):
        with source.at(place):
            record = _record(video)
        yield place, record


def _record(video: AnnotatedVideo) -> Record:
    events = video.events
    whole = MevId(video.uuid, f"e{events[0].event_id}-e{events[-1].event_id}")
    return {
        "id": video.uuid,
        "story": video.global_prompt.middle_caption if video.global_prompt else "",
        "events": timed([event.caption for event in events], events),
        "tags": flag_tags(events) + key_tags(video.uuid, len(events), whole),
        # Inferring a cast takes twenty times as long as all the rest, and MEV's metrics use none.
        "cast": {},
    }


BENCHMARK = Benchmark(_recognises, _read)
