"""What the server accepts from a rater: that a video was watched, and then the answers."""

from collections.abc import Mapping, Sequence

from cinegauge.study.design import Design, Dimension, Question
from cinegauge.study.records import Answer, Sheet

SHARE_TO_WATCH = 0.9
"""The page asks for a little more, so that rounding never keeps an honest rater out."""


class RefusedError(Exception):
    """A request that the page would not have sent."""


class TooSoonError(RefusedError):
    def __init__(self, wait_s: float) -> None:
        super().__init__("The video cannot have been played in so short a time.")
        self.wait_s = wait_s


def questions_on(design: Design, sheet: Sheet) -> list[tuple[Question, Dimension]]:
    if sheet.check is not None:
        dimension = design.checks[sheet.check].dimension
        return [(Question(dimension=dimension.id), dimension)]
    asked = design.asked(design.story[sheet.story], [design.clip[id] for id in sheet.clips])
    return [(question, design.dimension[question.dimension]) for question in asked]


def mark_watched(
    lengths_s: Sequence[float],
    sheet: Sheet,
    place: int,
    played: Sequence[tuple[float, float]],
    now: float,
) -> None:
    """The browser's word is held against what it asked for, and against the server's clock."""
    if place not in sheet.fetched_at:
        raise RefusedError("The video was never loaded.")
    if _covered_s(played, lengths_s[place]) < SHARE_TO_WATCH * lengths_s[place]:
        raise RefusedError("Part of the video was not played.")
    # Videos play one at a time, so all that were watched must fit in the time since the first.
    so_far_s = sum(lengths_s[each] for each in {*sheet.watched_at, place})
    soonest = max(
        sheet.fetched_at[place] + SHARE_TO_WATCH * lengths_s[place],
        min(sheet.fetched_at.values()) + SHARE_TO_WATCH * so_far_s,
    )
    if now < soonest:
        raise TooSoonError(soonest - now)
    sheet.watched_at[place] = now


def _covered_s(played: Sequence[tuple[float, float]], length_s: float) -> float:
    covered_s = reached_s = 0.0
    for start_s, end_s in sorted(played):
        covered_s += max(min(end_s, length_s) - max(start_s, reached_s), 0.0)
        reached_s = max(reached_s, end_s)
    return covered_s


def require_watched(sheet: Sheet) -> None:
    if len(sheet.watched_at) < len(sheet.clips):
        raise RefusedError("Every video must be watched first.")


def checked_answers(design: Design, sheet: Sheet, given: Mapping[str, Answer]) -> dict[str, Answer]:
    """An answer to every question, those that follow from the others included."""
    require_watched(sheet)
    answers: dict[str, Answer] = {}
    for question, dimension in questions_on(design, sheet):
        happened = [n for n, key in enumerate(question.given, start=1) if answers[key]]
        if dimension.kind == "order" and len(happened) < 2:
            answers[question.key] = happened
        elif question.given and not happened:
            answers[question.key] = 0
        elif question.key in given and _fits(given[question.key], dimension, sheet, happened):
            answers[question.key] = given[question.key]
        else:
            raise RefusedError(f"{question.key} lacks an answer of its kind.")
    return answers


def _fits(answer: Answer, dimension: Dimension, sheet: Sheet, happened: list[int]) -> bool:
    if dimension.kind in ("rank", "order"):
        items = happened if dimension.kind == "order" else list(range(len(sheet.clips)))
        return isinstance(answer, list) and sorted(answer) == items
    if answer is None:
        return dimension.optional
    return answer in (
        (0, 1) if dimension.kind == "yes-no" else range(1, len(dimension.anchors) + 1)
    )
