"""Text as words that carry their classes. The longest listed phrase wins, in both languages."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from cinegauge.script.lexicon import key_of, lexicon
from cinegauge.script.quotes import Quote, find_quotes
from cinegauge.script.slots import SLOT, slot_kind, slot_name

Tags = frozenset[str]


@cache
def classes(names: str) -> Tags:
    return frozenset(names.split())


PEOPLE = classes("man woman person anyone")
BEINGS = PEOPLE | classes("animal crowd")
PRONOUNS = classes("he she they pair")
PLACES = classes("place part anyplace")
THINGS = classes("object vehicle decor")
NOUNS = BEINGS | PLACES | THINGS | classes("noun clothing looks body time weather light sound")
DETERMINERS = classes("the a possessive number many other")
FUNCTION_WORDS = DETERMINERS | classes("prep and link relative of particle")
VERBS = classes("deed pose motion speak feel noise wear state show comment")

_PIECE = re.compile(
    rf"(\s*)(?:({SLOT.pattern})|((?:[A-Za-zÀ-ɏ]|\d[.:](?=\d)|\d)+(?:-[A-Za-zÀ-ɏ\d]+)*(?:['’]t\b)?"
    r"|['’]s\b(?:-[A-Za-z]+)*|[^\W_])|(\S))"
)
_NONE: Tags = frozenset()


@dataclass(slots=True, eq=False)
class Token:
    text: str
    key: str
    tags: Tags
    spaced: bool = True
    """Whether white space comes before it."""

    def has(self, tags: Tags) -> bool:
        return not self.tags.isdisjoint(tags)

    def mark(self, *tags: str) -> None:
        self.tags = self.tags.union(tags)

    @property
    def lemma(self) -> str:
        return lexicon().lemma.get(self.key, self.key)

    @property
    def chinese(self) -> bool:
        return self.text[-1:] >= "\u3400"


EDGE = Token("", "", classes("edge"))


def at(tokens: Sequence[Token], index: int) -> Token:
    """The token at `index`, or a blank one beyond either end."""
    return tokens[index] if 0 <= index < len(tokens) else EDGE


def any_has(tokens: Iterable[Token], tags: Tags) -> bool:
    return any(not token.tags.isdisjoint(tags) for token in tokens)


def first_verb(tokens: Sequence[Token]) -> int | None:
    return next((i for i, token in enumerate(tokens) if "verb" in token.tags), None)


def spell(tokens: Iterable[Token]) -> str:
    """The text of the tokens."""
    text = "".join(" " * token.spaced + token.text for token in tokens).strip()
    return re.sub(r"(?<=[\u3400-\u9fff]) | (?=[\u3400-\u9fff])", "", text)


def tokenize(text: str) -> list[Token]:
    """Words, slots and punctuation. A quotation is one token, so its words ask for nothing."""
    text = unicodedata.normalize("NFC", text)
    tokens: list[Token] = []
    done = 0
    for quote in find_quotes(text):
        tokens += _words(text[done : quote.start])
        tokens += _quotation(quote)
        done = quote.end
    return tokens + _words(text[done:])


def _quotation(quote: Quote) -> Iterator[Token]:
    words = quote.text.rstrip(".,。，")
    yield Token(f'"{words}"', key_of(words), classes("speech" if quote.spoken else "quote"))
    if words != quote.text or quote.spoken:
        stop = "," if quote.text.endswith((",", "，")) else "."
        yield Token(stop, stop, classes("punct"), spaced=False)


def _words(text: str) -> list[Token]:
    pieces = _PIECE.findall(text)
    keys = [key_of(word) for _, _, word, _ in pieces]
    known = lexicon().tags
    tokens, start = [], 0
    while start < len(pieces):
        space, slot, word, mark = pieces[start]
        if "\n" in space:
            tokens.append(Token("\n", "\n", classes("punct")))
        end, key = _longest_phrase(keys, start)
        if word:
            word += "".join(piece[0] + piece[2] for piece in pieces[start + 1 : end])
            tokens.append(Token(word, key, known.get(key) or _guess(key), bool(space)))
        elif slot:
            name = slot_name(slot)
            tokens.append(Token(name, key_of(name), classes(f"slot {slot_kind(name)}_slot")))
        else:
            tokens.append(Token(mark, mark, classes("punct"), bool(space)))
        start = end
    return tokens


def _longest_phrase(keys: list[str], start: int) -> tuple[int, str]:
    table = lexicon()
    phrase, end = keys[start], start + 1
    best = end, phrase
    while phrase in table.prefixes and end < len(keys) and keys[end]:
        joined = keys[end][0] == "'" or keys[end][0] >= "\u3400"
        phrase += keys[end] if joined else " " + keys[end]
        end += 1
        if phrase in table.tags:
            best = end, phrase
    return best


def _guess(key: str) -> Tags:
    """The classes of an unlisted English word, from its shape."""
    if key == "'s":
        return classes("of")
    if key.isdigit():
        return classes("number")
    if " " in key:
        last = lexicon().tags.get(key.rsplit(" ", 1)[1], _NONE)
        return last & BEINGS or (last & {"trait", "weather", "time"}) | {"adjective"}
    if len(key) < 5:
        return _NONE
    if key.endswith("ly"):
        return classes("adverb")
    if key.endswith(("ous", "ful", "less", "ive", "ish", "ic", "ical", "able", "ible")):
        return classes("adjective")
    if key.endswith(("ologist", "keeper", "smith")):
        return classes("person noun")
    return (
        classes("gerund") if key.endswith("ing") else classes("past") if key[-2:] == "ed" else _NONE
    )
