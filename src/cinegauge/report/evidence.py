"""What the page loads as a reader goes in: an index of the videos, and a file for each.

They are scripts, since a page opened from disk may fetch nothing else.
"""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from cinegauge.analysis.groupings import Label
from cinegauge.evaluation.record import FilmResult
from cinegauge.evaluation.run import Run
from cinegauge.report.previews import Preview
from cinegauge.script import Script, Shot
from cinegauge.store.run import EVIDENCE

_OURS = re.compile(r"(\d+|index)\.js")
_ASKED = ("scale", "angle", "camera", "composition", "focus", "color")


class EvidenceFiles:
    def __init__(self, run: Run, out: Path) -> None:
        self._header, self._folder = run.header, out / EVIDENCE
        self._columns = [(card.protocol, id) for card in run.header.cards for id in card.ids]
        self._films: list[dict[str, object]] = []
        self.frames = {name for own in run.header.references.values() for name in own.values()}
        self._folder.mkdir(parents=True, exist_ok=True)
        for outdated in (path for path in self._folder.iterdir() if _OURS.fullmatch(path.name)):
            outdated.unlink()

    def add(self, film: FilmResult) -> None:
        number = len(self._films)
        record = film.model_dump_json(exclude={"files"}, exclude_defaults=True)
        faults = _json(film.edit.faults if film.edit else [])
        self._write(str(number), f'{{"film":{record},"faults":{faults}}}')
        wholes = {(v.protocol, v.metric): v for v in film.verdicts if v.part is None}
        scores = [wholes.get(column) for column in self._columns]
        self.frames.update(frame.name for frame in film.frames)
        self._films.append(
            {
                "key": film.key,
                "error": film.error,
                "poster": film.frames[len(film.frames) // 3].name if film.frames else None,
                "values": [None if not v or v.value is None else _short(v.value) for v in scores],
                "raws": [round(100 * (v.raw or 0.0)) if v else 0 for v in scores],
            }
        )

    def finish(self, previews: Sequence[Preview], labels: dict[str, list[Label]]) -> None:
        films = [film | vars(each) for film, each in zip(self._films, previews, strict=True)]
        scripts = [self._script(s, labels.get(s.id, [])) for s in self._header.scripts]
        self._write("index", _json({"columns": self._columns, "films": films, "scripts": scripts}))

    def _script(self, script: Script, labels: list[Label]) -> dict[str, object]:
        return {
            "id": script.id,
            "story": script.story,
            "shots": [{"text": shot.text, "asks": _asks(shot)} for shot in script.shots],
            "events": [event.text for event in script.events],
            "labels": [[label.grouping, label.group, label.inferred] for label in labels],
            "references": list(self._header.references.get(script.id, {}).items()),
        }

    def _write(self, name: str, data: str) -> None:
        (self._folder / f"{name}.js").write_bytes(f'received("{name}",{data});\n'.encode())


def _asks(shot: Shot) -> list[str]:
    labels = [label for field in _ASKED for label in getattr(shot, field)]
    return [*labels, *shot.characters, *filter(None, [shot.scene]), *shot.props]


def _short(value: float) -> float:
    return int(value) if value == int(value) else round(value, 3)


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
