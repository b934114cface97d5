"""The HTTP client that both SDKs are given."""

import httpx2

from cinegauge.judges.hosted.faults import Dropped, Fault, TimedOut, Unreachable

TIMEOUT_S = 900.0
_CONNECT_S = 15.0
_TELEMETRY = ("x-stainless-", "x-goog-api-client")
_NEVER_SENT = (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError)


def http_client() -> httpx2.Client:
    # A redirect would carry Google's key header to another host.
    return httpx2.Client(follow_redirects=False, event_hooks={"request": [_prepare]})


def _prepare(request: httpx2.Request) -> None:
    for name in [name for name in request.headers if name.startswith(_TELEMETRY)]:
        del request.headers[name]
    # Google's SDK has one timeout for all, and a dead host should not get as long as a reply.
    request.extensions["timeout"] = httpx2.Timeout(TIMEOUT_S, connect=_CONNECT_S).as_dict()


def transport_fault(error: BaseException) -> Fault:
    if isinstance(error, _NEVER_SENT):
        return Unreachable(f"the server cannot be reached ({error})")
    if isinstance(error, httpx2.TimeoutException):
        return TimedOut(f"timed out: no reply came in {TIMEOUT_S:g} s")
    return Dropped(f"unavailable: the connection kept breaking ({error})")
