"""Does a film cut where its script does."""

from cinegauge.protocols.editing import edit_of
from cinegauge.protocols.filmbench.reading import Measure, Reading
from cinegauge.protocols.filmbench.rules import Ask
from cinegauge.protocols.screening import Screening


def read_cutting(screening: Screening, ask: Ask) -> Reading:
    """The right cuts, as a share of all that were asked for or made."""
    edit = edit_of(screening)
    moved = sum(placed.status == "moved" for placed in edit.shots)
    right = max(edit.cuts_asked - edit.cuts_missing - moved, 0)
    total = edit.cuts_asked + edit.cuts_unasked
    if edit.cuts_asked == 0:
        # A long take is one piece, and each unasked cut adds another.
        right, total = 1, 1 + edit.cuts_unasked
    return Reading(right / total, edit.summary)


MEASURES = {"cutting": Measure(read_cutting, "video")}
