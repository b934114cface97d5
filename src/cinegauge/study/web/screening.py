"""A sheet's videos and pictures, for every task. Each reaches only the person who holds it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TypeVar

from fastapi import APIRouter, Body, HTTPException, Response
from fastapi.responses import FileResponse
from pydantic import FiniteFloat

from cinegauge.study.answering import mark_watched
from cinegauge.study.design import Design
from cinegauge.study.records import Sheet
from cinegauge.study.register import Register
from cinegauge.study.store import MEDIA, poster_of
from cinegauge.study.web.site import PRIVATE, ThisVisit, Visit

router = APIRouter()

ANSWERED = "This page was answered already, and those answers stand."

_Item = TypeVar("_Item")


@router.get("/sheets/{id}/videos/{place}")
def video(visit: ThisVisit, id: str, place: int) -> Response:
    with own_sheet(visit, id) as (register, sheet):
        path = visit.site.study.clip_path(_at(sheet.clips, place))
        if place not in sheet.fetched_at:
            sheet.fetched_at[place] = visit.site.clock()
            register.keep(sheet)
    return blind_file(path, f"{id}-{place}")


@router.get("/sheets/{id}/posters/{place}")
def poster(visit: ThisVisit, id: str, place: int) -> Response:
    with own_sheet(visit, id) as (_, sheet):
        return blind_file(poster_of(visit.site.study.clip_path(_at(sheet.clips, place))), id)


@router.get("/sheets/{id}/references/{number}")
def reference(visit: ThisVisit, id: str, number: int) -> Response:
    study = visit.site.study
    with own_sheet(visit, id) as (register, sheet):
        story, design = sheet.story, study.design
        shown = register.ledger.piece(story) if design.origin else design.story[story]
        name = _at([*shown.references.values()], number)
        return blind_file(study.folder / MEDIA / name, id)


@router.post("/sheets/{id}/watched/{place}", status_code=204)
def watched(
    visit: ThisVisit,
    id: str,
    place: int,
    played: Annotated[list[tuple[FiniteFloat, FiniteFloat]], Body(embed=True)],
) -> None:
    with own_sheet(visit, id) as (register, sheet):
        if place not in sheet.watched_at:
            lengths_s = _lengths_s(visit.site.study.design, register, sheet)
            mark_watched(lengths_s, sheet, place, played, visit.site.clock())
            register.keep(sheet)


@contextmanager
def own_sheet(visit: Visit, id: str) -> Iterator[tuple[Register, Sheet]]:
    with visit.site.register(writing=True) as register:
        rater = register.rater_with_secret(visit.cookie("rater"))
        if rater is None or (sheet := register.sheet(rater, id)) is None:
            raise HTTPException(403, "This page is not yours.")
        yield register, sheet


def _at(items: list[_Item], index: int) -> _Item:
    if not 0 <= index < len(items):
        raise HTTPException(404)
    return items[index]


def _lengths_s(design: Design, register: Register, sheet: Sheet) -> list[float]:
    if design.origin:
        return [register.ledger.piece(sheet.story).duration_s]
    return [design.clip[id].duration_s for id in sheet.clips]


def blind_file(path: Path, tag: str) -> Response:
    # A file's own time would tell the order in which the models were converted.
    stamps = {"ETag": f'"{tag}"', "Last-Modified": "Thu, 01 Jan 1970 00:00:00 GMT"}
    return FileResponse(path, headers=PRIVATE | stamps | {"Cache-Control": "private, max-age=3600"})
