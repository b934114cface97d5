"""Does each shot show its text, and does it carry on from the shot before."""

from dataclasses import replace
from statistics import fmean

from cinegauge.operators.watching import CLOCK_SLACK_S
from cinegauge.protocols.absences import is_stalled
from cinegauge.protocols.editing import edit_of
from cinegauge.protocols.filmbench.asking import shows
from cinegauge.protocols.filmbench.bands import CALIBRATION
from cinegauge.protocols.filmbench.craft import read_order
from cinegauge.protocols.filmbench.likeness import read_place
from cinegauge.protocols.filmbench.reading import Reading
from cinegauge.protocols.filmbench.rules import Ask
from cinegauge.protocols.screening import Screening
from cinegauge.script import claims


def read_alignment(screening: Screening, ask: Ask) -> Reading:
    """The whole text catches a wrong shot, and its claims give credit for a part."""
    index = ask.shots[0]
    whole = shows(screening, index, [screening.script.shots[index].text.rstrip(".。")])
    source = whole.source or "judge, yes/no odds"
    seen = [claim for claim in claims(screening.script, index) if claim.kind != "sound"]
    if not seen:
        return replace(whole, source=source)
    parts = shows(screening, index, [claim.text for claim in seen])
    told = f"the whole text {whole.raw:.2f}; its claims {parts.raw:.2f}"
    return Reading((whole.raw + parts.raw) / 2, told, whole.exchanges + parts.exchanges, source)


def read_narrative(screening: Screening, ask: Ask) -> Reading:
    """Order decides. A rough passage can take away half."""
    order, (first, second) = read_order(screening, ask), ask.shots
    flow = {
        "movement": fmean(not is_stalled(screening, index) for index in ask.shots),
        "clean cutting": float(not _stumbles(screening, second)),
    }
    scenes = screening.script.shots[first].scene, screening.script.shots[second].scene
    if scenes[0] and scenes[0] == scenes[1]:
        flow["the same place"] = CALIBRATION.measures["place"].credit(
            read_place(screening, ask).raw
        )
    seen = "; ".join([order.seen, *(f"{name} {share:.2f}" for name, share in flow.items())])
    raw = order.raw * (1 + fmean(flow.values())) / 2
    return Reading(raw, seen, source="SigLIP 2 order test, with cuts, movement and place")


def _stumbles(screening: Screening, index: int) -> bool:
    edit, shot = screening.once(edit_of), screening.stretch(index)
    if edit.shots[index].status == "split" and edit.cuts_unasked:
        return True
    return any(shot.start_s <= slip.time_s + CLOCK_SLACK_S < shot.end_s for slip in edit.slips)
