"""A small judge is shown the take a window at a time, and asked of every event in each.

Each event is placed by its own answers, so events that come out of order are found where they are.
"""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from cinegauge.models import hub
from cinegauge.operators.embeddings import features
from cinegauge.operators.keyframes import even_times_s
from cinegauge.operators.photometry import ramp
from cinegauge.operators.stillness import is_frozen
from cinegauge.protocols.filmbench.asking import chances
from cinegauge.protocols.intentions import asks_for
from cinegauge.protocols.mev.breaks import breaks_of, cuts_asked, looks_s
from cinegauge.protocols.mev.observer import TOP_GRADE, Observer, Ruling
from cinegauge.protocols.mev.placing import Placing, place
from cinegauge.protocols.mev.timeline import Glimpse, Sighting, Span, overlap_s, passages
from cinegauge.protocols.screening import Screening
from cinegauge.protocols.verdict import Evidence, Exchange, UnansweredError
from cinegauge.script import Script, claims, language_of

_FEWEST_WINDOWS = 4
_WINDOWS_PER_EVENT = 4 / 3
_STRIDE = 2  # A window is three frames, and shares its last with the next.
_STILL_CHANCE = 0.01
# DINOv2 cosines of unrelated pictures, and of one view in which the figures have moved.
_UNRELATED, _SAME_VIEW = 0.2, 0.9


def times_s(events: int, duration_s: float) -> list[float]:
    count = max(math.ceil(events * _WINDOWS_PER_EVENT), _FEWEST_WINDOWS)
    return even_times_s(0.0, duration_s, _STRIDE * count + 1)


def statement(script: Script, index: int) -> str:
    """What happens in an event, with its pronouns resolved and without its scenery."""
    actions = [claim.text for claim in claims(script, index) if claim.kind == "action"]
    text = script.events[index].text
    return ("，" if language_of(text) == "zh" else ", and ").join(actions) or text.rstrip(".。")


