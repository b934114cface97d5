"""What the pages of a run and of a study share: their templates, filters and assets."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from cinegauge.report.analyses.cells import rank_of
from cinegauge.report.exhibit import Cell, cells_in
from cinegauge.script import LANGUAGES, Language


def template(name: str) -> Template:
    return _environment().get_template(name)


def page_names(language: Language) -> list[tuple[Language, str, str]]:
    """Each language, with its page's name and the other's. `language` gets `report.html`."""
    names = {each: f"report.{each}.html" for each in LANGUAGES} | {language: "report.html"}
    return [(own, names[own], names[other]) for own, other in (LANGUAGES, LANGUAGES[::-1])]


def _span(cells: Sequence[object]) -> tuple[float, float]:
    """The stretch of the scale that holds these cells and their intervals."""
    ends = [e for c in cells_in([cells]) for e in (c.low, c.value, c.high) if e is not None] or [
        0.0
    ]
    return min(ends), max(ends)


def _place(value: float, span: tuple[float, float]) -> str:
    low, high = span
    return f"{100 * (value - low) / (high - low) if high > low else 50:.1f}%"


def _asset(name: str) -> str:
    return (Path(__file__).with_name("assets") / name).read_text("utf-8")


def environment_of(package: str) -> Environment:
    return Environment(
        loader=PackageLoader(package),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,  # It takes longer than it saves on a page that is set out twice.
    )


@cache
def _environment() -> Environment:
    environment = environment_of("cinegauge.report")
    environment.filters |= {"span": _span, "place": _place, "cells": cells_in, "rank": rank_of}
    environment.filters["stored"] = lambda text, t: t.stored(text)
    environment.tests["cell"] = lambda entry: isinstance(entry, Cell)
    environment.globals["asset"] = _asset
    return environment
