"""Does a film cut where its script does, and do the cuts flow."""

from collections.abc import Sequence

from cinegauge.operators.cuts import Slip
from cinegauge.operators.cuts.span import NEARBY_S
from cinegauge.operators.editing import OPERATOR, editing_of
from cinegauge.protocols.editing import Edit, edit_of
from cinegauge.protocols.filmbench.reading import Measure, Reading
from cinegauge.protocols.filmbench.rules import Ask
from cinegauge.protocols.intentions import is_intended
from cinegauge.protocols.screening import Screening

_SLIP_COST = 0.5  # Of an unasked cut's.


def read_cutting(screening: Screening, ask: Ask) -> Reading:
    edit, editing = edit_of(screening), screening.viewing.once(editing_of)
    slips = [slip for slip in editing.slips if not is_intended(screening, slip)]
    edit = edit.model_copy(update={"slips": slips})
    return Reading(fluency(edit), f"{edit.summary}; {editing.rhythm}")


def fluency(edit: Edit) -> float:
    """The right cuts, as a share of all that were asked for or made, and of the slips.

    A slip adds to the whole and takes no right cut away, so an awkward cut beats a missing one.
    """
    moved = sum(placed.status == "moved" for placed in edit.shots)
    right = max(edit.cuts_asked - edit.cuts_missing - moved, 0)
    asked = edit.cuts_asked
    if asked == 0:
        right = asked = 1  # A long take is one piece, and each unasked cut adds another.
    return right / (asked + edit.cuts_unasked + _SLIP_COST * _stumbles(edit.slips))


def _stumbles(slips: Sequence[Slip]) -> int:
    """Slips that come at once are felt as one."""
    count, last_s = 0, float("-inf")
    for time_s in sorted(slip.time_s for slip in slips):
        if time_s - last_s > NEARBY_S:
            count, last_s = count + 1, time_s
    return count


MEASURES = {
    "cutting": Measure(read_cutting, "video", networks=OPERATOR.networks, watches=OPERATOR.watches)
}
