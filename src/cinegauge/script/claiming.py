"""A shot as short claims, each of a kind, that a small model can check one at a time."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from cinegauge.script.changes import changes_costume
from cinegauge.script.kinds import Piece, beings_in, describes, is_heard, pieces_of
from cinegauge.script.model import Claim, ClaimKind, Script
from cinegauge.script.pruning import WHO
from cinegauge.script.quotes import language_of
from cinegauge.script.reading import Reading, reading_of
from cinegauge.script.statements import Rewriter, Statement
from cinegauge.script.tokens import (
    FUNCTION_WORDS,
    Token,
    any_has,
    classes,
    spell,
    tokenize,
)

MAX_WORDS = 25
MAX_CHARACTERS = 35
_FILLING = classes("the a state punct")


def claims(script: Script, index: int) -> list[Claim]:
    """What shot `index` asks to be seen and heard, in the script's own language."""
    # Every rule about claims asks for the same shot. A script holds lists, so its JSON is the key.
    return list(_claims(script.model_dump_json(), index))


@lru_cache(maxsize=256)
def _claims(script_json: str, index: int) -> list[Claim]:
    script = Script.model_validate_json(script_json)
    reading = reading_of(script)
    text = (script.shots or script.events)[index].text
    statements = list(Rewriter(reading, index, language_of(text)).statements())
    pieces = [*_cast_looks(script, reading, index), *(p for s in statements for p in pieces_of(s))]
    if all(kind == "sound" for kind, _ in pieces):
        pieces += _last_resort(reading, index, statements)
    found = (
        Claim(kind=kind, text=_text(part)) for kind, tokens in pieces for part in _short(tokens)
    )
    return _without_repeats([claim for claim in found if claim.text])


def _cast_looks(script: Script, reading: Reading, index: int) -> Iterator[Piece]:
    names = (
        script.shots[index].characters if script.shots else [c.name for c in reading.present[index]]
    )
    # The clothes that someone was introduced in are not asked for once the script changes them.
    changed = any(changes_costume(script, number) for number in range(1, index + 1))
    for name in names:
        tokens = tokenize(script.cast.get(name, ""))
        if describes(tokens) and not (changed and any_has(tokens, classes("clothing"))):
            yield "appearance", tokens


def _last_resort(reading: Reading, index: int, statements: list[Statement]) -> Iterator[Piece]:
    """A shot that fits no rule still asks to see whatever it names."""
    seen = [s.tokens for s in statements if not is_heard(s.tokens) or any_has(s.tokens, WHO)]
    words = [
        t for c in reading.shots[index] for t in c.tokens if not t.has(classes("film speech slot"))
    ]
    if not statements and any(
        not t.has(FUNCTION_WORDS | classes("punct verb offscreen adjective")) for t in words
    ):
        seen = [words]
    for tokens in seen:
        yield ("action" if any_has(tokens, WHO) else "setting"), tokens


def _size(tokens: list[Token]) -> float:
    """The share of the longest allowed claim that the tokens take."""
    text = spell(tokens)
    han = sum(character >= "\u3400" for character in text)
    return len(text) / MAX_CHARACTERS if han > len(text) / 3 else len(text.split()) / MAX_WORDS


def _short(tokens: list[Token]) -> Iterator[list[Token]]:
    """Splits a long claim at the joint nearest its middle. Nothing is dropped."""
    if _size(tokens) <= 1 or len(tokens) < 2:
        yield tokens
        return
    joints = [
        i
        for i, t in enumerate(tokens)
        if 2 < i < len(tokens) - 2 and t.has(classes("prep and link punct verb relative"))
    ]
    middle = min(joints, key=lambda i: abs(i - len(tokens) / 2), default=len(tokens) // 2)
    subject = next((_recalled(tokens[i]) for i in beings_in(tokens[:middle])), [])
    rest = tokens[middle + tokens[middle].has(classes("and link punct relative")) :]
    yield from _short(tokens[:middle])
    yield from _short(subject + rest if len(subject) < middle else rest)


def _recalled(being: Token) -> list[Token]:
    noun = replace(being, spaced=True)
    return [noun] if being.chinese or "who" in being.tags else [*tokenize("the"), noun]


def _text(tokens: list[Token]) -> str:
    text = spell(tokens).strip(" ,.;，。；")
    common = tokens[0].tags and not tokens[0].has(classes("trait quote")) if tokens else False
    return (
        text[0].lower() + text[1:] if common and text[1:2].islower() | (text[1:2] == " ") else text
    )


def _without_repeats(found: list[Claim]) -> list[Claim]:
    """A claim made twice adds nothing, nor does a look that a fuller one contains."""
    first: dict[tuple[ClaimKind, tuple[str, ...]], Claim] = {}
    for claim in found:
        words = tuple(t.key for t in tokenize(claim.text) if not t.has(_FILLING))
        first.setdefault((claim.kind, words), claim)
    looks = [set(words) for kind, words in first if kind == "appearance"]
    return [
        claim
        for (kind, words), claim in first.items()
        if kind != "appearance" or not any(set(words) < fuller for fuller in looks)
    ]
