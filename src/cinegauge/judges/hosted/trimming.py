"""Telling from its token count that a server dropped part of a request, as Ollama does.

A low count alone proves nothing: models differ tenfold in what a picture takes, and some servers
count badly. A count that just fills a usual context, for a request that should not fit, does.
"""

from dataclasses import dataclass

from cinegauge.judges.hosted.services import OPENAI
from cinegauge.judges.hosted.usage import text_tokens

_CONTEXTS = [2**power for power in range(11, 19)]
_FEWEST_PICTURE_TOKENS = 48


@dataclass(frozen=True)
class Sent:
    text: str
    pictures: int

    @property
    def fewest_tokens(self) -> int:
        """Less than even a thrifty model would count."""
        return text_tokens(self.text) // 2 + _FEWEST_PICTURE_TOKENS * self.pictures

    def was_trimmed_to(self, counted: int) -> bool:
        likely = text_tokens(self.text) + OPENAI.picture_tokens * self.pictures
        # A count that could be honest must hit the mark, or chance would fail too many.
        slack = counted // 10 if counted < self.fewest_tokens else 1
        return any(0 <= size - counted <= slack and size < likely for size in _CONTEXTS)
