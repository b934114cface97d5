"""Cutting from a clause what cannot be seen or heard: film talk, narration and comment."""

from cinegauge.script.phrases import LOOKS
from cinegauge.script.tokens import (
    BEINGS,
    DETERMINERS,
    FUNCTION_WORDS,
    NOUNS,
    PLACES,
    THINGS,
    Token,
    any_has,
    at,
    classes,
    first_verb,
)

WHO = BEINGS | classes("who")
CONCRETE = WHO | PLACES | THINGS | LOOKS | classes("body light time weather sound")
_OPENERS = classes("and link jump punct relative asides")
_NARRATION = classes("narration glue show the prep link and adverb cue state possessive")
_DANGLING = classes("the a and link relative of punct")
IDLE = FUNCTION_WORDS | classes(
    "abstract adjective adverb glue cue term punct state narration direction show same"
)


def visible(tokens: list[Token]) -> list[Token]:
    """What is left of a clause once everything that cannot be seen or heard is gone."""
    tokens = _without_film_talk([t for t in tokens if "speech" not in t.tags])
    if at(tokens, 0).key in ("as if", "as though", "像是"):
        return []
    tokens = _trimmed(_without_comment(_without_narration(tokens)))
    return [] if _is_filler(tokens) else tokens


def _trimmed(tokens: list[Token]) -> list[Token]:
    start, end = 0, len(tokens)
    while at(tokens, start).has(_OPENERS) and not tokens[start].key.startswith("the "):
        start += 1
    while end > start and (
        tokens[end - 1].has(_DANGLING) or tokens[end - 1].key in ("of", "with", "to", "at")
    ):
        end -= 1
    return [
        t for t in tokens[start:end] if t.key not in ("then", "finally", "same", "同一", "同一个")
    ]


def _without_comment(tokens: list[Token]) -> list[Token]:
    """Cuts off "create an oppressive atmosphere", but not "creates a vase"."""
    for index, token in enumerate(tokens):
        if "comment" not in token.tags or token.has(NOUNS):
            continue
        rest = tokens[index + 1 :]
        leads = all(t.has(_OPENERS | {"adverb"}) for t in tokens[:index])
        if any_has(rest, classes("abstract")) or (leads and "finite" not in token.tags):
            return tokens[:index]
    return tokens


def _is_filler(tokens: list[Token]) -> bool:
    if all(token.has(IDLE) for token in tokens) or tokens[0].key in ("giving", "like", "none"):
        return True
    subject = tokens[: first_verb(tokens)]
    if any_has(subject, classes("offscreen")) and not any_has(subject, WHO):
        return True
    if "unchanged" in tokens[-1].tags and not any_has(tokens, CONCRETE - {"light"}):
        return True
    return any(
        any_has(part, classes("abstract")) and not any_has(part, CONCRETE)
        for part in (subject, tokens)
    )


def _without_film_talk(tokens: list[Token]) -> list[Token]:
    """Keeps what the camera is turned on: "a hand" of "a close-up of a hand"."""
    if not any_has(tokens, classes("film")):
        return tokens
    if any_has(tokens, classes("light")) and not any_has(tokens, classes("cue")):
        return tokens
    kept: list[Token] = []
    for index, token in enumerate(tokens):
        following = at(tokens, index + 1)
        opens_phrase = token.has(DETERMINERS) and not following.has(classes("film edge"))
        if any_has(kept[-1:], WHO) and token.tags >= {"film", "show", "gerund"}:
            kept.append(Token("with", "with", classes("prep")))
        elif (
            "film" not in token.tags
            or opens_phrase
            or (kept and token.has(classes("prep")) and _reaches_noun(tokens, index))
        ):
            kept.append(token)
    shown = at(kept, 0).has(classes("a")) or (len(kept) > 3 and any_has(kept[1:], classes("verb")))
    return kept if shown or any_has(kept, CONCRETE) else []


def _reaches_noun(tokens: list[Token], index: int) -> bool:
    following = at(tokens, index + 1 + at(tokens, index + 1).has(DETERMINERS))
    return not following.has(classes("film edge")) and tokens[index].key != "of"


def _without_narration(tokens: list[Token]) -> list[Token]:
    """Drops "the video begins with" and "in the frame is"."""
    end = 0
    while at(tokens, end).has(_NARRATION) or at(tokens, end).key in ("there", "we", "see"):
        end += 1
    lead = tokens[:end]
    if not any(
        t.has(classes("narration cue:camera"))
        or t.key in ("there", "we")
        or ("show" in t.tags and t is lead[0])
        for t in lead
    ):
        return tokens
    if any_has(lead, classes("depth")) or (
        lead[-1].has(classes("narration cue"))
        and at(tokens, end).has(NOUNS)
        and not lead[-1].chinese
    ):
        return tokens
    return tokens[end - lead[-1].has(DETERMINERS) :]
