"""From downloads to a study's raters and sheets, or to a table of ratings."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest
from pathlib import Path

from cinegauge.analysis.agreement.cells import Item
from cinegauge.analysis.agreement.ratings import Rating
from cinegauge.errors import InputError
from cinegauge.media.writing import in_one_piece
from cinegauge.report.study import ratings_csv
from cinegauge.study.records import WEB, Rater, Sheet
from cinegauge.study.register import Register
from cinegauge.study.store import Study
from cinegauge.study.surveys.ballots import Ballot, ballots_of, told
from cinegauge.study.surveys.downloads import read_download
from cinegauge.study.surveys.forms import Form
from cinegauge.study.surveys.layouts import Cells
from cinegauge.study.surveys.matching import match
from cinegauge.study.surveys.repeats import Earlier, doubts, once_each, require_no_disguise
from cinegauge.study.surveys.versions import forms_of, require_ranking


@dataclass(frozen=True)
class Intake:
    """What `import_survey` made of one file."""

    path: Path
    tool: str
    first_answer: str
    """In words, to hold against the survey tool's own view of that response."""
    new: int
    known: int
    """Responses that had been read before."""
    notes: list[str]
    """How it was read, and what was left out."""


@dataclass(frozen=True)
class Reading:
    """One file's ballots, before they are held against those that are known."""

    ballots: list[Ballot]
    notes: list[str]

    def intake(self, new: Sequence[Ballot]) -> Intake:
        first, own = self.ballots[0], set(map(id, self.ballots))
        count = sum(id(ballot) in own for ballot in new)
        known = len(self.ballots) - count
        return Intake(first.path, first.tool, first.in_words(), count, known, self.notes)


def read_files(
    files: Sequence[Path], forms: Sequence[Form], versions: Sequence[int], cells: Cells | None
) -> list[Reading]:
    if len(versions) not in (0, len(files)):
        raise InputError(
            f"Give --version once for each of the {len(files)} files, in their order: "
            "the letters of one version stand for other models in the next."
        )
    readings = []
    for download, version in zip_longest(map(read_download, files), versions):
        found = match(download, forms, version, cells)
        ballots, skipped = ballots_of(download, found)
        layouts = "; ".join(dict.fromkeys(block.layout for _, block in found.pairs))
        notes = [
            f"Rankings: {len(found.pairs)} questions, with {layouts}. {found.how}",
            f"Other questions, ignored: {found.other_questions}.",
            *told(skipped),
        ]
        readings.append(Reading(ballots, notes))
    return readings


def study_forms(study: Study) -> list[Form]:
    require_ranking(study)
    with study.register() as register:
        versions = register.versions()
    if not versions:
        raise InputError(
            f"{study.folder} has given out no kit, so no letter has a model: see `cinegauge study "
            "export`. For a survey with its own letters, give a key in place of the study."
        )
    return forms_of(study.design, versions)


def into_study(
    study: Study, readings: Sequence[Reading], dry_run: bool, allow_alike: bool
) -> list[Intake]:
    new = []
    with study.register(writing=not dry_run) as register:
        for ballot in _sifted(readings, _stored(register), allow_alike):
            if (rater := register.rater_with_handle(ballot.handle)) is None:
                new.append(ballot)
                rater = Rater(
                    handle=ballot.handle, source=ballot.tool, duration_s=ballot.duration_s
                )
                rater = rater if dry_run else register.enrol(rater)
            for sheet in _sheets(ballot, rater, register.sheets(rater)):
                if not dry_run:
                    register.keep(sheet)
    return [reading.intake(new) for reading in readings]


def into_table(
    out: Path | None, readings: Sequence[Reading], dry_run: bool, allow_alike: bool
) -> list[Intake]:
    ballots = _sifted(readings, {}, allow_alike)
    names = {ballot.handle: Rater(number=n).name for n, ballot in enumerate(ballots, start=1)}
    data = ratings_csv([r for b in ballots for r in _ratings(b, names[b.handle])]).encode()
    try:
        if out and out.exists() and out.read_bytes() != data:
            raise InputError(f"{out} exists. Delete it, or give --out another name.")
        if out and not dry_run:
            with in_one_piece(out) as unfinished:
                unfinished.write_bytes(data)
    except OSError as error:
        raise InputError(f"Cannot write {out}: {error.strerror}.") from None
    for reading in readings:  # The table has no place for this.
        if failed := [names[ballot.handle] for ballot in reading.ballots if ballot.inattentive]:
            reading.notes.append(f"Failed an attention check, and are kept: {', '.join(failed)}.")
    return [reading.intake(ballots) for reading in readings]


def _stored(register: Register) -> Earlier:
    return {
        rater.handle: [
            order
            for sheet in register.sheets(rater)
            for order in (sheet.answers or {}).values()
            if isinstance(order, list)
        ]
        for rater in register.raters()
        if rater.handle and rater.source != WEB
    }


def _sifted(readings: Sequence[Reading], earlier: Earlier, allow_alike: bool) -> list[Ballot]:
    for reading in readings:
        if not allow_alike:
            require_no_disguise(reading.ballots, earlier)
        reading.notes.extend(doubts(reading.ballots, earlier))
        earlier = {**earlier, **{ballot.handle: ballot.rankings for ballot in reading.ballots}}
    return once_each(ballot for reading in readings for ballot in reading.ballots)


def _sheets(ballot: Ballot, rater: Rater, stored: Sequence[Sheet]) -> Iterator[Sheet]:
    """A response that is known may have gained a ranking, where its owner has corrected a cell."""
    known, now = {(sheet.story, sheet.check): sheet for sheet in stored}, time.time()
    for page, orders in groupby(ballot.orders, key=lambda each: each[0].page):
        sheet = known.get((page.script, page.check)) or Sheet(
            rater=rater.number,
            story=page.script,
            check=page.check,
            turn=page.turn,
            clips=[entry.clip for entry in page.entries],
            dealt_at=now,
            answered_at=now,
        )
        answers = dict(sheet.answers or {})
        for ask, order in orders:
            if answers.setdefault(ask.dimension.id, order) != order:
                raise ballot.conflict(ask)
        if answers != sheet.answers:
            yield sheet.model_copy(update={"answers": answers})


def _ratings(ballot: Ballot, rater: str) -> Iterator[Rating]:
    for (_, page, dimension), order in ballot.orders:
        for place, entry in enumerate(page.entries if page.check is None else ()):
            what = dimension.protocol, dimension.id, None
            item = Item(entry.model, page.script, entry.sample, *what)
            yield Rating(rater, item, order.index(place) + 1, True, place + 1)
