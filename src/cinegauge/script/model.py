"""What was asked for: a story, its shots or timed events, its cast and its references."""

from typing import Literal, get_args

from pydantic import BaseModel, ConfigDict

from cinegauge.errors import InputError

Language = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
ReferenceKind = Literal["scene", "character", "prop"]
ClaimKind = Literal["appearance", "action", "emotion", "blocking", "setting", "depth", "sound"]


def require_language(language: Language | None, *, optional: bool = True) -> None:
    if language not in LANGUAGES and not (optional and language is None):
        known = " or ".join(LANGUAGES)
        raise InputError(f"The language {language!r} is not available. Use {known}.")


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Shot(_Frozen):
    """One scripted shot. Two shots share a character, scene or prop when the names are equal."""

    text: str
    characters: list[str] = []
    scene: str | None = None
    props: list[str] = []
    scale: list[str] = []
    angle: list[str] = []
    camera: list[str] = []
    composition: list[str] = []
    color: list[str] = []
    focus: list[str] = []
    dialogue: list[str] = []
    cuts: int = 0
    """Cuts that the prose asks for inside this shot, as in "Cut to her hands"."""


class Event(_Frozen):
    """One event of a long take."""

    text: str
    start_s: float | None = None
    end_s: float | None = None


class Script(_Frozen):
    """A parsed script. Exactly one of `shots` and `events` is filled."""

    id: str
    story: str = ""
    genre: str | None = None
    tags: list[str] = []
    cast: dict[str, str] = {}
    references: dict[str, str] = {}
    shots: list[Shot] = []
    events: list[Event] = []


class Claim(_Frozen):
    """One short thing that a shot's text asks for, readable without the rest of the script."""

    kind: ClaimKind
    text: str
