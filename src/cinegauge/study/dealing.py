"""Which sheet a rater gets next.

A story is dealt only when the rater is ready for it, so people who give up leave no gaps in the
coverage or the balance: an unfinished turn lapses, and goes to someone else.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count

from cinegauge.study.design import Design
from cinegauge.study.lineups import by_lot, lineup
from cinegauge.study.records import Rater, Sheet
from cinegauge.study.register import Register

LAPSE_S = 3600.0


def next_sheet(design: Design, register: Register, rater: Rater, now: float) -> Sheet | None:
    """The one that is open, or else a new one. None when the rater has finished."""
    sheets = register.sheets(rater)
    if not any(sheet.answers is None for sheet in sheets):
        sheets = _check_due(design, rater, sheets) or _new_story(
            design, register, rater, stories_in(sheets), now
        )
        for sheet in sheets:
            sheet.dealt_at = now
            register.keep(sheet)
    return next((sheet for sheet in sheets if sheet.answers is None), None)


def stories_in(sheets: Sequence[Sheet]) -> list[str]:
    return list(dict.fromkeys(sheet.story for sheet in sheets if sheet.check is None))


def has_finished(design: Design, sheets: Sequence[Sheet]) -> bool:
    checks = sum(sheet.check is not None for sheet in sheets)
    dealt = len(stories_in(sheets)) >= design.stories_per_rater and checks == len(design.checks)
    return dealt and all(sheet.answers is not None for sheet in sheets)


def _check_due(design: Design, rater: Rater, sheets: Sequence[Sheet]) -> list[Sheet]:
    """Checks are spread evenly through the rater's stories, and none comes before the first."""
    index = sum(sheet.check is not None for sheet in sheets)
    after = max(1, round(design.stories_per_rater * (index + 1) / (len(design.checks) + 1)))
    if index == len(design.checks) or len(stories_in(sheets)) < after:
        return []
    check = design.checks[index]
    clips = by_lot([clip.id for clip in check.clips], design.id, rater.number)
    return [Sheet(rater=rater.number, story=check.story, check=index, clips=clips)]


def _new_story(
    design: Design, register: Register, rater: Rater, seen: Sequence[str], now: float
) -> list[Sheet]:
    if len(seen) >= design.stories_per_rater:
        return []
    taken: dict[str, list[int]] = defaultdict(list)
    for id, turn in register.turns_taken(now - LAPSE_S):
        taken[id].append(turn)
    unseen = by_lot([id for id in design.story if id not in seen], design.id, rater.number)
    story = design.story[min(unseen, key=lambda id: len(taken[id]))]
    turn = next(turn for turn in count() if turn not in taken[story.script.id])
    clips = lineup(design, story, turn)
    size = len(clips) if design.task == "ranking" else 1  # A grade is given to each on its own.
    dealt = {"rater": rater.number, "story": story.script.id, "turn": turn}
    return [
        Sheet(**dealt, first=first, clips=[clip.id for clip in clips[first : first + size]])
        for first in range(0, len(clips), size)
        if design.asked(story, clips[first : first + size])
    ]
