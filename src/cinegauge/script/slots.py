"""Slots: the placeholders, such as `@role1` and `[Woman 1]`, that stand for a reference."""

import re
import unicodedata
from functools import lru_cache

from cinegauge.script.lexicon import key_of, lexicon
from cinegauge.script.model import ReferenceKind

SLOT = re.compile(
    r"[@＠](?:[A-Za-z]+_?|角色|人物|场景|道具)\d+(?!\.[a-z]{2,3}\b)"
    r"|[\[【<][^\W\d_]++[ _]?(?:[^\W\d_]++[ _]?)?\d+[\]】>]"
)
_KINDS: dict[ReferenceKind, tuple[str, ...]] = {
    "scene": ("scene", "location", "place", "setting", "background", "场景"),
    "character": ("character", "role", "角色", "人物"),
    "prop": ("prop", "object", "item", "道具"),
}


def slot_name(spelling: str) -> str:
    """`role1` for `@role1`, and `Woman 1` for `[Woman 1]`."""
    name = unicodedata.normalize("NFKC", spelling).strip("@[]【】<> ")
    return name.lower() if slot_word(name) in sum(_KINDS.values(), ()) else name


@lru_cache(maxsize=4096)
def slot_key(name: str) -> str:
    """What two spellings of one slot or name have in common."""
    return key_of(slot_name(name)).replace(" ", "")


def slot_word(name: str) -> str:
    """The slot without its number."""
    return key_of(name).strip("@[] ").rstrip("0123456789 ")


def slot_kind(name: str) -> ReferenceKind:
    """What a slot stands for, by its own word. Any other name is taken for a character's."""
    word = slot_word(name)
    for kind, words in _KINDS.items():
        if word in words:
            return kind
    tags = lexicon().tags.get(word, frozenset())
    if tags & {"place", "part", "anyplace"}:
        return "scene"
    return "prop" if tags & {"object", "vehicle", "clothing", "decor"} else "character"


def kind_named_in(text: str) -> ReferenceKind | None:
    """The kind of reference that a file name mentions."""
    for kind, words in _KINDS.items():
        if re.search(rf"(?<![a-z])(?:{'|'.join(words)})(?![a-z])", text.lower()):
            return kind
    return None
