"""The app put together, and served."""

import logging
import os
import socket
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from cinegauge.errors import InputError
from cinegauge.study.admission import TurnedAwayError
from cinegauge.study.answering import RefusedError, TooSoonError
from cinegauge.study.web import annotators, entrance, overseer, owner, raters, screening
from cinegauge.study.web.site import Site, Visit

log = logging.getLogger(__name__)

_LARGEST_BODY = 100_000  # Bytes. A sheet's answers take a few hundred, and corrections more.


def study_app(site: Site) -> FastAPI:
    app = FastAPI(
        openapi_url=None,
        redirect_slashes=False,  # Its redirects would drop a proxy's prefix.
        telemetry={"auto_configure": False, "tracing": False, "metrics": False, "logs": False},
    )
    app.state.site = site
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=_LARGEST_BODY)
    of_task = (annotators, overseer) if site.study.design.origin else (raters, owner)
    for routes in (entrance, screening, *of_task):
        app.include_router(routes.router)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))

    @app.exception_handler(TurnedAwayError)
    def turned_away(request: Request, error: TurnedAwayError) -> Response:
        return Visit(site, request).page("notice.html", 403, notice=str(error), query=None)

    @app.exception_handler(RefusedError)
    def refused(request: Request, error: RefusedError) -> Response:
        if isinstance(error, TooSoonError):
            return JSONResponse({"detail": str(error), "wait_s": error.wait_s}, 425)
        return JSONResponse({"detail": str(error)}, 422)

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> Response:
        # FastAPI's own reply repeats the input, and fails on a NaN in it.
        return JSONResponse({"detail": error.errors()[0]["msg"]}, 422)

    @app.exception_handler(InputError)
    def unstored(request: Request, error: InputError) -> Response:
        log.error("%s", error)  # It names the study's folder, which a rater must not see.
        return JSONResponse({"detail": "The study's store cannot be used."}, 503)

    return app


def listening(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else error
        raise InputError(f"Cannot listen on {host}, port {port}: {cause}.") from error


def server_of(site: Site) -> uvicorn.Server:
    # The access log would hold IP addresses, and the secrets in links.
    config = uvicorn.Config(
        study_app(site),
        access_log=False,
        log_level="warning",
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=3,  # A paused video holds its connection open.
    )
    return uvicorn.Server(config)
