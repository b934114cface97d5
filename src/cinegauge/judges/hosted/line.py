"""What the switchboard needs of a back end, and the terms on which a call is put to it."""

import re
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import Protocol

from cinegauge.judges.hosted.replies import Reply
from cinegauge.judges.interface import Footage, Question

_THINKING_TOKENS = 8192
_TOKENS_PER_ANSWER = 160
_MOST_REPLY_TOKENS = 65_536
_FEWEST_REPLY_TOKENS = 1024

_OLD_LIMIT = re.compile(r"max_tokens.{0,40}(not supported|unsupported|deprecated)", re.I)
_HIGH_LIMIT = re.compile(r"max_?(completion_)?tokens|output.?tokens|in the completion", re.I)
# Gemini may refuse a setting, or a large schema, with no more than these words.
_VAGUE = "contains an invalid argument"
_NO_MODE = re.compile(f"media.?processing|{_VAGUE}", re.I)
_NO_SCHEMA = re.compile(f"schema|response_format|{_VAGUE}", re.I)


@dataclass(frozen=True)
class Terms:
    """The parts of a request that some servers refuse, and that a call can do without."""

    reply_tokens: int
    with_temperature: bool = True
    with_schema: bool = True
    with_static_mode: bool = True
    """Tells a Gemini that could choose its own frames to keep to the frame rate."""
    new_limit_name: bool = False
    """`max_completion_tokens`, which some servers insist on and others ignore."""

    @classmethod
    def opening(cls, questions: int, reply_tokens: int | None) -> "Terms":
        ample = min(_THINKING_TOKENS + _TOKENS_PER_ANSWER * questions, _MOST_REPLY_TOKENS)
        return cls(reply_tokens or ample)

    def concede(self, complaint: str) -> "tuple[Terms, str] | None":
        """Terms that meet a server's complaint, and what was given up."""
        if self.with_temperature and "temperature" in complaint.lower():
            return replace(self, with_temperature=False), "temperature 0, so answers may vary"
        if not self.new_limit_name and _OLD_LIMIT.search(complaint):
            return replace(self, new_limit_name=True), "max_tokens, so its newer name is used"
        if self.reply_tokens >= 2 * _FEWEST_REPLY_TOKENS and _HIGH_LIMIT.search(complaint):
            halved = replace(self, reply_tokens=self.reply_tokens // 2)
            return halved, "so long a reply, so less is allowed"
        if self.with_static_mode and _NO_MODE.search(complaint):
            return replace(self, with_static_mode=False), "a mode of reading video, so none is set"
        if self.with_schema and _NO_SCHEMA.search(complaint):
            return replace(self, with_schema=False), "the schema, so only the prompt gives the form"
        return None


Send = Callable[[Terms], Reply]
"""Makes one request, and raises a Fault if no reply comes."""


class Line(Protocol):
    """A connection to one model, which calls in several threads share."""

    def call(self, footage: Footage, questions: Sequence[Question]) -> AbstractContextManager[Send]:
        """Get the footage ready once for all attempts, and clear it away after."""

    def close(self) -> None: ...
