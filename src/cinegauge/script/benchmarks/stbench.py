"""ST-Bench's stories: scenes of clips, each of which cuts from the last or carries it on."""

from pydantic import Field

from cinegauge.errors import InputError
from cinegauge.script.benchmarks.source import Benchmark, Shape, Source, Text, holds, story_reader
from cinegauge.script.records import Record


class _Scene(Shape):
    video_prompts: list[Text] = Field(min_length=1)
    cut: list[bool]


class _Story(Shape):
    story_overview: str = ""
    scenes: list[_Scene]


def _recognises(record: Record) -> bool:
    return holds(record.get("scenes"), "video_prompts")


def _record(value: object, source: Source) -> Record:
    story = _Story.model_validate(value)
    shots: list[Record] = []
    for number, scene in enumerate(story.scenes, 1):
        if len(scene.cut) != len(scene.video_prompts):
            raise InputError(
                f"scene {number} has {len(scene.video_prompts)} video_prompts, "
                f"but {len(scene.cut)} values in 'cut'"
            )
        for text, cut in zip(scene.video_prompts, scene.cut, strict=True):
            if cut or not shots:
                shots.append({"text": text})
            else:
                # The flag overrules a clip that opens with "The final shot shows".
                shots[-1] = {"text": f"{shots[-1]['text']}\n{text}", "cuts": 0}
    # A numbered scene is a chapter and may change place, so each shot's place is inferred.
    return {"id": source.path.stem, "story": story.story_overview, "shots": shots}


BENCHMARK = Benchmark(_recognises, story_reader(_record))
