"""Waiting and trying again. The SDKs' own retries are off: they cannot be woken or counted."""

from collections.abc import Callable
from typing import TypeVar

from tenacity import RetryCallState, Retrying, retry_if_exception_type, wait_exponential_jitter

from cinegauge.judges.hosted.faults import Setback, Unreachable

T = TypeVar("T")
Sleep = Callable[[float], None]

_ATTEMPTS = 6
_ATTEMPTS_TO_CONNECT = 3
_BACKOFF = wait_exponential_jitter(initial=1, max=60)


def persist(attempt: Callable[[], T], sleep: Sleep) -> T:
    """Raises the last setback once the attempts are used up."""
    retry = retry_if_exception_type(Setback)
    return Retrying(sleep=sleep, stop=_given_up, wait=_wait_s, retry=retry, reraise=True)(attempt)


def _setback(state: RetryCallState) -> Setback:
    setback = state.outcome.exception() if state.outcome else None
    assert isinstance(setback, Setback)
    return setback


def _given_up(state: RetryCallState) -> bool:
    attempts = _ATTEMPTS_TO_CONNECT if isinstance(_setback(state), Unreachable) else _ATTEMPTS
    return state.attempt_number >= attempts


def _wait_s(state: RetryCallState) -> float:
    return max(_setback(state).delay_s or 0, _BACKOFF(state))
