"""The ways in which a call fails, told apart by what should happen next."""

import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime

_LONGEST_DELAY_S = 300
_NO_QUOTA = re.compile(r"insufficient_quota|Arrearage|billing_hard_limit|per[ _]?day", re.I)
_BAD_KEY = re.compile(r"API_KEY_INVALID|API key (not valid|expired)|invalid_api_key", re.I)
_NO_MODEL = re.compile(r"model_not_found|invalid model|unexpected model name", re.I)
_MODERATED = re.compile(r"data_?inspection_?failed|content_filter|content_policy", re.I)
_FILE_NOT_READY = re.compile(r"not in an ACTIVE state", re.I)
_FILE_GONE = re.compile(r"access the File", re.I)
_TOO_LARGE = re.compile(
    r"payload size|too many images|at most \d+ image|context (len|size)|input token count", re.I
)
_RETRY_INFO = re.compile(r"retryDelay\W+(\d+(?:\.\d+)?)s")


class Fault(Exception):
    """This call has failed. Others may go through."""

    billed = False
    """The server may have done the work, though no reply came."""


class Rejected(Fault):
    """The server will not take the request as it is."""


class TooLarge(Rejected):
    pass


class TimedOut(Fault):
    billed = True


class Setback(Fault):
    """Worth another try, after the server's own delay if it gave one."""

    def __init__(self, message: str, delay_s: float | None = None) -> None:
        super().__init__(message)
        self.delay_s = delay_s


class Throttled(Setback):
    pass


class Unreachable(Setback):
    pass


class Dropped(Setback):
    billed = True


class Halt(Fault):
    """Nothing more is to be sent in this run. A later one can go on."""


class Unusable(Fault):
    """No call can succeed until the user changes something."""


class NotFound(Unusable):
    pass


def fault_of(status: int, body: str, headers: Mapping[str, str]) -> Fault:
    """Services disagree on statuses: a bad key, an unpaid bill and moderation can each be a 400."""
    said = f"(HTTP {status}: {body})"
    if status == 402 or (status in (400, 403, 429) and _NO_QUOTA.search(body)):
        return Halt(f"the quota is exhausted {said}")
    if status in (408, 409, 429) or status >= 500 or _FILE_NOT_READY.search(body):
        return _setback(status, said, _delay_s(body, headers))
    if _MODERATED.search(body):
        return Fault(f"blocked: the server's moderation refused the request {said}")
    if _FILE_GONE.search(body):
        return Fault(f"upload failed: the server no longer has the film {said}")
    if status == 404 or status < 400 or _NO_MODEL.search(body):
        return NotFound(f"the server knows no such model, or the base URL is wrong {said}")
    if status in (401, 403) or _BAD_KEY.search(body):
        return Unusable(f"the key is missing or was refused {said}")
    if status == 413 or _TOO_LARGE.search(body):
        return TooLarge(f"too large: lower --judge-fps or --max-frames {said}")
    return Rejected(f"rejected: the server would not take the request {said}")


def _setback(status: int, said: str, delay_s: float | None) -> Fault:
    if delay_s is not None and delay_s > _LONGEST_DELAY_S:
        return Halt(f"the server asks for a wait of {delay_s:.0f} s {said}")
    if status == 429:
        return Throttled(f"the rate limit did not lift {said}", delay_s)
    return Setback(f"unavailable: the server kept failing {said}", delay_s)


def _delay_s(body: str, headers: Mapping[str, str]) -> float | None:
    if stated := _RETRY_INFO.search(body):
        return float(stated[1]) + 1  # Google rounds it down.
    for name, unit_s in (("retry-after-ms", 0.001), ("retry-after", 1)):
        if re.fullmatch(r"\d+(\.\d+)?", headers.get(name, "")):
            return float(headers[name]) * unit_s
    try:
        return max(0, parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time())
    except (KeyError, ValueError):
        return None
