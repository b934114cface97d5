import threading

import pytest
from judges.reels import QUESTIONS
from judges.servers import READ, WRITTEN, error, says

from cinegauge.judges import HostedOptions, Usage
from cinegauge.judges.hosted import wire
from cinegauge.judges.hosted.budget import Budget
from cinegauge.judges.hosted.faults import Halt

PATIENCE_S = 30  # Only a failing test waits this long.
# Both back ends' worst case then lies between 50,000 and 65,000 tokens.
LONG_REPLY = 50_000


class Crowd:
    """A cue that holds calls until `size` are in flight, and notes the most there were."""

    def __init__(self, size):
        self.most = self._now = 0
        self._lock, self._all_here = threading.Lock(), threading.Barrier(size)

    def __call__(self, request):
        with self._lock:
            self._now += 1
            self.most = max(self.most, self._now)
        self._all_here.wait(PATIENCE_S)
        with self._lock:
            self._now -= 1
        return says()(request)


def answered(board, footage, calls):
    with board:
        futures = [board.submit(footage, QUESTIONS) for _ in range(calls)]
    return sum(future.result()[0].usable for future in futures)


def test_calls_overlap_up_to_the_limit(switchboard, server, footage):
    server.usual = crowd = Crowd(3)
    assert answered(switchboard(concurrency=3), footage, 6) == 6
    assert crowd.most == 3


@pytest.mark.parametrize(
    ("cap", "flag"),
    [({"max_tokens": 5000}, "--max-tokens 5000"), ({"max_cost": 0.01, "prices": (1, 9)}, "cost")],
)
def test_a_call_that_might_pass_the_cap_is_not_sent(ask, server, cap, flag):
    [answer, _] = ask(inline_mb=0, **cap)
    assert flag in answer.reply
    assert "same command resumes" in answer.reply
    assert (server.requests, ask.board.spent) == ([], Usage())


def test_a_call_waits_for_reservations_in_its_way(switchboard, server, footage):
    server.usual = crowd = Crowd(1)
    board = switchboard(reply_tokens=LONG_REPLY, max_tokens=99_000)
    assert answered(board, footage, 4) == 4
    assert (crowd.most, board.stopped, board.spent.tokens) == (1, None, 4 * (READ + WRITTEN))


def test_calls_at_the_same_time_cannot_overshoot(switchboard, server, footage):
    def longest_reply(request):
        response = says()(request)
        response.body.get("usage", {})["completion_tokens"] = LONG_REPLY
        response.body.get("usageMetadata", {})["candidatesTokenCount"] = LONG_REPLY - 20
        return response

    server.usual = longest_reply
    board = switchboard(concurrency=5, reply_tokens=LONG_REPLY, max_tokens=150_000)
    assert answered(board, footage, 5) == len(server.calls) == 2
    assert board.spent.tokens == 2 * (READ + LONG_REPLY)
    assert "--max-tokens" in board.stopped


def test_a_call_after_the_end_is_refused_and_not_left_waiting(ask, footage):
    ask(questions=[])
    with pytest.raises(RuntimeError, match="no calls"):
        ask.board.submit(footage, QUESTIONS)


def test_the_worst_case_grows_once_a_model_counts_more_than_was_guessed():
    budget, guess = Budget(HostedOptions(max_tokens=5000)), Usage(calls=1, input_tokens=100)
    budget.settle(budget.reserve(guess, 10), guess, Usage(calls=1, input_tokens=3000))
    with pytest.raises(Halt, match="3010 tokens"):
        budget.reserve(guess, 10)


def test_an_interrupt_wakes_a_call_that_waits_to_retry(switchboard, server, footage):
    asked = threading.Event()
    server.usual = lambda request: asked.set() or error(429, "Wait.", {"retry-after": "290"})
    with pytest.raises(KeyboardInterrupt), switchboard(sleep=None, concurrency=1) as board:
        futures = [board.submit(footage, QUESTIONS) for _ in range(2)]
        asked.wait(PATIENCE_S)
        raise KeyboardInterrupt
    assert all("interrupted" in future.result(PATIENCE_S)[0].reply for future in futures)
    assert len(server.calls) == 1


@pytest.mark.parametrize("back_end", ["openai"])
def test_an_interrupt_does_not_wait_for_a_slow_reply(switchboard, server, footage):
    asked, released = threading.Event(), threading.Event()
    server.usual = lambda request: asked.set() or (released.wait(PATIENCE_S) and says()(request))
    with pytest.raises(KeyboardInterrupt), switchboard() as board:
        future = board.submit(footage, QUESTIONS)
        asked.wait(PATIENCE_S)
        raise KeyboardInterrupt
    assert not future.done()
    released.set()
    assert future.result(PATIENCE_S)[0].usable


def test_a_call_that_times_out_is_not_paid_for_again(ask, server, monkeypatch):
    monkeypatch.setattr(wire, "TIMEOUT_S", 0.2)
    released = threading.Event()
    server.usual = lambda request: released.wait(PATIENCE_S) and None
    [answer, _] = ask()
    released.set()
    assert answer.reply.startswith("timed out")
    assert ask.board.spent.calls == 1
