"""The word lists of `data/`, loaded into one table from spelling to word classes."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple


class Term(NamedTuple):
    """A film term. One that is not `sure` is also an everyday word."""

    field: str
    label: str
    sure: bool


@dataclass
class Lexicon:
    """Every table is keyed by `key_of` a spelling."""

    tags: dict[str, frozenset[str]] = field(default_factory=lambda: defaultdict(frozenset))
    lemma: dict[str, str] = field(default_factory=dict)
    verb_base: dict[str, str] = field(default_factory=dict)
    terms: dict[str, Term] = field(default_factory=dict)
    directions: dict[str, str] = field(default_factory=dict)
    prefixes: set[str] = field(default_factory=set)

    def add(self, spelling: str, *tags: str) -> str:
        key = key_of(spelling)
        self.tags[key] = self.tags[key].union(tags)
        return key


def key_of(spelling: str) -> str:
    """The spelling without case, and with hyphens as spaces."""
    return spelling.lower().replace("-", " ").replace("_", " ").replace("’", "'")


def with_s(word: str) -> str:
    """The regular plural of a noun, or third person of a verb."""
    if word.endswith(("s", "x", "z", "ch", "sh")) or word in ("go", "do", "echo"):
        return word + "es"
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return word[:-1] + "ies"
    return word + "s"


@cache
def lexicon() -> Lexicon:
    """The English, Chinese and film vocabularies together: scripts mix them."""
    table = Lexicon()
    english, chinese = word_lists("english"), word_lists("chinese")
    _add_nouns(table, english)
    _add_verbs(table, english)
    for words in (english["words"], chinese["words"]):
        for tag, word in _entries(words):
            table.add(word, tag)
    _add_synonyms(table, english["irregular"]["synonyms"] + " " + chinese["irregular"]["synonyms"])
    _add_film_terms(table, word_lists("film_terms"))
    table.tags = dict(table.tags)
    table.prefixes = {prefix for key in table.tags for prefix in _prefixes(key)}
    return table


def word_lists(name: str) -> dict[str, Any]:
    return tomllib.loads((files(__package__) / "data" / f"{name}.toml").read_text("utf-8"))


def _entries(lists: dict[str, str]) -> Iterator[tuple[str, str]]:
    return ((tag, word) for tag, words in lists.items() for word in words.split())


def _add_nouns(table: Lexicon, english: dict[str, Any]) -> None:
    irregular = dict(pair.split(":") for pair in english["irregular"]["plurals"].split())
    for tag, noun in _entries(english["nouns"]):
        regular = noun[:-3] + "men" if noun.endswith("man") else with_s(noun)
        plural = table.add(irregular.get(noun, regular), tag, "noun", "plural")
        table.lemma[plural] = table.add(noun, tag, "noun")


def _add_synonyms(table: Lexicon, pairs: str) -> None:
    usual = dict(pair.split(":") for pair in pairs.split())
    table.lemma = {word: usual.get(noun, noun) for word, noun in table.lemma.items()} | usual


def _add_verbs(table: Lexicon, english: dict[str, Any]) -> None:
    for tag, verb in _entries(english["verbs"]):
        for form, spelling in verb_forms(verb):
            table.verb_base[table.add(spelling, tag, form)] = verb
    for pair in english["irregular"]["forms"].split():
        verb, spelling = pair.split(":")
        kinds = table.tags[verb] & english["verbs"].keys()
        table.verb_base[table.add(spelling, *kinds, "finite")] = verb


def verb_forms(verb: str) -> Iterator[tuple[str, str]]:
    yield "base", verb
    yield "finite", with_s(verb)
    stem = verb.removesuffix("e") if not verb.endswith("ee") and verb != "be" else verb
    if re.fullmatch(r"[^aeiou]*(qu)?[aeiou][^aeiouwxy]|begin", verb):
        stem = verb + verb[-1]
    yield "gerund", (verb[:-2] + "y" if verb.endswith("ie") else stem) + "ing"
    if verb not in ("be", "see"):
        yield "past", re.sub(r"(?<=[^aeiou])y$", "i", stem) + "ed"


def _add_film_terms(table: Lexicon, vocabulary: dict[str, Any]) -> None:
    for name, cues in vocabulary["cues"].items():
        for cue in cues:
            table.add(cue, "cue", f"cue:{name}")
    for direction, spellings in vocabulary["directions"].items():
        for spelling in spellings:
            table.directions[table.add(spelling, "direction")] = direction
    for name, labels in vocabulary["terms"].items():
        for label, spellings in labels.items():
            for spelling in spellings:
                key = table.add(spelling.removeprefix("?"), "term")
                table.terms[key] = Term(name, label, sure=not spelling.startswith("?"))


def _prefixes(key: str) -> Iterator[str]:
    if not key.isascii():
        return (key[:end] for end in range(1, len(key)))
    return (key[: gap.start()] for gap in re.finditer("[ ']", key))
