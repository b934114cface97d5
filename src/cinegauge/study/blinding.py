"""The owner's own words are shown as they are, and may name a model."""

import re

from cinegauge.report.words import ENGLISH
from cinegauge.study.design import Design

_SHORTEST_NAME = 3  # A model called `a` or `v2` would be found in any text.


def giveaways(design: Design) -> list[str]:
    texts, found = _shown(design), []
    for model in (model for model in design.models if len(model) >= _SHORTEST_NAME):
        name = re.compile(rf"(?<![a-z0-9]){re.escape(model)}(?![a-z0-9])", re.IGNORECASE)
        if places := [place for place, own in texts.items() if name.search(" ".join(own))]:
            found.append(f"not blind: raters will read {model!r} in {ENGLISH.listed(places)}")
    return found


def _shown(design: Design) -> dict[str, list[str]]:
    texts = {"the title": [design.title], "the consent text": [design.consent]}
    for d in design.dimensions:
        written = (d.name, d.question, *d.anchors)
        texts[f"the dimension {d.id}"] = [each for text in written for each in text.values()]
    for id, story in design.story.items():
        directions = (each for own in story.directions.values() for each in own)
        texts[f"script {id}"] = [story.text, *story.characters, *story.references, *directions]
    return texts
