"""The stages that need networks, on one video whose takes have passed the others."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from cinegauge.curation import camerawork, captions, events, quality
from cinegauge.curation.changes import change_points
from cinegauge.curation.content import content_of
from cinegauge.curation.edits import edited, fixed_boundaries_s, spans_between
from cinegauge.curation.flags import measured_flags
from cinegauge.curation.frames import Stretch, stretches_of
from cinegauge.curation.gates import MERGE, SHORTEST_EVENT, passes
from cinegauge.curation.interview import Ask, AwaitingRepliesError, Interview
from cinegauge.curation.moments import learnt_boundaries
from cinegauge.curation.records import (
    BOUNDARIES,
    QUALITY,
    Edit,
    Entry,
    Reading,
    Settings,
    Stage,
    Take,
)
from cinegauge.errors import VideoError
from cinegauge.judges import Answer, Judge
from cinegauge.models.segmenter_folder import Segmenter
from cinegauge.operators import viewing
from cinegauge.operators.breakdown import Reel, break_down
from cinegauge.operators.catalogue import watches_of
from cinegauge.protocols.consulting import Call, Consultation
from cinegauge.store.memo import Memo


@dataclass(frozen=True)
class Reviewed:
    takes: list[Take]
    stage: Stage
    """The last that any of them entered."""
    error: str | None
    calls: list[Call]


@dataclass(frozen=True)
class ReviewJob:
    reel: Reel
    takes: Sequence[Take]
    edits: Sequence[Edit]
    settings: Settings
    judge: Judge | None
    replies: Mapping[str, Answer] = field(default_factory=dict)
    segmenter: Segmenter | None = None

    @property
    def shelves(self) -> tuple[str, ...]:
        return viewing.shelves(self.reel)

    def __call__(self, memo: Memo) -> Reviewed:
        film = viewing.Viewing(memo, self.reel)
        consultation = Consultation(self.judge, self.replies) if self.judge else None
        reviews = [
            _Review(
                take.model_copy(deep=True),
                stretch,
                Interview(film, consultation, take.start_s) if consultation else None,
                [edit for edit in self.edits if edit.take == take.id],
                self.settings,
                self.segmenter,
            )
            for take, stretch in zip(self.takes, stretches_of(film, self.takes), strict=True)
        ]
        stage, error = self._run(reviews)
        calls = consultation.calls if consultation else []
        return Reviewed([review.take for review in reviews], stage, error, calls)

    def _run(self, reviews: Sequence["_Review"]) -> tuple[Stage, str | None]:
        stage: Stage = "content"
        try:
            for name in filter(self.settings.runs, _STEPS):
                for review in (review for review in reviews if not review.take.rejection):
                    stage = name
                    _STEPS[name](review)
        except AwaitingRepliesError:
            return stage, "the judge has not answered"
        except VideoError as error:
            return stage, str(error)
        return stage, None


@dataclass(frozen=True)
class _Review:
    take: Take
    stretch: Stretch
    interview: Interview | None
    edits: Sequence[Edit]
    settings: Settings
    segmenter: Segmenter | None

    def check_content(self) -> None:
        if self.interview:
            passes(self.take, content_of(self.interview, self.stretch), self.settings.limits)

    def cut_events(self) -> None:
        take = self.take
        if (boundaries_s := fixed_boundaries_s(self.edits)) is None:
            boundaries_s = self._proposed_s()
        spans = spans_between(boundaries_s, take.duration_s)
        if passes(take, {"events": Reading(value=len(spans))}, self.settings.limits):
            take.events = events.name_events(self.interview, self.stretch, spans)
        merged_by = ", weighed by the judge" if any(p.chances for p in take.proposals) else ""
        inner_s = [start_s for start_s, _ in spans[1:]]
        source = f"the segmenter {self.segmenter.name}" if self.segmenter else "change points"
        take.entries[BOUNDARIES] = Entry(value=[*inner_s], source=source + merged_by)

    def annotate(self) -> None:
        take, whole, film = self.take, self.stretch, self.stretch.viewing
        # One pass for them all.
        break_down(film.memo, film.reel, [*watches_of(camerawork.OPERATORS), *quality.WATCHES])
        for event in take.events:
            part = whole.part(event.span)
            event.entries |= camerawork.camera_entries(part) | measured_flags(part)
            event.entries[QUALITY] = quality.quality_of(part)
        take.entries |= camerawork.framing_entries(whole)
        take.entries |= captions.guessed_entries(whole) | {QUALITY: quality.quality_of(whole)}
        if self.interview:
            self._ask_flags(self.interview)
            told = edited(take, self.edits)
            take.entries |= captions.write_up(self.interview, whole, told.events, told.entries)

    def _proposed_s(self) -> list[float]:
        take, whole, limits = self.take, self.stretch, self.settings.limits
        propose = partial(learnt_boundaries, self.segmenter) if self.segmenter else change_points
        take.proposals = propose(
            whole.viewing, take.start_s, take.end_s, whole.frames, limits[SHORTEST_EVENT]
        )
        if self.interview and MERGE in limits:
            take.proposals = events.merge(self.interview, whole, take.proposals, limits[MERGE])
        return [proposal.time_s for proposal in take.proposals if not proposal.merged_by]

    def _ask_flags(self, interview: Interview) -> None:
        questions, parts = interview.questions("flags"), self.take.events
        asks = [Ask(interview.few(self.stretch.part(e.span).frames), questions) for e in parts]
        for event, answers in zip(parts, interview.hold(asks), strict=True):
            for name, answer in answers.items():
                chance = round(answer.probability or 0.0, 3)
                event.entries[name] = Entry(
                    value=chance > 0.5, source=interview.source, probability=chance
                )


_STEPS: dict[Stage, Callable[[_Review], None]] = {
    "content": _Review.check_content,
    "events": _Review.cut_events,
    "annotate": _Review.annotate,
}
