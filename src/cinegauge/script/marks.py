"""The marks that a shot's blocking sets, each tied to the characters who are to hit it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from cinegauge.script.blocking import MUTUAL, Demand, demands_in
from cinegauge.script.characters import Character
from cinegauge.script.clauses import Clause
from cinegauge.script.mentions import Mention
from cinegauge.script.model import Script
from cinegauge.script.queries import plain_noun
from cinegauge.script.quotes import language_of
from cinegauge.script.reading import Reading, reading_of
from cinegauge.script.tokens import FUNCTION_WORDS, NOUNS, Token, any_has, at, classes

_STAGECRAFT = classes("camera lens frame screen picture image face faces back side 镜头 画面 面")
_PLACING = classes("frame_position depth")
_LAYERS = ("foreground", "midground", "background")
_OWN_SIDE = re.compile("[左右]|身旁|身边|旁边|^back|^face$")

_Who = list[Character]


@dataclass(frozen=True)
class Player:
    name: str
    noun: str
    look: str
    """The fullest description that the script gives."""
    is_person: bool


@dataclass(frozen=True)
class Mark:
    demand: str
    players: tuple[Player, ...]

    def __str__(self) -> str:
        first, *others = (player.noun for player in self.players)
        return " ".join([f"{first}, {self.demand}", *(f"({other})" for other in others)])


@dataclass(frozen=True)
class _Outline:
    text: str
    named: list[_Who]
    """Whom each @ stands for. Nobody, when the words are about a hand or a voice."""
    doer: _Who
    """Whom a clause with no subject of its own is about."""


def players_in(script: Script, index: int) -> list[Player]:
    present = reading_of(script).present[index]
    return [player for character in present for player in _players(script, index, [character])]


def marks_in(script: Script, index: int) -> list[Mark]:
    outlines = list(_outlines(reading_of(script), index))
    marks = [
        Mark(demand.name, players)
        for outline in outlines
        for demand in demands_in(outline.text)
        for players in _meant(script, index, demand, outline)
    ]
    return _lasting(list(dict.fromkeys(marks)))


def _lasting(marks: list[Mark]) -> list[Mark]:
    """A place or a facing that the shot goes on to change holds for no frame in particular."""
    told = Counter((mark.players, _aspect(mark.demand)) for mark in marks)
    moving = {mark.players for mark in marks if mark.demand.startswith("travels")}
    return [
        mark
        for mark in marks
        if told[mark.players, _aspect(mark.demand)] == 1
        and not (_aspect(mark.demand) == "place" and mark.players in moving)
    ]


def _aspect(demand: str) -> str:
    if demand.removesuffix(" of center") in ("left", "center", "right"):
        return "place"
    return "layer" if demand in _LAYERS else demand.split()[0]


def _players(script: Script, index: int, who: _Who) -> list[Player]:
    """A small group is that many players with one look. A crowd is none."""
    reading, language = reading_of(script), language_of(script.shots[index].text)
    players = []
    for character in who:
        noun = plain_noun(reading, character, language)
        look = script.cast.get(character.name) or character.description or noun
        player = Player(character.name or look, noun, look, character.is_person)
        size = character.size if character.size and character.size <= 3 else 0
        players += [replace(player, name=f"{player.name} {n + 1}") for n in range(size)]
    return players


def _meant(
    script: Script, index: int, demand: Demand, outline: _Outline
) -> list[tuple[Player, ...]]:
    named = [_players(script, index, who) for who in outline.named]
    count = demand.before.count("@")
    earlier = named[:count] or [_players(script, index, outline.doer)]
    if demand.name in MUTUAL:
        pair = list(dict.fromkeys(player for who in earlier + named[count:] for player in who))
        return [tuple(pair)] if len(pair) == 2 else []
    if demand.name.endswith("another"):
        if demand.after.startswith("@"):
            ones, others = earlier[-1], named[count]
        else:  # Chinese names the other before the relation.
            ones = named[count - 2] if count > 1 else _players(script, index, outline.doer)
            others = earlier[-1]
        return [(one, others[0]) for one in ones[-1:] if others and one != others[0]]
    if re.match("的@" if count else r"[^#@]{0,12}@", demand.after):
        return [(player,) for player in named[count]]
    if _places_a_thing(demand):
        return []
    together = re.search(r"@ ?(?:and|和|与) ?@[^@]*$", demand.before)
    return [(player,) for who in earlier[-1 - bool(together) :] for player in who]


def _places_a_thing(demand: Demand) -> bool:
    """As in "she paints a tower in the background", and in "on the left is a lamp"."""
    if demand.name in _LAYERS and "#" in demand.before.rpartition("@")[2]:
        return True
    return not demand.before and bool(re.match(r"[是有为,]| (?:an?|the|is|are|#)", demand.after))


def _outlines(reading: Reading, index: int) -> Iterator[_Outline]:
    doer: _Who = []
    opening = ""
    for clause in reading.shots[index]:
        mentions = reading.casting.mentions[clause]
        text, named = _outline(reading, clause, mentions)
        if clause.opens_sentence or clause.after == ";":
            doer, opening = [], ""
        if not named and not doer and not opening and _only_places(clause):
            opening = f"{text},"  # "On the left," is said of what comes next.
            continue
        if _has_subject(clause, mentions):
            subjects = [m for m in mentions if m.subject] or mentions[:1]
            doer = [c for m in subjects if not m.possessive for c in reading.casting.meant[m]]
        yield _Outline(opening + text, named, doer)
        opening = ""


def _only_places(clause: Clause) -> bool:
    return any(t.has(_PLACING) for t in clause.tokens) and "#" not in _words(clause.tokens)


def _has_subject(clause: Clause, mentions: list[Mention]) -> bool:
    lead = clause.tokens[: clause.verb]
    if not lead or "prep" in lead[0].tags or lead[0].has(_PLACING):
        return any(mention.subject for mention in mentions) or bool(mentions and lead)
    return lead[0].key != "面" and (bool(mentions) or any_has(lead, NOUNS | {"film"}))


def _outline(reading: Reading, clause: Clause, mentions: list[Mention]) -> tuple[str, list[_Who]]:
    text, named, done = "", [], 0
    tokens = clause.tokens
    chinese = any(token.chinese for token in tokens)
    for mention in mentions:
        if mention.start < done or (mention.pronoun and mention.possessive and not chinese):
            continue  # "Her" of "her back to the camera" names nobody new.
        # A phrase takes in the words around its noun, which may be the place.
        inside = tokens[mention.start : mention.end]
        leads = [t for t in mention.modifiers if t.has(_PLACING)]
        trails = [t for t in inside[len(mention.modifiers) :] if t.has(_PLACING)]
        text += _words([*tokens[done : mention.start], *leads]) + "的" * bool(leads and chinese)
        text += " " * (not chinese) + "@" + _words(trails)
        owned = at(tokens, mention.end + 1)
        part = mention.possessive and not _OWN_SIDE.search(owned.key)
        named.append([] if part or mention.unseen else reading.casting.meant[mention])
        done = mention.end
    return (text + _words(tokens[done:])).strip(), named


def _words(tokens: list[Token]) -> str:
    return "".join(" " * t.key.isascii() + ("#" if _is_thing(t) else t.key) for t in tokens)


def _is_thing(token: Token) -> bool:
    worded = token.has(_PLACING | FUNCTION_WORDS | {"verb"}) or token.key in _STAGECRAFT
    return token.has(classes("quote speech")) or (token.has(NOUNS | {"slot"}) and not worded)
