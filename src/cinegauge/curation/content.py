"""The `content` stage: whether the judge sees a crowd, a clear subject and a clear action."""

from cinegauge.curation.frames import Stretch
from cinegauge.curation.interview import Ask, Interview
from cinegauge.curation.records import Reading


def content_of(interview: Interview, take: Stretch) -> dict[str, Reading]:
    """Each as the probability of a yes."""
    questions = interview.questions("content")
    (answers,) = interview.hold([Ask(interview.few(take.frames), questions)])
    # The likeliest comes last, and stands.
    return {
        name.partition("/")[0]: Reading(
            value=round(answer.probability or 0.0, 3), note=f"{questions[name].text} {answer.reply}"
        )
        for name, answer in sorted(answers.items(), key=lambda pair: pair[1].probability or 0.0)
    }
