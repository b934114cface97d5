"""What the owner's routes share in every task: the token, and the way in."""

from secrets import compare_digest

from fastapi import APIRouter, Depends, HTTPException, Response
from fastapi.responses import RedirectResponse

from cinegauge.study.web.site import PRIVATE, ThisVisit, Visit


def owners_router() -> APIRouter:
    router = APIRouter(prefix="/owner", dependencies=[Depends(_require_token)])
    router.get("")(_with_slash)
    return router


def token_put_away(visit: Visit) -> Response | None:
    """Out of the address bar, and off shared screens. None if it is not there."""
    if "token" not in visit.request.query_params:
        return None
    return visit.remember(RedirectResponse("./", 303, PRIVATE), owner=visit.site.study.token)


def csv_reply(text: str) -> Response:
    return Response(text.encode("utf-8-sig"), headers=PRIVATE, media_type="text/csv")


async def _require_token(visit: ThisVisit) -> None:
    request = visit.request
    bearer = request.headers.get("Authorization", "").removeprefix("Bearer ")
    offered = request.query_params.get("token") or bearer or visit.cookie("owner")
    if not compare_digest(offered.encode(), visit.site.study.token.encode()):
        cause = "This needs the owner's token, which `cinegauge study serve` prints."
        raise HTTPException(401, cause, {"WWW-Authenticate": "Bearer"})


def _with_slash(visit: ThisVisit) -> Response:
    return RedirectResponse(f"owner/?{visit.request.url.query}", 303, PRIVATE)
