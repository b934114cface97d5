"""People's boundaries and corrections, written back to their dataset as edits."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from cinegauge.curation.edits import edited, unplaced
from cinegauge.curation.handwork import adopt_handwork
from cinegauge.curation.records import BOUNDARIES, Edit, Take
from cinegauge.curation.store import DatasetStore, read_dataset, write_dataset_store
from cinegauge.errors import InputError
from cinegauge.report.dataset.files import write_dataset_files
from cinegauge.study.annotation.applied import Applied
from cinegauge.study.annotation.ledger import Ledger
from cinegauge.study.annotation.marking import marking_of
from cinegauge.study.annotation.pieces import Piece
from cinegauge.study.annotation.returns import headway_of, proofed
from cinegauge.study.design import Design
from cinegauge.study.store import Study


def apply_to_dataset(study: Study, folder: Path) -> Applied:
    read_dataset(folder)  # Before the store is opened, which would make one.
    design = study.design
    with study.register() as register:
        ledger = register.ledger
        headway, pieces = headway_of(design, ledger), list(ledger.pieces("finished"))
        edits = {piece.id: list(_edits(design, ledger, piece)) for piece in pieces}
    applied = Applied(folder, headway)
    with write_dataset_store(folder) as store:
        takes = {t.id: t for found in store.candidates() for t in found.takes if t.id in edits}
        if pieces and not takes:
            raise InputError(f"{folder} has none of the takes that {study.folder} showed.")
        adopt_handwork(store)  # First, so that those edits are known, and the older.
        store.keep_edits([e for p in pieces for e in _new(store, p, edits[p.id], applied)])
        for piece in pieces:
            _take_stock(piece, takes.get(piece.id), store.edits(piece.id), applied)
        if pieces:  # Even with nothing new, since the last command may have been stopped here.
            write_dataset_files(read_dataset(folder))
    return applied


def _edits(design: Design, ledger: Ledger, piece: Piece) -> Iterator[Edit]:
    study = f"of study {design.id[:8]}"
    if design.task == "boundaries":
        marking, ruling = marking_of(ledger, piece), ledger.ruling(piece.id)
        # The dataset keeps an edit once, so a ruling that goes back to an earlier one must differ.
        by = f"{', '.join(marking.marks_s)} {study}" + (
            f", and its owner's ruling {ruling.number}" if ruling else ""
        )
        told = {"value": marking.boundaries_s, "was": marking.model_s}
        yield Edit(take=piece.id, field=BOUNDARIES, by=by, **told)
    for line in proofed(ledger, piece):
        yield Edit(
            take=piece.id,
            field=line.field,
            value=line.value,
            was=line.was,
            by=f"{line.rater} {study}",
            span=line.span,
            boundaries_s=(piece.boundaries_s or []) if line.span else [],
        )


def _new(store: DatasetStore, piece: Piece, edits: list[Edit], applied: Applied) -> Iterator[Edit]:
    earlier = store.edits(piece.id)
    known = {edit.model_dump_json() for edit in earlier}
    corrections = [edit for edit in earlier if edit.corrects]
    for edit in edits:
        if edit.model_dump_json() in known:
            applied.before += 1
        elif _would_undo(edit, corrections):
            applied.unplaced.append(
                f"{_name(piece, edit)}, {edit.field}: let stand here, and corrected since by "
                "someone else, whose correction stays"
            )
        else:
            applied.count([edit.corrects])
            yield edit


def _take_stock(piece: Piece, take: Take | None, edits: list[Edit], applied: Applied) -> None:
    if take is None:
        applied.unplaced.append(f"{piece.name}: it is no longer in the dataset")
        return
    lost = Counter(_name(piece, edit) for edit in unplaced(take, edits))
    applied.unplaced += [
        f"{name}: people's boundaries leave no such event for its {count} edits"
        for name, count in lost.items()
    ]
    applied.uncaptioned += sum("caption" not in e.entries for e in edited(take, edits).events)


def _would_undo(edit: Edit, corrections: Sequence[Edit]) -> bool:
    """`edited` would let the correction stay, so such an edit is reported, and not counted."""
    same = [e for e in corrections if (e.field, e.span) == (edit.field, edit.span)]
    let_stand = not edit.corrects and edit.field != BOUNDARIES
    return let_stand and bool(same) and same[-1].value != edit.value


def _name(piece: Piece, edit: Edit) -> str:
    event = f", the event from {edit.span[0]:g} to {edit.span[1]:g} s" if edit.span else ""
    return f"{piece.name}{event}"
