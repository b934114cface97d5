"""The way in, for every task: consent, and knowing a person who comes back."""

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from cinegauge.study.admission import Ticket, TurnedAwayError, recognise
from cinegauge.study.effort import minutes_for
from cinegauge.study.records import Rater
from cinegauge.study.register import Register
from cinegauge.study.web.site import PRIVATE, ThisVisit, Visit

router = APIRouter()


def admit(visit: Visit, register: Register) -> Rater | Response:
    """The rater at the front page, or the reply for someone who is not yet to get a sheet."""
    design, query = visit.site.study.design, visit.request.query_params
    ticket = Ticket.in_query(query)
    rater = recognise(design, register, ticket, visit.cookie("rater"))
    if rater is None and "admitted" in query:
        raise TurnedAwayError("no_cookie")
    if rater is None:
        minutes = minutes_for(design)
        return visit.page("consent.html", design=design, query=ticket.query, minutes=minutes)
    if ticket.query:
        return _admitted(visit, rater)
    return RedirectResponse("./", 303, PRIVATE) if "admitted" in query else rater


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


def _admitted(visit: Visit, rater: Rater) -> Response:
    """By way of a test of the cookie to the bare address, which gives no one's place away."""
    redirect = RedirectResponse("./?admitted", 303, PRIVATE)
    return visit.remember(redirect, rater=rater.secret, language=visit.language)
