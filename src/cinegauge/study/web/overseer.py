"""The owner's routes in a study of annotation. Each needs the owner's token."""

from typing import Annotated

from fastapi import Body, HTTPException, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from pydantic import StrictBool

from cinegauge.report.study.annotation import annotation_page, spreadsheets_of
from cinegauge.report.tables import csv_text
from cinegauge.study.admission import PROLIFIC_IDS
from cinegauge.study.annotation.ledger import Ledger
from cinegauge.study.annotation.marking import marking_of, settle
from cinegauge.study.annotation.pieces import Piece
from cinegauge.study.annotation.returns import annotation_results, headway_of
from cinegauge.study.prints import frame_times_s
from cinegauge.study.web.gate import csv_reply, owners_router, token_put_away
from cinegauge.study.web.screening import blind_file
from cinegauge.study.web.site import PRIVATE, ThisVisit, Visit

router = owners_router()

_LISTED = 20


@router.get("/")
def progress_page(visit: ThisVisit) -> Response:
    if reply := token_put_away(visit):
        return reply
    design = visit.site.study.design
    with visit.site.register() as register:
        ledger, people = register.ledger, register.raters()
        return visit.page(
            "overseer.html",
            root="../",
            marks=design.task == "boundaries",
            headway=headway_of(design, ledger),
            queue=[marking_of(ledger, piece) for piece in ledger.pieces("disputed", _LISTED)],
            settled=[marking_of(ledger, piece) for piece in ledger.last_ruled(_LISTED)],
            people=people,
            answered=ledger.answered_by_each(),
            invitations=register.invitations(),
            invited={person.invitation: person.name for person in people},
        )


@router.get("/settle")
def settling_page(visit: ThisVisit, take: str = "") -> Response:
    """With no `take`, the first in the queue."""
    with visit.site.register() as register:
        ledger = register.ledger
        piece = _marked(visit, ledger, take) if take else next(ledger.pieces("disputed", 1), None)
        if piece is None:
            return RedirectResponse("./", 303, PRIVATE)
        marking, waiting = marking_of(ledger, piece), ledger.states()["disputed"]
    return visit.page(
        "settling.html",
        root="../",
        here="settle",
        query={"take": piece.id},
        marking=marking,
        waiting=waiting,
        times_s=frame_times_s(visit.site.study.clip_path(piece.clip)),
    )


@router.get("/video")
def video(visit: ThisVisit, take: str) -> Response:
    with visit.site.register() as register:
        clip = _marked(visit, register.ledger, take).clip
    return blind_file(visit.site.study.clip_path(clip), clip)


@router.post("/ruling", status_code=204)
def rule(
    visit: ThisVisit, take: Annotated[str, Body()], keep: Annotated[list[StrictBool], Body()]
) -> None:
    with visit.site.register(writing=True) as register:
        settle(register.ledger, _marked(visit, register.ledger, take), keep)


@router.get("/results")
def results(visit: ThisVisit) -> Response:
    page = annotation_page(annotation_results(visit.site.study), visit.language)
    return HTMLResponse(page, headers=PRIVATE)


@router.get("/participants.csv")
def participants(visit: ThisVisit) -> Response:
    with visit.site.register() as register:
        people, answered = register.raters(), register.ledger.answered_by_each()
    rows = (
        [p.name, answered[p.number], p.invitation, *(p.prolific.get(n, "") for n in PROLIFIC_IDS)]
        for p in people
    )
    return csv_reply(csv_text(["rater", "answered", "invitation", *PROLIFIC_IDS], rows))


@router.get("/{name}.csv")
def table(visit: ThisVisit, name: str) -> Response:
    if (text := spreadsheets_of(annotation_results(visit.site.study)).get(f"{name}.csv")) is None:
        raise HTTPException(404)
    return csv_reply(text)


def _marked(visit: Visit, ledger: Ledger, take: str) -> Piece:
    if visit.site.study.design.task != "boundaries" or ledger.state(take) in (None, "open"):
        raise HTTPException(404, "No such take has been marked by three people.")
    return ledger.piece(take)
