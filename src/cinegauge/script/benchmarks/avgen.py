"""AVGen-Bench's prompts: a list of titles, each with free text that may hold shot markers."""

import logging

from cinegauge.script.benchmarks.source import (
    Benchmark,
    Placed,
    Shape,
    Source,
    Text,
    has_native_key,
)
from cinegauge.script.records import Record

log = logging.getLogger(__name__)

_UNSAFE = str.maketrans(dict.fromkeys('/\\:*?"<>|\n\r\t', "_"))
_LONGEST_NAME = 180


class _Item(Shape):
    content: Text
    prompt: Text
    style: str = ""


def _recognises(record: Record) -> bool:
    return "content" in record and "prompt" in record and not has_native_key(record)


def _read(source: Source) -> Placed:
    places: dict[str, str] = {}
    for place, value in source.by_line():
        with source.at(place):
            item = _Item.model_validate(value)
        name = _video_name(item.content)
        if name in places:
            # The benchmark's generator skips a prompt whose video is already there.
            message = "%s, %s: left out, since the prompt on %s has the same video name, %r"
            log.warning(message, source.path, place, places[name], name)
            continue
        places[name] = place
        yield place, {"id": name, "prompt": item.prompt, "genre": item.style or None}


def _video_name(content: str) -> str:
    return " ".join(content.translate(_UNSAFE).split())[:_LONGEST_NAME].rstrip()


BENCHMARK = Benchmark(_recognises, _read)
