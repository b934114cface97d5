"""How a corrected text, or a corrected set of labels, differs from its draft."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import product

JOINT = ", "

# Chinese has no spaces, so each of its characters counts as a word.
_WORD = re.compile(r"[\u3400-\u9fff]|[^\W\u3400-\u9fff]+|\S")
_LOOK_ALIKE = ({"pan", "truck"}, {"tilt", "pedestal"}, {"zoom", "dolly"})


def words_in(text: object) -> list[str]:
    """And its signs. Texts that differ only in the space between them have the same."""
    return _WORD.findall(unicodedata.normalize("NFC", text)) if isinstance(text, str) else []


def labels_in(text: object) -> list[str]:
    return list(filter(None, map(str.strip, text.split(",")))) if isinstance(text, str) else []


def share_reworded(draft: object, corrected: object) -> float:
    """Of the words of both, those that are not in the other: 0 for the same, 1 for all new."""
    return 1 - SequenceMatcher(None, words_in(draft), words_in(corrected), autojunk=False).ratio()


def confusions(draft: object, corrected: object) -> Iterator[tuple[str, str]]:
    """Each camera move that a person saw, and what the draft took it for. Empty for no move.

    A struck label is paired with an added one of the same move, or else of the move that looks
    like it, or else with the only one left.
    """
    struck = sorted(set(labels_in(draft)) - set(labels_in(corrected)))
    added = sorted(set(labels_in(corrected)) - set(labels_in(draft)))
    for seen, drafted in sorted(product(added, struck), key=lambda pair: _unlikeness(*pair)):
        is_pair = _unlikeness(seen, drafted) < 2 or len(added) == len(struck) == 1
        if is_pair and seen in added and drafted in struck:
            added.remove(seen)
            struck.remove(drafted)
            is_direction = _move(seen) == _move(drafted)
            yield (seen, drafted) if is_direction else (_move(seen), _move(drafted))
    yield from ((_move(seen), "") for seen in added)
    yield from (("", _move(drafted)) for drafted in struck)


def _unlikeness(first: str, second: str) -> int:
    moves = {_move(first), _move(second)}
    return 0 if len(moves) == 1 else 1 if moves in _LOOK_ALIKE else 2


def _move(label: str) -> str:
    return label.partition("-")[0]
