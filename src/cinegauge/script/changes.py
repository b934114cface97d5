"""Changes that a script asks for, which continuity must not punish."""

import re

from cinegauge.script.clauses import Clause
from cinegauge.script.model import Script
from cinegauge.script.reading import Reading, reading_of
from cinegauge.script.tokens import Token, any_has, at, classes

_BLANK_SCREEN = re.compile(
    r"\b(cuts?|fades?|fading) (out )?to (black|white)\b|\b(black|white|blank) screen\b"
    r"|\bscreen (is|goes|turns|stays) (black|dark|white)\b|\b(pitch|total) (black|darkness)\b"
    r"|黑屏|黑场|白屏|全黑|一片漆黑",
    re.IGNORECASE,
)


def asks_for_blank(script: Script, index: int) -> bool:
    """Whether shot `index` asks for a screen with nothing on it."""
    return bool(_BLANK_SCREEN.search(script.shots[index].text))


def changes_costume(script: Script, index: int) -> bool:
    """Whether shot `index` asks for other clothes than came before."""
    reading = reading_of(script)
    for clause in reading.shots[index]:
        tokens = clause.tokens
        if any_has(tokens, classes("recostume")) and "negation" not in {
            g for t in tokens for g in t.tags
        }:
            return True
        if any(_dons(tokens, i) for i in range(len(tokens))):
            return True
    return index > 0 and (_days_pass(reading.shots[index]) or _dressed_anew(reading, index))


def changes_light(script: Script, index: int) -> bool:
    """Whether shot `index` asks for another time of day, lighting or style than came before."""
    reading = reading_of(script)
    shot = reading.shots[index]
    if any(_relights(clause.tokens) for clause in shot):
        return True
    if index == 0:
        return False
    hours = [
        found for passage in (reading.story, *reading.shots[:index]) if (found := _hours(passage))
    ]
    if _days_pass(shot) or (
        _hours(shot) and _hours(shot) != (hours[-1] if hours else {"hour_day"})
    ):
        return True
    return _regraded(script, reading, index)


def _dons(tokens: list[Token], index: int) -> bool:
    return (
        "don" in tokens[index].tags
        and any_has(tokens[index + 1 : index + 6], classes("clothing"))
        and (tokens[index].key != "now" or at(tokens, index + 1).key == "in")
    )


def _days_pass(shot: list[Clause]) -> bool:
    return any(
        any_has(clause.tokens, classes("time_jump"))
        and not any_has(clause.tokens, classes("brief"))
        and [t.key for t in clause.tokens] != ["later"]
        for clause in shot[:2]
    )


def _dressed_anew(reading: Reading, index: int) -> bool:
    """Whether someone is given clothes that share no word with the clothes they had."""
    before: dict[object, set[str]] = {}
    for number in range(index + 1):
        for mention in reading.mentions(number):
            rest = mention.clause.tokens[mention.core_end :]
            worn = rest if at(rest, 0).has(classes("wear dressed")) else mention.tokens
            words = {t.lemma for t in worn if t.has(classes("clothing colour"))}
            for character in (
                reading.casting.meant[mention] if any_has(worn, classes("clothing")) else ()
            ):
                if number < index:
                    before.setdefault(character, set()).update(words)
                elif character in before and not words & before[character]:
                    return True
    return False


def _relights(tokens: list[Token]) -> bool:
    if any_has(tokens, classes("restyle")):
        return True
    if any(
        t.key in ("unchanged", "consistent", "same", "不变") or "negation" in t.tags for t in tokens
    ):
        return False
    lit = any_has(tokens, classes("light time cue:color")) or any(
        t.key in ("sky", "room", "style", "天空", "风格") for t in tokens[:3]
    )
    moved = [i for i, t in enumerate(tokens) if "relight" in t.tags]
    # "She turns toward the light" changes nothing; "the light turns red" does.
    return lit and any(
        " " in tokens[i].key
        or tokens[i].chinese
        or at(tokens, i - 1).has(classes("light time cue:color adverb"))
        or at(tokens, i - 1).key in ("sky", "room", "style")
        for i in moved
    )


def _hours(passage: list[Clause]) -> set[str]:
    return {tag for c in passage for t in c.tokens for tag in t.tags if tag.startswith("hour_")}


def _regraded(script: Script, reading: Reading, index: int) -> bool:
    colours = [shot.color for shot in script.shots] or [terms["color"] for terms in reading.terms]
    now = set(colours[index])
    before = set(next((labels for labels in reversed(colours[:index]) if labels), []))
    opposed = ({"warm", "cool"}, {"high-saturation", "low-saturation"})
    if ("monochrome" in now) != ("monochrome" in before) and now:
        return True
    return any(now & pair and before & pair and not now & before & pair for pair in opposed)
