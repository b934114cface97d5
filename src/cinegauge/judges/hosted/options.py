"""What a user may set about a hosted judge."""

import math
from dataclasses import dataclass, field

from cinegauge.errors import InputError
from cinegauge.judges.hosted.address import server_of

_MAX_FRAME_RATE = 24  # Gemini takes no more.


@dataclass(frozen=True)
class HostedOptions:
    base_url: str | None = field(default=None, repr=False)  # It may hold a password.
    frame_rate: float = 4.0
    max_frames: int = 32
    """For `openai`, which is sent stills."""
    inline_mb: float = 14
    """For `gemini`: a larger film is uploaded first."""
    concurrency: int = 4
    max_tokens: int | None = None
    max_cost: float | None = None
    prices: tuple[float, float] | None = None
    """Of a million input tokens, and of a million output tokens."""
    reply_tokens: int | None = None
    """The most that one reply may take, thinking included. By default it follows the questions."""

    def __post_init__(self) -> None:
        if self.base_url is not None:
            server_of(self.base_url, "--base-url")
        if not 0 < self.frame_rate <= _MAX_FRAME_RATE:
            raise _bad("--judge-fps", f"above 0 and at most {_MAX_FRAME_RATE}", self.frame_rate)
        for flag, count, least in (
            ("--max-frames", self.max_frames, 1),
            ("--concurrency", self.concurrency, 1),
            ("--reply-tokens", self.reply_tokens, 1),
            ("--max-tokens", self.max_tokens, 0),
        ):
            if count is not None and not (isinstance(count, int) and count >= least):
                raise _bad(flag, f"a whole number of {least} or more", count)
        for flag, amount in (("--inline-mb", self.inline_mb), ("--max-cost", self.max_cost)):
            if amount is not None and not _is_amount(amount):
                raise _bad(flag, "0 or more", amount)
        self._check_prices()

    def _check_prices(self) -> None:
        if self.prices is None:
            if self.max_cost is not None:
                raise InputError("--max-cost needs --price IN,OUT: the prices of a million tokens.")
        elif len(self.prices) != 2 or not all(map(_is_amount, self.prices)):
            raise _bad("--price", "two prices of 0 or more, as IN,OUT", self.prices)


def _is_amount(value: float) -> bool:
    return math.isfinite(value) and value >= 0


def _bad(flag: str, wanted: str, value: object) -> InputError:
    return InputError(f"{flag} must be {wanted}, not {value}.")
