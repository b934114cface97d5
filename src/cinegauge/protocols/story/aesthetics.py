"""Is the picture handsome, clean and steady."""

import scipy

from cinegauge.operators import taste
from cinegauge.operators.wavering import WAVERING, steadiness
from cinegauge.protocols.filmbench.asking import by_judge, judge_reads
from cinegauge.protocols.filmbench.reading import Reading
from cinegauge.protocols.filmbench.rules import Ask
from cinegauge.protocols.screening import Screening

_QUESTION = "Is the picture clear, sharp and free of distortion?"


def read_aesthetics(screening: Screening, ask: Ask) -> Reading:
    """Two opinions count alike. They are averaged as odds, since the judge seldom says no."""
    shot = screening.stretch(ask.shots[0])
    liked = (taste.beauty, taste.cleanness)
    opinions = {"taste": sum(float(r(screening.memo, shot.pictures).mean()) for r in liked) / 2}
    source, exchanges = "SigLIP 2 on opposed descriptions", []
    if judge_reads(screening, "en"):
        [(opinions["clarity"], exchange)] = by_judge(screening, shot.pictures, [_QUESTION])
        source, exchanges = f"judge, yes/no odds + {source}", [exchange]
    steady = steadiness(screening.viewing.watched(WAVERING), shot.start_s, shot.end_s)
    raw = float(scipy.special.expit(scipy.special.logit([*opinions.values()]).mean())) * steady
    told = opinions | {"steadiness": steady}
    seen = "; ".join(f"{name} {share:.3f}" for name, share in told.items())
    return Reading(raw, seen, tuple(exchanges), f"{source}, less flicker")
