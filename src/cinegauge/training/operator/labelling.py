"""A set of labelled frames: its field, whether it is multi-label, and its labels in our words."""

from dataclasses import dataclass, replace
from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.operators.catalogue import require_trainable
from cinegauge.operators.trained.head import FIELDS, labels_of
from cinegauge.training.operator.sources import Entry, read_entries
from cinegauge.training.operator.spelling import NONE, field_named, plain, spelled


@dataclass(frozen=True)
class Labelling:
    source: Path
    field: str
    multi_label: bool
    entries: list[Entry]


def read_labelling(source: Path, field: str | None, multi_label: bool | None) -> Labelling:
    entries, field = read_entries(source, field_named(field or "") or None)
    field = field or _likeliest_field(source, entries)
    require_trainable(field)
    several = next((entry for entry in entries if _is_multi_label(field, entry)), None)
    if several and (field == "scale" or multi_label is False):
        raise InputError(
            f"{several.place}: {', '.join(several.labels)!r} is not one label, and a frame has "
            f"one {field}. Where any of several is right, name the column any_of."
        )
    if multi_label and field == "scale":
        raise InputError("multi_label is true, but a frame has one scale.")
    multi_label = bool(multi_label or several)
    entries = [_respelled(field, multi_label, entry) for entry in entries]
    return Labelling(source, field, multi_label, entries)


def _likeliest_field(source: Path, entries: list[Entry]) -> str:
    """Half of the labels will do, so that a typing mistake is then named as one."""
    typed = sorted({plain(label) for entry in entries for label in entry.labels} - set(NONE))
    known = {field: sum(bool(spelled(field, label)) for label in typed) for field in FIELDS}
    likeliest = max(FIELDS, key=known.__getitem__)
    if 2 * known[likeliest] < max(len(typed), 1):
        raise InputError(
            f"{source}: labels such as {', '.join(typed[:4]) or NONE[0]} are not those of "
            f"{', '.join(FIELDS)}. Name their field with --field NAME."
        )
    return likeliest


def _is_multi_label(field: str, entry: Entry) -> bool:
    # In a field of the user's own, `none` may be a label like any other.
    has_none = field in FIELDS and plain(entry.labels[0]) in NONE
    distinct = {spelled(field, label) or label for label in entry.labels}
    return not entry.any_of and (has_none or len(distinct) > 1)


def _respelled(field: str, multi_label: bool, entry: Entry) -> Entry:
    if multi_label and entry.any_of and len(entry.labels) > 1:
        raise InputError(f"{entry.place}: any_of cannot be used in a multi-label set.")
    labels = set()
    for typed in (t for t in entry.labels if not (multi_label and plain(t) in NONE)):
        if not (label := spelled(field, typed)):
            raise InputError(
                f"{entry.place}: {typed!r} is no label of {field}. Use one of "
                f"{', '.join(labels_of(field))}, or name a field of your own with --field NAME."
            )
        labels.add(label)
    return replace(entry, labels=sorted(labels))
