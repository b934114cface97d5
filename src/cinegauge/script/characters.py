"""A character, and whether a new mention could be the same one."""

from dataclasses import dataclass, field

from cinegauge.script.lexicon import lexicon
from cinegauge.script.mentions import Mention
from cinegauge.script.slots import slot_word
from cinegauge.script.tokens import BEINGS, Token, any_has, classes, spell

_PLAIN = classes("man woman boy girl lady guy 男人 女人 男子 女子 男孩 女孩")
_CHILDREN = classes("boy girl child kid baby toddler 男孩 女孩 孩子 小孩")
_ELDERS = classes("elder 老人 老者")
_AGES = classes("young middle old")


@dataclass(eq=False)
class Character:
    """One person or animal, or a group of them that the script does not tell apart."""

    name: str = ""
    proper_name: str | None = None
    slot: str | None = None
    given: bool = False
    """Named by the suite's own cast, so the name is fixed."""
    noun: str | None = None
    tags: frozenset[str] = frozenset()
    description: str = ""
    words: set[str] = field(default_factory=set)
    group: bool = False
    size: int | None = 1

    @property
    def gender(self) -> str | None:
        return _gender(self.tags)

    @property
    def is_person(self) -> bool:
        return "animal" not in self.tags

    def learn(self, mention: Mention) -> None:
        """Takes in what a mention says of the character."""
        self.proper_name = self.proper_name or mention.name
        self.slot = self.slot or mention.slot
        if mention.slot and self.noun is None:
            word = slot_word(mention.slot)
            tags = lexicon().tags.get(word, frozenset())
            if tags & BEINGS and "anyone" not in tags:
                self.noun, self.tags, self.group = word, tags & BEINGS, "crowd" in tags
                self.size = None if self.group else 1
        if mention.head is None:
            return
        if self.noun is None or "anyone" in self.tags - mention.head.tags:
            self.noun, self.tags = mention.head.lemma, self.tags - {"anyone"}
            self.tags |= mention.head.tags & BEINGS
        self.tags |= _traits(mention) - (_AGES if self.tags & _AGES else frozenset())
        self.words |= mention.words
        worn = [a for a in mention.asides if a[0].has(classes("dressed prep"))][:1]
        told = mention.description + (worn[0] if worn and mention.end == mention.core_end else [])
        self.description = self.description or indefinite(told, mention.plural)

    def fits(self, mention: Mention) -> bool:
        """Whether nothing in the mention rules this character out."""
        head = mention.head
        if head is None or self.group != mention.plural:
            return False
        if (mention.slot and self.slot) or (mention.name and self.proper_name):
            return False
        traits = _traits(mention)
        if _gender(traits) and self.gender and _gender(traits) != self.gender:
            return False
        if traits & _AGES and self.tags & _AGES and not traits & self.tags & _AGES:
            return False
        if head.lemma == self.noun or head.lemma in self.words:
            return not self._differs_in_colour(mention)
        if (
            self.noun
            and head.chinese
            and (self.noun.endswith(head.key) or head.key.endswith(self.noun))
            and "anyone" not in head.tags | self.tags
        ):
            return True
        return self._answers_to(head, traits) and not self._differs_in_colour(mention)

    def may_also_be(self, mention: Mention) -> bool:
        """Whether the noun can describe this character too, as "a woman" can a pilot."""
        role = mention.head is not None and "person" in mention.head.tags
        return self.fits(mention) or (role and self.noun in _PLAIN)

    def is_dressed_as(self, mention: Mention) -> bool:
        """Whether "a musician in a pale blue blazer" is the man who was given that blazer."""
        if mention.head is None or self.group or mention.plural or mention.slot or mention.name:
            return False
        shared = mention.words & self.words
        worn = any("clothing" in lexicon().tags.get(word, ()) for word in shared)
        role = "person" in mention.head.tags and _gender(_traits(mention)) in (None, self.gender)
        return len(shared) > 2 and worn and role and self.noun in _PLAIN

    def _answers_to(self, head: Token, traits: frozenset[str]) -> bool:
        """Whether a plainer noun, such as "the man" for a soldier, may mean this character."""
        if "animal" in head.tags:
            return not self.is_person and head.lemma in ("animal", "creature", "dog")
        if not self.is_person:
            return False
        if self.noun is None and self.slot:
            return head.lemma in _PLAIN or "anyone" in head.tags
        if "anyone" in head.tags or "anyone" in self.tags:
            return "anyone" in head.tags or head.lemma in _PLAIN
        if head.lemma in _ELDERS or self.noun in _ELDERS:
            return "old" in traits & self.tags
        if head.lemma in ("child", "kid", "孩子"):
            return self.noun in _CHILDREN
        if head.lemma not in _PLAIN or (
            self.noun and (head.lemma in _CHILDREN) != (self.noun in _CHILDREN)
        ):
            return False
        return self.gender == _gender(traits) or (self.gender is None and self.noun is not None)

    def _differs_in_colour(self, mention: Mention) -> bool:
        known = lexicon().tags
        mine = {word for word in self.words if "colour" in known.get(word, ())}
        theirs = {token.key for token in mention.description if "colour" in token.tags}
        return bool(mine and theirs and not mine & theirs)


def indefinite(tokens: list[Token], plural: bool = False) -> str:
    """The phrase as a first mention: "an old man" for "the same old man"."""
    words = [t for t in tokens if not t.has(classes("same other"))]
    if not words:
        return ""
    if words[0].has(classes("the a possessive")):
        words = words[1:]
    text = spell(words)
    if not words or words[-1].chinese or plural or words[0].key in ("someone", "somebody"):
        return text
    text = (
        text[0].lower() + text[1:]
        if words[0].key in lexicon().tags and not any_has(words[:1], classes("trait"))
        else text
    )
    vowel = text[0].lower() in "aeiou" and not text.lower().startswith(("uni", "eu", "one"))
    return ("an " if vowel else "a ") + text


def _traits(mention: Mention) -> frozenset[str]:
    tags = frozenset(tag for token in mention.modifiers for tag in token.tags)
    own = mention.head.tags if mention.head else frozenset()
    return (tags & (_AGES | {"male", "female"})) | (own & {"man", "woman"})


def _gender(tags: frozenset[str]) -> str | None:
    return "male" if tags & {"man", "male"} else "female" if tags & {"woman", "female"} else None
