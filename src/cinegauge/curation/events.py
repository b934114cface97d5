"""The `events` stage: the judge names the pieces between change points, and joins some."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from cinegauge.curation.edits import spans_between
from cinegauge.curation.frames import Stretch
from cinegauge.curation.interview import SCRIPT, Ask, Interview
from cinegauge.curation.prose import sentence
from cinegauge.curation.records import Entry, Event, Proposal, Span
from cinegauge.describe.phrasebook import ANIMALS, PEOPLE, noun_in
from cinegauge.judges import Answer
from cinegauge.operators.keyframes import Keyframe


def name_events(interview: Interview | None, take: Stretch, spans: Sequence[Span]) -> list[Event]:
    """Without a judge they are left for people to name."""
    events = [Event(start_s=start_s, end_s=end_s) for start_s, end_s in spans]
    if interview:
        views = [interview.few(take.part(span).frames) for span in spans]
        for event, caption in zip(events, _captions(interview, views), strict=True):
            event.entries["caption"] = Entry(value=sentence(caption), source=interview.source)
    return events


def _captions(interview: Interview, views: Sequence[Sequence[Keyframe]]) -> list[str]:
    """Asked what happens, a small judge describes the room. So it is first asked who is there."""
    plain = interview.questions("naming")
    nouns: list[str | None] = [None] * len(views)
    if not interview.is_large:
        found = interview.hold([Ask(view, interview.questions("subject")) for view in views])
        nouns = list(map(_noun, found))
    asks = [
        Ask(view, interview.questions("action", noun=noun) if noun else plain)
        for view, noun in zip(views, nouns, strict=True)
    ]
    told = (interview.prose(answers["caption"]) for answers in interview.hold(asks))
    return [f"the {n} {text}" if n else text for n, text in zip(nouns, told, strict=True)]


def _noun(answers: Mapping[str, Answer]) -> str | None:
    for kind, nouns in {"person": PEOPLE, "animal": ANIMALS}.items():
        noun = noun_in(answers["subject"].text or "", nouns)
        if noun and (answers[kind].probability or 0.0) > 0.5:
            return noun
    return None


def merge(
    interview: Interview, take: Stretch, proposals: Sequence[Proposal], above: float
) -> list[Proposal]:
    """The same proposals, with the judge's replies and the rule that undoes each, if one does."""
    if not proposals:
        return []
    spans = spans_between([p.time_s for p in proposals], round(take.end_s - take.start_s, 3))
    pieces = name_events(interview, take, spans)
    asks = [_about(interview, take, before, after) for before, after in pairwise(pieces)]
    weighed = []
    for proposal, answers in zip(proposals, interview.hold(asks), strict=True):
        chances = {rule: round(a.probability or 0.0, 3) for rule, a in answers.items()}
        likeliest = max(chances, key=chances.__getitem__)
        ruling = {
            "merged_by": likeliest if chances[likeliest] > above else "",
            "chances": chances,
            "replies": {rule: answer.reply for rule, answer in answers.items()},
        }
        weighed.append(proposal.model_copy(update=ruling))
    return weighed


def _about(interview: Interview, take: Stretch, before: Event, after: Event) -> Ask:
    """Half the frames from each side, the nearest to the boundary."""
    earlier, later = (interview.few(take.part(piece.span).frames) for piece in (before, after))
    frames = [*earlier[len(earlier) // 2 :], *later[: (len(later) + 1) // 2]]
    briefing = SCRIPT["boundary"].format(
        time_s=after.start_s,
        before=before.entries["caption"].value,
        after=after.entries["caption"].value,
    )
    return Ask(frames, interview.questions("merging"), briefing)
