"""Who says each of a shot's lines."""

from collections.abc import Iterator

from cinegauge.script.clauses import Clause
from cinegauge.script.model import Script
from cinegauge.script.reading import Reading, reading_of
from cinegauge.script.tokens import any_has, classes

_LINE, _SPEAKS, _UNSEEN = classes("speech"), classes("speak"), classes("offscreen")


def speakers(script: Script, index: int) -> list[str | None]:
    """A name for each line of the shot's dialogue, or None where the text does not say."""
    shot, reading = script.shots[index], reading_of(script)
    clauses = reading.shots[index]
    told = [
        _speaker(reading, clauses, at, shot.characters)
        for at, clause in enumerate(clauses)
        for token in clause.tokens
        if token.has(_LINE)
    ]
    if len(told) == len(shot.dialogue):
        return told
    # The suite gave the lines apart from the text.
    return [shot.characters[0] if len(shot.characters) == 1 else None] * len(shot.dialogue)


def _speaker(reading: Reading, clauses: list[Clause], at: int, cast: list[str]) -> str | None:
    for clause in _naming(clauses, at):
        mentions = reading.casting.mentions[clause]
        # The subject follows the verb in "says the woman".
        inverted = any_has(clause.tokens[:1], _SPEAKS) and clause in clauses[at + 1 : at + 2]
        if doers := [mention for mention in mentions if mention.subject or inverted]:
            meant = reading.casting.meant[doers[0]]
            return meant[0].name or None if len(meant) == 1 and not meant[0].group else None
        if _is_unseen(clause):
            return None
    return cast[0] if len(cast) == 1 else None


def _is_unseen(clause: Clause) -> bool:
    """As in "a voice says", but not "in a low voice"."""
    keys = [token.key for token in clause.tokens]
    return any(
        token.has(_UNSEEN) and not (token.key == "voice" and {"in", "his", "her"} & {*keys[:at]})
        for at, token in enumerate(clause.tokens)
    )


def _naming(clauses: list[Clause], at: int) -> Iterator[Clause]:
    """The clauses that may name the speaker: back to the sentence's start, then a "she says"."""
    for clause in reversed(clauses[: at + 1]):
        yield clause
        if clause.opens_sentence:
            break
    yield from (clause for clause in clauses[at + 1 : at + 2] if any_has(clause.tokens, _SPEAKS))
