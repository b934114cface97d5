"""The routes that name models or raters. Each needs the owner's token."""

from collections.abc import Callable

from fastapi import HTTPException, Response
from fastapi.responses import HTMLResponse

from cinegauge.report.study import ratings_csv, results_page
from cinegauge.study import progress
from cinegauge.study.returns import returns_of
from cinegauge.study.store import Study
from cinegauge.study.web.gate import csv_reply, owners_router, token_put_away
from cinegauge.study.web.site import PRIVATE, ThisVisit

_TABLES: dict[str, Callable[[Study], str]] = {
    "ratings": lambda study: ratings_csv(returns_of(study).ratings),
    "participants": progress.participants_csv,
    "key": progress.key_csv,
}


router = owners_router()


@router.get("/")
def progress_page(visit: ThisVisit) -> Response:
    study = visit.site.study
    if reply := token_put_away(visit):
        return reply
    people = progress.participants(study)
    with visit.site.register() as register:
        invitations = register.invitations()
    return visit.page(
        "owner.html",
        root="../",
        people=people,
        coverage=progress.coverage(study, people),
        invitations=invitations,
        invited={person.rater.invitation: person.rater.name for person in people},
    )


@router.get("/results")
def results(visit: ThisVisit) -> Response:
    return HTMLResponse(results_page(returns_of(visit.site.study), visit.language), headers=PRIVATE)


@router.get("/{name}.csv")
def table(visit: ThisVisit, name: str) -> Response:
    if name not in _TABLES:
        raise HTTPException(404)
    return csv_reply(_TABLES[name](visit.site.study))
