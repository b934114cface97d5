"""Which model gets which letter."""

import hashlib
from collections.abc import Sequence

from cinegauge.study.design import Clip, Design, Story


def williams_row(size: int, row: int) -> list[int]:
    """A row of Williams's Latin square, which is followed by its mirror image.

    Over `size` rows each item takes each place once. Over twice that many it also follows each
    other item equally often.
    """
    first = [(step + 1) // 2 if step % 2 else -step // 2 for step in range(size)]
    order = [(item + row) % size for item in first]
    return order[::-1] if row // size % 2 else order


def lineup(design: Design, story: Story, turn: int) -> list[Clip]:
    """The story's clips from A on, for its rater number `turn`, from 0."""
    size = len(story.models)
    # Drawn afresh for each story, so that no letter is the same model twice but by chance.
    models = by_lot(story.models, design.id, story.script.id, turn // (2 * size))
    takes = (_samples(design, story, models[i], turn // size) for i in williams_row(size, turn))
    # The extra step after each square keeps a sample from being tied to a place.
    return [own[(place + turn // size) % len(own)] for place, own in enumerate(takes)]


def _samples(design: Design, story: Story, model: str, square: int) -> list[Clip]:
    """In a new order once each has had every place, so that any two may meet."""
    own = {clip.id: clip for clip in story.clips if clip.model == model}
    return [own[id] for id in by_lot(list(own), design.id, square // len(own))]


def by_lot(names: Sequence[str], *seeds: object) -> list[str]:
    """A hash decides, so a study that is under way deals alike under any version of Python."""
    return sorted(names, key=lambda name: hashlib.sha256(ascii((*seeds, name)).encode()).digest())
