"""Labels and fields as people type them, put into our spelling."""

import re
import unicodedata
from functools import cache

from cinegauge.operators.trained.head import FIELDS
from cinegauge.script.lexicon import word_lists
from cinegauge.script.tables import as_id

NONE = ("none", "无")
"""In a multi-label set, a frame to which no label applies."""
FIELD_NAMES = {
    "scale": ("scale", "shot-scale", "shot-size", "景别"),
    "angle": ("angle", "camera-angle", "viewing-angle", "角度", "视角"),
    "composition": ("composition", "构图"),
    "color": ("color", "colour", "color-tone", "tone-color", "色彩", "色调"),
}
_BETWEEN_WORDS = re.compile(r"(?<=\w)[\s_\-‐–]+(?=\w)")
_BETWEEN_LABELS = re.compile(r"[|;,、\n]")


def plain(name: str) -> str:
    """`Golden Hour` and `golden_hour` are one name, and `A+` and `A-` are two."""
    text = unicodedata.normalize("NFKC", name).casefold().strip()
    return _BETWEEN_WORDS.sub("-", as_id(text.rstrip(".。") or text))


def field_named(name: str) -> str:
    return next((f for f, names in FIELD_NAMES.items() if plain(name) in names), plain(name))


def labels_in(cell: str) -> list[str]:
    """A dataframe saves a list as `['a', 'b']`, and an empty one as `[]`."""
    text = unicodedata.normalize("NFKC", cell).strip()
    if text == "[]":
        return [NONE[0]]
    is_list = text.startswith("[") and text.endswith("]")
    pieces = _BETWEEN_LABELS.split(text[1:-1] if is_list else text)
    return [label for piece in pieces if (label := piece.strip().strip("'\"" * is_list))]


def spelled(field: str, label: str) -> str | None:
    """None for what is no label of a built-in field."""
    return _spellings(field).get(_letters(label)) if field in FIELDS else plain(label)


@cache
def _spellings(field: str) -> dict[str, str]:
    vocabulary = word_lists("film_terms")
    terms = vocabulary["terms"][field]
    bare = {_letters(each): label for label in terms for each in (label, *terms[label])}
    cues = [*map(_letters, vocabulary["cues"][field]), "angleshot"]
    return {term + cue: label for term, label in bare.items() for cue in cues} | bare


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, plain(text)))
