"""LongLive's interactive prompts: a line for each take, whose prompt switches as it runs."""

from pydantic import Field

from cinegauge.script.benchmarks.source import (
    Benchmark,
    Placed,
    Shape,
    Source,
    Text,
    has_native_key,
)
from cinegauge.script.records import Record

# The file has no times. Its configuration switches every 40 latent frames, which we take for 10 s.
_EVENT_S = 10


class _Take(Shape):
    prompts: list[Text] = Field(min_length=1)


def _recognises(record: Record) -> bool:
    prompts = record.get("prompts")
    texts = isinstance(prompts, list) and any(isinstance(prompt, str) for prompt in prompts)
    return texts and not has_native_key(record)


def _read(source: Source) -> Placed:
    for number, (place, value) in enumerate(source.by_line(), 1):
        with source.at(place):
            take = _Take.model_validate(value)
        events = [
            {"text": text, "start_s": index * _EVENT_S, "end_s": (index + 1) * _EVENT_S}
            for index, text in enumerate(take.prompts)
        ]
        yield place, {"id": number, "events": events}


BENCHMARK = Benchmark(_recognises, _read)
