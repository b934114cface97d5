"""One small interface, with a back end per module."""

from cinegauge.errors import InputError
from cinegauge.judges.interface import Answer, Footage, Judge, JudgeProfile, Question
from cinegauge.judges.local import LocalJudge
from cinegauge.models.hub import SMOLVLM, Precision, checkpoint

__all__ = ["Answer", "Footage", "Judge", "JudgeProfile", "Question", "judge_from", "validate_spec"]


def validate_spec(spec: str) -> None:
    back_end, _, name = spec.partition(":")
    if spec not in ("local", "none") and not (back_end == "hf" and name):
        raise InputError(f"The judge {spec!r} is not available. Use local, none or hf:NAME.")


def judge_from(spec: str, precision: Precision = "float32") -> Judge | None:
    """The judge that `spec` names. Its weights are fetched, but not loaded."""
    validate_spec(spec)
    if spec == "none":
        return None
    return LocalJudge(checkpoint(spec.partition(":")[2] or SMOLVLM), precision)
