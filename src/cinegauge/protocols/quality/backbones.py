"""Which networks stand in for VBench's own."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass

from cinegauge.errors import InputError
from cinegauge.models import hub
from cinegauge.operators.flow import METHODS


@dataclass(frozen=True)
class Backbones:
    subject: str = hub.DINO
    background: str = hub.SIGLIP
    taste: str = hub.SIGLIP
    flow: str = "dis"

    @classmethod
    def of(cls, names: Mapping[str, str]) -> "Backbones":
        roles = list(asdict(cls()))
        for role, name in names.items():
            if role not in roles or not name:
                raise InputError(
                    f"--backbone {role}={name} names no backbone. "
                    f"Give ROLE=NAME, where ROLE is one of {', '.join(roles)}."
                )
        chosen = cls(**names)
        if chosen.flow not in METHODS:
            raise InputError(f"There is no flow {chosen.flow!r}. Use {' or '.join(METHODS)}.")
        return chosen
