"""From prose to a script: whatever the author does not state is inferred from the text."""

import re
from typing import Any

from cinegauge.errors import InputError
from cinegauge.script.limits import (
    CAST,
    CLAUSE_LENGTH,
    EVENTS,
    PASSAGE_LENGTH,
    SCRIPT_LENGTH,
    SHOTS,
)
from cinegauge.script.markers import count_cuts, split_shots
from cinegauge.script.model import Script, Shot
from cinegauge.script.quotes import dialogue_of
from cinegauge.script.reading import Reading, read_prose

_BREAK = re.compile("[.!?,;:。！？，；：\n]")


def parse_prompt(id: str, prompt: str) -> Script:
    """The script that a prompt asks for, with or without shot markers."""
    return complete(draft_of(id, prompt))


def draft_of(id: str, prompt: str) -> Script:
    """The prompt's story and shots, with nothing yet inferred."""
    if not prompt.strip():
        raise InputError(f"the prompt of {id!r} is empty")
    SCRIPT_LENGTH.check(len(prompt), f"the prompt of {id!r}")
    story, texts = split_shots(prompt)
    for number, text in enumerate(texts, 1):
        if not text:
            raise InputError(f"shot {number} of {id!r} has no text")
    draft = Script(id=id, story=story, shots=[Shot(text=text) for text in texts])
    require_within_limits(draft)
    return draft


def require_within_limits(draft: Script) -> None:
    name = repr(draft.id)
    SHOTS.check(len(draft.shots), name)
    EVENTS.check(len(draft.events), name)
    CAST.check(len(draft.cast), name)
    passages = {"the story": draft.story}
    passages |= {f"shot {number}": shot.text for number, shot in enumerate(draft.shots, 1)}
    passages |= {f"event {number}": event.text for number, event in enumerate(draft.events, 1)}
    passages |= {f"{who!r:.40} in the cast": who + text for who, text in draft.cast.items()}
    for passage, text in passages.items():
        PASSAGE_LENGTH.check(len(text), f"{passage} of {name}")
        CLAUSE_LENGTH.check(max(map(len, _BREAK.split(text))), f"{passage} of {name}")
    SCRIPT_LENGTH.check(sum(map(len, passages.values())), name)


def complete(draft: Script) -> Script:
    """Fills each field that the draft leaves unset. One that is set, even to nothing, stands."""
    if not draft.shots and "cast" in draft.model_fields_set:
        return draft
    texts = [shot.text for shot in draft.shots] or [event.text for event in draft.events]
    reading = read_prose(draft.story, texts, draft.cast)
    shots = [
        Shot(**_inferred(reading, index, shot.text) | shot.model_dump(exclude_unset=True))
        for index, shot in enumerate(draft.shots)
    ]
    cast = draft.cast if "cast" in draft.model_fields_set else reading.cast
    return draft.model_copy(update={"shots": shots, "cast": cast})


def in_shots(script: Script) -> Script:
    """A long take as one shot. Any other script as it is."""
    if not script.events:
        return script
    shot = Shot(text="\n".join(event.text for event in script.events), cuts=0)
    return complete(script.model_copy(update={"shots": [shot], "events": []}))


def _inferred(reading: Reading, index: int, text: str) -> dict[str, Any]:
    return {
        "characters": [character.name for character in reading.present[index] if character.name],
        "scene": reading.scenes[index],
        "props": [prop.name for prop in reading.props if index in prop.shots],
        "dialogue": dialogue_of(text),
        "cuts": count_cuts(text),
        **reading.terms[index],
    }
