"""A shot's tokens as clauses, with their verbs marked. Shallow rules stand in for a parser."""

from collections.abc import Iterator
from dataclasses import dataclass

from cinegauge.script.tokens import (
    BEINGS,
    DETERMINERS,
    FUNCTION_WORDS,
    NOUNS,
    PEOPLE,
    PRONOUNS,
    VERBS,
    Token,
    any_has,
    at,
    classes,
    first_verb,
    tokenize,
)

_STOPS = frozenset(".!?。！？\n")
_PAUSES = frozenset(",;:—–()[]，；：（）【】|…")
_FORMS = classes("finite base gerund past")
_MODIFIERS = classes("adjective past gerund emotion trait")
_BEFORE_NOUN = DETERMINERS | classes("prep of adjective")
_DOERS = BEINGS | PRONOUNS | classes("slot quote")
_VERB = classes("verb")


@dataclass(slots=True, eq=False)
class Clause:
    tokens: list[Token]
    after: str
    """The punctuation before it: "." at the start of a sentence, "" after a conjunction."""

    @property
    def opens_sentence(self) -> bool:
        return self.after == "."

    @property
    def verb(self) -> int | None:
        """Where its first verb is."""
        return first_verb(self.tokens)


def read_clauses(text: str) -> list[Clause]:
    clauses: list[Clause] = []
    for stretch in _between_punctuation(tokenize(text)):
        _mark_verbs(stretch.tokens)
        clauses += _at_conjunctions(stretch)
    return clauses


def _between_punctuation(tokens: list[Token]) -> Iterator[Clause]:
    clause = Clause([], ".")
    for index, token in enumerate(tokens):
        if "punct" not in token.tags:
            clause.tokens.append(token)
            continue
        stop = token.key in _STOPS and "title" not in at(tokens, index - 1).tags
        pause = token.key in _PAUSES or (token.key == "-" and token.spaced)
        if not (stop or pause) or _parts_adjectives(clause.tokens, token, at(tokens, index + 1)):
            clause.tokens += [token] if token.key not in '*#"“”.' else []
        elif clause.tokens:
            yield clause
            clause = Clause([], "." if stop else token.key.translate(_NARROW))
        elif stop:
            clause.after = "."
    if clause.tokens:
        yield clause


_NARROW = str.maketrans("，；：（）", ",;:()")


def _parts_adjectives(before: list[Token], comma: Token, following: Token) -> bool:
    """The comma of "a dim, narrow hall" ends no clause."""
    if comma.key != "," or following.has(FUNCTION_WORDS | PRONOUNS):
        return False
    index = len(before) - 1
    while at(before, index).has(_MODIFIERS) or at(before, index).key == ",":
        if before[index].has(NOUNS) and "adjective" not in before[index].tags:
            return False
        index -= 1 + ("adverb" in at(before, index - 1).tags)
    opener = at(before, index)
    return index < len(before) - 1 and (opener.has(DETERMINERS) or opener.key in ("with", "of"))


def _mark_verbs(tokens: list[Token]) -> None:
    previous = at(tokens, -1)
    for index, token in enumerate(tokens):
        if _agrees(tokens, index) or _is_verb(previous, token, at(tokens, index + 1)):
            token.mark("verb")
        if "adverb" not in token.tags or "adjective" in token.tags:
            previous = token


def _agrees(tokens: list[Token], index: int) -> bool:
    """Number shows the verb in "a blimp docks", "two buskers walk", "a boy and a girl wave"."""
    opener, noun, token, following = (at(tokens, index + step) for step in (-2, -1, 0, 1))
    if noun.has(BEINGS) and token.tags >= {"base", "deed"} and "body" not in token.tags:
        return any_has(tokens[:index], classes("and")) and not any_has(tokens[:index], _VERB)
    if noun.tags or following.key == "of":
        return False
    if opener.has(classes("number many")):
        return noun.key.endswith("s") and "base" in token.tags
    acts = following.has(classes("prep the a adverb"))
    return "a" in opener.tags and not token.tags and token.key.endswith("s") and acts


def _is_verb(previous: Token, token: Token, following: Token) -> bool:
    if token.chinese:
        return token.has(VERBS) and "of" not in following.tags and "of" not in previous.tags
    if token.has(_PHRASAL) and " " in token.key and not token.has(_NO_VERB):
        return not previous.has(_BEFORE_NOUN) and token.key.split()[0].endswith(("s", "ing", "ed"))
    if not token.has(_FORMS):
        return _is_unlisted_verb(previous, token, following)
    return _stands_as_verb(previous, token, following)


