"""Which questions a story is asked. The script alone decides, as it does for the machine."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from cinegauge.protocols.filmbench.grading import asks_of
from cinegauge.protocols.filmbench.taxonomy import SubMetric
from cinegauge.protocols.mev.timeline import regions
from cinegauge.script import Script, Shot, noun_of
from cinegauge.script.parse import complete, in_shots
from cinegauge.study.design import Question

_DIRECTED = ("scale", "angle", "camera", "composition", "color", "focus", "dialogue")


def characters_of(script: Script) -> list[str]:
    """Those who return in a later shot or, if none does, all."""
    seen = Counter(name for shot in in_shots(script).shots for name in set(shot.characters))
    names = list(dict.fromkeys([*script.cast, *sorted(seen)]))
    returning = [name for name in names if seen[name] > 1]
    return [_introduced(script, name) for name in returning or names]


def _introduced(script: Script, name: str) -> str:
    description = script.cast.get(name) or noun_of(script, name)
    return description if name.casefold() in description.casefold() else f"{name} ({description})"


def directions_of(script: Script) -> dict[int, list[str]]:
    """What was read from a text is left for the rater to read, who may do it better."""
    if not script.shots:
        return {}
    bare = [Shot(text=shot.text) for shot in script.shots]
    read = complete(Script(id=script.id, story=script.story, cast=script.cast, shots=bare)).shots
    found = {
        number: [each for f in _DIRECTED for each in getattr(s, f) if each not in getattr(r, f)]
        for number, (s, r) in enumerate(zip(script.shots, read, strict=False), start=1)
    }
    return {number: directions for number, directions in found.items() if directions}


def rubric_questions(
    script: Script, metrics: Sequence[SubMetric], pictures: Collection[str]
) -> Iterator[Question]:
    """One grade for the whole video on each sub-metric, as in FilmBench."""
    in_full = in_shots(script)
    for metric in metrics:
        asks, slots = asks_of(metric, in_full), []
        if metric.applies.startswith("reference:"):
            asks = [ask for ask in asks if ask.items[0] in pictures]
            slots = list(dict.fromkeys(ask.items[0] for ask in asks))
        shots = sorted({shot + 1 for ask in asks for shot in ask.shots})
        if asks:
            some = shots if len(shots) < len(script.shots) else []
            yield Question(dimension=metric.id, shots=some, references=slots)


def checklist_questions(script: Script) -> Iterator[Question]:
    events = [Question(dimension="eea", part=n) for n in range(1, len(script.events) + 1)]
    yield from events
    if len(events) > 1:
        yield Question(dimension="eoa", given=[event.key for event in events])
    if events and script.events[0].start_s is not None:
        for event, span in zip(events, regions(script.events), strict=True):
            yield Question(dimension="tga", part=event.part, span=span, given=[event.key])
    yield from (Question(dimension="btc", part=event.part) for event in events[:-1])
