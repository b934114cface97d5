"""Reading a hosted judge's reply. What cannot be read is a named failure, and never a score."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from cinegauge.judges.hosted.questionnaire import label, score_name
from cinegauge.judges.hosted.usage import Usage
from cinegauge.judges.interface import Answer, Question

_ROUNDING_S = 0.05  # A judge that gives tenths of a second may round the film's end up.
_WANTED = {"grade": "grade from 1 to 5", "probability": "probability from 0 to 1", "text": "text"}


@dataclass(frozen=True)
class Reply:
    text: str = ""
    input_tokens: int | None = None
    output_tokens: int | None = None
    failure: str | None = None
    """Why the text is not to be read, whatever it holds."""

    def usage(self, estimate: Usage) -> Usage:
        """As the server reported it. Some report nothing, or zeros."""
        counted = bool(self.input_tokens) and self.output_tokens is not None
        output = self.output_tokens or (0 if counted else estimate.output_tokens)
        return Usage(
            calls=1, input_tokens=self.input_tokens or estimate.input_tokens, output_tokens=output
        )


def truncated(limit: int) -> str:
    return f"truncated: the reply was cut off, with {limit} tokens allowed (see --reply-tokens)"


def failures(why: str, questions: Sequence[Question]) -> list[Answer]:
    return [Answer(reply=why) for _ in questions]


def answers_in(reply: Reply, questions: Sequence[Question], length_s: float) -> list[Answer]:
    if reply.failure:
        return failures(reply.failure, questions)
    if not reply.text.strip():
        return failures("empty: the reply held no text", questions)
    form = _form(reply.text)
    if not any(label(index) in form for index in range(len(questions))):
        return failures(f"invalid: the reply is not the JSON asked for: {reply.text}", questions)
    return [_answer(form.get(label(i)), q, length_s) for i, q in enumerate(questions)]


def _form(text: str) -> dict[str, Any]:
    """A server that ignores the schema may put thoughts, a code fence or a remark around it."""
    text = text.partition("</think>")[2] if text.lstrip().startswith("<think>") else text
    try:
        form: dict[str, Any] = json.JSONDecoder(strict=False).raw_decode(text, text.index("{"))[0]
    except (ValueError, RecursionError):
        return {}
    return form


def _answer(entry: object, question: Question, length_s: float) -> Answer:
    if entry is None:
        return Answer(reply="invalid: the reply leaves this question out")
    name = score_name(question)
    if isinstance(entry, dict) and not _is_blank(entry.get(name)):
        reason = str(entry.get("reason") or "no reason given")
        try:
            return Answer.model_validate(
                {name: entry[name], "reply": reason, **_span(entry, length_s)}
            )
        except ValidationError:
            pass
    return Answer(reply=f"invalid: no {_WANTED[name]} in {json.dumps(entry, ensure_ascii=False)}")


def _is_blank(score: object) -> bool:
    return isinstance(score, bool | None) or not str(score).strip()


def _span(entry: dict[str, Any], length_s: float) -> dict[str, float]:
    """Both times, or neither if they are not a stretch of this film."""
    start_s, end_s = entry.get("start_s", ""), entry.get("end_s", "")
    numbers = {type(start_s), type(end_s)} <= {int, float}
    if not (numbers and 0 <= start_s <= end_s < length_s + _ROUNDING_S):
        return {}
    return {"start_s": min(start_s, length_s), "end_s": min(end_s, length_s)}
