"""A sheet as the browser may know it: letters and places, and no model, file or script's id."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from cinegauge.script import Event
from cinegauge.study.answering import questions_on
from cinegauge.study.dealing import stories_in
from cinegauge.study.design import LETTERS, Design, Dimension, Question
from cinegauge.study.records import Sheet


@dataclass(frozen=True)
class Video:
    place: int
    letter: str
    duration_s: float
    watched: bool


@dataclass(frozen=True)
class Prompt:
    """What the videos were asked to show."""

    story: str
    shots: list[str]
    directions: dict[int, list[str]]
    events: list[Event]
    characters: list[str]
    references: list[str]


@dataclass(frozen=True)
class SheetView:
    id: str
    videos: list[Video]
    lineup: int
    """How many videos the story has, over all its sheets."""
    first: int
    prompt: Prompt | None
    """None on an attention check."""
    groups: list[tuple[Dimension, list[Question]]]
    story: int
    stories: int
    done: float
    """The share of the rater's work."""


def view_of(design: Design, sheet: Sheet, dealt: Sequence[Sheet]) -> SheetView:
    story, number = design.story[sheet.story], len(stories_in(dealt))
    script, is_check = story.script, sheet.check is not None
    shots = [shot.text for shot in script.shots]
    prompt = Prompt(
        script.story, shots, story.directions, script.events, story.characters, [*story.references]
    )
    groups = groupby(questions_on(design, sheet), key=lambda asked: asked[1])
    stories_done = number if is_check else number - 1 + sheet.first / len(story.models)
    return SheetView(
        id=sheet.id,
        videos=[
            Video(i, LETTERS[sheet.first + i], design.clip[id].duration_s, i in sheet.watched_at)
            for i, id in enumerate(sheet.clips)
        ],
        lineup=len(story.models),
        first=sheet.first,
        prompt=None if is_check else prompt,
        groups=[(dimension, [question for question, _ in own]) for dimension, own in groups],
        story=number,
        stories=design.stories_per_rater,
        done=stories_done / design.stories_per_rater,
    )
