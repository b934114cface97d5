"""A shot's clauses rewritten to stand alone: no film talk, filler, speech, slots or pronouns."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from cinegauge.script.characters import Character
from cinegauge.script.clauses import Clause
from cinegauge.script.lexicon import lexicon, with_s
from cinegauge.script.mentions import Mention
from cinegauge.script.model import Language
from cinegauge.script.phrases import LOOKS, is_head, phrase_start
from cinegauge.script.props import follows_noun
from cinegauge.script.pruning import CONCRETE, IDLE, WHO, visible
from cinegauge.script.queries import definite, plain_noun, unnamed
from cinegauge.script.reading import Reading
from cinegauge.script.tokens import (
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
    tokenize,
)

_NOT_SUBJECT = classes("of behind beside near by to at on in toward towards from 在 向 对 把 给")
_SEVERAL = Token("", "", classes("plural"), spaced=False)


@dataclass
class Statement:
    tokens: list[Token]
    layer: Token | None
    """The "Foreground:" or "背景：" label that it comes under."""


class Rewriter:
    """Reads one shot, and keeps the subject that a fragment leans on."""

    def __init__(self, reading: Reading, index: int, language: Language) -> None:
        self._reading, self._index, self._language = reading, index, language
        self._subject = self._naming([c for c in reading.present[index] if c.name][:2])
        self._doers: list[Character] = []
        self._object: list[Token] = []
        self._thing: list[Token] = []

    def statements(self) -> Iterator[Statement]:
        layer = None
        clauses = self._reading.shots[self._index]
        for clause, following in zip(clauses, [*clauses[1:], None], strict=False):
            if clause.opens_sentence or clause.after == ";":
                layer = None
            if following and following.after == ":" and _is_label(clause.tokens):
                layer = next((t for t in clause.tokens if _is_layer(t)), None)
                continue
            if following and following.after == "," and _is_layer_phrase(clause.tokens):
                layer = next(t for t in clause.tokens if _is_layer(t))
                continue
            tokens = visible(self._with_nouns(clause))
            if tokens and (tokens := self._with_subject(tokens, clause, layer)):
                self._remember(tokens)
                yield Statement(tokens, layer)

    def _naming(self, characters: list[Character]) -> list[Token]:
        nouns = [plain_noun(self._reading, c, self._language) for c in characters]
        nouns = [self._other(n) if n in nouns[:i] else n for i, n in enumerate(nouns)]
        text = (" and " if self._language == "en" else "和").join(dict.fromkeys(nouns))
        several = len(characters) > 1 or any(c.group for c in characters)
        return [Token(text, text, classes("who plural" if several else "who"))] if text else []

    def _other(self, noun: str) -> str:
        return (
            f"the other {noun.removeprefix('the ')}" if self._language == "en" else f"另一个{noun}"
        )

    def _with_nouns(self, clause: Clause) -> list[Token]:
        tokens: list[Token] = []
        done = 0
        named: list[Character] = []
        for mention in self._reading.casting.mentions[clause]:
            meant = self._reading.casting.meant[mention]
            tokens += self._without_slots(clause.tokens, done, mention.start)
            again = bool(meant) and set(meant) <= set(named)
            phrase = self._noun_phrase(mention, meant, again)
            if not again and any("who" in t.tags and t.key == at(phrase, 0).key for t in tokens):
                phrase[0].text = self._other(phrase[0].text)
            tokens += phrase
            named += meant
            self._doers = meant if mention.subject and not mention.possessive else self._doers
            done = max(done, mention.core_end)
        return [*tokens, *self._without_slots(clause.tokens, done, len(clause.tokens))]

    def _noun_phrase(self, mention: Mention, meant: list[Character], again: bool) -> list[Token]:
        if mention.head:
            return [
                t for t in mention.modifiers if not t.has(classes("name slot naming title same"))
            ]
        word = mention.pronoun
        if word is None:
            return self._naming(meant)
        leans = (
            mention.start > 0
            and mention.possessive
            and any_has(mention.clause.tokens[: mention.start], classes("verb"))
        )
        acted_on = not (mention.subject or mention.possessive)
        oneself = meant == self._doers
        plain = acted_on and (oneself or word.has(classes("they pair")))
        if again or leans or plain or not meant or word.key.endswith(("self", "selves", "other")):
            return [word]
        owns = mention.possessive and not word.chinese
        return _owner(self._naming(meant)) if owns else self._naming(meant)

    def _without_slots(self, tokens: list[Token], start: int, end: int) -> Iterator[Token]:
        for index in range(start, end):
            token = tokens[index]
            if "slot" not in token.tags:
                yield token
            elif "character_slot" not in token.tags and not follows_noun(tokens, index):
                prop = next(
                    (p for p in self._reading.props if p.name == token.text and p.phrase), None
                )
                kind = "scene" if "scene_slot" in token.tags else "prop"
                text = (
                    definite(prop.phrase, self._language) if prop else unnamed(kind, self._language)
                )
                yield from tokenize(" " + text)[
                    at(tokens, index - 1).has(DETERMINERS) and text.isascii() :
                ]

    def _with_subject(
        self, tokens: list[Token], clause: Clause, layer: Token | None
    ) -> list[Token]:
        first = next(
            (t for t in tokens if "adverb" not in t.tags or "adjective" in t.tags), tokens[0]
        )
        subject = (
            self._object
            if clause.tokens[0].key in ("who", "which") and self._object
            else self._subject
        )
        if tokens[0].key in ("it", "它") and self._thing:
            return self._thing + tokens[1:]
        if not any_has(tokens, CONCRETE | classes("verb emotion frame_position")) and layer is None:
            describes = any_has(subject, WHO) and clause.after == "," and len(tokens) == 1
            return (
                _joined(subject, tokens, copula=True)
                if describes and first.text[0].isupper()
                else tokens * (not all(t.has(IDLE) for t in tokens))
            )
        if layer is not None and "finite" not in first.tags:
            return tokens
        if first.has(classes("verb dressed")) or (
            "gerund" in first.tags and len(tokens) < 3 and not first.has(NOUNS)
        ):
            return _joined(subject, _conjugated(tokens, first, subject))
        if any_has(subject, WHO) and not any_has(tokens, WHO) and _is_about_subject(tokens, first):
            return _about(subject, tokens)
        if self._language == "zh" and not _has_own_subject(tokens):
            return _joined(subject, tokens)
        return tokens

    def _remember(self, tokens: list[Token]) -> None:
        """Notes the statement's subject, and its last thing, for the fragments that follow."""
        verb = len(tokens[: first_verb(tokens)])
        phrases = dict(_noun_phrases(tokens))
        free = {
            i: p
            for i, p in phrases.items()
            if i < verb and at(tokens, i - len(p)).key not in _NOT_SUBJECT
        }
        beings = [p for i, p in free.items() if tokens[i].has(WHO) and not _owns(tokens, i)]
        lead = [token for token in tokens[:verb] if "adverb" not in token.tags]
        if beings:
            joined = tokens[tokens.index(beings[0][0]) : tokens.index(beings[-1][-1]) + 1]
            several = len(beings) > 1 and any_has(joined, classes("and"))
            self._subject = [*joined, _SEVERAL] if several else beings[0]
        elif (lead and verb < len(tokens) and not any_has(tokens, classes("body emotion"))) or (
            lead and lead[-1].chinese and lead[-1].has(THINGS)
        ):
            self._subject = lead[-8:]
        elif free and not self._subject:
            self._subject = next(iter(free.values()))
        self._object = next(reversed(phrases.values()), self._object)
        things = [p for i, p in phrases.items() if tokens[i].has(THINGS | {"animal"})]
        self._thing = things[-1] if things else self._thing


