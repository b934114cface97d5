"""A Transformers image-text model as the judge, read by the odds of its yes against its no."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from cinegauge.judges.interface import Answer, Footage, JudgeProfile, Question, Writing
from cinegauge.models.arithmetic import Arithmetic
from cinegauge.models.hub import Checkpoint

_VERSION = 1
_INSTRUCTION = " Answer yes or no."
# Below this the model was about to say something else, and the odds compare two accidents.
_MIN_YES_OR_NO = 0.1


@dataclass(frozen=True)
class LocalJudge:
    source: Checkpoint
    precision: Arithmetic = "float32"

    @property
    def profile(self) -> JudgeProfile:
        # A checkpoint does not say whether it reads Chinese, and the default one does not.
        identity = f"{self.source.identity} {self.precision} v{_VERSION}"
        return JudgeProfile(identity, ("en",), writes=True)

    def answer(self, footage: Footage, questions: Sequence[Question]) -> list[Answer]:
        from cinegauge.models.vlm import frame_reader

        reader = frame_reader(self.source, self.precision)
        closed = [q.text + _INSTRUCTION for q in questions if not isinstance(q, Writing)]
        readings = iter(reader.read(footage.frames, closed))
        return [
            _written(reader.finish(footage.frames, q.text, q.opening, q.words))
            if isinstance(q, Writing)
            else _answer(*next(readings))
            for q in questions
        ]


def _written(text: str) -> Answer:
    return Answer(text=text or None, reply=text or "empty: the model wrote nothing")


def _answer(log_odds: float, yes_or_no: float) -> Answer:
    if not (math.isfinite(log_odds) and yes_or_no >= _MIN_YES_OR_NO):
        return Answer(reply=f"neither yes nor no (their joint probability was {yes_or_no:.2f})")
    word = "yes" if log_odds > 0 else "no"
    probability = (1 + math.tanh(log_odds / 2)) / 2
    return Answer(probability=probability, reply=f"{word} (log-odds {log_odds:+.2f})")
