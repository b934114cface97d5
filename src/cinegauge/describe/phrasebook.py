"""The captioner's English phrases put into Chinese, by the words that the phrasebook knows.

The rest is left out, so the Chinese says less than the English, and never more.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from itertools import groupby
from pathlib import Path

_BOOK = tomllib.loads(Path(__file__).with_name("phrasebook.toml").read_text(encoding="utf-8"))


def _entries(*sections: str) -> dict[str, str]:
    pairs = (entry.split(":") for name in sections for entry in _BOOK[name].split())
    return {english.replace("_", " "): chinese for english, chinese in pairs}


PEOPLE, ANIMALS, PROPS = _entries("people"), _entries("animals"), _entries("props")
PLACES, _QUALITIES, _COLOURS = _entries("places"), _entries("qualities"), _entries("colours")
_WORN, _ACTIONS = _entries("worn"), _entries("actions")
_NOUNS = _entries("places", "things", "props", "animals", "people")
_NEGATED = re.compile(r"\b(no|not|without)\b.*")
_HAIR = re.compile(r"\b(long|short|curly),? (\w+) hair")
_REACH = 4  # Words, from a verb to its object or from an adjective to its noun.


def _spotted(phrase: str, words: Mapping[str, str]) -> Iterator[tuple[str, str, str]]:
    """Each entry in the phrase, the longest winning, with the few words before and after it."""
    phrase = _NEGATED.sub("", phrase.lower())
    choices = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    for match in re.finditer(rf"\b({choices})(e?s)?\b(?![-'])", phrase):
        before = re.split(r"\b(?:an?|and|with|in|on|the)\b", phrase[: match.start()])[-1]
        after = re.split(r",|\band\b", phrase[match.end() :])[0]
        yield match[1], before, " ".join(after.split()[:_REACH])


def noun_in(phrase: str, nouns: Mapping[str, str]) -> str | None:
    """The first English noun of `nouns` that the phrase has. In "a city street" it is the last."""
    spotted = list(_spotted(phrase, nouns))
    heads = (noun for noun, _, after in spotted if after.partition(" ")[0] not in nouns)
    return next(heads, None)


def _qualified(phrase: str, nouns: Mapping[str, str]) -> str:
    noun = noun_in(phrase, nouns)
    if noun is None:
        return ""
    before = next(before for found, before, _ in _spotted(phrase, nouns) if found == noun)
    adjectives = _QUALITIES | _COLOURS
    told = "".join(dict.fromkeys(adjectives[word] for word, _, _ in _spotted(before, adjectives)))
    return f"{told}的{nouns[noun]}" if told else nouns[noun]


def place(phrase: str) -> str:
    return _qualified(phrase, PLACES)


def look(phrase: str, noun: str) -> str:
    """Such as 一位留着卷发、戴着帽子的女人. `noun` is one of `PEOPLE` or `ANIMALS`."""
    beings = PEOPLE | ANIMALS
    who = _qualified(phrase, {noun: beings[noun]}) or beings[noun]
    items = dict.fromkeys(
        _WORN[item].format(_COLOURS.get(noun_in(before, _COLOURS) or "", ""))
        for item, before, _ in _spotted(_HAIR.sub(r"\2 \1 hair", phrase), _WORN)
    )
    items.pop(_WORN["hair"].format(""), None)  # Bare, it says nothing.
    if noun in ANIMALS:  # Its coat is its fur.
        items = {item: None for item in items if not item.endswith(_WORN["coat"][-2:])}
    # Each item opens with a verb of two characters, which is said once.
    runs = groupby(items, lambda item: item[:2])
    worn = "、".join(verb + "和".join(item[2:] for item in run) for verb, run in runs)
    counter = "一位" if noun in PEOPLE else "一只"
    return f"{counter}{worn}的{who.replace('的', '')}" if worn else f"{counter}{who}"


def action(phrase: str) -> str:
    """Each verb that it knows. One that needs an object is left out unless it knows that too."""
    parts = []
    for verb, _, after in _spotted(phrase, _ACTIONS):
        thing = _qualified(after, _NOUNS)
        plain = _ACTIONS.get(verb.partition(" ")[0], "{}")
        pattern = _ACTIONS[verb] if thing or "{}" not in _ACTIONS[verb] else plain
        if thing or "{}" not in pattern:
            parts.append(pattern.format(thing))
    return "，".join(dict.fromkeys(parts))


def happening(phrase: str) -> str:
    """The first thing named, and what it does."""
    subject, done = _qualified(phrase, _NOUNS), action(phrase)
    return subject and (f"{subject}{done}" if done else f"画面中有{subject}")
