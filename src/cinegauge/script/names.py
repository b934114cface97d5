"""Proper names. Each is merged into one token and marked `name`."""

from collections import Counter
from collections.abc import Iterable

from cinegauge.script.clauses import Clause
from cinegauge.script.lexicon import key_of, lexicon
from cinegauge.script.tokens import BEINGS, NOUNS, PEOPLE, Token, any_has, at, classes, spell

_INTRODUCES = BEINGS | classes("naming title")
_HUMAN_VERBS = classes("deed pose speak feel wear")


def mark_names(passages: list[list[Clause]], cast: Iterable[str]) -> None:
    clauses = [clause for passage in passages for clause in passage]
    common = {token.key for clause in clauses for token in clause.tokens if token.text.islower()}
    names = {key_of(name): name for name in cast if not _is_role(name)}
    for clause in clauses:
        for name in _english_names(clause, common):
            names.setdefault(key_of(name), name)
    names |= {name: name for name in _chinese_names(clauses, names)}
    if names:
        for clause in clauses:
            _merge(clause.tokens, names)


def _is_role(name: str) -> bool:
    """A cast may be keyed by plain nouns, such as "woman", which are read as nouns."""
    return bool(lexicon().tags.get(key_of(name), frozenset()) & BEINGS)


def _is_capitalised(token: Token) -> bool:
    return (
        token.text[:1].isupper()
        and (len(token.text) > 2 or not token.text.isupper())
        and not token.tags - {"past", "gerund", "adverb", "adjective"}
        and not (token.key in lexicon().tags or " " in token.key)
    )


def _english_names(clause: Clause, common: set[str]) -> Iterable[str]:
    tokens, start = clause.tokens, 0
    while start < len(tokens):
        end = start
        while _is_capitalised(at(tokens, end)) and tokens[end].key not in common:
            end += 1
        if end > start and _acts_as_name(clause, start, end):
            yield spell(tokens[start:end])
        elif "quote" in tokens[start].tags and at(tokens, start - 1).has(_INTRODUCES):
            yield tokens[start].text.strip('"')
        start = end + 1


def _acts_as_name(clause: Clause, start: int, end: int) -> bool:
    tokens = clause.tokens
    before = at(tokens, start - 1)
    rest = [token for token in tokens[end : end + 4] if "adverb" not in token.tags]
    after = at(rest, 0)
    if before.has(_INTRODUCES) and "verb" not in before.tags:
        return not after.has(NOUNS) or after.has(classes("finite"))
    if before.has(classes("the a adjective possessive within")):
        return False
    if "character_slot" in after.tags or (
        after.key == "'s" and any_has(rest, classes("body looks clothing"))
    ):
        return True
    first = start == 0 and clause.opens_sentence
    if after.key == "and":
        return _is_capitalised(at(rest, 1))
    if before.key == "and" and _is_capitalised(at(tokens, start - 2)):
        return True
    if "verb" in before.tags and before.key.startswith(
        ("hug", "greet", "kiss", "meet", "hand", "tell", "ask")
    ):
        return True
    if first and tokens[start].has(classes("past gerund")):
        return False
    acts = after.has(_HUMAN_VERBS) and after.has(classes("finite past"))
    owns = any_has(tokens[end:], classes("he she"))
    return (acts and (owns or not first or not after.has(classes("motion noise")))) or (
        after.has(classes("finite")) and owns and "prep" not in before.tags
    )


def _chinese_names(clauses: list[Clause], known: dict[str, str]) -> Iterable[str]:
    """A surname and one or two more characters, where a person is expected."""
    votes: Counter[str] = Counter()
    for clause in clauses:
        tokens = clause.tokens
        for index, token in enumerate(tokens):
            if "surname" in token.tags:
                name, weight = _chinese_name_at(tokens, index)
                votes[name] += weight
    found = [name for name, weight in votes.items() if name and weight >= 2]
    return [n for n in found if not any(n != m and n.startswith(m) for m in [*found, *known])]


def _chinese_name_at(tokens: list[Token], index: int) -> tuple[str, int]:
    end = index + 1
    while end < index + 3 and _may_be_given_name(at(tokens, end), first=end == index + 1):
        end += 1
    before, after = at(tokens, index - 1), at(tokens, end)
    familiar = "adjective" in tokens[index].tags
    if end == index + 1 or (after.has(NOUNS - {"body"}) and "verb" not in after.tags):
        return "", 0
    name = spell(tokens[index:end])
    if before.has(PEOPLE | {"naming"}) or "character_slot" in after.tags:
        return name, 2
    acts = after.has(_HUMAN_VERBS | classes("adverb and prep of body"))
    leads = before.has(classes("edge and prep verb"))
    return name, (1 + (not familiar and "edge" in before.tags and after.has(_HUMAN_VERBS))) * (
        acts and leads
    )


def _may_be_given_name(token: Token, first: bool) -> bool:
    allowed = classes("surname weather light") if first else classes("surname")
    return token.chinese and len(token.text) == 1 and token.tags <= allowed


def _merge(tokens: list[Token], names: dict[str, str]) -> None:
    """A full name also answers to its first or last word."""
    short = {word: name for key, name in names.items() if " " in key for word in key.split()}
    short = {
        word: name
        for word, name in short.items()
        if name[0].isupper() and word not in lexicon().tags
    }
    starts = {key[0] for key in [*names, *short] if key}
    index = 0
    while index < len(tokens):
        if tokens[index].key[:1] in starts and not tokens[index].has(classes("slot speech")):
            _merge_at(tokens, index, names | short)
        index += 1


def _merge_at(tokens: list[Token], index: int, names: dict[str, str]) -> None:
    for end in range(min(index + 4, len(tokens)), index, -1):
        written = spell(tokens[index:end]).strip('"')
        name = names.get(key_of(written))
        if name and not (written.islower() and not name.islower()):
            tokens[index:end] = [Token(name, key_of(name), classes("name"), tokens[index].spaced)]
            following = at(tokens, index + 1)
            if following.has(classes("finite")) or (
                following.key.endswith("s") and not following.tags
            ):
                following.mark("verb")
            return
