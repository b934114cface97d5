"""What the server accepts as corrections, and which of them are none."""

from collections.abc import Collection, Mapping, Sequence

from cinegauge.analysis.study.rewording import JOINT, labels_in, words_in
from cinegauge.study.annotation.pieces import (
    CAMERA_FLAG,
    CAMERA_LABELS,
    CAMERA_TEXT,
    Line,
    Part,
    Piece,
    Value,
)
from cinegauge.study.answering import RefusedError

Choices = Mapping[str, Sequence[str]]


def choices_for(line: Line, labels: Choices) -> list[str]:
    """A drafted label that is not in the set can still be let stand."""
    return list(dict.fromkeys([*labels[line.field], *labels_in(line.was)]))


def checked_corrections(
    piece: Piece, labels: Choices, given: Mapping[str, Value], still_fits: Collection[int]
) -> dict[str, Value]:
    """`still_fits` has the events whose camera description suits their new labels as it is."""
    lines, corrections = piece.lines, {}
    for key, value in given.items():
        if key not in lines or isinstance(value, bool) != (lines[key].kind == "flag"):
            raise RefusedError("A correction is of no field on this page, or not of its kind.")
        if (changed := _change(lines[key], value, labels)) is not None:
            corrections[key] = changed
    for part in piece.parts:
        _require_one_camera(part, corrections, part.number in still_fits)
    return corrections


def _change(line: Line, value: Value, labels: Choices) -> Value | None:
    if isinstance(value, bool):
        return None if value == line.was else value
    if line.kind == "labels":
        chosen, choices = set(labels_in(value)), choices_for(line, labels)
        if not chosen <= set(choices):
            raise RefusedError(f"{line.field} takes only its own labels.")
        same = line.was is not None and chosen == set(labels_in(line.was))
        return None if same else JOINT.join(label for label in choices if label in chosen)
    if words_in(value) == words_in(line.was):
        return None
    if not value.strip() and line.field != CAMERA_TEXT:
        raise RefusedError(f"{line.field} cannot be left empty.")
    return value.strip()


def _require_one_camera(part: Part, corrections: Mapping[str, Value], still_fits: bool) -> None:
    """The labels, the flag and the description all tell of one move."""
    changed = {line.field for line in part.lines if part.key(line.field) in corrections}
    now = {line.field: corrections.get(part.key(line.field), line.was) for line in part.lines}
    if not changed & {CAMERA_LABELS, CAMERA_FLAG}:
        return
    if now[CAMERA_LABELS] and not now[CAMERA_FLAG]:
        raise RefusedError(f"Event {part.number} has camera labels, so its camera moves.")
    if now[CAMERA_TEXT] and CAMERA_TEXT not in changed and not still_fits:
        raise RefusedError(f"Event {part.number} has a new camera move, and its old description.")
