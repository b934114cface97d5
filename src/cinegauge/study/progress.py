"""How far a study has got, and who is who. For its owner alone."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from cinegauge.analysis.study.conduct import flagged
from cinegauge.report.tables import csv_text
from cinegauge.study.admission import PROLIFIC_IDS
from cinegauge.study.dealing import has_finished, stories_in
from cinegauge.study.design import LETTERS
from cinegauge.study.records import Rater, Sheet
from cinegauge.study.returns import returns_of
from cinegauge.study.store import Study


@dataclass(frozen=True)
class Participant:
    rater: Rater
    stories: list[str]
    """Those answered in full."""
    finished: bool
    flags: list[str]


def participants(study: Study) -> list[Participant]:
    flags, own = flagged(returns_of(study)), defaultdict[int, list[Sheet]](list)
    with study.register() as register:
        raters, sheets = register.raters(), register.sheets()
    for sheet in sheets:
        own[sheet.rater].append(sheet)
    found = []
    for rater in raters:
        dealt = own[rater.number]
        unanswered = stories_in([sheet for sheet in dealt if sheet.answers is None])
        stories = [story for story in stories_in(dealt) if story not in unanswered]
        finished = has_finished(study.design, dealt)
        found.append(Participant(rater, stories, finished, list(flags.get(rater.name, ()))))
    return found


def coverage(study: Study, people: list[Participant]) -> dict[str, int]:
    """How many raters each story has."""
    raters = Counter(story for person in people for story in person.stories)
    return {story: raters[story] for story in study.design.story}


def participants_csv(study: Study) -> str:
    columns = ["rater", "source", "stories", "finished", "flags", "invitation", *PROLIFIC_IDS]
    rows = (
        [
            *(p.rater.name, p.rater.source, len(p.stories), int(p.finished), "; ".join(p.flags)),
            *(p.rater.invitation, *(p.rater.prolific.get(name, "") for name in PROLIFIC_IDS)),
        ]
        for p in participants(study)
    )
    return csv_text(columns, rows)


def key_csv(study: Study) -> str:
    """Which model each rater saw under each letter."""
    with study.register() as register:
        names, sheets = {r.number: r.name for r in register.raters()}, register.sheets()
    rows = (
        [names[sheet.rater], sheet.story, letter, clip.model, clip.sample]
        for sheet in sheets
        if sheet.check is None
        for letter, id in zip(LETTERS[sheet.first :], sheet.clips, strict=False)
        for clip in [study.design.clip[id]]
    )
    return csv_text(["rater", "script", "letter", "model", "sample"], rows)
