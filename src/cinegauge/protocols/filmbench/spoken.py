"""Whether the scripted lines are said, how clearly, and in whose voice."""

from dataclasses import replace
from statistics import fmean

import numpy as np

from cinegauge.extras import portable_install_line
from cinegauge.models import hub
from cinegauge.operators.sound import voice
from cinegauge.operators.sound.speech import text_of
from cinegauge.operators.sound.wording import is_chinese, is_readable, is_wordless, units
from cinegauge.protocols.filmbench.delivery import Delivery, deliveries
from cinegauge.protocols.filmbench.reading import Measure, Reading, UndecidedError
from cinegauge.protocols.filmbench.rules import Ask
from cinegauge.protocols.screening import Screening
from cinegauge.script import Script
from cinegauge.script.speakers import speakers

_OTHER_WORDS = 0.1  # The anchors put any speech above none.
_ONLY_THE_GIST = 0.7  # The most that a shot reads when one of its lines is not spoken.
_SHORTEST_VOICE_S = 1.0  # In a single word, the word outweighs the voice.


def read_dialogue(screening: Screening, ask: Ask) -> Reading:
    said = deliveries(screening, ask.shots[0]).values()
    shares = [_OTHER_WORDS + (1 - _OTHER_WORDS) * d.share if d.words else 0.0 for d in said]
    raw = round(fmean(shares, [delivery.length for delivery in said]), 6)
    seen = [f'"{text_of(d.words)}" ({d.share:.0%})' if d.words else "not spoken" for d in said]
    return Reading(raw if all(shares) else min(raw, _ONLY_THE_GIST), "; ".join(seen))


def read_clarity(screening: Screening, ask: Ask) -> Reading:
    said = deliveries(screening, ask.shots[0]).values()
    words = [word for delivery in said for word in delivery.words]
    if not words:
        return Reading(0.0, "no line is spoken")
    worst = min(words, key=lambda word: word.confidence)
    seen = f'"{text_of(words)}"; least sure of "{worst.text.strip()}" ({worst.confidence:.2f})'
    return Reading(fmean(map(_clarity, said), [delivery.length for delivery in said]), seen)


def _clarity(delivery: Delivery) -> float:
    """Words left out count as unclear, so that saying less is no way to score more."""
    chinese = is_chinese(delivery.line)
    sure = [word.confidence for word in delivery.words for _ in units(word.text, chinese)]
    return sum(sure) / max(len(sure), delivery.length)


def _lines_blind_spot(screening: Screening, rule: str, ask: Ask) -> str | None:
    if all(map(is_wordless, ask.items)):
        return "needs a judge that hears: the line has no words"
    if not all(map(is_readable, ask.items)):
        return "needs a judge that hears: the line is in neither Latin nor Chinese writing"
    return None


def read_voice(screening: Screening, ask: Ask) -> Reading:
    name, speeches = ask.items[0], []
    first, second = _speaking_shots(screening.script, name, ask.shots[1])[-2:]
    for index in (first, second):
        said = deliveries(screening, index) if screening.alignment.matches[index].found else {}
        own = _own_lines(screening.script, name, index)
        if not all(number in said and said[number].words for number in own):
            return Reading(0.0, f"a line of shot {index + 1} is not spoken")
        speeches.append([said[number] for number in own])
    brief = [speech for speech in speeches if _spoken_s(speech) < _SHORTEST_VOICE_S]
    if any(line.share < 0.5 for speech in brief for line in speech):
        return Reading(0.0, "a line is hardly spoken")  # Or a mumble would escape comparison.
    if brief:
        raise UndecidedError("a line is too short to tell a voice by")
    encoder = voice.encoder()
    assert encoder is not None, "the blind spot says so first"
    a, b = (voice.voiceprint(screening.viewing, encoder, _spans(speech)) for speech in speeches)
    cosine = float(np.clip(a @ b, 0, 1))
    seen = f"the voices of shots {first + 1} and {second + 1} have a cosine of {cosine:.2f}"
    return Reading(cosine, seen)


def _spans(speech: list[Delivery]) -> list[tuple[float, float]]:
    words = [word for line in speech for word in line.words]
    return voice.spans_of(sorted(words, key=lambda word: word.start_s))


def _spoken_s(speech: list[Delivery]) -> float:
    return sum(end_s - start_s for start_s, end_s in _spans(speech))


def _own_lines(script: Script, name: str, index: int) -> list[int]:
    cued = enumerate(zip(speakers(script, index), script.shots[index].dialogue, strict=True))
    return [number for number, (who, line) in cued if who == name and not is_wordless(line)]


def _speaking_shots(script: Script, name: str, last: int) -> list[int]:
    """A character may only listen in the earlier shot of a pair, and have spoken before it."""
    return [index for index in range(last + 1) if _own_lines(script, name, index)]


def _voice_blind_spot(screening: Screening, rule: str, ask: Ask) -> str | None:
    name, later = ask.items[0], ask.shots[1]
    shots = _speaking_shots(screening.script, name, later)
    if len(shots) < 2 or shots[-1] != later:
        return f"the script does not give {name} a line both in shot {later + 1} and before it"
    return None if voice.encoder() else f"needs a speaker encoder: {portable_install_line('voice')}"


_DIALOGUE = Measure(
    read_dialogue,
    "shot",
    ("asks:dialogue",),
    blind_spot=_lines_blind_spot,
    networks=(hub.WHISPER,),
)
MEASURES = {
    "dialogue": _DIALOGUE,
    "clarity": replace(_DIALOGUE, read=read_clarity),
    "voice": Measure(
        read_voice, "pair", ("shares:voice",), blind_spot=_voice_blind_spot, networks=(hub.WHISPER,)
    ),
}
