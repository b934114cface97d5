"""One record of a native suite, checked and turned into a script."""

import difflib
import json
import math
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from cinegauge.errors import InputError
from cinegauge.script.film_terms import FIELDS
from cinegauge.script.lexicon import lexicon
from cinegauge.script.limits import ID_BYTES
from cinegauge.script.model import Event, Script, Shot
from cinegauge.script.parse import draft_of, require_within_limits
from cinegauge.script.references import is_remote
from cinegauge.script.slots import slot_name

Record = dict[str, Any]

_BODIES = ("prompt", "shots", "events")
_LISTS = ("tags", "characters", "props", *FIELDS, "dialogue")
_DIRECTED = {
    "pan": "left right",
    "tilt": "up down",
    "roll": "cw ccw",
    "truck": "left right",
    "pedestal": "up down",
    "dolly": "in out",
    "zoom": "in out",
}


def draft_from(record: object, folder: Path) -> Script:
    """One record's script, with nothing inferred. References are resolved against `folder`."""
    fields = _fields(record, [*Script.model_fields, "prompt"], "a script")
    fields["id"] = _checked_id(fields.get("id"))
    _check_whole_characters(fields)
    body = _only_body(fields)
    prompt = fields.pop("prompt", None)
    if body == "prompt":
        fields |= _from_prompt(fields, prompt)
    else:
        fields[body] = _parts(fields[body], body)
    try:
        draft = Script.model_validate(fields)
    except ValidationError as error:
        raise InputError(explained(error)) from None
    require_within_limits(draft)
    _check_shots(draft.shots)
    _check_times(draft.events)
    references = {
        slot_name(slot): _located(slot, path, folder) for slot, path in draft.references.items()
    }
    return draft.model_copy(update={"references": references})


def _fields(record: object, known: list[str], what: str) -> Record:
    if not isinstance(record, dict):
        raise InputError(
            f"{what} must be a mapping with keys such as {known[0]!r}, not {record!r:.40}"
        )
    for key in record:
        if key not in known:
            raise InputError(f"unknown key {key!r} in {what}; {_suggestion(str(key), known)}")
    # A null is a field left out, but a null scene says that the shot shares none.
    fields = {key: value for key, value in record.items() if value is not None or key == "scene"}
    return {
        key: [value] if key in _LISTS and isinstance(value, str) else value
        for key, value in fields.items()
    }


def _suggestion(word: str, known: Iterable[str]) -> str:
    near = difflib.get_close_matches(word.lower().strip(), list(known), n=1)
    return f"did you mean {near[0]!r}?" if near else f"use one of {', '.join(known)}"


def _checked_id(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if value is None or not str(value).strip():
        raise InputError("the script has no id")
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise InputError(f"the id {value!r} must be text or a whole number; put it in quotes")
    name = str(value).strip()
    ID_BYTES.check(len(name.encode(errors="replace")), f"the id {name[:40]!r}...")
    if re.search(r"[\x00-\x1f]", name):
        raise InputError(f"the id {name!r} names a video file, so it has no control characters")
    if name in (".", "..") or re.search(r"[/\\]", name):
        raise InputError(
            f"the id {name!r} is a path; an id names a video file, so it has no slashes"
        )
    return name


def _check_whole_characters(fields: Record) -> None:
    """JSON can hold half of an emoji, which no file or database can then be written with."""
    if half := re.search("[\ud800-\udfff]", json.dumps(fields, ensure_ascii=False, default=str)):
        raise InputError(f"{half[0]!a} is half of a character, as if cut short; delete it")


def _only_body(fields: Record) -> str:
    bodies = [key for key in _BODIES if fields.get(key) not in (None, [], "")]
    if len(bodies) > 1:
        raise InputError(f"{fields['id']!r} has both {bodies[0]!r} and {bodies[1]!r}; keep one")
    if not bodies:
        raise InputError(f"{fields['id']!r} is empty: give it a 'prompt', 'shots' or 'events'")
    return bodies[0]


def _from_prompt(fields: Record, prompt: object) -> Record:
    if not isinstance(prompt, str):
        raise InputError(f"the prompt of {fields['id']!r} must be text; for a list, use 'shots'")
    draft = draft_of(fields["id"], prompt)
    story = fields.get("story", "")
    return {
        "shots": draft.shots,
        "story": f"{story}\n{draft.story}".strip() if isinstance(story, str) else story,
    }


def _parts(parts: object, body: str) -> list[Record]:
    if not isinstance(parts, list):
        raise InputError(f"{body!r} must be a list; for one piece of text, use 'prompt'")
    known = list((Shot if body == "shots" else Event).model_fields)
    checked = []
    for number, part in enumerate(parts, 1):
        what = f"{body[:-1]} {number}"
        fields = _fields({"text": part} if isinstance(part, str) else part, known, what)
        if not str(fields.get("text", "")).strip():
            raise InputError(f"{what} has no text")
        checked.append(_with_plain_slots(fields))
    return checked


def _with_plain_slots(shot: Record) -> Record:
    """`@role1` in a list of characters is the `role1` of the text."""

    def plain(name: object) -> object:
        return slot_name(name) if isinstance(name, str) and name[:1] in "@[" else name

    for key in ("characters", "props"):
        if isinstance(shot.get(key), list):
            shot[key] = [plain(name) for name in shot[key]]
    if "scene" in shot:
        shot["scene"] = str(shot["scene"]) if type(shot["scene"]) is int else plain(shot["scene"])
    return shot


def explained(error: ValidationError) -> str:
    """The first fault that was found, with where it is. Items count from 1."""
    first = error.errors()[0]
    where = " ".join(str(step + 1) if isinstance(step, int) else step for step in first["loc"])
    if first["type"] == "missing":
        return f"{where} is missing"
    cause = "input should be a mapping" if first["type"] == "model_type" else first["msg"].lower()
    return f"{where}: {cause}, not {first['input']!r:.40}".removeprefix(": ")


def labels_of(field: str) -> list[str]:
    labels = [term.label for term in lexicon().terms.values() if term.field == field]
    if field == "camera":
        labels += [f"{move}-{way}" for move, ways in _DIRECTED.items() for way in ways.split()]
    return list(dict.fromkeys(labels))


def _check_shots(shots: list[Shot]) -> None:
    for number, shot in enumerate(shots, 1):
        if shot.cuts < 0:
            raise InputError(f"shot {number}: cuts is {shot.cuts}, and cannot be negative")
        for field in FIELDS:
            for label in getattr(shot, field):
                if label not in (known := labels_of(field)):
                    raise InputError(
                        f"shot {number}: unknown {field} {label!r}; {_suggestion(label, known)}"
                    )


def _check_times(events: list[Event]) -> None:
    for number, event in enumerate(events, 1):
        start, end = event.start_s, event.end_s
        if (start is None) != (end is None) or (start is None) != (events[0].start_s is None):
            raise InputError(f"event {number}: give start_s and end_s for every event, or for none")
        if start is not None and end is not None and not 0 <= start < end < math.inf:
            raise InputError(
                f"event {number} runs from {start:g} s to {end:g} s; it needs 0 <= start_s < end_s"
            )
        if number > 1 and (start or 0) < (events[number - 2].start_s or 0):
            raise InputError(f"event {number} starts before event {number - 1}; list them in order")


def _located(slot: str, reference: str, folder: Path) -> str:
    reference = reference.strip()
    if is_remote(reference):
        return reference
    if not reference or "://" in reference or "\0" in reference:
        raise InputError(f"the reference {slot!r} must be a file or an http(s) URL")
    return str((folder / Path(reference.replace("\\", "/")).expanduser()).resolve())
