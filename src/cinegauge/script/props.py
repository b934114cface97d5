"""The objects that should look the same from shot to shot: slots, and things named again."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from cinegauge.script.clauses import Clause
from cinegauge.script.lexicon import lexicon
from cinegauge.script.phrases import is_head, phrase_start
from cinegauge.script.slots import slot_word
from cinegauge.script.tokens import DETERMINERS, Token, any_has, at, classes, spell


@dataclass(eq=False)
class Prop:
    name: str
    noun: str
    phrase: str
    """How the script first names it, without an article: "long blade"."""
    colours: set[str] = field(default_factory=set)
    slot: bool = False
    shots: set[int] = field(default_factory=set)


def find_props(story: list[Clause], shots: list[list[Clause]]) -> list[Prop]:
    props: list[Prop] = []
    for number, passage in enumerate([story, *shots], -1):
        for phrase, slot in _objects(passage):
            prop = _known(props, phrase, slot)
            if prop is None:
                prop = _new(props, phrase, slot)
                props.append(prop)
            if slot:
                prop.name, prop.slot = slot, True
            if number >= 0:
                prop.shots.add(number)
    return [prop for prop in props if prop.slot or len(prop.shots) > 1]


def _objects(passage: list[Clause]) -> Iterator[tuple[list[Token], str | None]]:
    for clause in passage:
        tokens = clause.tokens
        for index, token in enumerate(tokens):
            if "prop_slot" in token.tags:
                named = follows_noun(tokens, index)
                yield (tokens[phrase_start(tokens, index - 1) : index] if named else []), token.text
            elif token.has(classes("object vehicle")) and _is_bare_object(tokens, index):
                yield tokens[phrase_start(tokens, index) : index + 1], None


def follows_noun(tokens: list[Token], index: int) -> bool:
    """Whether a slot labels the noun before it, or stands alone."""
    before = at(tokens, index - 1)
    return not before.has(
        DETERMINERS | classes("verb prep and link edge of particle film slot adverb")
    )


def _is_bare_object(tokens: list[Token], index: int) -> bool:
    labelled = "prop_slot" in at(tokens, index + 1).tags
    return is_head(tokens, index) and not labelled and "film" not in tokens[index].tags


def _known(props: list[Prop], phrase: list[Token], slot: str | None) -> Prop | None:
    if slot and (same := next((prop for prop in props if prop.name == slot), None)):
        return same
    if not phrase or any_has(phrase, classes("other")):
        return None
    head, colours, plain = phrase[-1], _colours(phrase), _plain(phrase)
    for prop in reversed(props):
        alike = prop.noun == head.lemma or (head.chinese and prop.noun.endswith(head.key))
        if (
            not alike
            or (slot and prop.slot)
            or (colours and prop.colours and not colours & prop.colours)
        ):
            continue
        definite = (
            "a" not in phrase[0].tags if head.chinese else phrase[0].has(classes("the possessive"))
        )
        if definite or (len(phrase) > 2 and plain == prop.phrase):
            return prop
    return None


def _new(props: list[Prop], phrase: list[Token], slot: str | None) -> Prop:
    if not phrase:
        word = slot_word(slot or "")
        noun = word if "noun" in lexicon().tags.get(word, ()) else ""
        return Prop(slot or "", noun, noun)
    noun = phrase[-1].lemma
    count = 1 + sum(prop.noun == noun for prop in props)
    return Prop(noun if count == 1 else f"{noun} {count}", noun, _plain(phrase), _colours(phrase))


def _plain(phrase: list[Token]) -> str:
    if phrase[-1].chinese and len(spell(phrase)) > 6 and phrase[-1].tags:
        return phrase[-1].text
    return spell(token for token in phrase if not token.has(DETERMINERS | {"same"}))


def _colours(phrase: list[Token]) -> set[str]:
    return {token.key for token in phrase if "colour" in token.tags}
