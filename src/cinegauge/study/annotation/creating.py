"""From takes or drafted scripts to a stored study."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import Literal

from cinegauge.curation.records import Span
from cinegauge.errors import InputError, VideoError
from cinegauge.evaluation.progress import Progress
from cinegauge.operators.breakdown import Reel
from cinegauge.operators.picture import Picture
from cinegauge.runner import Failure, LocalRunner
from cinegauge.script import Language
from cinegauge.store.memo import digest
from cinegauge.study.annotation.pieces import Piece
from cinegauge.study.brief import Brief
from cinegauge.study.design import Origin
from cinegauge.study.prints import Printing, print_references
from cinegauge.study.store import Study, clip_path, new_study

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Negative:
    """A piece, and what its print is to be made from."""

    piece: Piece
    paths: tuple[Path, ...]
    span: Span | None = None
    sha256: str | None = None
    """Of the file as it was curated."""
    pictures: Mapping[str, Picture] = field(default_factory=dict)


@dataclass(frozen=True)
class Stock:
    kind: Literal["dataset", "suite"]
    path: Path
    negatives: list[Negative]
    labels: dict[str, list[str]]
    findings: list[str]
    language: Language = "en"


def create(
    stock: Stock, brief: Brief, language: Language | None, out: Path, runner: LocalRunner
) -> Study:
    consent = brief.consent_text()
    pieces, unreadable = _print_all(stock.negatives, brief, out, runner)
    if not pieces:
        raise InputError("\n".join([f"No video of {stock.path} can be read.", *unreadable[:10]]))
    design = brief.new_design(
        language=language or stock.language,
        models=[],
        dimensions=[],
        stories=[],
        stories_per_rater=min(brief.stories_per_rater or 0, len(pieces)),
        consent=consent,
        unreadable=unreadable,
        findings=[*stock.findings, *(f"unreadable: {error}" for error in unreadable)],
        origin=Origin(
            kind=stock.kind,
            path=str(stock.path.absolute()),
            pieces=len(pieces),
            mean_duration_s=fmean(piece.duration_s for piece in pieces),
            mean_lines=fmean(len(piece.lines) for piece in pieces),
            labels=stock.labels,
        ),
    )
    return new_study(out, design, pieces, invitations=brief.invitations)


def _print_all(
    negatives: list[Negative], brief: Brief, out: Path, runner: LocalRunner
) -> tuple[list[Piece], list[str]]:
    """The pieces that have a print, and the cause for each video that gave none."""
    pieces, unreadable = [], []
    progress = Progress(len(negatives), len(negatives))
    reel_of = cache(Reel.of)  # One long file may hold many takes.
    for negative in negatives:
        try:
            pieces.append(_printed(negative, reel_of, brief, out, runner))
        except VideoError as error:
            unreadable.append(str(error))
        log.info("%s", progress.advance(1, negative.piece.name))
    return pieces, list(dict.fromkeys(unreadable))


def _printed(
    negative: Negative,
    reel_of: Callable[[tuple[Path, ...]], Reel],
    brief: Brief,
    out: Path,
    runner: LocalRunner,
) -> Piece:
    reel, span = reel_of(negative.paths), negative.span
    if negative.sha256 not in (None, reel.sha256[0]):
        raise VideoError(f"{reel.paths[0]} has changed since it was curated")
    # By content, so that a stopped command goes on where it was and takes nothing stale.
    clip = digest(reel.digest, span, brief.size, brief.mute)[:32]
    job = Printing(
        *(reel.paths, clip_path(out, clip), brief.size, brief.mute),
        span=span,
        list_frames=brief.task == "boundaries",
    )
    if isinstance(made := runner.run(job), Failure):
        raise VideoError(made.about(reel.paths))
    references = print_references(negative.pictures, out)
    update = {"clip": clip, "duration_s": made, "references": references}
    return negative.piece.model_copy(update=update)
