"""One reading of a script's prose, shared by everything that is inferred from it."""

from dataclasses import dataclass
from functools import lru_cache

from cinegauge.script.casting import Casting
from cinegauge.script.characters import Character
from cinegauge.script.clauses import Clause, read_clauses
from cinegauge.script.film_terms import Labels, read_film_terms, shared_terms, with_story_terms
from cinegauge.script.mentions import Mention
from cinegauge.script.model import Script
from cinegauge.script.names import mark_names
from cinegauge.script.props import Prop, find_props
from cinegauge.script.roles import mark_roles
from cinegauge.script.scenes import name_scenes
from cinegauge.script.slots import slot_key
from cinegauge.script.tokens import any_has, at, classes


@dataclass
class Reading:
    story: list[Clause]
    shots: list[list[Clause]]
    terms: list[Labels]
    casting: Casting
    present: list[list[Character]]
    """Those in the picture of each shot, groups included."""
    scenes: list[str]
    props: list[Prop]

    @property
    def cast(self) -> dict[str, str]:
        seen = {character for shot in self.present for character in shot}
        return {
            character.name: character.description
            for character in self.casting.characters
            if character.name and character.description and (character in seen or character.slot)
        }

    def mentions(self, index: int) -> list[Mention]:
        return [m for clause in self.shots[index] for m in self.casting.mentions[clause]]

    def character(self, name: str) -> Character | None:
        key = slot_key(name)
        named = (
            c
            for c in self.casting.characters
            if key in (slot_key(c.name), slot_key(c.proper_name or ""))
        )
        return next(named, None)


def reading_of(script: Script) -> Reading:
    texts = [shot.text for shot in script.shots] or [event.text for event in script.events]
    return read_prose(script.story, texts, script.cast)


def read_prose(story: str, texts: list[str], cast: dict[str, str]) -> Reading:
    """A cast that was itself inferred adds nothing, so a parsed script reads as it first did."""
    unaided = _read(story, tuple(texts), ())
    return (
        unaided
        if not cast or cast == unaided.cast
        else _read(story, tuple(texts), tuple(cast.items()))
    )


@lru_cache(maxsize=32)
def _read(story_text: str, texts: tuple[str, ...], cast: tuple[tuple[str, str], ...]) -> Reading:
    story, *shots = passages = [read_clauses(text) for text in (story_text, *texts)]
    mark_roles(passages)
    mark_names(passages, dict(cast))
    look = shared_terms(story)
    terms = [with_story_terms(read_film_terms(shot), look) for shot in shots]
    casting = Casting(dict(cast))
    for passage in passages:
        casting.read(passage, story=passage is story)
    casting.name_all()
    present: list[list[Character]] = []
    for shot in shots:
        present.append(
            _seen(casting, shot)
            or _implied(shot, present[-1] if present else _seen(casting, story))
        )
    scenes = name_scenes(story, shots, [set(characters) for characters in present])
    return Reading(story, shots, terms, casting, present, scenes, find_props(story, shots))


def _seen(casting: Casting, passage: list[Clause]) -> list[Character]:
    mentions = (m for clause in passage for m in casting.mentions[clause] if not m.unseen)
    return list(dict.fromkeys(c for mention in mentions for c in casting.meant[mention]))


def _implied(shot: list[Clause], before: list[Character]) -> list[Character]:
    """A shot that names nobody goes on with the same people if it has a deed but no doer."""
    for clause in shot:
        words = [t for t in clause.tokens if not t.has(classes("film adverb link and punct"))]
        first = at(words, 0)
        if "verb" in first.tags and first.has(classes("deed pose speak feel")):
            return before
        body = any_has(words[:3], classes("body")) and not first.has(classes("a"))
        if body and len(before) == 1:
            return before
        if words and clause.verb is not None:
            break
    return []
