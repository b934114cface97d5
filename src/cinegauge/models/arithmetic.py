"""Which arithmetic the networks use, decided without loading torch."""

import platform
import shutil
from dataclasses import dataclass
from typing import Literal

from cinegauge.models import hub

Arithmetic = Literal["int8", "float32", "bfloat16"]

IS_X86 = platform.machine().lower() in ("x86_64", "amd64")
HAS_GPU = any(map(shutil.which, ("nvidia-smi", "rocm-smi")))

USUAL_ARITHMETIC: Arithmetic = "int8" if IS_X86 and not HAS_GPU else "float32"
"""Every device can do each kind, but only an x86 processor gains by int8."""

_TRIED_IN_INT8 = (hub.SMOLVLM, hub.SIGLIP, hub.DINO)


def arithmetic_for(name: str, asked: Arithmetic) -> Arithmetic:
    """int8 is for the networks whose readings were held against float32's."""
    return "float32" if asked == "int8" and name not in _TRIED_IN_INT8 else asked


@dataclass(frozen=True)
class Encoder:
    """An image or text encoder's weights, and how they are multiplied."""

    source: hub.Checkpoint
    arithmetic: Arithmetic

    @classmethod
    def named(cls, name: str, arithmetic: str) -> "Encoder":
        # bfloat16 is there to fit a large judge in memory, and encoders are small.
        asked: Arithmetic = "int8" if arithmetic == "int8" else "float32"
        return cls(hub.checkpoint(name), arithmetic_for(name, asked))

    @property
    def identity(self) -> str:
        return self.source.identity + (" int8" if self.arithmetic == "int8" else "")
