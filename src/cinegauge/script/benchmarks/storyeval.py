"""StoryEval's prompts: a mapping from a video's file name to a sentence and its events."""

import re

from pydantic import Field

from cinegauge.errors import InputError
from cinegauge.script.benchmarks.source import Benchmark, Placed, Shape, Source, Text, holds
from cinegauge.script.records import Record


class _Story(Shape):
    prompt: Text
    event_list: list[Text] = Field(min_length=1)
    classes: list[str] | str = Field(default_factory=list, alias="class")


def _recognises(record: Record) -> bool:
    return holds(list(record.values()), "event_list")


def _read(source: Source) -> Placed:
    for line, stories in source.by_line():
        if not isinstance(stories, dict):
            raise InputError(f"{source.path}, {line}: not a mapping of video names to prompts")
        for name, value in stories.items():
            place = f"entry {name!r}"
            with source.at(place):
                story = _Story.model_validate(value)
            yield place, _record(name, story)


def _record(name: str, story: _Story) -> Record:
    return {
        "id": re.sub(r"\.mp4$", "", name.strip(), flags=re.IGNORECASE),
        "story": story.prompt,
        "events": story.event_list,
        "tags": story.classes,
    }


BENCHMARK = Benchmark(_recognises, _read)
