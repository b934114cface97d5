"""What a film's sound says and how clean it is."""

import math
from statistics import fmean

import numpy as np

from cinegauge.models import hub
from cinegauge.operators.sound import voice
from cinegauge.operators.sound.ambience import ambience_jump, has_background
from cinegauge.operators.sound.fidelity import Fidelity, fidelity
from cinegauge.operators.sound.jolts import JOLTS
from cinegauge.operators.sound.speech import text_of
from cinegauge.operators.sound.sync import sync
from cinegauge.operators.sound.track import Span, track_of
from cinegauge.operators.sound.wording import is_chinese, spoken_units, units
from cinegauge.protocols.filmbench.delivery import Delivery, deliveries
from cinegauge.protocols.filmbench.reading import Measure, Reading, UndecidedError
from cinegauge.protocols.filmbench.rules import Ask
from cinegauge.protocols.screening import Screening
from cinegauge.script.speakers import speakers

_EARS = (hub.WHISPER,)
_OTHER_WORDS = 0.1  # The anchors put any speech above none.
_SHORTEST_VOICE_S = 1.0  # In a single word, the word outweighs the voice.
_FURTHEST_JUMP_DB = 40.0
_FIFTHS = (0.2, 0.4, 0.6, 0.8, 1.0)
# ITU-R BT.1359: viewers notice sound that is 45 ms early or 125 ms late.
_UNNOTICED_S = (-0.045, 0.125)


def read_dialogue(screening: Screening, ask: Ask) -> Reading:
    said = deliveries(screening, ask.shots[0])
    shares = [_OTHER_WORDS + (1 - _OTHER_WORDS) * d.share if d.words else 0.0 for d in said]
    seen = [f'"{text_of(d.words)}" ({d.share:.0%})' if d.words else "not spoken" for d in said]
    return Reading(round(fmean(shares), 6), "; ".join(seen))


def read_clarity(screening: Screening, ask: Ask) -> Reading:
    said = deliveries(screening, ask.shots[0])
    words = [word for delivery in said for word in delivery.words]
    if not words:
        return Reading(0.0, "no line is spoken")
    worst = min(words, key=lambda word: word.confidence)
    seen = f'"{text_of(words)}"; least sure of "{worst.text.strip()}" ({worst.confidence:.2f})'
    return Reading(fmean(map(_clarity, said)), seen)


def _clarity(delivery: Delivery) -> float:
    """Words left out count as unclear, so that saying less is no way to score more."""
    chinese = is_chinese(delivery.line)
    sure = [word.confidence for word in delivery.words for _ in units(word.text, chinese)]
    return sum(sure) / max(len(sure), len(spoken_units(delivery.line)), 1)


def read_voice(screening: Screening, ask: Ask) -> Reading:
    name, speeches = ask.items[0], []
    for index in ask.shots:
        cued = zip(speakers(screening.script, index), deliveries(screening, index), strict=True)
        own = [delivery for speaker, delivery in cued if speaker == name]
        if not own:
            raise UndecidedError(f"the script gives {name} no line in shot {index + 1}")
        if not all(delivery.words for delivery in own):
            return Reading(0.0, f"a line of shot {index + 1} is not spoken")
        words = sorted((w for delivery in own for w in delivery.words), key=lambda w: w.start_s)
        speeches.append((voice.spans_of(words), own))
    for spans, own in speeches:
        if sum(end_s - start_s for start_s, end_s in spans) < _SHORTEST_VOICE_S:
            if any(delivery.share < 0.5 for delivery in own):
                return Reading(0.0, "a line is hardly spoken")
            raise UndecidedError("a line is too short to tell a voice by")
    encoder = voice.encoder()
    assert encoder is not None, "the blind spot says so first"
    a, b = (voice.voiceprint(screening.viewing, encoder, spans) for spans, _ in speeches)
    cosine = float(np.clip(a @ b, 0, 1))
    return Reading(cosine, f"the voices have a cosine of {cosine:.2f}")


def _voice_blind_spot(screening: Screening, rule: str, ask: Ask) -> str | None:
    return None if voice.encoder() else "needs a speaker encoder: pip install 'cinegauge[voice]'"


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
    """As good as its worst fault allows."""
    found = fidelity(track_of(screening.viewing), (0.0, screening.breakdown.duration_s))
    if found is None:
        return Reading(0.0, "the video is silent")
    seen = (
        f"{found.clipped_share:.1%} of samples clipped, hiss at {found.hiss_db:.0f} dB, "
        f"up to {found.bandwidth_hz / 1000:.1f} kHz, {found.dead_share:.0%} dead air, "
        f"{found.loudness_lufs:.0f} LUFS"
    )
    return Reading(soundness(found), seen)


def soundness(found: Fidelity) -> float:
    """Each fault on one scale, whose fifths are the anchors: see `calibration/sound.yaml`."""
    grades = (
        np.interp(found.clipped_share, [0, 0.002, 0.01, 0.05, 0.3], [1, 0.8, 0.6, 0.4, 0.2]),
        np.interp(found.hiss_db, [-55, -35, -25, -15, -8, 0], [1, 0.8, 0.6, 0.4, 0.2, 0]),
        np.interp(math.log2(max(found.bandwidth_hz, 1) / 4500), [-3.5, -2, 0, 1, 2], _FIFTHS),
        np.interp(found.dead_share, [0, 0.15, 0.3, 0.5, 0.75, 1], [1, 0.8, 0.6, 0.4, 0.2, 0]),
        np.interp(found.loudness_lufs, [-65, -55, -48, -40, -30], _FIFTHS),
    )
    return float(min(grades))


def read_sync(screening: Screening, ask: Ask) -> Reading:
    found = sync(screening.viewing, (0.0, screening.breakdown.duration_s))
    if found.offset_s is None:
        raise UndecidedError(found.summary)
    noticed_s = abs(found.offset_s - float(np.clip(found.offset_s, *_UNNOTICED_S)))
    return Reading(max(1 - noticed_s, 0.0), found.summary)


MEASURES = {
    "dialogue": Measure(read_dialogue, "shot", ("asks:dialogue",), stands_in=True, networks=_EARS),
    "clarity": Measure(read_clarity, "shot", ("asks:dialogue",), stands_in=True, networks=_EARS),
    "voice": Measure(
        read_voice, "pair", ("shares:voice",), blind_spot=_voice_blind_spot, networks=_EARS
    ),
    "ambience": Measure(read_ambience, "pair"),
    "fidelity": Measure(read_fidelity, "video", stands_in=True),
    "sync": Measure(read_sync, "video", stands_in=True, watches=(JOLTS,)),
}
