"""What a measure returns, before bands turn it into a grade."""

from dataclasses import dataclass

from cinegauge.protocols.verdict import Exchange


@dataclass(frozen=True)
class Reading:
    raw: float
    """From 0 to 1, higher being better. What is asked for and absent reads 0."""
    seen: str
    exchanges: tuple[Exchange, ...] = ()
    source: str | None = None
    """Set when the instrument is not the measure's usual one."""


class UnreadableError(Exception):
    """The judge's reply was no answer. That is our failure, never a score."""

    def __init__(self, exchange: Exchange) -> None:
        super().__init__(f"the judge gave no usable answer: {exchange.reply}")
        self.exchange = exchange