def _noun_phrases(tokens: list[Token]) -> Iterator[tuple[int, list[Token]]]:
    for index, token in enumerate(tokens):
        if "who" in token.tags:
            yield index, [token]
        elif token.has(CONCRETE - LOOKS) and is_head(tokens, index):
            yield index, tokens[phrase_start(tokens, index) : index + 1]


def _owns(tokens: list[Token], index: int) -> bool:
    """In 女孩手里的灯笼 the lantern is the subject, not the girl."""
    return tokens[index].chinese and at(tokens, index + 1).key in ("手里", "手中", "身旁", "身后")


def _is_layer(token: Token) -> bool:
    return token.has(classes("depth layer"))


def _is_layer_phrase(tokens: list[Token]) -> bool:
    """Whether a clause only says "in the background", of what comes next."""
    placed = all(t.has(FUNCTION_WORDS | classes("depth locative")) for t in tokens)
    return placed and any_has(tokens, classes("depth"))


def _is_label(tokens: list[Token]) -> bool:
    return len(tokens) <= 3 and not any_has(tokens, WHO | classes("name slot he she verb"))


def _has_own_subject(tokens: list[Token]) -> bool:
    verb = first_verb(tokens)
    if verb is None:
        return True
    lead = list(takewhile(lambda token: "prep" not in token.tags, tokens[:verb]))
    unlisted = sum(not t.tags for t in lead) > 1 and not any_has(lead, classes("particle locative"))
    return unlisted or any_has(lead, CONCRETE - {"body"} | classes("plain a number many"))


