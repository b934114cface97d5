"""Which piece a person gets next, and which answers to a piece count.

Pieces go out in one order, so that those begun are finished first, wherever the study stops.
"""

from cinegauge.study.annotation.ledger import Ledger
from cinegauge.study.dealing import LAPSE_S
from cinegauge.study.design import PEOPLE_PER_PIECE, Design
from cinegauge.study.records import Rater, Sheet
from cinegauge.study.register import Register


def next_sheet(design: Design, register: Register, rater: Rater, now: float) -> Sheet | None:
    """The one that is open, or else a new one. None when there is nothing for this person."""
    ledger = register.ledger
    if not (sheet := _open_sheet(ledger, rater)):
        if 0 < design.stories_per_rater <= ledger.answered_by(rater):
            return None
        if not (piece := ledger.wanting(rater, PEOPLE_PER_PIECE[design.task], now - LAPSE_S)):
            return None
        sheet = Sheet(rater=rater.number, story=piece.id, clips=[piece.clip])
    sheet.dealt_at = now  # Someone who has come back has not given up.
    register.keep(sheet)
    return sheet


def hand_back(register: Register, rater: Rater) -> None:
    """The open sheet lapses at once."""
    if sheet := _open_sheet(register.ledger, rater):
        sheet.dealt_at -= LAPSE_S + 1
        register.keep(sheet)


def hand_in(design: Design, register: Register, sheet: Sheet, now: float) -> bool:
    """Stores an answer. True if it is the last that its piece needed.

    A lapsed sheet may come in after its stand-in. It is kept and does not count, so that a
    consensus never moves under the owner's ruling.
    """
    sheet.turn = len(register.ledger.answers(sheet.story))
    sheet.answers, sheet.answered_at = {}, now
    register.keep(sheet)
    return sheet.turn + 1 == PEOPLE_PER_PIECE[design.task]


def _open_sheet(ledger: Ledger, rater: Rater) -> Sheet | None:
    sheet = ledger.last_sheet(rater)
    wanted = sheet and sheet.answers is None and ledger.state(sheet.story) == "open"
    return sheet if wanted else None
