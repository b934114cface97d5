"""The frames that a folder or a table lists, with their labels as they were typed."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.media.layout import VIDEO_SUFFIXES
from cinegauge.media.walking import files_under
from cinegauge.script.tables import Row, Sheet, read_sheet
from cinegauge.training.operator.spelling import FIELD_NAMES, field_named, labels_in, plain

log = logging.getLogger(__name__)

# Those that cannot be used are listed too, so that they are named and not passed over.
_SUFFIXES = (
    *(".jpg", ".jpeg", ".jfif", ".png", ".webp", ".bmp", ".tif", ".tiff", ".avif", ".heic"),
    *(".dpx", ".exr", *VIDEO_SUFFIXES),
)
_FILE = (
    *("file", "path", "file-path", "filename", "file-name", "image", "frame", "still"),
    *("文件", "文件名", "路径", "图片"),
)
_FILM = ("film", "source-film", "film-id", "movie", "video", "source", "影片", "电影", "片名")
_LABEL, _ANY_OF = ("label", "labels", "标签"), "any-of"
_FORM = (
    "Give a folder with a subfolder of frames for each label, "
    "or a table with the columns file, label and, if you can, film."
)


@dataclass(frozen=True)
class Entry:
    place: str
    """The row or the folder, as an error names it."""
    file: Path
    labels: list[str]
    film: str = ""
    any_of: bool = False
    """Any one of the labels is right. Otherwise all of them hold."""


def read_entries(source: Path, field: str | None) -> tuple[list[Entry], str | None]:
    """With the field: the one given, or else the one that names the column of labels."""
    if source.is_dir():
        entries = list(_of_folder(source))
    else:
        entries, field = _of_table(source, field)
    if unlabelled := [entry for entry in entries if not entry.labels]:
        message = "Frames without a label are not used: %d, the first in %s."
        log.warning(message, len(unlabelled), unlabelled[0].place)
    if len(unlabelled) == len(entries):
        raise InputError(f"{source} has no labelled frame. {_FORM}")
    return [entry for entry in entries if entry.labels], field


def _of_folder(root: Path) -> Iterator[Entry]:
    for file in files_under(root, _SUFFIXES):
        label, film, *_ = *file.parent.relative_to(root).parts, "", ""
        yield Entry(str(root / label), file, labels_in(label), plain(film))


def _of_table(path: Path, field: str | None) -> tuple[list[Entry], str | None]:
    def lacking(columns: list[str]) -> list[str]:
        found = {"file": _among(columns, _FILE), "label": _label_columns(columns, field)}
        return [name for name in found if not found[name]]

    sheet = read_sheet(path, lacking, _FORM)
    files, films = _among(sheet.columns, _FILE), _among(sheet.columns, _FILM)
    labels = _label_columns(sheet.columns, field)
    sheet.require_once([files[0], *films[:1], *labels])
    if len(sure := [name for name in labels if plain(name) != _ANY_OF]) > 1:
        raise InputError(
            f"{path} has labels in the columns {' and '.join(sure)}. "
            "Keep one, or name it with --field."
        )
    film = _film_column(sheet, films)
    entries = [_entry(row, files[0], film, labels) for row in sheet.rows]
    return entries, field or next((field_named(n) for n in sure if n not in _LABEL), None)


def _among(columns: list[str], names: Sequence[str]) -> list[str]:
    return [column for name in names for column in columns if plain(column) == name]


def _label_columns(columns: list[str], field: str | None) -> list[str]:
    """One may be named for its field, as in the shot list that `inspect` writes."""
    if field and (own := _among(columns, FIELD_NAMES.get(field, [field]))):
        return own
    of_any_field = [name for names in FIELD_NAMES.values() for name in names]
    return _among(columns, [*_LABEL, _ANY_OF]) or _among(columns, [] if field else of_any_field)


def _film_column(sheet: Sheet, films: list[str]) -> str | None:
    return next((name for name in films if any(row[name] for row in sheet.rows)), None)


def _entry(row: Row, file: str, film: str | None, columns: list[str]) -> Entry:
    filled = [name for name in columns if row[name]]
    if len(filled) > 1:
        raise row.error(f"it has both {' and '.join(filled)}. Empty one.")
    # A merged cell leaves the rows under its first one empty.
    for name in (name for name in (file, film) if filled and name and not row[name]):
        raise row.error(f"its {name} is empty. Fill it in on every row that has a label.")
    return Entry(
        f"{row.path}, row {row.line}",
        row.path.parent / row[file].replace("\\", "/"),
        [label for name in filled for label in labels_in(row[name])],
        plain(row[film]) if film else "",
        any(plain(name) == _ANY_OF for name in filled),
    )
