"""A judge's words, made fit for a dataset's fields."""

import re

_JOINT = re.compile(r", | (?:and|with|while|in|on|as) ")


def phrase(text: str) -> str:
    """On one line, and with no full stop."""
    return " ".join(text.split()).strip(" .,")


def sentence(text: str) -> str:
    text = " ".join(text.split())
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?", '"')) else ".")


def whole(text: str) -> str:
    """What a model wrote before it ran out of room: its full sentences, or else full clauses."""
    if text.endswith("."):
        return text
    if ". " in text:
        return text[: text.rindex(". ") + 1]
    joints = list(_JOINT.finditer(text))
    return text[: joints[-1].start()] if joints else text
