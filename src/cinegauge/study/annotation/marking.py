"""What the server accepts as a take's boundaries, and as the owner's ruling on them."""

from collections.abc import Sequence

from cinegauge.analysis.study.marking import Marking
from cinegauge.study.annotation.ledger import Ledger
from cinegauge.study.annotation.pieces import Piece, Ruling
from cinegauge.study.answering import RefusedError
from cinegauge.study.design import PEOPLE_PER_PIECE
from cinegauge.study.records import name_of

MOST_MARKS = 200


def checked_marks(frames: Sequence[int], no_boundary: bool, times_s: list[float]) -> list[float]:
    """From the numbers of the marked frames to their times."""
    if bool(frames) == no_boundary:
        raise RefusedError("Either mark a boundary, or say that there is none.")
    if len(frames) > MOST_MARKS:
        raise RefusedError(f"A take has {MOST_MARKS} marks at most.")
    if not all(0 < frame < len(times_s) for frame in frames):
        raise RefusedError("A boundary is at one of the take's frames, after the first.")
    return sorted({round(times_s[frame], 3) for frame in frames})


def marking_of(ledger: Ledger, piece: Piece) -> Marking:
    people, ruling = PEOPLE_PER_PIECE["boundaries"], ledger.ruling(piece.id)
    sheets = ledger.answers(piece.id)[:people]
    return Marking(
        take=piece.id,
        name=piece.name,
        duration_s=piece.duration_s,
        marks_s={name_of(s.rater): s.marks_s for s in sorted(sheets, key=lambda s: s.rater)},
        is_complete=len(sheets) == people,
        model_s=piece.boundaries_s,
        kept_s=ruling.kept_s if ruling else None,
    )


def settle(ledger: Ledger, piece: Piece, keep: Sequence[bool]) -> None:
    """`keep` has the owner's word on each of the take's disputes, in order."""
    disputes = marking_of(ledger, piece).disputes
    if not disputes or len(keep) != len(disputes):
        raise RefusedError(f"This take has {len(disputes)} disputes, and each needs an answer.")
    kept_s = [mark.time_s for mark, kept in zip(disputes, keep, strict=True) if kept]
    earlier = ledger.ruling(piece.id)
    if earlier is None or earlier.kept_s != kept_s:
        ledger.rule(piece.id, Ruling(kept_s=kept_s, number=earlier.number + 1 if earlier else 1))
