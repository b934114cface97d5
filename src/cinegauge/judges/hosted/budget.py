"""The cap on spending, shared by calls that run at the same time."""

import math
import threading

from cinegauge.judges.hosted.faults import Halt
from cinegauge.judges.hosted.options import HostedOptions
from cinegauge.judges.hosted.usage import Usage

_INPUT_MARGIN = 1.5


class Budget:
    def __init__(self, options: HostedOptions) -> None:
        self.spent = Usage()
        self._options = options
        self._reserved: list[Usage] = []
        self._margin = _INPUT_MARGIN
        self._settled = threading.Condition()

    def reserve(self, estimate: Usage, reply_tokens: int) -> Usage:
        """Set a call's worst case aside. If only calls in flight are in its way, wait for them."""
        with self._settled:
            while True:
                worst = self.require_room(estimate, reply_tokens)
                if not self._cap_passed_by(sum(self._reserved, self.spent + worst)):
                    self._reserved.append(worst)
                    return worst
                self._settled.wait()

    def require_room(self, estimate: Usage, reply_tokens: int) -> Usage:
        """A call's worst case. Raises Halt if what is already spent leaves no room for it."""
        input_tokens = math.ceil(estimate.input_tokens * self._margin)
        worst = Usage(calls=1, input_tokens=input_tokens, output_tokens=reply_tokens)
        if cap := self._cap_passed_by(self.spent + worst):
            advice = "it is for one run" if self.spent.calls else "raise it"
            raise Halt(
                f"the cap of {cap} leaves no room for a call of up to {worst.tokens} tokens "
                f"({advice})"
            )
        return worst

    def settle(self, reserved: Usage, estimate: Usage, used: Usage) -> None:
        with self._settled:
            self._reserved.remove(reserved)
            self.spent += used
            # Some models count a picture at many times our guess.
            self._margin = max(self._margin, used.input_tokens / estimate.input_tokens)
            self._settled.notify_all()

    def _cap_passed_by(self, usage: Usage) -> str | None:
        tokens, cost, prices = (
            self._options.max_tokens,
            self._options.max_cost,
            self._options.prices,
        )
        if tokens is not None and usage.tokens > tokens:
            return f"--max-tokens {tokens}"
        if cost is not None and prices is not None and usage.cost(prices) > cost:
            return f"--max-cost {cost:g}"
        return None
