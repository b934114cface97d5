"""What every route shares: the study, its cookies, and pages in the reader's language."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse

from cinegauge.report.study.wording import NAMES, read_wording
from cinegauge.report.templating import environment_of
from cinegauge.script import LANGUAGES, Language
from cinegauge.study.register import Register
from cinegauge.study.store import Study

PRIVATE = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}
_OWN_FILES_ONLY = "default-src 'self'; img-src 'self' data:; base-uri 'none'"
_COOKIE_S = 365 * 24 * 3600
_TEMPLATES = environment_of("cinegauge.study.web")


@dataclass(frozen=True)
class Site:
    study: Study
    completion_url: str = ""
    clock: Callable[[], float] = time.time
    _queue: threading.Lock = field(default_factory=threading.Lock)

    @contextmanager
    def register(self, writing: bool = False) -> Iterator[Register]:
        # SQLite would make them take turns too, but by sleeping, and not in order.
        with self._queue, self.study.register(writing) as register:
            yield register


@dataclass(frozen=True)
class Visit:
    """One request to the site."""

    site: Site
    request: Request

    @property
    def language(self) -> Language:
        wanted = self.request.query_params.get("lang"), self.cookie("language")
        known = (language for each in wanted for language in LANGUAGES if language == each)
        return next(known, self.site.study.design.language)

    def cookie(self, name: str) -> str:
        return self.request.cookies.get(self._cookie_name(name), "")

    def remember(self, response: Response, **cookies: str) -> Response:
        secure = self.request.url.scheme == "https"
        for name, value in cookies.items():
            # With no path, a cookie takes the page's own, whatever a proxy put before it.
            response.set_cookie(
                self._cookie_name(name), value, _COOKIE_S, path=None, secure=secure, httponly=True
            )
        return response

    def page(self, template: str, status: int = 200, **values: object) -> Response:
        language, design = self.language, self.site.study.design

        def say(phrase: str, **fields: object) -> str:
            return _wording()[phrase][language].format(**fields)

        title = design.title or say("title_annotation" if design.origin else "title")
        shared = {"language": language, "say": say, "title": title}
        html = _TEMPLATES.get_template(template).render({"query": {}, **shared, **values})
        headers = PRIVATE | {"Content-Security-Policy": _OWN_FILES_ONLY}
        return self.remember(HTMLResponse(html, status, headers), language=language)

    def _cookie_name(self, name: str) -> str:
        return f"{name}-{self.site.study.design.id[:8]}"


async def _visit(request: Request) -> Visit:
    return Visit(request.app.state.site, request)


ThisVisit = Annotated[Visit, Depends(_visit)]


@cache
def _wording() -> dict[str, dict[Language, str]]:
    files = map(Path(__file__).with_name, ("wording.yaml", "annotating.yaml"))
    return {key: text for file in (*files, NAMES) for key, text in read_wording(file).items()}
