"""Clips to a suite: each is described in a worker, and the suite is written with its references."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cinegauge.describe.genres import GUESSED, guess_genre
from cinegauge.describe.notes import ShotNotes
from cinegauge.describe.supervising import take_notes
from cinegauge.describe.writing import FIELDS, write_shots
from cinegauge.errors import InputError
from cinegauge.evaluation.each_file import run_each
from cinegauge.models import hub
from cinegauge.operators.breakdown import Reel
from cinegauge.operators.catalogue import fetch_networks, load_operators, watches_of
from cinegauge.operators.interface import Operator
from cinegauge.operators.trained.finding import open_heads
from cinegauge.operators.viewing import Viewing, shelves
from cinegauge.runner import Failure, LocalRunner
from cinegauge.script import Language, Script, read_suite, require_language
from cinegauge.script.writing import require_suite_suffix, suite_text
from cinegauge.store.memo import Memo
from cinegauge.store.outputs import require_savable, save

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Commission:
    videos: Sequence[Path]
    out: Path
    language: Language
    genre: str | None
    references: bool
    captioner: str
    filmops: Path | None
    replace: bool
    heads: Sequence[Path] = ()

    @property
    def pictures(self) -> Path:
        return self.out.with_name(f"{self.out.stem}-references")


@dataclass(frozen=True)
class Draft:
    """What `describe` wrote."""

    scripts: list[Script]
    """As `eval` reads them. Empty when no video could be read, and then nothing was written."""
    failed: dict[str, str]
    """Each video that could not be described, with the cause."""


@dataclass(frozen=True)
class _DescriptionJob:
    reel: Reel
    operators: dict[str, Operator]
    captioner: hub.Checkpoint

    @property
    def shelves(self) -> tuple[str, ...]:
        return shelves(self.reel)

    def __call__(self, memo: Memo) -> tuple[list[ShotNotes], str]:
        film = Viewing(memo, self.reel, watches_of(self.operators.values()))
        film.join_repeats()  # As `eval` does, or a clip would miss a cut of its own script.
        return take_notes(film, self.operators, self.captioner), guess_genre(film)


def draft_suite(commission: Commission, runner: LocalRunner) -> Draft:
    _require_usable(commission)
    operators = load_operators(FIELDS, commission.filmops, open_heads(commission.heads))
    fetch_networks(operators.values())
    captioner, _ = hub.checkpoint(commission.captioner), hub.checkpoint(hub.DINO)
    records, failed = [], {}
    outcomes = run_each(
        runner, commission.videos, lambda _, reel: _DescriptionJob(reel, operators, captioner)
    )
    for number, (video, found) in enumerate(outcomes, start=1):
        if isinstance(found, Failure):
            failed[str(video)] = found.reason
        else:
            records.append(_record(commission, video.stem.strip(), *found))
        outcome = "failed" if isinstance(found, Failure) else f"shots: {len(found[0])}"
        log.info("[%d/%d] %s: %s", number, len(commission.videos), video, outcome)
    if not records:
        return Draft([], failed)
    save(commission.out, suite_text(records, commission.out.suffix.lower()).encode())
    return Draft(read_suite(commission.out), failed)


def _require_usable(commission: Commission) -> None:
    out = commission.out
    require_language(commission.language, optional=False)
    require_suite_suffix(out)
    require_savable(out)
    for path in [out, commission.pictures] if commission.references else [out]:
        if path.exists() and not commission.replace:
            raise InputError(
                f"{path} exists and may hold edits. Choose another name or add --replace."
            )
    named: dict[str, Path] = {}
    for video in commission.videos:
        if video.is_dir():
            raise InputError(f"{video} is a folder. Name its videos, as in {video / '*.mp4'}.")
        if (id := video.stem.strip().casefold()) in named:
            raise InputError(f"{named[id]} and {video} would both be the script {video.stem!r}.")
        named[id] = video


def _record(
    commission: Commission, id: str, shots: list[ShotNotes], guessed: str
) -> dict[str, Any]:
    record: dict[str, Any] = {"id": id, "genre": commission.genre or guessed}
    if not commission.genre:
        record["tags"] = [GUESSED]
    if commission.references:
        record["references"] = {}
        for slot in {slot.name: slot for shot in shots for slot in shot.slots}.values():
            path = commission.pictures / f"{id}-{slot.name}.jpg"
            save(path, slot.reference.jpeg)
            record["references"][slot.name] = path.relative_to(commission.out.parent).as_posix()
    return record | {"shots": write_shots(shots, commission.language)}
