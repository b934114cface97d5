"""MSVBench's scripts: a numbered cast, and scenes of clips with their distances and angles."""

import logging
import re
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from cinegauge.errors import InputError
from cinegauge.script.benchmarks.source import (
    Benchmark,
    Shape,
    Source,
    Text,
    first_image,
    holds,
    story_reader,
)
from cinegauge.script.clauses import read_clauses
from cinegauge.script.film_terms import read_film_terms
from cinegauge.script.records import Record

log = logging.getLogger(__name__)

# The rest of its distances and angles are in our word list. A long lens is no angle of ours.
_OWN_ANGLES: dict[str, list[str]] = {"tilted shot": ["dutch"], "perspective compression": []}
_IMAGE_STEMS = ("img", "image", "ref")
# One id is written as 1, 1.0 or "1".
_Id = Annotated[str, AfterValidator(lambda text: text.removesuffix(".0"))]


class _Character(Shape):
    id: _Id = ""
    name: Text
    short: str = ""
    description: str = ""


class _Environment(Shape):
    id: _Id = ""
    name: str = ""


class _Clip(Shape):
    description: Text
    characters: list[_Id] | None = None
    shot_distance: str = ""
    camera_angle: str = ""


class _Scene(Shape):
    environment: _Id = ""
    clips: list[_Clip]


class _Story(Shape):
    characters: list[_Character] = Field(default_factory=list)
    environments: list[_Environment | str] = Field(default_factory=list)
    script: list[_Scene]


def _recognises(record: Record) -> bool:
    return holds(record.get("script"), "clips")


def _record(value: object, source: Source) -> Record:
    story = _Story.model_validate(value)
    names = {each.id or str(number): each.name for number, each in enumerate(story.characters, 1)}
    if len(set(names.values())) < len(story.characters):
        raise InputError("two of the characters have the same id or the same name")
    shots = []
    for number, scene in enumerate(story.script, 1):
        setting = {"scene": _place(scene.environment, story)} if scene.environment else {}
        for index, clip in enumerate(scene.clips, 1):
            where = f"scene {number}, clip {index}"
            shots.append(
                {"text": clip.description, "characters": _present(clip, names, where)}
                | setting
                | _directions(clip, f"{source.path}, {where}")
            )
    return {
        "id": source.path.stem,
        "cast": {c.name: c.description or c.short or c.name for c in story.characters} or None,
        "references": _references(source.path, list(names.values())),
        "shots": shots,
    }


def _place(environment: str, story: _Story) -> str:
    for number, known in enumerate(story.environments, 1):
        if isinstance(known, _Environment) and (known.id or str(number)) == environment:
            return known.name or f"scene{environment}"
    return f"scene{environment}" if environment.isdecimal() else environment


def _present(clip: _Clip, names: dict[str, str], where: str) -> list[str] | None:
    if clip.characters is None:
        return None
    if unknown := [key for key in clip.characters if key not in names]:
        raise InputError(
            f"{where} has the character {unknown[0]!r}, "
            f"but the ids in 'characters' are {', '.join(names) or 'none'}"
        )
    return [names[key] for key in dict.fromkeys(clip.characters)]


def _directions(clip: _Clip, where: str) -> Record:
    """What is not stated, or not known to us, is left to be inferred from the description."""
    directions = {}
    for field, term in (("scale", clip.shot_distance), ("angle", clip.camera_angle)):
        spelling = re.sub(r"[\s_]+", " ", term.lower())
        if field == "angle" and spelling in _OWN_ANGLES:
            directions[field] = _OWN_ANGLES[spelling]
        elif labels := read_film_terms(read_clauses(spelling))[field]:
            directions[field] = labels
        elif term:
            log.warning("%s: %r is no %s that we know, and is not scored", where, term, field)
    return directions


def _references(path: Path, names: list[str]) -> dict[str, str]:
    folder = path.resolve().parent.parent / "characters" / path.stem
    images = {name: first_image(folder / name.replace(" ", "_"), _IMAGE_STEMS) for name in names}
    return {name: image for name, image in images.items() if image}


BENCHMARK = Benchmark(_recognises, story_reader(_record))
