"""The routes that name models or raters. Each needs the owner's token."""

from collections.abc import Callable
from secrets import compare_digest

from fastapi import APIRouter, Depends, HTTPException, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from cinegauge.report.study import ratings_csv, results_page
from cinegauge.study import progress
from cinegauge.study.returns import returns_of
from cinegauge.study.store import Study
from cinegauge.study.web.site import PRIVATE, ThisVisit

_TABLES: dict[str, Callable[[Study], str]] = {
    "ratings": lambda study: ratings_csv(returns_of(study).ratings),
    "participants": progress.participants_csv,
    "key": progress.key_csv,
}


async def _require_token(visit: ThisVisit) -> None:
    request = visit.request
    bearer = request.headers.get("Authorization", "").removeprefix("Bearer ")
    offered = request.query_params.get("token") or bearer or visit.cookie("owner")
    if not compare_digest(offered.encode(), visit.site.study.token.encode()):
        cause = "This needs the owner's token, which `cinegauge study serve` prints."
        raise HTTPException(401, cause, {"WWW-Authenticate": "Bearer"})


router = APIRouter(prefix="/owner", dependencies=[Depends(_require_token)])


@router.get("")
def with_slash(visit: ThisVisit) -> Response:
    return RedirectResponse(f"owner/?{visit.request.url.query}", 303, PRIVATE)


@router.get("/")
def progress_page(visit: ThisVisit) -> Response:
    study = visit.site.study
    if "token" in visit.request.query_params:  # Out of the address bar, and off shared screens.
        return visit.remember(RedirectResponse("./", 303, PRIVATE), owner=study.token)
    people = progress.participants(study)
    with visit.site.register() as register:
        invitations = register.invitations()
    return visit.page(
        "owner.html",
        root="../",
        people=people,
        coverage=progress.coverage(study, people),
        invitations=invitations,
        invited={person.invitation: person.rater.name for person in people},
    )


@router.get("/results")
def results(visit: ThisVisit) -> Response:
    return HTMLResponse(results_page(returns_of(visit.site.study), visit.language), headers=PRIVATE)


@router.get("/{name}.csv")
def table(visit: ThisVisit, name: str) -> Response:
    if name not in _TABLES:
        raise HTTPException(404)
    text = _TABLES[name](visit.site.study)
    return Response(text.encode("utf-8-sig"), headers=PRIVATE, media_type="text/csv")
