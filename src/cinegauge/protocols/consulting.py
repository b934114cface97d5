"""Putting questions to the judge, each only once.

A hosted judge is never called from here. Its questions are handed back to the driver, which
alone spends money, and the film is scored again once the replies are in.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field

from cinegauge.errors import ModelError
from cinegauge.judges import Answer, Footage, HostedJudge, Judge, Question
from cinegauge.operators.breakdown import Reel
from cinegauge.store.memo import Memo, Record, digest

_UNASKED = Answer(reply="not asked yet")


@dataclass(frozen=True)
class Call:
    """Questions that wait for a hosted judge, with the cache key of each."""

    shelf: str
    footage: Footage
    questions: tuple[Question, ...]
    keys: tuple[str, ...]


def answer_records(shelf: str, keys: Sequence[str], answers: Sequence[Answer]) -> list[Record]:
    return [
        Record(shelf, key, answer.model_dump_json().encode())
        for key, answer in zip(keys, answers, strict=True)
        if answer.usable
    ]


@dataclass
class Consultation:
    judge: Judge
    replies: Mapping[str, Answer] = field(default_factory=dict)
    """What came back for earlier `calls`, by key. Failures are among them, and in no cache."""
    calls: list[Call] = field(default_factory=list)

    def ask(
        self, memo: Memo, reel: Reel, footage: Footage, questions: Sequence[Question]
    ) -> list[Answer]:
        content = asdict(footage) | {"files": reel.sha256 if footage.files else ()}
        key = ("answer", self.judge.profile.identity, digest(content))
        if isinstance(self.judge, HostedJudge):
            return self._defer(memo, footage, [(digest((key, q)), q) for q in questions])
        return memo.recall_each(
            questions,
            lambda question: (key, question),
            Answer,
            lambda lacking: self._answers(footage, lacking),
            keep=lambda answer: answer.usable,
        )

    def _answers(self, footage: Footage, questions: Sequence[Question]) -> list[Answer]:
        try:
            return self.judge.answer(footage, questions)
        except ModelError:
            raise
        except Exception as error:  # It fails these verdicts, and the measured ones stand.
            return [Answer(reply=f"{type(error).__name__}: {error}")] * len(questions)

    def _defer(
        self, memo: Memo, footage: Footage, keyed: Sequence[tuple[str, Question]]
    ) -> list[Answer]:
        cached = (key for key, _ in keyed if key in memo.records)
        known = {key: Answer.model_validate_json(memo.records[key]) for key in cached}
        known |= self.replies
        if lacking := {key: question for key, question in keyed if key not in known}:
            self.calls.append(Call(memo.shelf, footage, tuple(lacking.values()), tuple(lacking)))
        return [known.get(key, _UNASKED) for key, _ in keyed]
