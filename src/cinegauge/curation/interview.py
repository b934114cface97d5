"""Putting a stage's questions about one take to the judge."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from cinegauge.curation.prose import whole
from cinegauge.errors import VideoError
from cinegauge.judges import Answer, Footage, Question, Writing
from cinegauge.operators.keyframes import Keyframe, spread
from cinegauge.operators.viewing import Viewing
from cinegauge.protocols.consulting import Consultation
from cinegauge.shipped import read_shipped

SCRIPT: dict[str, Any] = read_shipped(Path(__file__).with_name("questions.yaml"))
_SMALL_JUDGE_FRAMES, _LARGE_JUDGE_FRAMES = 3, 12


class AwaitingRepliesError(Exception):
    """A hosted judge has yet to answer, and the next step needs what it will say."""


class Ask(NamedTuple):
    frames: Sequence[Keyframe]
    questions: Mapping[str, Question]
    briefing: str = ""


@dataclass(frozen=True)
class Interview:
    viewing: Viewing
    consultation: Consultation
    start_s: float
    """Of the take. The judge is told times that count from it."""

    @property
    def is_large(self) -> bool:
        """A small judge follows no briefing, and loses track among many frames."""
        return self.consultation.judge.profile.grades

    @property
    def source(self) -> str:
        return self.consultation.judge.profile.identity

    def few(self, frames: Sequence[Keyframe]) -> list[Keyframe]:
        return spread(frames, _LARGE_JUDGE_FRAMES if self.is_large else _SMALL_JUDGE_FRAMES)

    def questions(self, section: str, **fields: str) -> dict[str, Question]:
        """Each entry of the script is worded for a large judge, a small one, or both."""
        size = "large" if self.is_large else "small"
        entries = {name: entry for name, entry in SCRIPT[section].items() if _suits(entry, size)}
        return {name: _question(entry, size, fields) for name, entry in entries.items()}

    def hold(self, asks: Sequence[Ask]) -> list[dict[str, Answer]]:
        """All at once, so that a hosted judge can work on them side by side."""
        rounds = [self._answers(ask) for ask in asks]
        if self.consultation.calls:
            raise AwaitingRepliesError
        for ask, answers in zip(asks, rounds, strict=True):
            for name in (name for name, answer in answers.items() if not answer.usable):
                asked, reply = ask.questions[name].text, answers[name].reply
                raise VideoError(f"the judge gave no answer to {asked!r}: {reply}")
        return rounds

    def prose(self, answer: Answer) -> str:
        """A small judge writes until it runs out of room, so its last words may be a fragment."""
        return answer.text or "" if self.is_large else whole(answer.text or "")

    def _answers(self, ask: Ask) -> dict[str, Answer]:
        footage = Footage(tuple(frame.picture.jpeg for frame in ask.frames))
        if self.is_large:
            times_s = tuple(round(frame.time_s - self.start_s, 2) for frame in ask.frames)
            briefing = f"{SCRIPT['briefing']}\n{ask.briefing}".strip()
            footage = replace(footage, times_s=times_s, briefing=briefing)
        film, questions = self.viewing, list(ask.questions.values())
        answers = self.consultation.ask(film.memo, film.reel, footage, questions)
        return dict(zip(ask.questions, answers, strict=True))


def _suits(entry: Mapping[str, Any], size: str) -> bool:
    return "ask" in entry or size in entry


def _question(entry: Mapping[str, Any], size: str, fields: Mapping[str, str]) -> Question:
    text = (entry.get(size) or entry["ask"]).format(**fields)
    if "words" not in entry:
        return Question(text)
    opening = entry.get("opening", "").format(**fields) if size == "small" else ""
    return Writing(text, words=entry["words"], opening=opening)
