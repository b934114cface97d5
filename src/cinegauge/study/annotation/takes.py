"""A dataset's kept takes, as pieces to mark or to correct."""

from collections.abc import Iterator, Mapping

from cinegauge.curation.records import (
    ATTRIBUTES,
    BOUNDARIES,
    CAPTIONS,
    FLAGS,
    Edit,
    Entry,
    Take,
)
from cinegauge.curation.store import Dataset
from cinegauge.errors import InputError
from cinegauge.operators.camera.labels import DIRECTED
from cinegauge.study.annotation.creating import Negative, Stock
from cinegauge.study.annotation.pieces import (
    CAMERA_FLAG,
    CAMERA_LABELS,
    CAMERA_TEXT,
    Line,
    Part,
    Piece,
)
from cinegauge.study.design import Task
from cinegauge.study.lineups import by_lot

_OF_EVENT = tuple(dict.fromkeys(["caption", CAMERA_LABELS, CAMERA_FLAG, CAMERA_TEXT, *FLAGS]))


def from_dataset(dataset: Dataset, task: Task, draw: int | None, seed: int) -> Stock:
    kept = {take.id for _, take in dataset.takes()}
    if not kept:
        raise InputError(f"{dataset.folder} has no kept take. Its videos.csv says why.")
    if draw is not None and not 1 <= draw <= len(kept):
        raise InputError(f"Cannot draw {draw} takes from {dataset.folder}, which has {len(kept)}.")
    # By lot even without a draw, so that a study that stops early is a fair sample.
    drawn = by_lot(list(kept), seed)[:draw]
    found = {negative.piece.id: negative for negative in _negatives(dataset, task, set(drawn))}
    negatives = [found[id] for id in drawn]
    blank = sum(n.piece.parts[-1].lines[0].was is None for n in negatives if n.piece.parts)
    warning = f"no captions: {blank} takes have none to correct, so people will write them."
    labels = {CAMERA_LABELS: DIRECTED} if task == "corrections" else {}
    return Stock("dataset", dataset.folder, negatives, labels, [warning] if blank else [])


def _negatives(dataset: Dataset, task: Task, drawn: set[str]) -> Iterator[Negative]:
    marked = {edit.take: edit for edit in reversed(dataset.edits()) if edit.field == BOUNDARIES}
    for candidate in dataset.candidates():
        for take in (take for take in candidate.kept if take.id in drawn):
            name, span = candidate.file, (take.start_s, take.end_s)
            if len(candidate.takes) > 1 or take.start_s:
                name += f" ({take.start_s:g}–{take.end_s:g} s)"
            piece = Piece(id=take.id, name=name, boundaries_s=_boundaries_s(take))
            if task == "corrections":
                piece.parts = _parts(take)
            elif take.id in marked:
                piece.boundaries_s = _before(marked[take.id])
            yield Negative(piece, (dataset.path_of(candidate),), span, candidate.sha256)


def _boundaries_s(take: Take) -> list[float] | None:
    return [event.start_s for event in take.events[1:]] if take.events else None


def _before(edit: Edit) -> list[float] | None:
    """The model's boundaries, of a take that people have marked since."""
    was = edit.was
    return [t for t in was if isinstance(t, int | float)] if isinstance(was, list) else None


def _parts(take: Take) -> list[Part]:
    """The whole comes last, when the person has been through its events."""
    events = [
        Part(number=number, span=event.span, lines=[_line(f, event.entries) for f in _OF_EVENT])
        for number, event in enumerate(take.events, start=1)
    ]
    return [*events, Part(lines=[_line(f, take.entries) for f in (*CAPTIONS, *ATTRIBUTES)])]


def _line(field: str, entries: Mapping[str, Entry]) -> Line:
    entry = entries.get(field)
    return Line(
        field=field,
        kind="flag" if field in FLAGS else "labels" if field == CAMERA_LABELS else "text",
        was=entry.value if entry and isinstance(entry.value, str | bool) else None,
        by_person=bool(entry and entry.author == "person"),
    )
