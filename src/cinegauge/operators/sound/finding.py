"""What is heard in one shot."""

from pydantic import JsonValue

from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.sound.ambience import ambience_jump, loudness_jump
from cinegauge.operators.sound.fidelity import Fidelity, fidelity
from cinegauge.operators.sound.jolts import JOLTS
from cinegauge.operators.sound.meters import Span
from cinegauge.operators.sound.speech import Line, lines_spoken
from cinegauge.operators.sound.sync import sync
from cinegauge.operators.sound.track import Track, track_of
from cinegauge.operators.viewing import Excerpt

# The readings at which each fault's label begins.
CLIPPED_SHARE = 0.01
NOISY_DB = -30.0
MUFFLED_HZ = 5500.0
JUMP_DB = 9.0


def measure(excerpt: Excerpt) -> Finding:
    viewing, span = excerpt.viewing, (excerpt.start_s, excerpt.end_s)
    quality = fidelity(track_of(viewing), span) if viewing.breakdown.has_sound else None
    if quality is None:
        return Finding(labels=["silent"], confidence=1.0, summary="no sound", support={"silent": 1})
    track, lines = track_of(viewing), _lines_within(lines_spoken(viewing), span)
    speech = _speech_support(track, span, lines)
    entry = _entry(excerpt, track)
    support = {"speech": speech, "ambience": 1 - speech} | _faults(quality, entry)
    kind = "speech" if lines else "ambience"
    faults = [name for name in list(support)[2:] if support[name] >= 0.5]
    said = f': "{" ".join(line.text for line in lines)}"' if lines else ""
    spoken_s = sum(line.end_s - line.start_s for line in lines)
    return Finding(
        labels=[kind, *sorted(faults, key=lambda name: -support[name])],
        confidence=round(support[kind], 2),
        summary=f"{kind} at {quality.loudness_lufs:.0f} LUFS{said}",
        measured={
            "lines": [_described(line) for line in lines],
            "speech_share": round(min(spoken_s / (span[1] - span[0]), 1.0), 2),
            "loudness_lufs": round(quality.loudness_lufs, 1),
            "clipped_share": round(quality.clipped_share, 3),
            "hiss_db": round(quality.hiss_db, 1),
            "dropouts_s": [start_s for start_s, _ in quality.dropouts],
            "bandwidth_hz": round(quality.bandwidth_hz),
            **entry,
            "sync_offset_s": sync(viewing, span).offset_s,
        },
        support={"silent": 0.0} | {name: round(value, 2) for name, value in support.items()},
    )


def _lines_within(lines: list[Line], span: Span) -> list[Line]:
    """A line that runs over a cut is divided there."""
    parts = ([w for w in line.words if span[0] <= w.middle_s < span[1]] for line in lines)
    return [
        Line(words=p, language=line.language) for p, line in zip(parts, lines, strict=True) if p
    ]


def _speech_support(track: Track, span: Span, lines: list[Line]) -> float:
    """Above a half by how surely words were heard, and below it by how like speech the rest is."""
    if lines:
        return 0.5 + max(line.confidence for line in lines) / 2
    return 0.45 * float(track.speech[track.steps(span)].max())


def _entry(excerpt: Excerpt, track: Track) -> dict[str, float | None]:
    """The changes across the cut that opens the excerpt."""
    shots, index = excerpt.viewing.breakdown.shots, excerpt.shots[0]
    if index == 0 or excerpt.start_s > shots[index].start_s:
        return {"loudness_jump_lu": None, "ambience_jump_db": None}
    before = shots[index - 1].start_s, shots[index - 1].end_s
    after = excerpt.start_s, excerpt.end_s
    rise_lu = loudness_jump(track, before, after)
    return {
        "loudness_jump_lu": None if rise_lu is None else round(rise_lu, 1),
        "ambience_jump_db": round(ambience_jump(track, before, after).size_db, 1),
    }


def _faults(quality: Fidelity, entry: dict[str, float | None]) -> dict[str, float]:
    excesses = {
        "clipped": quality.clipped_share / CLIPPED_SHARE - 1,
        "noisy": (quality.hiss_db - NOISY_DB) / 10,
        "dropout": 2.0 * len(quality.dropouts) - 1,
        "muffled": (MUFFLED_HZ - quality.bandwidth_hz) / 2000,
        "sound-jump": (entry["ambience_jump_db"] or 0.0) / JUMP_DB - 1,
    }
    return {name: min(max(0.5 + excess / 2, 0.0), 1.0) for name, excess in excesses.items()}


def _described(line: Line) -> dict[str, JsonValue]:
    return {
        "start_s": line.start_s,
        "end_s": line.end_s,
        "text": line.text,
        "language": line.language,
        "confidence": line.confidence,
    }


# Whisper is left out of `networks`: it is fetched when speech is first heard.
OPERATOR = Operator("sound", measure, "Silero VAD, Whisper and level meters", watches=(JOLTS,))
