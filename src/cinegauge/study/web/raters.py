"""The routes of those who compare models. Each reaches only the sheets of the cookie's rater."""

from typing import Annotated

from fastapi import APIRouter, Body, HTTPException, Response

from cinegauge.study.answering import checked_answers
from cinegauge.study.dealing import next_sheet
from cinegauge.study.records import Answer
from cinegauge.study.web.entrance import admit
from cinegauge.study.web.screening import ANSWERED, own_sheet
from cinegauge.study.web.sheets import view_of
from cinegauge.study.web.site import ThisVisit

router = APIRouter()


@router.get("/")
def front_page(visit: ThisVisit) -> Response:
    """Whatever comes next for this person, so that one address always resumes."""
    site, design = visit.site, visit.site.study.design
    with site.register(writing=True) as register:
        if isinstance(rater := admit(visit, register), Response):
            return rater
        sheet, dealt = next_sheet(design, register, rater, site.clock()), register.sheets(rater)
    if sheet is None:
        return visit.page("done.html", name=rater.name, completion_url=site.completion_url)
    return visit.page("sheet.html", sheet=view_of(design, sheet, dealt))


@router.post("/sheets/{id}/answers", status_code=204)
def answer(
    visit: ThisVisit, id: str, answers: Annotated[dict[str, Answer], Body(embed=True)]
) -> None:
    """The reply leaves only after the commit. A repeat is acknowledged, and changes nothing."""
    with own_sheet(visit, id) as (register, sheet):
        accepted = checked_answers(visit.site.study.design, sheet, answers)
        if sheet.answers is None:
            sheet.answers, sheet.answered_at = accepted, visit.site.clock()
            register.keep(sheet)
        elif sheet.answers != accepted:
            raise HTTPException(409, ANSWERED)
