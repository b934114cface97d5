"""What the page loads as a reader goes in: an index of the videos, and a file for each.

They are scripts, since a page opened from disk may fetch nothing else.
"""

import json
from collections.abc import Sequence
from pathlib import Path

from cinegauge.analysis.groupings import Label
from cinegauge.evaluation.record import FilmResult, Header
from cinegauge.media.writing import write_whole
from cinegauge.report.previews import Preview
from cinegauge.script import Script, Shot
from cinegauge.store.run import EVIDENCE

Columns = list[tuple[str, str]]
Entry = dict[str, object]
"""A film's line in the index."""

_ASKED = ("scale", "angle", "camera", "composition", "focus", "color")


def make_room(out: Path, count: int) -> None:
    """The index goes first: while the films are being numbered anew, it would mix them up."""
    folder = out / EVIDENCE
    folder.mkdir(exist_ok=True)
    for path in folder.glob("*.js"):
        if path.stem == "index" or (path.stem.isdecimal() and int(path.stem) >= count):
            path.unlink()


def columns_of(header: Header) -> Columns:
    return [(card.protocol, id) for card in header.cards for id in card.ids]


def write_film(out: Path, number: int, film: FilmResult, stored: bytes) -> None:
    faults = _json(film.edit.faults if film.edit else [])
    _write(out, str(number), b'{"film":%s,"faults":%s}' % (stored, faults))


def entry_of(film: FilmResult, columns: Columns) -> Entry:
    wholes = {(v.protocol, v.metric): v for v in film.verdicts if v.part is None}
    scores = [wholes.get(column) for column in columns]
    return {
        "key": film.key,
        "error": film.error,
        "poster": film.frames[len(film.frames) // 3].name if film.frames else None,
        "values": [None if not v or v.value is None else _short(v.value) for v in scores],
        "raws": [round(100 * (v.raw or 0.0)) if v else 0 for v in scores],
    }


def write_index(
    out: Path,
    header: Header,
    entries: Sequence[Entry],
    previews: Sequence[Preview],
    labels: dict[str, list[Label]],
) -> None:
    films = [entry | vars(preview) for entry, preview in zip(entries, previews, strict=True)]
    scripts = [_script(script, header, labels.get(script.id, [])) for script in header.scripts]
    _write(out, "index", _json({"columns": columns_of(header), "films": films, "scripts": scripts}))


def _script(script: Script, header: Header, labels: list[Label]) -> dict[str, object]:
    return {
        "id": script.id,
        "story": script.story,
        "shots": [{"text": shot.text, "asks": _asks(shot)} for shot in script.shots],
        "events": [event.text for event in script.events],
        "labels": [[label.grouping, label.group, label.inferred] for label in labels],
        "references": list(header.references.get(script.id, {}).items()),
    }


def _asks(shot: Shot) -> list[str]:
    labels = [label for field in _ASKED for label in getattr(shot, field)]
    return [*labels, *shot.characters, *filter(None, [shot.scene]), *shot.props]


def _short(value: float) -> float:
    return int(value) if value == int(value) else round(value, 3)


def _json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def _write(out: Path, name: str, data: bytes) -> None:
    write_whole(out / EVIDENCE / f"{name}.js", b'received("%s",%s);\n' % (name.encode(), data))