class WindowObserver(Observer):
    def __init__(self, screening: Screening) -> None:
        super().__init__(screening)
        frames = screening.viewing.frames_at(times_s(len(self.events), self.duration_s))
        self._windows = [frames[i : i + _STRIDE + 1] for i in range(0, len(frames) - 1, _STRIDE)]
        edges_s = [0.0, *(window[0].time_s for window in self._windows[1:]), self.duration_s]
        self._spans: list[Span] = list(pairwise(edges_s))
        self._exchanges: list[list[Exchange]] = []
        self._source = "judge, yes/no odds by window"
        self._failure: UnansweredError | None = None

    def sighting(self, event: int) -> Sighting:
        if self.screening.judge is None or self._table is None:
            return Sighting()
        glimpses = [
            Glimpse(start_s=start_s, end_s=end_s, probability=round(float(chance), 4))
            for (start_s, end_s), chance in zip(self._spans, self._table[event], strict=True)
        ]
        placing = self._placings[event]
        seen = self._span(placing) if placing.happens else None
        return Sighting(seen=seen, probability=placing.chance, glimpses=glimpses)

    def executed(self, event: int) -> Ruling:
        placing = self._placings[event]
        seen = f"probability {placing.chance:.2f}" + ("; nothing moves" if self._is_frozen else "")
        evidence = self._evidence(placing, seen, [row[event] for row in self._exchanges])
        return Ruling(float(placing.happens), placing.chance, evidence, self._source)

    def ordered(self, first: int, second: int) -> Ruling:
        earlier, later = self._placings[first], self._placings[second]
        before = earlier.before(later)
        right = earlier.happens and later.happens and earlier.peak < later.peak
        absent = [event + 1 for event in (first, second) if not self._placings[event].happens]
        seen = f"event {absent[0]} is not seen" if absent else f"probability {before:.2f}"
        raw = min(earlier.chance, later.chance) * before
        return Ruling(float(right), raw, Evidence(seen=seen), self._source)

    def grounded(self, event: int) -> Ruling:
        placing, asked = self._placings[event], self.asked[event]
        seconds = np.array([overlap_s(asked, span) for span in self._spans])
        weights = (
            seconds / seconds.sum() if seconds.any() else np.full(len(seconds), 1 / len(seconds))
        )
        share = float(weights @ placing.leads)
        seen = f"it leads in {share:.0%} of that time" if placing.happens else "it is not seen"
        raw = placing.chance * float(weights @ placing.shares)
        grounded = placing.happens and share > 0.5
        return Ruling(float(grounded), raw, self._evidence(placing, seen), self._source)

    def bridged(self, event: int) -> Ruling:
        """The picture must hold together, and a passage to or from nothing is half a passage."""
        passage = passages(self.asked, self.duration_s)[event]
        frames = self.screening.viewing.frames_at(looks_s(passage))
        looks = features(self.screening.memo, [frame.picture for frame in frames], hub.DINO)
        excused = breaks_of(self.screening) if cuts_asked(self.screening, event) else []
        steps = zip(pairwise(frames), np.sum(looks[1:] * looks[:-1], axis=1), strict=True)
        held = [
            float(likeness)
            for (a, b), likeness in steps
            if not any(a.time_s <= cut.time_s <= b.time_s for cut in excused)
        ]
        alike = min(held, default=_UNRELATED)
        raw = float(ramp(alike, _UNRELATED, _SAME_VIEW))
        seen, source = f"the least alike frames are {alike:.2f}", "DINOv2 likeness, without a judge"
        if self.screening.judge:
            both = min(placing.chance for placing in self._placings[event : event + 2])
            raw *= (1 + both) / 2 if both > 0.5 else 0.25 + both
            seen += f"; both events take place with probability {both:.2f}"
            source = f"DINOv2 likeness + {self._source}"
        evidence = Evidence(
            seen=seen, start_s=passage[0], end_s=passage[1], frames_s=[f.time_s for f in frames]
        )
        return Ruling((1 + round(raw * (TOP_GRADE - 1))) / TOP_GRADE, raw, evidence, source)

    @cached_property
    def _is_frozen(self) -> bool:
        return all(is_frozen(self.screening.memo, [f.picture for f in w]) for w in self._windows)

    @cached_property
    def _table(self) -> NDArray[np.float64] | None:
        """For each event, its probability in each window. None if the judge failed on any."""
        script, columns = self.screening.written, []
        statements = [statement(script, index) for index in range(len(self.events))]
        language = language_of(" ".join(event.text for event in self.events))
        for window in self._windows:
            pictures = [frame.picture for frame in window]
            try:
                answers, source = chances(self.screening, pictures, statements, language)
            except UnansweredError as error:
                self._failure = error
                return None
            when = f" ({window[0].time_s:.1f} to {window[-1].time_s:.1f} s)"
            self._exchanges.append(
                [Exchange(question=e.question + when, reply=e.reply) for _, e in answers]
            )
            self._source = source or self._source
            still = is_frozen(self.screening.memo, pictures)
            columns.append(
                [
                    chance * _STILL_CHANCE
                    if still and not asks_for("still", event.text)
                    else chance
                    for (chance, _), event in zip(answers, self.events, strict=True)
                ]
            )
        return np.array(columns).T

    @cached_property
    def _placings(self) -> list[Placing]:
        if self._table is None:
            assert self._failure
            raise self._failure
        return place(self._table)

    def _span(self, placing: Placing) -> Span:
        return self._spans[placing.run[0]][0], self._spans[placing.run[-1]][1]

    def _evidence(
        self, placing: Placing, seen: str, exchanges: Sequence[Exchange] = ()
    ) -> Evidence:
        start_s, end_s = self._span(placing)
        frames_s = [frame.time_s for frame in self._windows[placing.peak]]
        return Evidence(
            seen=seen, start_s=start_s, end_s=end_s, frames_s=frames_s, exchanges=list(exchanges)
        )
