"""The funnel page, which needs no file beside it."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass

from cinegauge.curation.funnel import Example, Funnel
from cinegauge.curation.records import ATTRIBUTES, CAPTIONS, FLAGS, Event, Header
from cinegauge.curation.store import PAGES, DatasetStore
from cinegauge.operators.keyframes import spread
from cinegauge.operators.vitals import Still
from cinegauge.report.dataset.glossary import Glossary
from cinegauge.report.dataset.histogram import histogram_of
from cinegauge.report.templating import template
from cinegauge.report.words import Words
from cinegauge.script import LANGUAGES

_FRAMES = 3


@dataclass(frozen=True)
class _Album:
    store: DatasetStore

    def frames(self, example: Example, measure: str = "") -> Sequence[Still]:
        """Round the moment that the reading points to, or else from all of the take."""
        stills, reading = self.store.stills(example.take.id), example.take.readings.get(measure)
        if len(stills) <= _FRAMES:
            return stills
        if reading is None or reading.at_s is None:
            return spread(stills, _FRAMES)
        after = sum(still.time_s < reading.at_s for still in stills)
        first = min(max(after - 1, 0), len(stills) - _FRAMES)
        return stills[first : first + _FRAMES]

    def frame(self, example: Example, event: Event) -> Sequence[Still]:
        """Its middle. An event that people have just marked may have none."""
        start_s, end_s = (example.take.start_s + time_s for time_s in event.span)
        own = [s for s in self.store.stills(example.take.id) if start_s <= s.time_s < end_s]
        return sorted(own, key=lambda still: abs(2 * still.time_s - start_s - end_s))[:1]

    @staticmethod
    def url(still: Still) -> str:
        return f"data:image/jpeg;base64,{base64.b64encode(still.picture.jpeg).decode()}"


def funnel_pages(store: DatasetStore, header: Header, funnel: Funnel) -> dict[str, str]:
    shared = {
        "header": header,
        "funnel": funnel,
        "album": _Album(store),
        "histogram_of": histogram_of,
        "fields": (*CAPTIONS, *ATTRIBUTES),
        "flags": FLAGS,
    }
    return {
        PAGES[own]: template("funnel.html").render(
            t=Words(own), glossary=Glossary(Words(own)), other=PAGES[other], **shared
        )
        for own, other in (LANGUAGES, LANGUAGES[::-1])
    }
