"""The places in a clause where someone is mentioned: by noun, name, slot or pronoun."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from cinegauge.script.clauses import Clause
from cinegauge.script.phrases import LOOKS, outfit_end, phrase_start
from cinegauge.script.tokens import (
    BEINGS,
    FUNCTION_WORDS,
    PLACES,
    PRONOUNS,
    Token,
    any_has,
    at,
    classes,
)

_LABELS = classes("name character_slot")
_PRONOUNS = PRONOUNS | classes("it")
_STARTS = BEINGS | _PRONOUNS | _LABELS
_DEPICTS = classes("photograph portrait statue drawing poster sound voice")
_NOT_SHOWN = (
    "no",
    "without",
    "about",
    "like",
    "photo of",
    "picture of",
    "painting of",
    "dreams of",
    "没有",
)
_UNSEEN_AFTER = (
    "voice",
    "footsteps",
    "perspective",
    "pov",
    "point of view",
    "声音",
    "视角",
    "照片",
)


@dataclass(slots=True, eq=False)
class Mention:
    clause: Clause
    start: int
    core_end: int
    """The end of the noun, name and slot. What the character wears may follow, up to `end`."""
    end: int
    head: Token | None = None
    name: str | None = None
    slot: str | None = None
    pronoun: Token | None = None
    asides: list[list[Token]] = field(default_factory=list)
    """Looks that follow after commas: "a man, bald, wearing a red coat"."""

    @property
    def tokens(self) -> list[Token]:
        return self.clause.tokens[self.start : self.end]

    @property
    def modifiers(self) -> list[Token]:
        return self.clause.tokens[self.start : self.core_end]

    @property
    def description(self) -> list[Token]:
        return [token for token in self.tokens if not token.has(_LABELS | classes("naming title"))]

    @property
    def words(self) -> set[str]:
        """What sets this character apart from others of the same noun."""
        skipped = FUNCTION_WORDS | classes("punct dressed same")
        told = self.description + [token for aside in self.asides for token in aside]
        return {t.key for t in told if not t.has(skipped) and t is not self.head}

    @property
    def plural(self) -> bool:
        counted = any_has(self.modifiers[:1], classes("number many")) and not self.slot
        return self.head is not None and (counted or self.head.has(classes("plural crowd")))

    @property
    def possessive(self) -> bool:
        following = at(self.clause.tokens, self.end)
        if self.pronoun is None or self.pronoun.chinese:
            return following.key in ("'s", "的")
        owned = not following.has(FUNCTION_WORDS - {"number"} | classes("edge adverb verb"))
        return "possessive" in self.pronoun.tags and (owned or self.pronoun.key != "her")

    @property
    def subject(self) -> bool:
        verb = self.clause.verb
        before = at(self.clause.tokens, self.start - 1)
        return (verb is None or self.start <= verb) and "prep" not in before.tags

    @property
    def unseen(self) -> bool:
        """Whether the text speaks of the character without putting them in the picture."""
        tokens = self.clause.tokens
        before, owner = at(tokens, self.start - 1), at(tokens, self.start - 2)
        if before.key in _NOT_SHOWN or (
            before.key == "of" and (owner.lemma in _DEPICTS or "abstract" in owner.tags)
        ):
            return True
        if self.possessive and self._owns_without_being_seen():
            return True
        near = tokens[max(0, self.start - 2) : self.end + 3]
        if any("offscreen" in t.tags and t.key != "voice" for t in near):
            return not (
                self.subject
                and any(
                    t.key.startswith(("look", "glanc", "gaz", "star", "看", "望")) for t in near
                )
            )
        return False

    def _owns_without_being_seen(self) -> bool:
        """None of "his wife", "her office" and "Ada's voice" shows the owner."""
        tokens = self.clause.tokens
        owned = self.end + (at(tokens, self.end).key in ("'s", "的"))
        while at(tokens, owned).has(classes("adjective number")):
            owned += 1
        noun = at(tokens, owned)
        return noun.has(BEINGS | PLACES) or (not self.pronoun and noun.key in _UNSEEN_AFTER)


def find_mentions(clause: Clause) -> Iterator[Mention]:
    tokens, done = clause.tokens, 0
    for index, token in enumerate(tokens):
        if index < done or not token.has(_STARTS) or "verb" in token.tags:
            continue
        if token.has(_PRONOUNS):
            if _stands_alone(token, at(tokens, index + 1)):
                yield Mention(clause, index, index + 1, index + 1, pronoun=token)
                done = index + 1
        elif token.key != "们":
            mention = _mention_at(clause, index, done)
            done = (
                mention.end
                if not any_has(tokens[mention.core_end : mention.end], _STARTS)
                else mention.core_end
            )
            yield mention


def _stands_alone(pronoun: Token, following: Token) -> bool:
    """False for the "both" of "both hands"."""
    if "pair" not in pronoun.tags or pronoun.chinese or pronoun.key.endswith(("them", "other")):
        return True
    return (
        following.has(classes("verb adverb prep edge base state")) and "body" not in following.tags
    )


def asides_of(following: list[Clause]) -> Iterator[list[Token]]:
    """The clauses at the head of `following` that only go on describing someone."""
    for clause in following:
        tokens = clause.tokens
        describes = clause.verb is None or "dressed" in tokens[0].tags
        if clause.after != "," or not describes or any_has(tokens, BEINGS | PRONOUNS | {"name"}):
            return
        if any_has(tokens, LOOKS):
            yield tokens


def _mention_at(clause: Clause, index: int, floor: int) -> Mention:
    tokens = clause.tokens
    head = None if tokens[index].has(_LABELS) else tokens[index]
    start = (
        max(phrase_start(tokens, index), floor)
        if head
        else index - ("title" in at(tokens, index - 1).tags)
    )
    mention = Mention(clause, start, index, index, head)
    end = index + (head is not None)
    if at(tokens, end).key == "们":
        tokens[index].mark("plural")
        end += 1
    while at(tokens, end).has(_LABELS | classes("naming title")):
        if "name" in tokens[end].tags:
            if mention.name:
                break
            mention.name = tokens[end].text
        elif "slot" in tokens[end].tags:
            if mention.slot:
                break
            mention.slot = tokens[end].text
        end += 1
    mention.core_end, mention.end = end, outfit_end(tokens, end)
    if (
        mention.slot is None
        and "character_slot" in at(tokens, mention.end).tags
        and mention.end > end
    ):
        mention.slot = tokens[mention.end].text
        mention.end += 1
    return mention
