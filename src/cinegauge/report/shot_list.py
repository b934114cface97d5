"""Inspected shots as a file: a table, a timeline for an editing program, or a contact sheet."""

import io
from collections.abc import Iterator, Sequence
from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.evaluation.inspection import Inspection
from cinegauge.operators.interface import Finding
from cinegauge.report.contact_sheet import contact_sheet
from cinegauge.report.tables import csv_text
from cinegauge.store.outputs import require_savable, save

SHEETS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG"}
_SUFFIXES = (".csv", ".otio", *SHEETS)
_STILL_RATE = 24  # A still has no rate or length of its own, so it is held for a second.


def require_writable(out: Path, files: Sequence[str]) -> None:
    if out.suffix.lower() not in _SUFFIXES:
        raise InputError(f"{out}: a shot list is one of {', '.join(_SUFFIXES)}.")
    if out.exists() and any(Path(file).exists() and out.samefile(file) for file in files):
        raise InputError(f"{out} is one of the files to inspect. Choose another name.")
    require_savable(out)


def write_shot_list(inspections: Sequence[Inspection], out: Path) -> None:
    require_writable(out, [found.file for found in inspections])
    readable, suffix = [found for found in inspections if not found.error], out.suffix.lower()
    if not readable and suffix != ".csv":
        raise InputError(f"No file could be read, so {out} is not written.")
    if suffix in SHEETS:
        picture = io.BytesIO()
        contact_sheet(inspections).save(picture, SHEETS[suffix], quality=90)
        content = picture.getvalue()
    else:
        content = (_table(inspections) if suffix == ".csv" else _timeline(readable, out)).encode()
    save(out, content)


def _table(inspections: Sequence[Inspection]) -> str:
    names = list({name: None for i in inspections for shot in i.shots for name in shot.findings})
    columns = ["file", "shot", "start_s", "end_s", "transition"]
    columns += [f"{name}{part}" for name in names for part in ("", "_confidence", "_summary")]

    def rows(found: Inspection) -> Iterator[list[object]]:
        if found.error:
            yield [found.file, *[None] * (len(columns) - 1), found.error]
        for number, shot in enumerate(found.shots, start=1):
            row: list[object] = [found.file, number, shot.start_s, shot.end_s, shot.transition]
            for name in names:
                row += _cells(shot.findings.get(name))
            yield [*row, None]

    return csv_text([*columns, "error"], (row for found in inspections for row in rows(found)))


def _cells(found: Finding | None) -> list[object]:
    return ["|".join(found.labels), found.confidence, found.summary] if found else [None] * 3


def _timeline(inspections: Sequence[Inspection], out: Path) -> str:
    """The files in turn, cut into clips. A dissolve is in the pictures already, so it is a note."""
    import opentimelineio as otio

    def frames(start_s: float, end_s: float, rate: float) -> object:
        start, end = (otio.opentime.RationalTime(round(s * rate), rate) for s in (start_s, end_s))
        return otio.opentime.TimeRange.range_from_start_end_time(start, end)

    track = otio.schema.Track(name="Shots")
    for found in inspections:
        file, rate = Path(found.file), found.frame_rate or _STILL_RATE
        for number, shot in enumerate(found.shots, start=1):
            media = otio.schema.ExternalReference(
                file.absolute().as_uri(), frames(0, found.duration_s or 1, rate)
            )
            clip = otio.schema.Clip(
                name=f"{file.stem}, shot {number}",
                media_reference=media,
                source_range=frames(shot.start_s, shot.end_s or 1, rate),
                metadata={"cinegauge": shot.model_dump(mode="json")},
            )
            track.append(clip)
    return str(otio.adapters.write_to_string(otio.schema.Timeline(out.stem, [track])))
