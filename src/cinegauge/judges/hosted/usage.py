"""What calls cost."""

from pydantic import BaseModel, ConfigDict


class Usage(BaseModel):
    model_config = ConfigDict(frozen=True)

    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    """Thinking included, since it is billed as output."""

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            calls=self.calls + other.calls,
            input_tokens=self.input_tokens + other.input_tokens,
            output_tokens=self.output_tokens + other.output_tokens,
        )

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    def cost(self, prices: tuple[float, float]) -> float:
        """At these prices of a million input and a million output tokens."""
        return (self.input_tokens * prices[0] + self.output_tokens * prices[1]) / 1e6


def text_tokens(text: str) -> int:
    """A guess that needs no tokenizer: four Latin letters to a token, or one Chinese character."""
    latin = len(text.encode("ascii", "ignore"))
    return latin // 4 + len(text) - latin
