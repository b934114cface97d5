"""ViStoryBench's stories: a cast with pictures, and shots written in English and in Chinese."""

import os
from pathlib import Path

from pydantic import Field

from cinegauge.errors import InputError
from cinegauge.script.benchmarks.source import (
    Benchmark,
    Shape,
    Source,
    first_image,
    holds,
    story_reader,
)
from cinegauge.script.model import Language
from cinegauge.script.quotes import language_of
from cinegauge.script.records import Record


class _Wording(Shape):
    en: str = ""
    ch: str = ""


class _Appearing(Shape):
    en: list[str] = Field(default_factory=list)
    ch: list[str] = Field(default_factory=list)


class _Character(Shape):
    name_en: str = ""
    name_ch: str = ""
    prompt_en: str = ""
    prompt_ch: str = ""


class _Shot(Shape):
    setting: _Wording = Field(alias="Setting Description")
    plot: _Wording = Field(alias="Plot Correspondence")
    appearing: _Appearing = Field(alias="Characters Appearing")
    picture: _Wording = Field(alias="Static Shot Description")
    perspective: _Wording = Field(alias="Shot Perspective Design")


class _Story(Shape):
    kind: _Wording | None = Field(None, alias="Story_type")
    characters: dict[str, _Character] = Field(alias="Characters")
    shots: list[_Shot] = Field(alias="Shots")


def _recognises(record: Record) -> bool:
    return holds(record.get("Shots"), "Static Shot Description", "Setting Description")


def _record(value: object, source: Source) -> Record:
    story, language = _Story.model_validate(value), source.language or "en"
    path = Path(os.path.normpath(source.path.absolute()))  # A link keeps its own name.
    names: dict[str, str] = {}
    cast, references = {}, {}
    for key, character in story.characters.items():
        name = _in(language, character.name_en, character.name_ch) or key
        if name in cast:  # One person at two ages has two keys and two pictures.
            name = key
        if name in cast:
            raise InputError(f"two of the characters are named {name!r}")
        names = {character.name_en: name, character.name_ch: name} | names | {key: name}
        cast[name] = _in(language, character.prompt_en, character.prompt_ch) or name
        if image := first_image(path.parent / "image" / key):
            references[name] = image
    return {
        "id": path.parent.name if path.stem == "story" else path.stem,
        "story": _sentences(language, *(shot.plot for shot in story.shots)),
        "genre": (_in(language, story.kind.en, story.kind.ch) or None) if story.kind else None,
        "cast": cast,
        "references": references,
        "shots": [_shot(shot, names, language) for shot in story.shots],
    }


def _shot(shot: _Shot, names: dict[str, str], language: Language) -> Record:
    # The English list holds the keys of `Characters`, whichever language is read.
    present = (names.get(key, key) for key in shot.appearing.en or shot.appearing.ch if key)
    return {
        "text": _sentences(language, shot.perspective, shot.setting, shot.picture),
        "characters": list(dict.fromkeys(present)),
    }


def _in(language: Language, english: str, chinese: str) -> str:
    return (chinese or english) if language == "zh" else (english or chinese)


def _sentences(language: Language, *wordings: _Wording) -> str:
    texts = filter(None, (_in(language, wording.en, wording.ch) for wording in wordings))
    return " ".join(map(_stopped, texts))


def _stopped(text: str) -> str:
    """Many fields end in no stop, and would run into the next."""
    if text.rstrip("\"'”’」").endswith(tuple(".!?…。！？")):
        return text
    return text + ("。" if language_of(text) == "zh" else ".")


BENCHMARK = Benchmark(_recognises, story_reader(_record))
