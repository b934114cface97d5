"""One small interface, with a back end per module."""

from cinegauge.errors import InputError
from cinegauge.judges.interface import Answer, Footage, Judge, JudgeProfile, Question
from cinegauge.judges.local import LocalJudge
from cinegauge.models.hub import SMOLVLM, Precision, checkpoint

__all__ = ["Answer", "Footage", "Judge", "JudgeProfile", "Question", "judge_from"]


def judge_from(spec: str, precision: Precision = "float32") -> Judge | None:
    if spec == "none":
        return None
    back_end, _, name = f"hf:{SMOLVLM}".partition(":") if spec == "local" else spec.partition(":")
    if back_end == "hf" and name:
        return LocalJudge(checkpoint(name), precision)
    raise InputError(f"The judge {spec!r} is not available. Use local, none or hf:NAME.")
