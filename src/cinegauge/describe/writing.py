"""Notes put into a script's prose, in English or Chinese.

Film language stands in the text alone, so that a person who edits the text changes what is scored.
"""

import re
import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from cinegauge.describe import phrasebook
from cinegauge.describe.notes import Part, ShotNotes, Slot
from cinegauge.operators.interface import Finding
from cinegauge.script import Language

_WORDING = tomllib.loads(Path(__file__).with_name("wording.toml").read_text(encoding="utf-8"))
FIELDS = ("scale", "angle", "camera", "composition", "focus", "color")
# The parser would end a clause there.
_BETWEEN_ADJECTIVES = re.compile(r"\b((?:an?|with) [\w-]+),(?! (?:and|wearing|with|an?)\b)")
_CHINESE_NOUNS = phrasebook.PEOPLE | phrasebook.ANIMALS | phrasebook.PROPS


def write_shots(shots: Sequence[ShotNotes], language: Language) -> list[dict[str, Any]]:
    """The `shots` of a native record."""
    writer = _Writer(language)
    return [
        {
            "text": writer.text(shot),
            # A caption may name someone in passing, whom the parser would cast.
            "characters": [part.role.name for part in shot.parts],
            "scene": shot.scene and shot.scene.name,
            "props": [prop.name for prop in shot.props],
        }
        for shot in shots
    ]


def directions(findings: dict[str, Finding], language: Language = "en") -> Iterator[str]:
    """Each label in a script's words."""
    say = _WORDING[language]
    for name in (name for name in FIELDS if name in findings and not findings[name].is_unknown):
        for label in findings[name].labels:
            if label in say["move"]:
                pace = say[_speed(findings[name], label)]
                yield pace.format(say["move"][label])
            elif label in say[name]:  # A fault, such as missed focus, is not asked for.
                yield say[name][label]


class _Writer:
    def __init__(self, language: Language) -> None:
        self._chinese, self._say = language == "zh", _WORDING[language]
        self._language = language
        self._met: set[str] = set()

    def text(self, shot: ShotNotes) -> str:
        header = self._say["comma"].join(directions(shot.findings, self._language))
        opening = self._say["header"].format(_capitalised(header)) if header else ""
        told = "".join(self._say["stop"].format(_capitalised(s)) for s in self._sentences(shot))
        return f"{opening}{told}{''.join(self._dialogue(shot))}".strip()

    def _sentences(self, shot: ShotNotes) -> Iterator[str]:
        if shot.blank:
            yield self._say[shot.blank]
        if shot.scene:
            phrase = phrasebook.place(shot.scene.phrase) if self._chinese else shot.scene.phrase
            yield self._about("scene", shot.scene, phrase=phrase or self._say["unnamed_scene"])
        if told := phrasebook.happening(shot.happening) if self._chinese else shot.happening:
            yield told
        for part in shot.parts:
            yield from self._playing(part)
            where = [self._say["place"].get(part.place), self._say["facing"].get(part.facing)]
            if any(where):
                where_told = self._say["comma"].join(filter(None, where))
                yield self._about("placed", part.role, where=where_told)
        for prop in shot.props:
            yield self._about("prop", prop, article="an" if prop.noun[0] in "aeiou" else "a")

    def _playing(self, part: Part) -> Iterator[str]:
        """To read back, a look needs a sentence of its own, with the slot after its noun."""
        role, who = part.role, self._about("again", part.role)
        action = phrasebook.action(part.action) if self._chinese else part.action
        if role.name not in self._met:
            self._met.add(role.name)
            article, noun, details = role.phrase.partition(role.noun)
            phrase = phrasebook.look(role.phrase, role.noun) if self._chinese else article + noun
            yield self._about(
                "meet", role, phrase=phrase, details=_BETWEEN_ADJECTIVES.sub(r"\1", details)
            )
        elif not action:
            yield self._say["present"].format(who=who)
        if action:
            yield self._say["acts"].format(who=who, action=action)

    def _dialogue(self, shot: ShotNotes) -> Iterator[str]:
        for line in (re.sub(r"[\"“”「」]", "", line) for line in shot.lines):
            # Nothing ties a voice to a face, so a line is given to a role only if it is alone.
            if len(shot.parts) == 1:
                said = _capitalised(self._about("speaks", shot.parts[0].role, line=line))
            else:
                said = self._say["line"].format(line=line)
            yield said if self._chinese else f"{said} "

    def _about(self, sentence: str, slot: Slot, **words: str) -> str:
        noun = _CHINESE_NOUNS.get(slot.noun, "") if self._chinese else slot.noun
        return str(self._say[sentence].format(noun=noun, slot=slot.name, **words))


def _speed(camera: Finding, label: str) -> str:
    moves = camera.measured.get("moves")
    for move in moves if isinstance(moves, list) else ():
        if isinstance(move, dict) and move["label"] == label:
            return str(move["speed"])
    return "moderate"


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
