"""What MEV's file names, and the sidecar files beside them, say a video was made from."""

import re
from pathlib import Path

from pydantic import BaseModel, Field, JsonValue, TypeAdapter, ValidationError

from cinegauge.errors import InputError

_NAME = re.compile(
    r"(?P<uuid>.+?)_(?P<event_range>e[0-9]+-e[0-9]+)_v(?P<prompt_variant_id>[0-9]+)"
    r"_.+_seed(?P<seed>[0-9]+)"
)
_RECORD_ID = re.compile(r".+_e[0-9]+-e[0-9]+_v[0-9]+")
_OWN_KEYS = ("event_range", "prompt_variant_id")


class Take(BaseModel, defer_build=True):
    """One generation: a range of a source video's events, a wording of them, and a seed."""

    uuid: str = Field(min_length=1)
    event_range: str = Field(pattern=r"^e[0-9]+-e[0-9]+$")
    prompt_variant_id: int = Field(ge=0)
    seed: int = Field(ge=0)

    @property
    def keys(self) -> tuple[str, str]:
        """The key of the record that it answers, then that of its events in any wording."""
        events = f"{self.uuid}_{self.event_range}"
        return f"{events}_v{self.prompt_variant_id}", events


def is_record_id(script_id: str) -> bool:
    return _RECORD_ID.fullmatch(script_id) is not None


def take_of(video: Path, named_for_script: bool) -> Take | None:
    """What the video's sidecar says, or else its name. None if neither is MEV's."""
    name = _NAME.fullmatch(video.stem)
    named = Take.model_validate(name.groupdict()) if name else None
    sidecar = video.with_suffix(".json")
    if not sidecar.is_file():
        return named
    # Other generators leave their own notes beside a video, and those are none of our business.
    try:
        stated = _fields(sidecar)
    except InputError:
        if named_for_script and not named:
            return None
        raise
    if not named and stated.keys().isdisjoint(_OWN_KEYS):
        return None
    try:
        return Take.model_validate(({"event_range": named.event_range} if named else {}) | stated)
    except ValidationError as error:
        raise _broken(sidecar, _cause(error)) from None


def _fields(sidecar: Path) -> dict[str, JsonValue]:
    try:
        text = sidecar.read_text(encoding="utf-8-sig")
        return TypeAdapter(dict[str, JsonValue]).validate_json(text)
    except ValidationError as error:
        raise _broken(sidecar, _cause(error)) from None
    except UnicodeDecodeError:
        raise _broken(sidecar, "it is not UTF-8 text") from None
    except OSError as error:
        raise _broken(sidecar, str(error.strerror)) from None


def _cause(error: ValidationError) -> str:
    first = error.errors()[0]
    if not first["loc"]:
        return first["msg"]
    if first["type"] == "missing":
        return f"it has no {first['loc'][0]!r}"
    return f"{first['loc'][0]!r} is {first['input']!r:.40} ({first['msg']})"


def _broken(sidecar: Path, cause: str) -> InputError:
    return InputError(
        f"The sidecar {sidecar} cannot be used: {cause}. "
        "Give it uuid, event_range, prompt_variant_id and seed, or remove it."
    )
