"""Any job can put questions to a hosted judge, in as many rounds as it needs."""

from concurrent.futures import Future
from dataclasses import dataclass, field
from threading import Timer
from types import SimpleNamespace

from cinegauge.evaluation import relay
from cinegauge.evaluation.relay import Relay
from cinegauge.judges import Answer
from cinegauge.protocols.consulting import Call
from cinegauge.runner import LocalRunner
from cinegauge.store.cache import open_cache


@dataclass(frozen=True)
class Interview:
    """Asks its questions one after another."""

    questions: tuple[str, ...]
    replies: dict = field(default_factory=dict)
    shelves = ()

    def __call__(self, memo):
        calls = [Call("", None, (q,), (q,)) for q in self.questions if q not in self.replies]
        return SimpleNamespace(calls=calls[:1], heard=[a.reply for a in self.replies.values()])


class Board:
    """Says each question back in capitals. `slow` gets its reply only once `last` is asked."""

    def __init__(self):
        self.asked = {}

    def submit(self, footage, questions):
        (question,) = questions
        assert question not in self.asked
        self.asked[question] = Future()
        for due in {"slow": [], "last": ["last", "slow"]}.get(question, [question]):
            Timer(0.01, self.asked[due].set_result, [[Answer(reply=due.upper())]]).start()
        return self.asked[question]


def heard(through, *interviews):
    with open_cache() as cache, LocalRunner(cache) as runner:
        return [outcome.heard for outcome in through.outcomes(runner, map(Interview, interviews))]


def test_later_jobs_go_through_their_rounds_while_the_first_waits(empty_cache):
    interviews = ("slow", "a"), (), ("b", "c", "last"), ("b",)
    replies = heard(Relay(Board(), ahead=4), *interviews)
    assert replies == [["SLOW", "A"], [], ["B", "C", "LAST"], ["B"]]


def test_a_long_run_forgets_its_old_calls(empty_cache, monkeypatch):
    monkeypatch.setattr(relay, "_CALLS_REMEMBERED", 3)
    through = Relay(Board(), ahead=5)
    assert heard(through, *"abcdefgh") == [[letter] for letter in "ABCDEFGH"]
    assert len(through._sent) == 3
