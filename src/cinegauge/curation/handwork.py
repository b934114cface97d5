"""What someone typed into a dataset's files, which are about to be written anew."""

import json
import logging
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

from pydantic import BaseModel, Field, JsonValue, ValidationError

from cinegauge.curation.records import BOUNDARIES, EVENT_FIELDS, FLAGS, Edit, Span
from cinegauge.curation.schema import GLOBAL_FIELDS
from cinegauge.curation.store import ANNOTATIONS, SPLIT, SUITES, VIDEOS, DatasetStore
from cinegauge.errors import InputError, first_fault
from cinegauge.store.memo import file_digest

log = logging.getLogger(__name__)

_BY = f"an edit of {ANNOTATIONS}"
_TYPED_S = 0.05  # People round a time that they type.


class _Event(BaseModel, extra="allow"):
    start_time: float = Field(allow_inf_nan=False)
    end_time: float = Field(allow_inf_nan=False)
    written_by: dict[str, str] = {}

    @property
    def span(self) -> Span:
        return round(self.start_time, 3), round(self.end_time, 3)

    def shared_s(self, other: "_Event") -> float:
        return min(self.end_time, other.end_time) - max(self.start_time, other.start_time)


class _Video(BaseModel):
    uuid: str
    revision: str = ""
    global_prompt: dict[str, JsonValue] = {}
    events: list[_Event]

    @property
    def boundaries_s(self) -> list[float]:
        return sorted(event.span[0] for event in self.events)[1:]


class _Annotations(BaseModel):
    videos: list[_Video]


def adopt_handwork(store: DatasetStore) -> None:
    """Changes to the annotations become people's edits. Any changed file is also kept aside."""
    for path in (store.folder / name for name in (ANNOTATIONS, SPLIT, VIDEOS, *SUITES.values())):
        if not path.is_file() or store.was_written(path.name, sha256 := file_digest(path)):
            continue
        edits = list(_edits_in(path, store)) if path.name == ANNOTATIONS else []
        aside = shutil.copyfile(path, path.with_stem(f"{path.stem}.edited-{sha256[:8]}"))
        store.keep_edits(edits, anew=True)
        store.note_written(path.name, sha256)
        log.warning(
            "%s was changed by hand. Edits taken into the dataset: %d. The file is kept as %s.",
            *(path, len(edits), aside.name),
        )


def _edits_in(path: Path, store: DatasetStore) -> Iterator[Edit]:
    try:
        videos = _Annotations.model_validate(json.loads(path.read_bytes())).videos
    except ValidationError as error:
        raise _refusal(path, first_fault(error)) from None
    except UnicodeDecodeError:
        raise _refusal(path, "it is not saved as UTF-8") from None
    except ValueError as error:
        raise _refusal(path, str(error)) from None
    for video in videos:
        # Not against the latest: a copy that lay open meanwhile would seem to undo what came since.
        if (ours := store.published(video.revision)) is None:
            log.warning("%s: video %s has no revision of ours, and is not read.", path, video.uuid)
            continue
        for edit in _differences(video, before := _Video.model_validate_json(ours)):
            if fault := _fault(edit, video, before):
                raise _refusal(path, f"video {video.uuid}: {fault}")
            yield edit


def _differences(video: _Video, before: _Video) -> Iterator[Edit]:
    if sorted(e.span for e in video.events) != [e.span for e in before.events]:
        marks: JsonValue = [*video.boundaries_s]
        yield Edit(take=video.uuid, field=BOUNDARIES, value=marks, by=_BY)
    for field, value, was in _changed(video.global_prompt, before.global_prompt, GLOBAL_FIELDS):
        yield Edit(take=video.uuid, field=field, value=value, was=was, by=_BY)
    for event in video.events:
        old = max(before.events, key=event.shared_s, default=None)
        now, then = event.model_extra or {}, (old.model_extra or {}) if old else {}
        if old and old.span != event.span:  # What a person wrote goes along to the new times.
            then = {f: value for f, value in then.items() if old.written_by.get(f) != "person"}
        place = {"span": event.span, "boundaries_s": video.boundaries_s}
        for field, value, was in _changed(now, then, EVENT_FIELDS):
            edit = Edit(take=video.uuid, field=field, value=value, was=was, by=_BY)
            yield edit.model_copy(update=place)


def _changed(
    now: Mapping[str, JsonValue], then: Mapping[str, JsonValue], fields: tuple[str, ...]
) -> list[tuple[str, JsonValue, JsonValue]]:
    return [(f, now[f], then.get(f)) for f in fields if f in now and now[f] != then.get(f)]


def _fault(edit: Edit, video: _Video, before: _Video) -> str | None:
    if edit.field == BOUNDARIES:
        return _gap(video, before.events[-1].end_time if before.events else None)
    if edit.field in FLAGS:
        return None if isinstance(edit.value, bool) else f"{edit.field} must be true or false"
    is_text = isinstance(edit.value, str) or (edit.value is None and edit.field == "focus_shift")
    return None if is_text else f"{edit.field} must be text"


def _gap(video: _Video, length_s: float | None) -> str | None:
    """Events must tile the take."""
    due_s = 0.0
    for number, (start_s, end_s) in enumerate(sorted(e.span for e in video.events), start=1):
        if abs(start_s - due_s) > _TYPED_S or end_s <= start_s:
            return (
                f"event {number} runs from {start_s:g} to {end_s:g} s, and must start at {due_s:g} "
                "s, where the one before ends. To move a boundary, change both sides"
            )
        due_s = end_s
    if length_s is not None and abs(due_s - length_s) > _TYPED_S:
        return f"the last event ends at {due_s:g} s, and the take at {length_s:g} s"
    return None


def _refusal(path: Path, cause: str) -> InputError:
    return InputError(
        f"{path} was changed by hand, and cannot be read: {cause}. Mend it, or move it away."
    )
