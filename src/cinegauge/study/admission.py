"""Who may take part, and how a rater who comes back is known."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from secrets import compare_digest

from cinegauge.study.design import Design
from cinegauge.study.records import Rater
from cinegauge.study.register import Register

PROLIFIC_IDS = ("PROLIFIC_PID", "STUDY_ID", "SESSION_ID")

# A placeholder that Prolific never filled in would make one rater of everybody.
_PROLIFIC_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


class TurnedAwayError(Exception):
    """Its message is the name of the notice to show."""


@dataclass(frozen=True)
class Ticket:
    """What the link that a person followed says of them."""

    invitation: str
    prolific: dict[str, str]

    @classmethod
    def in_query(cls, query: Mapping[str, str]) -> "Ticket":
        given = {name.upper(): value.strip() for name, value in query.items()}
        prolific = {name: given[name] for name in PROLIFIC_IDS if name in given}
        if not all(map(_PROLIFIC_ID.fullmatch, prolific.values())):
            raise TurnedAwayError("bad_link")
        return cls(given.get("INVITE", ""), prolific)

    @property
    def query(self) -> dict[str, str]:
        return ({"invite": self.invitation} if self.invitation else {}) | self.prolific

    @property
    def handle(self) -> str | None:
        if self.invitation:
            return invitation_handle(self.invitation)
        return f"prolific:{pid}" if (pid := self.prolific.get("PROLIFIC_PID")) else None


def invitation_handle(code: str) -> str:
    return f"invitation:{code}"


def recognise(design: Design, register: Register, ticket: Ticket, secret: str) -> Rater | None:
    """The rater, or None for a newcomer who may consent. `secret` is the browser's cookie."""
    holder = register.rater_with_secret(secret)
    if ticket.invitation and ticket.invitation not in register.invitations():
        raise TurnedAwayError("bad_link")
    # A personal link outweighs the cookie, since people share a laboratory's computer.
    rater = register.rater_with_handle(ticket.handle) if ticket.handle else holder
    if rater is None and design.by_invitation and not ticket.invitation:
        raise TurnedAwayError("invitation_only")
    if rater and rater != holder and not ticket.invitation:
        # Other researchers know a person's Prolific id. Only they know their session's.
        sessions = (ids.get("SESSION_ID", "") for ids in (rater.prolific, ticket.prolific))
        if not compare_digest(*sessions):
            raise TurnedAwayError("begun_elsewhere")
    return rater
