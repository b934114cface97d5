"""The `content` stage: whether the judge sees a crowd, a clear subject and a clear action."""

from cinegauge.curation.frames import Stretch
from cinegauge.curation.interview import Ask, Interview
from cinegauge.curation.records import Reading


def content_of(interview: Interview, take: Stretch) -> dict[str, Reading]:
    """Each as the probability of a yes."""
    (answers,) = interview.hold([Ask(interview.few(take.frames), interview.questions("content"))])
    return {
        measure: Reading(value=round(answer.probability or 0.0, 3), note=answer.reply)
        for measure, answer in answers.items()
    }
