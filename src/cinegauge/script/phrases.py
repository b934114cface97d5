"""Noun phrases: how far the words about one noun reach to its left and right."""

from cinegauge.script.tokens import (
    BEINGS,
    DETERMINERS,
    FUNCTION_WORDS,
    NOUNS,
    PRONOUNS,
    Token,
    any_has,
    at,
    classes,
)

LOOKS = classes("clothing looks trait")
_ARTICLES = classes("the a possessive many")
_OUTSIDE = FUNCTION_WORDS | PRONOUNS | classes("verb edge slot speech quote film it locative punct")


def phrase_start(tokens: list[Token], head: int) -> int:
    """Where the phrase around the noun at `head` starts, with its determiner."""
    if tokens[head].chinese:
        return _chinese_start(tokens, head)
    start = head
    while True:
        before = at(tokens, start - 1)
        if before.has(_ARTICLES) or before.key in ("both", "the two"):
            return start - 1
        joins = before.key in (",", "and") and at(tokens, start - 2).has(classes("adjective past"))
        if not joins and before.has(_OUTSIDE - DETERMINERS):
            return start
        if "adverb" in before.tags and not tokens[start].has(classes("adjective past")):
            return start
        start -= 1


def _chinese_start(tokens: list[Token], head: int) -> int:
    start, relative = head, False
    while start > 0:
        before = tokens[start - 1]
        if before.has(DETERMINERS - {"other"}) or before.key.startswith("另"):
            return start - 1
        someone = before.has(BEINGS | {"name"}) and not before.has(classes("male female"))
        describes = relative and before.has(classes("dressed adjective"))
        if "of" in before.tags and not at(tokens, start - 2).has(
            BEINGS | PRONOUNS | {"name", "body"}
        ):
            relative = True
        elif someone or (before.has(_OUTSIDE | {"adverb"}) and not describes):
            # An unlisted word after a verb or a doer is more likely the rest of the verb: 冲出.
            verbal = not relative and (someone or "verb" in before.tags)
            while verbal and start < head and not tokens[start].tags:
                start += 1
            break
        start -= 1
    return start + ("of" in tokens[start].tags)


def outfit_end(tokens: list[Token], end: int) -> int:
    """Where "in a red coat" or "with long hair" ends, if that is what follows `end`."""
    reach = end
    while (
        at(tokens, reach).key in ("in", "with", "and", "over")
        or "dressed" in at(tokens, reach).tags
    ):
        stop = reach + 1
        while not at(tokens, stop).has(classes("verb prep edge link relative slot")) or (
            "dressed" in at(tokens, stop).tags and stop == reach + 1
        ):
            stop += 1
        part = tokens[reach:stop]
        wears = any_has(part, LOOKS) or part[-1].has(classes("colour")) or part[-1].key == "eyes"
        if (
            not wears
            or any_has(part, BEINGS)
            or (reach == end and tokens[reach].key in ("and", "over"))
        ):
            cut = next((i for i, t in enumerate(part) if i and t.key == "and"), 0)
            return reach + cut if any_has(part[:cut], LOOKS) else reach
        styled = "looks" in part[-1].tags and "past" in at(tokens, stop).tags
        reach = stop + 2 if styled and at(tokens, stop + 1).key in ("up", "back") else stop
    return reach - (reach > end and "and" in tokens[reach - 1].tags)


def is_head(tokens: list[Token], index: int) -> bool:
    """False for a noun that only describes the next one, as in "dog shape" or 兔子灯笼."""
    following = at(tokens, index + 1)
    if "verb" in tokens[index].tags:
        return False
    unlisted = not following.tags and following.text.islower() and following.key[-1] != "s"
    if unlisted and tokens[index].has(classes("place animal")):
        return False
    if following.has(classes("verb adverb name locative")) or following.has(FUNCTION_WORDS):
        return True
    return not following.has(NOUNS - classes("body time")) and following.key not in (
        "shape",
        "costume",
    )
