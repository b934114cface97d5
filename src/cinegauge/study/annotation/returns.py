"""From answered sheets to the results of an annotation."""

from collections.abc import Iterator
from itertools import islice

from cinegauge.analysis.study.annotation import AnnotationResults, Headway
from cinegauge.analysis.study.corrections import Proofed, correction_results
from cinegauge.analysis.study.marking import boundary_results
from cinegauge.study.annotation.ledger import Ledger
from cinegauge.study.annotation.marking import marking_of
from cinegauge.study.annotation.pieces import Piece
from cinegauge.study.design import PEOPLE_PER_PIECE, Design
from cinegauge.study.records import name_of
from cinegauge.study.store import Study


def annotation_results(study: Study, seed: int = 0) -> AnnotationResults:
    design = study.design
    with study.register() as register:
        ledger = register.ledger
        headway = headway_of(design, ledger)
        if design.task == "boundaries":
            markings = [marking_of(ledger, piece) for piece in ledger.pieces()]
        else:
            lines = [each for p in ledger.pieces("finished") for each in proofed(ledger, p)]
    # Outside the transaction, which would hold up people's answers.
    if design.task == "boundaries":
        return boundary_results(headway, [m for m in markings if m.marks_s], seed)
    return correction_results(headway, lines)


def headway_of(design: Design, ledger: Ledger) -> Headway:
    states = ledger.states()
    return Headway(
        title=design.title,
        of_scripts=bool(design.origin and design.origin.kind == "suite"),
        open=states["open"],
        disputed=states["disputed"],
        finished=states["finished"],
        late=ledger.answers_after(PEOPLE_PER_PIECE[design.task]),
        findings=design.findings,
    )


def proofed(ledger: Ledger, piece: Piece) -> Iterator[Proofed]:
    """Each line of a piece that someone has been through, but those that are still blank."""
    for sheet in islice(ledger.answers(piece.id), PEOPLE_PER_PIECE["corrections"]):
        for part in piece.parts:
            for line in part.lines:
                value = sheet.corrections.get(part.key(line.field), line.was)
                if value is not None:
                    yield Proofed(
                        *(piece.id, piece.name, name_of(sheet.rater), part.number, part.span),
                        *(line.field, line.kind, line.was, value, line.by_person),
                    )
