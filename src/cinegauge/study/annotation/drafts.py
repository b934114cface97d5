"""The scripts that `describe` drafted, as pieces to correct."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from cinegauge.analysis.study.rewording import JOINT
from cinegauge.curation.records import Span
from cinegauge.errors import InputError
from cinegauge.evaluation.check import Check, Probed, missing_lines, probe_film
from cinegauge.evaluation.inputs import read_references
from cinegauge.media.layout import Film, find_films
from cinegauge.operators.breakdown import Reel, break_down
from cinegauge.runner import Failure, LocalRunner
from cinegauge.script import Script, Shot
from cinegauge.script.files import read_records
from cinegauge.script.film_terms import FIELDS
from cinegauge.script.queries import script_language
from cinegauge.script.records import draft_from, labels_of
from cinegauge.store.memo import Memo
from cinegauge.study.annotation.creating import Negative, Stock
from cinegauge.study.annotation.pieces import SHOT_TEXT, Line, Part, Piece

CORRECTED, CHECKED = "corrected-by-person", "checked-by-person"
"""The tags of a script that a person changed, and of one that was let stand."""


@dataclass(frozen=True)
class _ShotSpans:
    reel: Reel

    @property
    def shelves(self) -> tuple[str, ...]:
        return self.reel.shelves

    def __call__(self, memo: Memo) -> list[Span]:
        return [(shot.start_s, shot.end_s) for shot in break_down(memo, self.reel).shots]


def read_drafts(suite: Path) -> list[Script]:
    """With only what the file says. What is inferred from a text must follow its correction."""
    drafts = []
    for line, record in read_records(suite):
        try:
            drafts.append(draft_from(record, suite.absolute().parent))
        except InputError as error:
            raise InputError(
                f"{suite}, line {line}: {error}. "
                "Only a suite in the form that `describe` writes can be corrected."
            ) from None
    return drafts


def lines_of(shot: Shot) -> list[Line]:
    stated = [field for field in FIELDS if field in shot.model_fields_set]
    labels = [Line(field=f, kind="labels", was=JOINT.join(getattr(shot, f))) for f in stated]
    return [Line(field=SHOT_TEXT, was=shot.text), *labels]


def from_suite(
    suite: Path,
    scripts: Sequence[Script],
    videos: Path,
    models: Sequence[str],
    download: bool,
    runner: LocalRunner,
) -> Stock:
    """`scripts` are those of the suite that were drawn."""
    drafts = {draft.id: draft for draft in read_drafts(suite)}
    wanted = [script.id for script in scripts if script.shots]
    films = _clips(videos, list(drafts), models)
    probed = [probe_film(films[id], runner) for id in wanted if id in films]
    if not probed:
        raise InputError(f"{videos} has no clip of a script in {suite} that has shots.")
    check = Check([], probed, [], [], [])
    pictures, warnings = read_references(scripts, check, download)
    negatives = [
        Negative(_piece(drafts[id], each, runner), each.film.paths, pictures=pictures[id])
        for each in probed
        for id in [each.film.script]
    ]
    findings = [
        *(f"left out: {script.id} has no shots" for script in scripts if not script.shots),
        *missing_lines([(videos.name, id) for id in wanted if id not in films]),
        *warnings,
    ]
    chinese = sum(script_language(script) == "zh" for script in scripts) > len(scripts) / 2
    labels = {field: labels_of(field) for field in FIELDS}
    return Stock("suite", suite, negatives, labels, findings, "zh" if chinese else "en")


def _clips(videos: Path, ids: Sequence[str], models: Sequence[str]) -> dict[str, Film]:
    """Each script's one clip."""
    layout = find_films(videos, ids)
    chosen = list(models or layout.models)
    if len(chosen) != 1 or chosen[0] not in layout.models:
        raise InputError(
            f"A draft is corrected beside its one clip, and {videos} has those of "
            f"{', '.join(layout.models)}. Choose one with --models."
        )
    return {film.script: film for film in reversed(layout.films) if film.model in chosen}


def _piece(draft: Script, clip: Probed, runner: LocalRunner) -> Piece:
    """A draft has no times. Its shots get those of the clip's, if they are as many."""
    found = runner.run(_ShotSpans(clip.reel)) if clip.reel and not clip.error else []
    spans = [] if isinstance(found, Failure) or len(found) != len(draft.shots) else found
    parts = [
        Part(number=index + 1, span=spans[index] if spans else None, lines=lines_of(shot))
        for index, shot in enumerate(draft.shots)
    ]
    for line in (line for part in parts for line in part.lines):
        line.by_person = CORRECTED in draft.tags
    return Piece(id=draft.id, name=draft.id, parts=parts)