def _is_about_subject(tokens: list[Token], first: Token) -> bool:
    if any_has(tokens, PLACES | {"sound"}) or (
        "a" in first.tags and not any_has(tokens, LOOKS | {"body"})
    ):
        return False
    return any_has(tokens, LOOKS | classes("body emotion frame_position")) or any_has(
        tokens, classes("he she")
    )


def _about(subject: list[Token], tokens: list[Token]) -> list[Token]:
    """Ties "with long hair", "eyes closed" or "bald" to whoever it describes."""
    if tokens[0].chinese or "prep" in tokens[0].tags:
        return _joined(subject, tokens)
    if any_has(tokens, classes("verb")):
        return (
            _joined(_owner(subject), tokens[tokens[0].has(DETERMINERS) :])
            if any_has(tokens[:2], classes("body looks"))
            else tokens
        )
    if any_has(tokens, NOUNS | {"feel"}):
        return _joined([*subject, Token("with", "with", classes("prep"))], tokens)
    return _joined(subject, tokens, copula=True)


def _owner(subject: list[Token]) -> list[Token]:
    mark = "'" if subject[-1].text.endswith("s") and "plural" in subject[-1].tags else "'s"
    return [*subject, Token(mark, "'s", classes("of"), spaced=False)]


def _joined(subject: list[Token], rest: list[Token], copula: bool = False) -> list[Token]:
    if not subject:
        return rest
    word = "are" if "plural" in subject[-1].tags else "is"
    link = [Token(word, word, classes("verb state"))] if copula and not rest[0].chinese else []
    text = (
        rest[0].text.lower()
        if rest[0].key in lexicon().tags and "trait" not in rest[0].tags
        else rest[0].text
    )
    return [*subject, *link, Token(text, rest[0].key, rest[0].tags), *rest[1:]]


def _conjugated(tokens: list[Token], verb: Token, subject: list[Token]) -> list[Token]:
    """Turns "sipping cocoa" into "sips cocoa", once it has a subject to agree with."""
    base = lexicon().verb_base.get(verb.key)
    if not subject or verb.chinese or not verb.has(classes("gerund past base dressed")):
        return tokens
    several = "plural" in subject[-1].tags
    be = "are" if several else "is"
    if base is None or "past" in verb.tags or base in ("be", "have"):
        text = verb.text.lower() if "base" in verb.tags else f"{be} {verb.text.lower()}"
    else:
        text = base if several else with_s(base)
    return [Token(text, verb.key, verb.tags) if token is verb else token for token in tokens]
