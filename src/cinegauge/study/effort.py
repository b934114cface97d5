"""About how long a rater needs. The paces are guesses, and no one was timed."""

import math
from statistics import fmean

from cinegauge.script.queries import script_language
from cinegauge.study.design import Design, Story

_CHARACTERS_PER_S = {"en": 18, "zh": 5}
_JUDGEMENT_S = {"ranking": 3.0, "rating": 7.0, "checklist": 5.0}
_INSTRUCTIONS_S = 60
_VIEWINGS, _LINE_S = 3, 6.0


def minutes_for(design: Design) -> int:
    """For all of a rater's stories, or for one piece of annotation."""
    if origin := design.origin:
        return math.ceil((_VIEWINGS * origin.mean_duration_s + _LINE_S * origin.mean_lines) / 60)
    story_s = fmean(_story_s(story, _JUDGEMENT_S[design.task]) for story in design.stories)
    copies = (clip for check in design.checks for clip in check.clips)
    checks_s = sum(clip.duration_s + _JUDGEMENT_S["ranking"] for clip in copies)
    return math.ceil((_INSTRUCTIONS_S + design.stories_per_rater * story_s + checks_s) / 60)


def _story_s(story: Story, judgement_s: float) -> float:
    reading_s = len(story.text) / _CHARACTERS_PER_S[script_language(story.script)]
    video_s = fmean(clip.duration_s for clip in story.clips) + judgement_s * len(story.questions)
    return reading_s + len(story.models) * video_s
