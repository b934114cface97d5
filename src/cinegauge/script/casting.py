"""Who each mention means, read in order through the story and the shots."""

from collections import Counter
from dataclasses import replace

from cinegauge.script.characters import Character
from cinegauge.script.clauses import Clause, read_clauses
from cinegauge.script.lexicon import key_of
from cinegauge.script.limits import MOST_IN_MIND
from cinegauge.script.mentions import Mention, asides_of, find_mentions
from cinegauge.script.pronouns import Attention
from cinegauge.script.roles import mark_roles
from cinegauge.script.slots import slot_key
from cinegauge.script.tokens import BEINGS, any_has, classes

_NUMBERS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}
_OBJECTS = classes("object vehicle prop_slot")
_HAN_NUMBERS = {"两": 2, "三": 3, "四": 4, "五": 5}


class Casting:
    """The characters met so far, and the mentions that mean each."""

    def __init__(self, cast: dict[str, str]) -> None:
        self.characters = [_from_cast(name, text) for name, text in cast.items()]
        self.mentions: dict[Clause, list[Mention]] = {}
        self.meant: dict[Mention, list[Character]] = {}
        self._mind = Attention()
        self._appeared: set[Character] = set()

    def read(self, passage: list[Clause], story: bool = False) -> None:
        """Resolves the mentions of the story or of one shot."""
        self._mind.next_passage()
        previous: Mention | None = None
        for number, clause in enumerate(passage):
            mentions = self.mentions[clause] = list(find_mentions(clause))
            if mentions and mentions[-1].head:
                mentions[-1].asides = list(asides_of(passage[number + 1 :]))
            done = 0
            for mention in mentions:
                self._mind.thing_named |= any_has(clause.tokens[done : mention.start], _OBJECTS)
                meant = self._in_apposition(previous, mention, passage[number + 1 :])
                self._note(mention, meant or self._resolve(mention))
                previous, done = mention, mention.end
            self._mind.thing_named |= any_has(clause.tokens[done:], _OBJECTS)
            previous = previous if mentions else None
        if not story:
            self._appeared.update(self._mind.here)

    def name_all(self) -> None:
        """Gives each character a name that no other has."""
        taken = Counter(c.name for c in self.characters if c.given)
        nouns = Counter(c.noun for c in self.characters if not c.group)
        for character in self.characters:
            if character.given or (character.group and not character.slot):
                continue
            name = character.slot or character.proper_name or character.noun or "person"
            if name == character.noun and nouns[name] > 1:
                name = _with_trait(character)
            taken[name] += 1
            character.name = name if taken[name] == 1 else f"{name} {taken[name]}"

    def _note(self, mention: Mention, meant: list[Character]) -> None:
        self.meant[mention] = meant
        for character in meant:
            if not mention.pronoun:
                character.learn(mention)
            elif (
                character.gender is None
                and mention.pronoun.has(classes("he she"))
                and character.is_person
            ):
                character.tags |= {"male" if "he" in mention.pronoun.tags else "female"}
            if character not in self.characters:
                self.characters.append(character)
            if not mention.unseen:
                self._mind.note(character, mention)

    def _in_apposition(
        self, previous: Mention | None, mention: Mention, following: list[Clause]
    ) -> list[Character]:
        """The one character of "a man, [character1]" or "Mara, a tall pilot"."""
        if previous is None or not _adjoins(previous, mention) or not self.meant[previous]:
            return []
        if previous.head and mention.head:
            (character,) = self.meant[previous]
            if not _is_parenthesis(mention, following) or not character.may_also_be(mention):
                return []
            if not (character.words or character.given):
                character.description = ""  # the fuller one follows
            return [character]
        if not (previous.head or mention.head):
            return []
        known = self._by_label(mention)
        if known and known.given and previous.head:
            return self._merge(self.meant[previous][0], known)
        return [] if known else self.meant[previous]

    def _merge(self, duplicate: Character, character: Character) -> list[Character]:
        mind = self._mind
        for meant in [*self.meant.values(), mind.recent, mind.subjects, mind.here]:
            meant[:] = [character if c is duplicate else c for c in meant]
        if duplicate is not character and not duplicate.given:
            self.characters.remove(duplicate)
        return [character]

    def _resolve(self, mention: Mention) -> list[Character]:
        if mention.pronoun:
            return self._mind.resolve(mention, mention.pronoun, self.characters)
        if mention.plural and (several := self._known_several(mention)):
            return several
        known = self._by_label(mention) or self._by_noun(mention)
        return [known or Character(group=mention.plural, size=_size(mention))]

    def _by_label(self, mention: Mention) -> Character | None:
        labels = {slot_key(label) for label in (mention.slot, mention.name) if label}
        for character in self.characters if labels else ():
            own = (character.slot, character.proper_name, character.name)
            if labels & {slot_key(label) for label in own if label}:
                return character
        return None

    def _by_noun(self, mention: Mention) -> Character | None:
        head, words = mention.head, mention.words
        if head is None:
            return None
        beside = {
            c for m in self.mentions[mention.clause] if not m.pronoun for c in self.meant.get(m, [])
        }
        ordered = list(dict.fromkeys(self._mind.recent + self.characters))[:MOST_IN_MIND]
        fitting = [c for c in ordered if c not in beside and c.fits(mention)]
        if any(t.has(classes("other")) and t.key != "new" for t in mention.modifiers):
            others = fitting[1:] if "the" in mention.modifiers[0].tags else []
            return others[0] if others else None
        if "a" in mention.modifiers[0].tags or head.key in ("someone", "somebody"):
            here = set(self._mind.here)
            fitting = [c for c in ordered if c not in here and self._enters(c, mention)]
            fitting = [c for c in fitting if c.is_dressed_as(mention)] or fitting
            fitting = [c for c in fitting if c.noun == head.lemma] or fitting
        elif "the" not in mention.modifiers[0].tags and not head.chinese:
            fitting = [c for c in fitting if c.noun == head.lemma]
        return max(
            fitting, key=lambda c: (len(words & c.words), c.noun == head.lemma), default=None
        )

    def _enters(self, character: Character, mention: Mention) -> bool:
        """Whether "a woman" brings in someone whom the story or an earlier shot has told of."""
        same_noun = mention.head is not None and character.noun == mention.head.lemma
        told_of = character.given or bool(character.slot) or same_noun
        awaited = told_of and character not in self._appeared
        fits = character.fits(mention) and (awaited or _is_retold(character, mention))
        return fits or character.is_dressed_as(mention)

    def _known_several(self, mention: Mention) -> list[Character]:
        """Those already met that "the two men" or "the musicians" gathers up."""
        if mention.head is None or not mention.modifiers[0].has(classes("the pair")):
            return []
        same = [c for c in self._mind.recent if c.noun == mention.head.lemma and not c.group]
        return same if len(same) > 1 else []


