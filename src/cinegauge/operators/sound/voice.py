"""Whether two stretches of speech are in one voice."""

from collections.abc import Sequence

import numpy as np

from cinegauge.errors import ModelError
from cinegauge.models import hub
from cinegauge.operators.sound import track
from cinegauge.operators.sound.meters import Span, Values
from cinegauge.operators.sound.speech import Word
from cinegauge.operators.sound.track import samples_of
from cinegauge.operators.viewing import Viewing

VERSION = 1
_BRIDGED_S = 0.2
_EDGE_S = 0.05


def encoder() -> hub.Checkpoint | None:
    """None without the `voice` extra."""
    try:
        return hub.packaged("Resemblyzer", "resemblyzer")
    except ModelError:
        return None


def spans_of(words: Sequence[Word]) -> list[Span]:
    """The speech without its pauses."""
    spans: list[Span] = []
    for word in words:
        joins = spans and word.start_s - spans[-1][1] < _BRIDGED_S
        start_s = spans.pop()[0] if joins else word.start_s - _EDGE_S
        spans.append((round(start_s, 2), round(word.end_s + _EDGE_S, 2)))
    return spans


def voiceprint(viewing: Viewing, source: hub.Checkpoint, spans: Sequence[Span]) -> Values:
    """Of unit length. The product of two is their cosine."""

    def compute() -> list[float]:
        from cinegauge.models.speaker_encoder import voiceprint

        speech = np.concatenate([samples_of(viewing, span) for span in spans])
        return list(voiceprint(source, speech).astype(float).round(5).tolist())

    key = ("voiceprint", VERSION, track.VERSION, source.identity, viewing.reel.digest, spans)
    return np.array(viewing.memo.recall(key, list[float], compute))