def _stands_as_verb(previous: Token, token: Token, following: Token) -> bool:
    """Most English verbs are nouns too, so the neighbours decide."""
    takes_object = following.has(DETERMINERS)
    if previous.key == "to":
        return "base" in token.tags and (takes_object or not token.has(NOUNS))
    if "colour" in previous.tags and "finite" in token.tags and not token.has(NOUNS):
        return token.has(classes("deed pose")) and following.has(classes("prep adverb the a"))
    if previous.has(_BEFORE_NOUN) and not previous.has(_DOERS - {"she"}) and not _is_head(previous):
        return ("state" in token.tags) or (takes_object and not previous.has(classes("the a")))
    if token.has(classes("gerund past")):
        return _is_participle(previous, token, following)
    named = previous.text.istitle() and not previous.tags
    if (
        (named or previous.has(PEOPLE if token.has(NOUNS) else BEINGS))
        and token.has(classes("deed pose"))
        and following.has(classes("prep adverb the a"))
    ):
        return True
    if "finite" in token.tags:
        return _is_finite(previous, token, following)
    return (
        previous.has(classes("plural they pair negation slot"))
        or (previous.key in ("has", "have") and token.key in ("come", "run", "put", "become"))
        or (not token.has(NOUNS | {"adjective"}) and previous.has(classes("and edge link")))
        or (takes_object and not previous.has(NOUNS))
    )


_PHRASAL = classes("term don relight recostume frame_position glue")
_NO_VERB = classes("noun cue")


def _is_head(token: Token) -> bool:
    return token.has(NOUNS) and not token.has(DETERMINERS | {"colour"})


def _is_unlisted_verb(previous: Token, token: Token, following: Token) -> bool:
    may_act = not token.tags or (token.key.endswith("s") and not token.has(FUNCTION_WORDS | BEINGS))
    if may_act and "and" in previous.tags and following.key in ("them", "him", "it", "his"):
        return True
    if (
        not token.key.endswith("s")
        or token.key.endswith("ss")
        or token.tags - {"term", "glue", "relight"}
    ):
        return False
    if "plural" in previous.tags or previous.has(DETERMINERS):
        return False
    return previous.has(_DOERS | {"it"}) or (
        following.has(classes("the a possessive prep adverb"))
        and following.key != "of"
        and not previous.has(_BEFORE_NOUN | _FORMS - {"base"})
        and (token.text.islower() and (previous.has(NOUNS) or following.has(DETERMINERS)))
    )


def _is_participle(previous: Token, token: Token, following: Token) -> bool:
    if token.has(NOUNS) and not following.has(DETERMINERS):
        return False
    describes_next = not following.has(
        FUNCTION_WORDS | PRONOUNS | classes("edge adverb direction it")
    )
    if "past" in token.tags:
        return previous.has(_DOERS) if describes_next else not token.has(classes("emotion"))
    if describes_next and ("verb" in previous.tags and "state" not in previous.tags):
        return False
    return (
        not describes_next
        or previous.has(_DOERS | {"state"})
        or token.has(classes("deed wear comment show pose speak"))
    )


def _is_finite(previous: Token, token: Token, following: Token) -> bool:
    if previous.key == "both":
        return False
    if previous.has(_DOERS) or "state" in token.tags:
        return True
    if "verb" in previous.tags or following.key == "of":
        return False
    if not token.has(NOUNS) or ("clothing" in previous.tags and token.has(classes("deed"))):
        return True
    # "neon lights flicker" against "the flame lights the room".
    return following.has(DETERMINERS) or (
        token.has(classes("noise")) and not following.has(_FORMS) and "edge" not in previous.tags
    )


def _at_conjunctions(stretch: Clause) -> Iterator[Clause]:
    tokens, start, after = stretch.tokens, 0, stretch.after
    for index in range(1, len(tokens)):
        if tokens[index].has(_JOINTS) and _opens_clause(tokens, start, index):
            yield Clause(tokens[start:index], after)
            start, after = index, ""
    yield Clause(tokens[start:], after)


_JOINTS = classes("link and comment relative prep")


def _opens_clause(tokens: list[Token], start: int, index: int) -> bool:
    token, before, rest = tokens[index], tokens[start:index], tokens[index + 1 :]
    if token.chinese:
        return token.has(classes("link comment")) and any_has(before, _VERB) and len(rest) > 1
    following = next((t for t in rest if "adverb" not in t.tags), at(rest, -1))
    if "comment" in token.tags:
        return "gerund" in token.tags and "verb" in token.tags
    if token.key == "to":
        return following.has(classes("comment show")) and "base" in following.tags
    if token.key == "then":
        return any_has(before, _VERB) and "and" not in before[-1].tags
    if "link" in token.tags:
        return any_has(rest, _VERB) and any_has(before, NOUNS | _VERB | {"cue", "term"})
    if token.key in ("before", "after"):
        return "verb" in following.tags and "gerund" in following.tags
    return "and" in token.tags and _joins_clauses(before, following, rest)


def _joins_clauses(before: list[Token], following: Token, rest: list[Token]) -> bool:
    """Whether an "and" joins two clauses, and not two nouns."""
    more_clothes = "clothing" in before[-1].tags and any_has(rest[:5], classes("clothing"))
    if not any_has(before, _VERB) or (more_clothes and "verb" not in following.tags):
        return False
    return "verb" in following.tags or (
        following.has(DETERMINERS | PRONOUNS | {"slot"})
        and any("verb" in t.tags and "finite" in t.tags for t in rest)
    )
