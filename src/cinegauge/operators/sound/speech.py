"""When someone speaks, and what they say. Whisper hears only what the detector calls speech."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, partial
from statistics import fmean
from typing import TYPE_CHECKING, Any

import numpy as np
from pydantic import BaseModel

from cinegauge.models import hub, speech_detector
from cinegauge.operators.sound import track
from cinegauge.operators.sound.meters import STEP_S, Span, Values
from cinegauge.operators.sound.track import samples_of, track_of
from cinegauge.operators.viewing import Viewing

if TYPE_CHECKING:
    from cinegauge.models.transcriber import Piece

VERSION = 3
_SURE, _POSSIBLE = 0.5, 0.25
_SHORTEST_SPEECH_S, _SHORTEST_PAUSE_S = 0.15, 0.3
_LEAD_S = 0.3  # Whisper hears this much on either side, for soft first and last sounds.
_WINDOW_S = 29.0
_LINE_BREAK_S = 0.8
_SHORTEST_PIECE_S = 0.08
_SENTENCE_END = re.compile(r"(?<!\bMr)(?<!\bMs)(?<!\bDr)(?<!\bMrs)[.!?。！？][\"”]?$")
# Whisper has learnt from subtitles to name sounds, as in "[music]" and "(sighs)".
_CAPTION = re.compile(r"\[.*?(\]|$)|[(（【].*?([)）】]|$)|\*.*?(\*|$)|[♪♫]")
_UNSPACED = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]")


class Word(BaseModel):
    text: str
    """With the space before it and the punctuation after it."""
    start_s: float
    end_s: float
    confidence: float

    @property
    def middle_s(self) -> float:
        return (self.start_s + self.end_s) / 2


class Line(BaseModel):
    """A sentence, or as much as is said without a pause."""

    words: list[Word]
    language: str
    """As Whisper names it: `en`, `zh` and so on."""

    @property
    def start_s(self) -> float:
        return self.words[0].start_s

    @property
    def end_s(self) -> float:
        return self.words[-1].end_s

    @property
    def text(self) -> str:
        return text_of(self.words)

    @property
    def confidence(self) -> float:
        return round(fmean(word.confidence for word in self.words), 2)


def text_of(words: Sequence[Word]) -> str:
    return "".join(word.text for word in words).strip()


def lines_spoken(viewing: Viewing) -> list[Line]:
    """In order of time. Chinese is in simplified characters."""
    return viewing.once(_lines) if viewing.breakdown.has_sound else []


def speech_spans(probabilities: Values) -> list[Span]:
    """Runs of possible speech that somewhere become sure, joined across short pauses."""
    edges = np.flatnonzero(np.diff(probabilities > _POSSIBLE, prepend=False, append=False))
    spans: list[Span] = []
    for first, last in edges.reshape(-1, 2).tolist():
        if probabilities[first:last].max() >= _SURE:
            joins = spans and first * STEP_S - spans[-1][1] < _SHORTEST_PAUSE_S
            spans.append((spans.pop()[0] if joins else first * STEP_S, last * STEP_S))
    return [span for span in spans if span[1] - span[0] >= _SHORTEST_SPEECH_S]


def _lines(viewing: Viewing) -> list[Line]:
    heard = (track.VERSION, speech_detector.weights().identity, viewing.reel.digest)
    lines: list[Line] = []
    for spans in _windows(track_of(viewing).speech):
        whisper = hub.checkpoint(hub.WHISPER)
        key = ("lines", VERSION, whisper.identity, heard, spans)
        lines += viewing.memo.recall(key, list[Line], partial(_heard, viewing, whisper, spans))
    return lines


def _windows(probabilities: Values) -> list[list[Span]]:
    """The speech, in lots that Whisper can hear at once."""
    windows: list[list[Span]] = []
    room_s = 0.0
    for whole in speech_spans(probabilities):
        for start_s, end_s in _short_enough(whole, probabilities):
            length_s = end_s - start_s + 2 * _LEAD_S
            if length_s > room_s:
                windows.append([])
                room_s = _WINDOW_S
            windows[-1].append((round(start_s, 3), round(end_s, 3)))
            room_s -= length_s
    return windows


def _short_enough(span: Span, probabilities: Values) -> Iterator[Span]:
    """A long speech is divided where it is least like speech."""
    (start_s, end_s), longest_s = span, _WINDOW_S - 2 * _LEAD_S
    while end_s - start_s > longest_s:
        first, last = (int((start_s + share * longest_s) / STEP_S) for share in (0.5, 1))
        split_s = (first + int(probabilities[first:last].argmin())) * STEP_S
        yield start_s, split_s
        start_s = split_s
    yield start_s, end_s


def _heard(viewing: Viewing, whisper: hub.Checkpoint, spans: list[Span]) -> list[Line]:
    from cinegauge.models.transcriber import transcribe

    played = _with_leads(spans)
    made = transcribe(whisper, np.concatenate([samples_of(viewing, span) for span in played]))
    words = _words(_without_captions(made.pieces), spans, played)
    if not words or made.no_speech > fmean(word.confidence for word in words):
        return []  # A yawn or a bark can pass the detector, and Whisper then guesses.
    if made.language == "zh":
        words = [w.model_copy(update={"text": _simplifier().convert(w.text)}) for w in words]
    return [Line(words=sentence, language=made.language) for sentence in _sentences(words)]


def _with_leads(spans: list[Span]) -> list[Span]:
    played: list[Span] = []
    for (start_s, end_s), following in zip(spans, [*spans[1:], (np.inf, np.inf)], strict=True):
        begun_s = max(start_s - _LEAD_S, played[-1][1] if played else 0.0)
        played.append((begun_s, min(end_s + _LEAD_S, (end_s + following[0]) / 2)))
    return played


def _without_captions(pieces: list["Piece"]) -> list["Piece"]:
    text = "".join(piece.text for piece in pieces)
    blanked = _CAPTION.sub(lambda caption: "\0" * len(caption[0]), text)
    ends = np.cumsum([len(piece.text) for piece in pieces], dtype=int)
    kept = zip(pieces, ends, strict=True)
    return [piece for piece, end in kept if "\0" not in blanked[end - len(piece.text) : end]]


def _words(pieces: list["Piece"], spans: list[Span], played: list[Span]) -> list[Word]:
    """Pieces joined into words, and put back on the film's clock."""
    starts_s = np.cumsum([0.0, *(end_s - start_s for start_s, end_s in played[:-1])])
    words: list[Word] = []
    before_s = 0.0
    for text, end_s, probability in pieces:
        # Whisper's times run on through a pause, which is likeliest to follow punctuation.
        runs_on = words and words[-1].text[-1].isalnum()
        placed_s = max(before_s, end_s - _LEAD_S) if runs_on else end_s
        index = int(np.searchsorted(starts_s, placed_s, "right")) - 1
        shift_s, (first_s, last_s) = float(played[index][0] - starts_s[index]), spans[index]
        start = round(min(max(before_s + shift_s, first_s), last_s - _SHORTEST_PIECE_S), 2)
        end = round(min(max(end_s + shift_s, start + _SHORTEST_PIECE_S), last_s), 2)
        before_s = end_s
        if not re.search(r"\w", text):
            if words:
                words[-1].text += text
        elif words and not text[0].isspace() and not _UNSPACED.search(words[-1].text + text):
            words[-1].text += text
            words[-1].end_s = end
            words[-1].confidence = round(min(words[-1].confidence, probability), 2)
        else:
            words.append(
                Word(text=text, start_s=start, end_s=end, confidence=round(probability, 2))
            )
    return words


def _sentences(words: list[Word]) -> Iterator[list[Word]]:
    first = 0
    for last, word in enumerate(words, start=1):
        pauses = last == len(words) or words[last].start_s - word.end_s > _LINE_BREAK_S
        if pauses or _SENTENCE_END.search(word.text):
            yield words[first:last]
            first = last


@cache
def _simplifier() -> Any:
    from opencc import OpenCC

    return OpenCC("t2s")
