"""What a generator left out: a shot, a cut, or all motion. None of it may raise a score."""

from collections.abc import Sequence

from cinegauge.operators.stillness import is_frozen
from cinegauge.protocols.intentions import asks_for
from cinegauge.protocols.screening import Screening
from cinegauge.script import asks_for_blank


def absence(screening: Screening, shots: Sequence[int]) -> str | None:
    """What is lacking of these scripted shots, if that leaves nothing to look at."""
    matches = [screening.alignment.matches[index] for index in shots]
    for index, match in zip(shots, matches, strict=True):
        if match.status == "missing":
            return f"shot {index + 1} is missing"
    if not any(match.found for match in screening.alignment.matches):
        return "no scripted shot is there"
    if len(matches) == 2 and matches[0].found == matches[1].found:
        # One take is trivially consistent with itself, and must not win for it.
        return f"there is no cut between shots {shots[0] + 1} and {shots[1] + 1}"
    return None


def is_stalled(screening: Screening, index: int) -> bool:
    """Whether a scripted shot is a still picture, or several, and was not asked to be one."""
    script = screening.script
    if asks_for_blank(script, index) or asks_for("still", script.shots[index].text):
        return False
    shots = (screening.keyframes[found] for found in screening.alignment.matches[index].found)
    return all(is_frozen(screening.memo, [frame.picture for frame in shot]) for shot in shots)
