"""From answered sheets to ratings, with the models' names put back."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from statistics import median

from cinegauge.analysis.agreement.cells import Item
from cinegauge.analysis.agreement.ratings import Rating
from cinegauge.analysis.study.returns import Conduct, Returns
from cinegauge.errors import InputError
from cinegauge.study.design import Design, Question
from cinegauge.study.records import WEB, Rater, Sheet
from cinegauge.study.store import Study


def returns_of(study: Study) -> Returns:
    if study.design.origin:
        raise InputError(
            f"{study.folder} is a {study.design.task} study, which holds no ratings of models. "
            "`cinegauge study analyze` gives its results."
        )
    design, answered = study.design, defaultdict[int, list[Sheet]](list)
    with study.register() as register:
        raters, sheets = register.raters(), register.sheets()
    for sheet in sheets:
        if sheet.answers is not None:
            answered[sheet.rater].append(sheet)
    raters = [rater for rater in raters if rater.number in answered]
    return Returns(
        title=design.title,
        ratings=[
            rating
            for rater in raters
            for sheet in answered[rater.number]
            if sheet.check is None
            for question in design.story[sheet.story].questions
            for rating in _ratings(design, rater, sheet, question)
        ],
        conduct={rater.name: _conduct(design, rater, answered[rater.number]) for rater in raters},
        names={dimension.id: dimension.name for dimension in design.dimensions},
        language=design.language,
        findings=design.findings,
    )


def _ratings(design: Design, rater: Rater, sheet: Sheet, question: Question) -> Iterator[Rating]:
    dimension, answer = (
        design.dimension[question.dimension],
        (sheet.answers or {}).get(question.key),
    )
    if answer is None:
        return
    values: dict[int, float]
    if isinstance(answer, int):
        values = {0: answer}
    elif dimension.kind == "order":
        values = {0: _share_in_order(answer, len(design.story[sheet.story].script.events))}
    else:
        values = {place: rank for rank, place in enumerate(answer, start=1)}
    for place, value in sorted(values.items()):
        clip = design.clip[sheet.clips[place]]
        item = Item(
            clip.model, sheet.story, clip.sample, dimension.protocol, dimension.id, question.part
        )
        yield Rating(rater.name, item, value, dimension.kind == "rank", sheet.first + place + 1)


def _share_in_order(seen: Sequence[int], events: int) -> float:
    """As in MEV-Eval, a pair fails if either of its events does not happen."""
    right = sum(earlier < later for earlier, later in combinations(seen, 2))
    return right / (events * (events - 1) / 2)


def _conduct(design: Design, rater: Rater, sheets: Sequence[Sheet]) -> Conduct:
    checks = [sheet for sheet in sheets if sheet.check is not None]
    stories = [sheet for sheet in sheets if sheet.check is None]
    failed = sum(not _passed(design, sheet) for sheet in checks)
    return Conduct(_pace_s(design, rater, stories), len(checks), failed)


def _passed(design: Design, sheet: Sheet) -> bool:
    check = design.checks[sheet.check or 0]
    order = (sheet.answers or {})[check.dimension.id]
    return isinstance(order, list) and sheet.clips[order[0]] == check.clips[0].id


def _pace_s(design: Design, rater: Rater, sheets: Sequence[Sheet]) -> float | None:
    judgements = [len(sheet.clips) * len(sheet.answers or ()) for sheet in sheets]
    if rater.source == WEB and sheets:
        deciding_s = ((s.answered_at or 0.0) - max(s.watched_at.values()) for s in sheets)
        # The median, so that one long break hides no hurry.
        return median(spent / count for spent, count in zip(deciding_s, judgements, strict=True))
    if rater.duration_s is None or not sum(judgements):
        return None
    playing_s = sum(design.clip[id].duration_s for sheet in sheets for id in sheet.clips)
    return (rater.duration_s - playing_s) / sum(judgements)
