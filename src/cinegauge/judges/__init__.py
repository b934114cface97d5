"""One small interface, with a back end per module."""

from cinegauge import plugins
from cinegauge.errors import CinegaugeError, InputError, ModelError
from cinegauge.judges.hosted.judge import HostedJudge
from cinegauge.judges.hosted.options import HostedOptions
from cinegauge.judges.hosted.services import SERVICES
from cinegauge.judges.hosted.switchboard import Switchboard
from cinegauge.judges.hosted.usage import Usage
from cinegauge.judges.interface import Answer, Footage, Judge, JudgeProfile, Question, Writing
from cinegauge.judges.local import LocalJudge
from cinegauge.models.arithmetic import Arithmetic, arithmetic_for
from cinegauge.models.hub import SMOLVLM, checkpoint

__all__ = [
    "Answer",
    "Footage",
    "HostedJudge",
    "HostedOptions",
    "Judge",
    "JudgeProfile",
    "Question",
    "Switchboard",
    "Usage",
    "Writing",
    "judge_from",
    "validate_spec",
]

_DEFAULTS = HostedOptions()


def validate_spec(spec: str) -> None:
    added = plugins.offered(plugins.JUDGES)
    if not _is_ours(spec) and spec.partition(":")[0] not in added:
        known = ", ".join([*added, "local", "none"])
        raise InputError(
            f"The judge {spec!r} is not available. Use {known} or hf:NAME, "
            "or a hosted one: gemini:NAME or openai:NAME."
        )


def judge_from(
    spec: str, precision: Arithmetic = "float32", hosted: HostedOptions = _DEFAULTS
) -> Judge | None:
    """The judge that `spec` names. Its weights are fetched, but not loaded."""
    validate_spec(spec)
    back_end, _, name = spec.partition(":")
    if not _is_ours(spec):
        return _added(back_end, name)
    if back_end in SERVICES:
        return HostedJudge.of(SERVICES[back_end], name, hosted)
    if spec == "toy":
        from cinegauge.judges.toy.judge import ToyJudge

        return ToyJudge()
    if spec == "none":
        return None
    name = name or SMOLVLM
    return LocalJudge(checkpoint(name), arithmetic_for(name, precision))


def _is_ours(spec: str) -> bool:
    back_end, _, name = spec.partition(":")
    return spec in ("local", "none", "toy") or (back_end in ("hf", *SERVICES) and bool(name))


def _added(back_end: str, name: str) -> Judge:
    point = plugins.offered(plugins.JUDGES)[back_end]
    try:
        judge: Judge = plugins.load(point)(name)
        if not isinstance(judge.profile, JudgeProfile):
            raise TypeError("its profile is no cinegauge.JudgeProfile")
    except CinegaugeError:
        raise
    except Exception as error:  # The user must learn whose code it was.
        raise ModelError(
            f"Cannot start the judge {back_end!r} of {plugins.origin(point)}: {error}"
        ) from error
    return judge
