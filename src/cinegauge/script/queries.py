"""What a protocol asks of a script about its characters, props and references."""

import re
from itertools import takewhile

from cinegauge.script.characters import Character
from cinegauge.script.clauses import Clause
from cinegauge.script.lexicon import key_of, lexicon
from cinegauge.script.model import Language, ReferenceKind, Script
from cinegauge.script.quotes import language_of
from cinegauge.script.reading import Reading, reading_of
from cinegauge.script.slots import slot_key, slot_kind, slot_word
from cinegauge.script.tokens import BEINGS, DETERMINERS, NOUNS, PRONOUNS, any_has, at, classes

_UNNAMED: dict[str | None, tuple[str, str]] = {
    "male": ("man", "男人"),
    "female": ("woman", "女人"),
    None: ("person", "人"),
    "group": ("people", "人们"),
    "prop": ("object", "物体"),
    "scene": ("place", "场景"),
}


def script_language(script: Script) -> Language:
    return language_of(" ".join(part.text for part in script.shots or script.events))


def definite(noun: str, language: Language) -> str:
    return f"the {noun}" if language == "en" else noun


def unnamed(kind: str | None, language: Language) -> str:
    return definite(_UNNAMED[kind][language == "zh"], language)


def plain_noun(reading: Reading, character: Character, language: Language) -> str:
    """The shortest phrase that tells a character from the rest of the cast."""
    noun = character.noun
    described = re.sub(r"^(an?|the) ", "", re.split("[,;，；]", character.description)[0])
    if character.group:
        several = re.split(r" (?:in|with|wearing|dressed) ", character.description)[0]
        several = re.sub(r"^(an?|several|many|some) ", "", several)
        return definite(several, language) if several else unnamed("group", language)
    if noun is None or "anyone" in character.tags or noun.isascii() != (language == "en"):
        return unnamed(character.gender, language)
    twins = sum(other.noun == noun and not other.group for other in reading.casting.characters)
    lead, found, _ = described.partition(noun)
    phrase = lead + noun if lead else described
    short = len(phrase.split()) <= 8 if language == "en" else len(phrase) <= 12
    return definite(phrase if twins > 1 and found and short else noun, language)


def noun_of(script: Script, name: str) -> str:
    """A plain noun phrase for a character or prop, in the script's language."""
    reading, language = reading_of(script), script_language(script)
    prop = next((p for p in reading.props if slot_key(p.name) == slot_key(name)), None)
    if prop and prop.phrase:
        return definite(prop.phrase, language)
    if character := reading.character(name):
        return plain_noun(reading, character, language)
    kind = reference_kind(name, script)
    if not re.search(r"\d$", name) and (kind != "character" or _tags(name) & BEINGS):
        return definite(re.sub(r"^(an?|the) ", "", name), language)
    return unnamed(None if kind == "character" else kind, language)


def is_person(script: Script, name: str) -> bool:
    """False for an animal, a creature or a prop."""
    if character := reading_of(script).character(name):
        return character.is_person and (not character.given or slot_kind(name) == "character")
    return reference_kind(name, script) == "character" and "animal" not in _tags(name)


def headcount(script: Script, index: int) -> int | None:
    """How many people shot `index` puts on screen, or None if the text leaves that open."""
    reading = reading_of(script)
    present = reading.present[index]
    names = script.shots[index].characters if script.shots else [c.name for c in present if c.name]
    groups = [c for c in present if c.group and c.is_person]
    if any(group.size is None for group in groups) or _leaves_count_open(reading, index):
        return None
    if _set_in_a_crowd(script, reading, index):
        return None
    singles = [name for name in names if name not in {group.name for group in groups}]
    people = sum(is_person(script, name) for name in singles)
    return people + sum(group.size or 0 for group in groups) or None


def _set_in_a_crowd(script: Script, reading: Reading, index: int) -> bool:
    """A place that was called busy stays so, and its passers-by are not too many."""
    scenes = [shot.scene for shot in script.shots] or reading.scenes
    before = (reading.shots[i] for i in range(index) if scenes[i] and scenes[i] == scenes[index])
    clauses = (clause for passage in (reading.story, *before) for clause in passage)
    return any(any_has(clause.tokens, classes("crowded")) for clause in clauses)


def _leaves_count_open(reading: Reading, index: int) -> bool:
    present = reading.present[index]
    for mention in reading.mentions(index):
        meant = reading.casting.meant[mention]
        if mention.unseen and any(c not in present for c in meant):
            return True
        # "A woman" may be the mother described over again.
        twins = (c for c in present if c not in meant and c.gender and c.fits(mention))
        if "a" in mention.tokens[0].tags and any(c.noun != meant[0].noun for c in twins):
            return True
        if mention.subject and not meant and "it" not in mention.tokens[0].tags:
            return True
    return any(_implies_others(c) or _has_unknown_doer(c) for c in reading.shots[index])


def _implies_others(clause: Clause) -> bool:
    tokens = clause.tokens
    counted = "number" in tokens[-1].tags and at(tokens, len(tokens) - 2).key in ("the", "all")
    heard = any("offscreen" in t.tags and t.key != "voice" for t in tokens)
    return counted or any_has(tokens, classes("crowded")) or (heard and any_has(tokens, BEINGS))


def _has_unknown_doer(clause: Clause) -> bool:
    """Whether a word that is in no list does what people do: "two buskers walk in"."""
    verb = clause.verb
    if not verb or not clause.tokens[verb].has(classes("deed pose speak feel")):
        return False
    lead = [t for t in clause.tokens[:verb] if not t.has(classes("link and adverb"))]
    subject = list(takewhile(lambda token: "prep" not in token.tags, lead))
    named = any_has(subject, NOUNS | PRONOUNS | classes("name slot it film"))
    return any_has(subject[:1], DETERMINERS) and not named and not subject[-1].tags


def reference_kind(slot: str, script: Script | None = None) -> ReferenceKind:
    """What a reference shows. With the script, its own names for things count too."""
    if script is not None:
        key = slot_key(slot)
        if any(key == slot_key(name) for shot in script.shots for name in shot.props):
            return "prop"
        if any(key == slot_key(shot.scene or "") for shot in script.shots):
            return "scene"
        if key in map(slot_key, script.cast):
            return "character"
    return slot_kind(slot)


def shots_with(script: Script, slot: str) -> list[int]:
    """The shots in which a reference should be seen: all of them if the slot is never named."""
    character = reading_of(script).character(slot)
    keys = {slot_key(slot), slot_key(character.name if character else slot)}
    found = [
        index
        for index, shot in enumerate(script.shots)
        if keys & {slot_key(name) for name in (*shot.characters, *shot.props, shot.scene or "")}
        or _names_scene(script, index, slot)
    ]
    return found or list(range(len(script.shots)))


def _names_scene(script: Script, index: int, slot: str) -> bool:
    """A shot that crosses two scene slots has only the first as its `scene`."""
    tokens = (t for clause in reading_of(script).shots[index] for t in clause.tokens)
    return any("scene_slot" in t.tags and slot_key(t.text) == slot_key(slot) for t in tokens)


def _tags(name: str) -> frozenset[str]:
    return lexicon().tags.get(key_of(slot_word(name)).split(" ")[-1], frozenset())
