"""The routes that raters use. Each reaches only the sheets of the rater whose cookie came."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TypeVar

from fastapi import APIRouter, Body, HTTPException, Response
from fastapi.responses import FileResponse, RedirectResponse
from pydantic import FiniteFloat

from cinegauge.study.admission import Ticket, TurnedAwayError, recognise
from cinegauge.study.answering import checked_answers, mark_watched
from cinegauge.study.dealing import next_sheet
from cinegauge.study.effort import minutes_for
from cinegauge.study.records import Answer, Rater, Sheet
from cinegauge.study.store import MEDIA, Register, poster_of
from cinegauge.study.web.sheets import view_of
from cinegauge.study.web.site import PRIVATE, ThisVisit, Visit

router = APIRouter()

_Item = TypeVar("_Item")


@router.get("/")
def front_page(visit: ThisVisit) -> Response:
    """Whatever comes next for this person, so that one address always resumes."""
    site, design = visit.site, visit.site.study.design
    ticket = Ticket.in_query(visit.request.query_params)
    with site.register(writing=True) as register:
        rater = recognise(design, register, ticket, visit.cookie("rater"))
        if rater is None and "admitted" in visit.request.query_params:
            raise TurnedAwayError("no_cookie")
        if rater is None:
            minutes = minutes_for(design)
            return visit.page("consent.html", design=design, query=ticket.query, minutes=minutes)
        if ticket.query:
            return _admitted(visit, rater)
        if "admitted" in visit.request.query_params:
            return RedirectResponse("./", 303, PRIVATE)
        sheet, dealt = next_sheet(design, register, rater, site.clock()), register.sheets(rater)
    if sheet is None:
        return visit.page("done.html", name=rater.name, completion_url=site.completion_url)
    return visit.page("sheet.html", sheet=view_of(design, sheet, dealt))


@router.post("/consent")
def consent(visit: ThisVisit) -> Response:
    site, ticket = visit.site, Ticket.in_query(visit.request.query_params)
    newcomer = Rater(
        handle=ticket.handle,
        prolific=ticket.prolific,
        language=visit.language,
        consented_at=site.clock(),
    )
    with site.register(writing=True) as register:
        known = recognise(site.study.design, register, ticket, visit.cookie("rater"))
        rater = known or register.enrol(newcomer)
    return _admitted(visit, rater)


@router.get("/sheets/{id}/videos/{place}")
def video(visit: ThisVisit, id: str, place: int) -> Response:
    with _own_sheet(visit, id) as (register, sheet):
        path = visit.site.study.clip_path(_at(sheet.clips, place))
        if place not in sheet.fetched_at:
            sheet.fetched_at[place] = visit.site.clock()
            register.keep(sheet)
    return _blind_file(path, f"{id}-{place}")


@router.get("/sheets/{id}/posters/{place}")
def poster(visit: ThisVisit, id: str, place: int) -> Response:
    with _own_sheet(visit, id) as (_, sheet):
        return _blind_file(poster_of(visit.site.study.clip_path(_at(sheet.clips, place))), id)


@router.get("/sheets/{id}/references/{number}")
def reference(visit: ThisVisit, id: str, number: int) -> Response:
    study = visit.site.study
    with _own_sheet(visit, id) as (_, sheet):
        name = _at([*study.design.story[sheet.story].references.values()], number)
        return _blind_file(study.folder / MEDIA / name, id)


@router.post("/sheets/{id}/watched/{place}", status_code=204)
def watched(
    visit: ThisVisit,
    id: str,
    place: int,
    played: Annotated[list[tuple[FiniteFloat, FiniteFloat]], Body(embed=True)],
) -> None:
    with _own_sheet(visit, id) as (register, sheet):
        if place not in sheet.watched_at:
            mark_watched(visit.site.study.design, sheet, place, played, visit.site.clock())
            register.keep(sheet)


@router.post("/sheets/{id}/answers", status_code=204)
def answer(
    visit: ThisVisit, id: str, answers: Annotated[dict[str, Answer], Body(embed=True)]
) -> None:
    """The reply leaves only after the commit. A repeat is acknowledged, and changes nothing."""
    with _own_sheet(visit, id) as (register, sheet):
        accepted = checked_answers(visit.site.study.design, sheet, answers)
        if sheet.answers is None:
            sheet.answers, sheet.answered_at = accepted, visit.site.clock()
            register.keep(sheet)
        elif sheet.answers != accepted:
            raise HTTPException(409, "This page was answered already, and those answers stand.")


@contextmanager
def _own_sheet(visit: Visit, id: str) -> Iterator[tuple[Register, Sheet]]:
    with visit.site.register(writing=True) as register:
        rater = register.rater_with_secret(visit.cookie("rater"))
        if rater is None or (sheet := register.sheet(rater, id)) is None:
            raise HTTPException(403, "This page is not yours.")
        yield register, sheet


def _at(items: list[_Item], index: int) -> _Item:
    if not 0 <= index < len(items):
        raise HTTPException(404)
    return items[index]


def _admitted(visit: Visit, rater: Rater) -> Response:
    """By way of a test of the cookie to the bare address, which gives no one's place away."""
    redirect = RedirectResponse("./?admitted", 303, PRIVATE)
    return visit.remember(redirect, rater=rater.secret, language=visit.language)


def _blind_file(path: Path, tag: str) -> Response:
    # A file's own time would tell the order in which the models were converted.
    stamps = {"ETag": f'"{tag}"', "Last-Modified": "Thu, 01 Jan 1970 00:00:00 GMT"}
    return FileResponse(path, headers=PRIVATE | stamps | {"Cache-Control": "private, max-age=3600"})
