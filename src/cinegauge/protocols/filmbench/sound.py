"""How clean a film's sound is, how it runs across cuts, and whether it lands on the picture."""

import numpy as np

from cinegauge.operators.sound.ambience import ambience_jump, has_background
from cinegauge.operators.sound.fidelity import Fidelity, fidelity
from cinegauge.operators.sound.jolts import JOLTS
from cinegauge.operators.sound.meters import Span, Values
from cinegauge.operators.sound.sync import sync
from cinegauge.operators.sound.track import track_of
from cinegauge.protocols.filmbench import spoken
from cinegauge.protocols.filmbench.reading import Measure, Reading, UndecidedError
from cinegauge.protocols.filmbench.rules import Ask
from cinegauge.protocols.screening import Screening

_DROPOUT_SPAN_S = 10.0
_FURTHEST_JUMP_DB = 40.0
_FIFTHS = (0.2, 0.4, 0.6, 0.8, 1.0)
# ITU-R BT.1359: viewers notice sound that is 45 ms early or 125 ms late.
_UNNOTICED_S = (-0.045, 0.125)


def read_ambience(screening: Screening, ask: Ask) -> Reading:
    track, spans = track_of(screening.viewing), [_span(screening, index) for index in ask.shots]
    for index, span in zip(ask.shots, spans, strict=True):
        # Two silences match perfectly, and must not win for it.
        if not has_background(track, span):
            return Reading(0.0, f"shot {index + 1} has no background sound")
    jump = ambience_jump(track, *sorted(spans))
    seen = f"the background's level moves {jump.level_db:+.0f} dB, its tone {jump.colour_db:.0f} dB"
    return Reading(max(1 - jump.size_db / _FURTHEST_JUMP_DB, 0.0), seen)


def _span(screening: Screening, index: int) -> Span:
    stretch = screening.stretch(index)
    return stretch.start_s, stretch.end_s


def read_fidelity(screening: Screening, ask: Ask) -> Reading:
    duration_s = screening.breakdown.duration_s
    found = fidelity(track_of(screening.viewing), (0.0, duration_s))
    if found is None:
        return Reading(0.0, "the video is silent")
    times = ", ".join(f"{start_s:.1f}" for start_s, _ in found.dropouts[:5])
    holes = f"dropouts at {times} s" if times else "no dropout"
    seen = (
        f"{found.clipped_share:.1%} of samples clipped, hiss at {found.hiss_db:.0f} dB, {holes}, "
        f"up to {found.bandwidth_hz / 1000:.1f} kHz, {found.dead_share:.0%} dead air, "
        f"{found.loudness_lufs:.0f} LUFS"
    )
    # The worst fault all but decides, and yet every further one lowers the reading.
    shortfall = np.linalg.norm(1 - _fault_grades(found, duration_s), 4)
    return Reading(max(1 - float(shortfall), 0.0), seen)


def _fault_grades(found: Fidelity, duration_s: float) -> Values:
    """Each fault on one scale, whose fifths are the anchors: see `calibration/sound.yaml`."""
    dropouts = len(found.dropouts) * _DROPOUT_SPAN_S / max(duration_s, _DROPOUT_SPAN_S)
    falling = _FIFTHS[::-1]
    return np.array(
        [
            np.interp(found.clipped_share, [0, 0.002, 0.01, 0.05, 0.3], falling),
            np.interp(found.hiss_db, [-55, -40, -30, -20, -10, 0], [*falling, 0]),
            np.interp(dropouts, [0, 0.5, 1.5, 3.5, 8], falling),
            np.interp(found.bandwidth_hz, [500, 2000, 5500, 10_000, 16_000], _FIFTHS),
            np.interp(found.dead_share, [0.25, 0.5, 0.7, 0.85, 0.95], falling),
            np.interp(found.loudness_lufs, [-65, -55, -48, -40, -30], _FIFTHS),
        ]
    )


def read_sync(screening: Screening, ask: Ask) -> Reading:
    found = sync(screening.viewing, (0.0, screening.breakdown.duration_s))
    if found.offset_s is None:
        raise UndecidedError(found.summary)
    noticed_s = abs(found.offset_s - float(np.clip(found.offset_s, *_UNNOTICED_S)))
    return Reading(max(1 - noticed_s, 0.0), found.summary)


MEASURES = {
    **spoken.MEASURES,
    "ambience": Measure(read_ambience, "pair"),
    "fidelity": Measure(read_fidelity, "video", stands_in=True),
    "sync": Measure(read_sync, "video", stands_in=True, watches=(JOLTS,)),
}
