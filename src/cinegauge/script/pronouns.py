"""Who a pronoun means, judged by who was mentioned last and who is in the shot."""

from cinegauge.script.characters import Character
from cinegauge.script.mentions import Mention
from cinegauge.script.tokens import BEINGS, PRONOUNS, THINGS, Token, any_has, at, classes

_AROUND = ("behind", "beside", "around", "above", "beneath", "before", "in front of", "next to")
_SOMEONE = BEINGS | PRONOUNS | classes("name character_slot")
_STRANGERS = {"male": ("man", "男人"), "female": ("woman", "女人")}


class Attention:
    """The characters that a reader has in mind, the latest first."""

    def __init__(self) -> None:
        self.recent: list[Character] = []
        self.subjects: list[Character] = []
        self.here: list[Character] = []
        self.before: list[Character] = []
        self.thing_named = False
        """Whether an object has been named since the last animal."""

    def next_passage(self) -> None:
        self.before, self.here = self.here or self.before, []

    def note(self, character: Character, mention: Mention) -> None:
        self.thing_named &= character.is_person
        _to_front(self.recent, character)
        if mention.subject and not (mention.pronoun and mention.possessive):
            _to_front(self.subjects, character)
        if character not in self.here:
            self.here.append(character)

    def resolve(self, mention: Mention, word: Token, cast: list[Character]) -> list[Character]:
        """Those whom the pronoun `word` means. One that fits nobody may bring in a stranger."""
        if "it" in word.tags:
            return self._animal(mention)
        if word.has(classes("they pair")):
            return sorted(self._several(mention, word), key=lambda c: [*cast, c].index(c))
        gender = "male" if "he" in word.tags else "female"
        ordered = self.subjects + self.recent + cast
        fitting = [c for c in ordered if not c.group and c.gender in (gender, None)]
        doer = self.subjects[:1]
        if _is_acted_on(mention, word):
            fitting = [c for c in fitting if c not in doer] or fitting
        elif doer and doer[0] in fitting and doer[0] in self.here and not _opens(mention):
            return doer
        here = set(self.here)
        fitting.sort(key=lambda c: (not c.is_person, c not in here, c.gender is None))
        noun = _STRANGERS[gender][word.chinese]
        return fitting[:1] or [Character(noun=noun, tags=frozenset({gender}))]

    def _animal(self, mention: Mention) -> list[Character]:
        """The animal that "it" means, unless a thing named since could be meant."""
        verb, after = (at(mention.clause.tokens, mention.end + step) for step in (0, 1))
        acts = mention.subject or mention.possessive
        alive = acts and verb.has(classes("deed pose feel body"))
        if "state" in verb.tags or after.key == "to" or (self.thing_named and not alive):
            return []
        doer = self.subjects[:1]
        near = doer if acts else [c for c in self.recent if c not in doer]
        return [c for c in near if not c.is_person and c in self.here + self.before][:1]

    def _several(self, mention: Mention, word: Token) -> list[Character]:
        pair = "pair" in word.tags
        if word.key == "them" and (self.here or len(self.before) < 2):
            return []
        if self.subjects and self.subjects[0].group:
            return self.subjects[:1]
        single = [c for c in self.recent if not c.group]
        people = [c for c in single if c.is_person]
        single = people if len(people) > 1 else single
        here = [c for c in single if c in self.here]
        near = here if len(here) > 1 else [c for c in single if c in self.here + self.before]
        if not pair and (lone := here or near) and len(lone) == 1 and _is_vague(lone[0]):
            return lone
        if len(near) > 1 and not pair:
            return near
        if len(single) > 1:
            return single[:2]
        groups = [c for c in self.recent if c.group]
        strangers = [Character(group=True, size=2, tags=classes("person"))]
        return groups[:1] or (strangers if pair and mention.subject else [])


def _is_vague(character: Character) -> bool:
    """Whether "they" may be said of this one character."""
    return character.gender is None and not character.proper_name and character.is_person


def _opens(mention: Mention) -> bool:
    return mention.subject and not mention.possessive


def _is_acted_on(mention: Mention, word: Token) -> bool:
    """In "the doctor greets her" she is not the doctor; in "the door behind her" she may be."""
    if mention.possessive or mention.subject or word.key.endswith("self"):
        return False
    tokens = mention.clause.tokens
    lead = tokens[: mention.clause.verb]
    if mention.clause.verb and any_has(lead, THINGS) and not any_has(lead, _SOMEONE):
        return False
    of_a_thing = not at(tokens, mention.start - 2).has(classes("verb prep adverb"))
    return not (at(tokens, mention.start - 1).key in _AROUND and of_a_thing)


def _to_front(characters: list[Character], character: Character) -> None:
    characters[:] = [character, *(c for c in characters if c is not character)]
