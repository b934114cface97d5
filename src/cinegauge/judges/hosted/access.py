"""The key and the full URL. They are read when a call is due, and kept out of all that is shown."""

import logging
import os
import re
from dataclasses import dataclass

from cinegauge.errors import InputError
from cinegauge.judges.hosted.address import secrets_in, server_of
from cinegauge.judges.hosted.faults import Unusable
from cinegauge.judges.hosted.judge import HostedJudge

_SHORTEST_SECRET = 4
_LONGEST_WORD = 8
_PARTLY_MASKED = r"(?<![\w-])[\w-]++\*{4,}[\w-]+"


@dataclass(frozen=True, repr=False)
class Access:
    url: str
    key: str

    @classmethod
    def to(cls, judge: HostedJudge, base_url: str | None) -> "Access":
        service = judge.service
        keys = (os.environ.get(name, "").strip() for name in service.key_variables)
        # The judge holds its URL without credentials, and is only ever called at that server.
        urls = (base_url, os.environ.get(service.url_variable))
        fuller = (url for url in urls if url and url != judge.server and _leads_to(url, judge))
        return cls(next(fuller, judge.server), next(filter(None, keys), ""))

    def require_key(self, judge: HostedJudge, *, optional: bool = False) -> None:
        variables = " or ".join(judge.service.key_variables)
        if not (self.key or optional):
            raise Unusable(f"there is no key. Set {variables}")
        if not (self.key.isascii() and self.key.isprintable()):
            raise Unusable(f"the key in {variables} holds characters that no key has")

    def scrub(self, text: str) -> str:
        """Servers quote keys in their errors, whole or with the middle starred out."""
        secrets = [s for s in (self.key, *secrets_in(self.url)) if len(s) >= _SHORTEST_SECRET]
        patterns = [_pattern(secret) for secret in sorted(secrets, key=len, reverse=True)]
        return re.sub("|".join([*patterns, _PARTLY_MASKED]), "[hidden]", text)

    def filter(self, record: logging.LogRecord) -> bool:
        """As a logger's filter. HTTP clients log each URL in full."""
        record.msg, record.args = self.scrub(record.getMessage()), None
        return True


def _leads_to(url: str, judge: HostedJudge) -> bool:
    try:
        return server_of(url, "") == judge.server
    except InputError:
        return False


def _pattern(secret: str) -> str:
    """A stand-in such as `test` is not hidden inside longer words."""
    escaped = re.escape(secret)
    return escaped if len(secret) > _LONGEST_WORD else rf"(?<!\w){escaped}(?!\w)"
