"""What a study asks about: our dimensions for each task, or those of a user's file."""

import difflib
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from cinegauge.errors import InputError
from cinegauge.protocols.filmbench.taxonomy import PROTOCOL, Taxonomy
from cinegauge.protocols.mev.observer import CARD
from cinegauge.report.words import Words
from cinegauge.script import LANGUAGES, Language
from cinegauge.script.text import read_text
from cinegauge.shipped import read_shipped
from cinegauge.study.design import Dimension, Task, Text

_GRADES = 5
_FORM = "It is a list of dimensions, each with an id, a name and a question."
_Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
_Written = _Line | Annotated[dict[Language, _Line], Field(min_length=1)]


class _Entry(BaseModel):
    """A dimension as a user writes it, in one language or in both."""

    model_config = ConfigDict(extra="forbid")

    id: Annotated[str, StringConstraints(pattern=r"^\w[\w-]*$")]
    protocol: str = ""
    name: _Written | None = None
    question: _Written
    anchors: list[_Written] = []
    names_characters: bool = False


def dimensions_for(
    task: Task, file: Path | None, metrics: Sequence[str], taxonomy: Taxonomy
) -> list[Dimension]:
    if task == "checklist":
        if file or metrics:
            raise InputError("The checklist is MEV's own, and takes no --dimensions or --metrics.")
        return _checklist()
    if task == "rating" and file is None:
        _require_known(metrics, taxonomy.ids)
        return _rubric(taxonomy, metrics)
    dimensions = read_dimensions(file or Path(__file__).with_name("ranking.yaml"), task)
    _require_known(metrics, [dimension.id for dimension in dimensions])
    return [dimension for dimension in dimensions if dimension.id in metrics or not metrics]


def read_dimensions(path: Path, task: Task) -> list[Dimension]:
    try:
        # As text throughout, or YAML would take a name such as `No` for a truth value.
        listed = yaml.load(read_text(path, "save the file as UTF-8"), yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not valid YAML: {error}") from None
    if not isinstance(listed, list) or not listed:
        raise InputError(f"{path} holds no dimensions. {_FORM}")
    found: dict[str, Dimension] = {}
    for number, entry in enumerate(listed, start=1):
        dimension = _dimension(entry, task, f"{path}, dimension {number}")
        if found.setdefault(dimension.id, dimension) is not dimension:
            raise InputError(f"{path}, dimension {number}: the id {dimension.id!r} is used twice.")
    return list(found.values())


def _dimension(written: Any, task: Task, place: str) -> Dimension:
    if not isinstance(written, dict):
        raise InputError(f"{place} is only {written!r}. {_FORM}")
    try:
        entry = _Entry.model_validate(written)
    except ValidationError as error:
        last = error.errors()[-1]  # Of a text's two forms, that with languages says the more.
        raise InputError(f"{place}: {last['loc'][0]}: {last['msg']}. {_FORM}") from None
    graded = task == "rating"
    if graded and len(entry.anchors) != _GRADES:
        raise InputError(f"{place}: a rating needs {_GRADES} anchors, from worst to best.")
    return Dimension(
        id=entry.id,
        protocol=entry.protocol,
        kind="grade" if graded else "rank",
        name=_in_each(entry.name or entry.id),
        question=_in_each(entry.question),
        anchors=list(map(_in_each, entry.anchors)) if graded else [],
        optional=graded,
        names_characters=entry.names_characters,
    )


def _in_each(written: str | Text) -> Text:
    if isinstance(written, str):
        return dict.fromkeys(LANGUAGES, written)
    return _in_each(next(iter(written.values()))) | written


def _translated(english: str) -> Text:
    return {language: Words(language).stored(english) for language in LANGUAGES}


def _rubric(taxonomy: Taxonomy, metrics: Sequence[str]) -> list[Dimension]:
    return [
        Dimension(
            id=metric.id,
            protocol=PROTOCOL,
            kind="grade",
            name=_translated(metric.name),
            question=_translated(metric.question),
            anchors=list(map(_translated, metric.anchors)),
            optional=True,
            sound=metric.sound,
        )
        for metric in taxonomy.select(metrics)
    ]


def _checklist() -> list[Dimension]:
    entries = read_shipped(Path(__file__).with_name("checklist.yaml"))
    return [
        Dimension(**entry, anchors=list(map(_translated, CARD.metric(entry["id"]).anchors)))
        for entry in entries
    ]


def _require_known(metrics: Sequence[str], known: Sequence[str]) -> None:
    for name in (name for name in metrics if name not in known):
        nearest = ", ".join(difflib.get_close_matches(name, known, n=5, cutoff=0))
        raise InputError(f"--metrics names {name!r}, which this task lacks. It has {nearest}.")
