"""The routes of those who mark or correct. None gives anyone's marks, or a model's boundaries."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Body, HTTPException, Response
from pydantic import StrictBool, StrictInt, StringConstraints

from cinegauge.analysis.study.rewording import labels_in
from cinegauge.report.words import Words
from cinegauge.study.admission import TurnedAwayError
from cinegauge.study.annotation.correcting import checked_corrections, choices_for
from cinegauge.study.annotation.dealing import hand_back, hand_in, next_sheet
from cinegauge.study.annotation.marking import MOST_MARKS, checked_marks, marking_of
from cinegauge.study.annotation.pieces import Piece
from cinegauge.study.answering import require_watched
from cinegauge.study.design import Origin
from cinegauge.study.prints import frame_times_s
from cinegauge.study.records import Rater, Sheet
from cinegauge.study.web.entrance import admit
from cinegauge.study.web.screening import ANSWERED, own_sheet
from cinegauge.study.web.sheets import Video
from cinegauge.study.web.site import ThisVisit, Visit

router = APIRouter()

# With a constraint it must be whole Unicode, and half a surrogate pair could not be stored.
_Text = Annotated[str, StringConstraints(strict=True, min_length=0)]


@router.get("/")
def front_page(visit: ThisVisit) -> Response:
    site = visit.site
    with site.register(writing=True) as register:
        if isinstance(rater := admit(visit, register), Response):
            return rater
        sheet = next_sheet(site.study.design, register, rater, site.clock())
        piece = register.ledger.piece(sheet.story) if sheet else None
        done = register.ledger.answered_by(rater)
    if sheet is None or piece is None:
        return _leave(visit, rater, done, stopped=False)
    return _sheet_page(visit, sheet, piece, done)


@router.post("/stop")
def stop(visit: ThisVisit) -> Response:
    with visit.site.register(writing=True) as register:
        if not (rater := register.rater_with_secret(visit.cookie("rater"))):
            raise TurnedAwayError("no_cookie")
        hand_back(register, rater)
        done = register.ledger.answered_by(rater)
    return _leave(visit, rater, done, stopped=True)


@router.post("/sheets/{id}/marks", status_code=204)
def mark(
    visit: ThisVisit,
    id: str,
    frames: Annotated[list[StrictInt], Body()],
    no_boundary: Annotated[StrictBool, Body()] = False,
) -> None:
    """As with every answer, the reply leaves after the commit, and a repeat changes nothing."""
    study = visit.site.study
    _require_task(visit, "boundaries")
    with own_sheet(visit, id) as (register, sheet):
        require_watched(sheet)
        marks_s = checked_marks(frames, no_boundary, frame_times_s(study.clip_path(*sheet.clips)))
        if _is_repeat(sheet, sheet.marks_s == marks_s):
            return
        sheet.marks_s, ledger = marks_s, register.ledger
        if hand_in(study.design, register, sheet, visit.site.clock()):
            disputes = marking_of(ledger, ledger.piece(sheet.story)).disputes
            ledger.move(sheet.story, "disputed" if disputes else "finished")


@router.post("/sheets/{id}/corrections", status_code=204)
def correct(
    visit: ThisVisit,
    id: str,
    values: Annotated[dict[str, StrictBool | _Text], Body()],
    still_fits: Annotated[frozenset[int], Body()] = frozenset(),
) -> None:
    labels = _require_task(visit, "corrections").labels
    with own_sheet(visit, id) as (register, sheet):
        require_watched(sheet)
        piece = register.ledger.piece(sheet.story)
        corrections = checked_corrections(piece, labels, values, still_fits)
        if _is_repeat(sheet, sheet.corrections == corrections):
            return
        sheet.corrections = corrections
        if hand_in(visit.site.study.design, register, sheet, visit.site.clock()):
            register.ledger.move(piece.id, "finished")


def _require_task(visit: Visit, task: str) -> Origin:
    design = visit.site.study.design
    if design.task != task or design.origin is None:
        raise HTTPException(404)
    return design.origin


def _is_repeat(sheet: Sheet, is_same: bool) -> bool:
    if sheet.answers is not None and not is_same:
        raise HTTPException(409, ANSWERED)
    return sheet.answers is not None


def _sheet_page(visit: Visit, sheet: Sheet, piece: Piece, done: int) -> Response:
    study = visit.site.study
    page = partial(
        visit.page,
        base=f"sheets/{sheet.id}",
        videos=[Video(0, "", piece.duration_s, 0 in sheet.watched_at)],
        done=done,
        quota=study.design.stories_per_rater,
    )
    if study.design.task == "boundaries":
        times_s = frame_times_s(study.clip_path(piece.clip))
        return page("marking.html", times_s=times_s, most_marks=MOST_MARKS)
    origin = _require_task(visit, "corrections")
    return page(
        "correcting.html",
        piece=piece,
        of_script=origin.kind == "suite",
        choices_for=partial(choices_for, labels=origin.labels),
        labels_in=labels_in,
        term=Words(visit.language).stored,
    )


def _leave(visit: Visit, rater: Rater, done: int, stopped: bool) -> Response:
    """The completion link is for someone who did their share, or was left nothing to do."""
    earned = not stopped or done >= max(visit.site.study.design.stories_per_rater, 1)
    return visit.page(
        "leaving.html",
        name=rater.name,
        done=done,
        stopped=stopped,
        completion_url=visit.site.completion_url if earned else "",
        query=None if stopped else {},
    )
