"""A whole take's attributes, and its caption at three lengths."""

from collections.abc import Mapping, Sequence

from cinegauge.curation.camerawork import STATIC, UNMEASURED
from cinegauge.curation.frames import Stretch
from cinegauge.curation.interview import SCRIPT, Ask, Interview
from cinegauge.curation.prose import phrase, sentence
from cinegauge.curation.records import CAPTIONS, Entry, Event
from cinegauge.models import hub
from cinegauge.operators.keyframes import spread
from cinegauge.operators.picture import WHOLE
from cinegauge.operators.traits import chances
from cinegauge.protocols.story.styles import MEDIA, media_seen

_LONG_WORDS = 200
_IN_A_SENTENCE = {
    "subject_profile": "The main subject is {}",
    "shot_type": "The framing is {}",
    "lighting": "The lighting is {}",
    "atmosphere": "The atmosphere is {}",
}


def guessed_entries(take: Stretch) -> dict[str, Entry]:
    """From short lists, since a small judge makes up a style or a theme."""
    memo, pictures = take.viewing.memo, [frame.picture for frame in spread(take.sparse, 3)]
    themes, regions = SCRIPT["themes"], [(picture, WHOLE) for picture in pictures]
    fit = chances(memo, regions, [f"a video about {theme}" for theme in themes])
    guesses = {
        "style": MEDIA[int(media_seen(memo, pictures).mean(axis=0).argmax())],
        "theme": themes[int(fit.mean(axis=0).argmax())],
    }
    return {name: Entry(value=guess, source=hub.SIGLIP) for name, guess in guesses.items()}


def write_up(
    interview: Interview, take: Stretch, events: Sequence[Event], known: Mapping[str, Entry]
) -> dict[str, Entry]:
    """`known` is what was measured of the take, and what people wrote."""
    briefing = "\n".join(
        [
            f"Measured: {known['shot_type'].value}. {known['camera_movement'].value}",
            *(f"{e.start_s:.1f} to {e.end_s:.1f} s: {' '.join(_sentences(e))}" for e in events),
        ]
    )
    questions = interview.questions("attributes") | interview.questions("captions")
    (answers,) = interview.hold([Ask(interview.few(take.frames), questions, briefing)])
    entries = {
        name: Entry(
            value=(sentence if name in CAPTIONS else phrase)(interview.prose(answer)),
            source=interview.source,
        )
        for name, answer in answers.items()
    }
    if "long_caption" not in entries:  # A small judge that is made to run on invents.
        long = _assembled(events, {**entries, **known})
        entries["long_caption"] = Entry(value=long, source="assembled from the other fields")
    return entries


def _assembled(events: Sequence[Event], entries: Mapping[str, Entry]) -> str:
    """As many events, from the first on, as fit in the words that the rest leaves."""
    opening = [str(entries["middle_caption"].value)]
    closing = [
        sentence(pattern.format(entries[name].value))
        for name, pattern in _IN_A_SENTENCE.items()
        if entries[name].value
    ]
    closing += [text for text in [str(entries["camera_movement"].value)] if text != UNMEASURED]
    room, last = _LONG_WORDS - len(" ".join(opening + closing).split()), ""
    story: list[str] = []
    for caption in (str(event.entries["caption"].value) for event in events):
        if caption != last and (room := room - len(caption.split())) >= 0:
            story.append(f"Then {caption[:1].lower()}{caption[1:]}" if story else caption)
        last = caption
    return " ".join([*opening, *story, *closing])


def _sentences(event: Event) -> list[str]:
    told = (str(event.entries[name].value) for name in ("caption", "camera_motion_desc"))
    return [text for text in told if text not in (STATIC, UNMEASURED)]