def _adjoins(previous: Mention, mention: Mention) -> bool:
    if previous.pronoun or mention.pronoun or previous.plural or mention.plural:
        return False
    clause = mention.clause
    if previous.clause is clause:
        between = [token.key for token in clause.tokens[previous.end : mention.start]]
        return between in ([], ["is"], ["是"]) and previous.head is None
    return (
        previous.end == len(previous.clause.tokens)
        and mention.start == 0
        and clause.after in (",", "(", ":")
        and (clause.verb is None or mention.end == len(clause.tokens))
    )


def _is_parenthesis(mention: Mention, following: list[Clause]) -> bool:
    """True in "a pilot, a tall woman, waves", and false in "a pilot, a woman and a boy"."""
    if any_has(mention.clause.tokens[mention.end :], BEINGS) or "a" not in mention.tokens[0].tags:
        return False
    if not following or following[0].opens_sentence:
        return True
    return not any_has(following[0].tokens[: following[0].verb], BEINGS)


def _from_cast(name: str, description: str) -> Character:
    character = Character(name=name, given=True)
    for text in (description, name):
        clauses = read_clauses(text)
        mark_roles([clauses])
        mentions = (m for clause in clauses for m in find_mentions(clause) if m.head)
        if first := next(mentions, None):
            character.learn(replace(first, name=None, slot=None))
    character.learn(Mention(Clause([], ""), 0, 0, 0, slot=name))
    character.slot = None
    character.words |= set(key_of(description).replace(",", " ").split())
    character.description = description
    return character


def _is_retold(character: Character, mention: Mention) -> bool:
    """Shots written to stand alone introduce the same character again in the same words."""
    assert mention.head is not None
    shared = mention.words & character.words
    if character.noun != mention.head.lemma and "anyone" not in character.tags | mention.head.tags:
        return len(shared) > 2
    return len(shared) >= 0.6 * len(mention.words) and (
        bool(shared) or character.noun == mention.head.lemma
    )


def _size(mention: Mention) -> int | None:
    if not mention.plural:
        return 1
    if mention.head and mention.head.key in ("couple", "夫妻", "情侣"):
        return 2
    for token in mention.modifiers:
        if token.key == "the two" or token.key == "both":
            return 2
        if "number" in token.tags and not any_has(mention.modifiers[-1:], classes("crowd")):
            return (
                int(token.key)
                if token.key.isdecimal()
                else _NUMBERS.get(token.key) or _HAN_NUMBERS.get(token.key[0])
            )
    return None


def _with_trait(character: Character) -> str:
    """A name such as "old man", where the noun alone is shared."""
    noun = character.noun or ""
    lead = character.description.rpartition(noun)[0].split()
    if not noun.isascii():
        return character.description if len(character.description) < 7 else noun
    return " ".join([*lead[1:][-2:], noun]).replace(",", "")
