"""The command that turns people's answers into a ranked result."""

import json
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import cinegauge
from cinegauge.analysis.study.annotation import AnnotationResults
from cinegauge.cli.display import console, new_table, say
from cinegauge.cli.flags import Json
from cinegauge.cli.shell import plain_errors, study_app
from cinegauge.report.exhibit import Cell, Entry, Exhibit
from cinegauge.report.exports.text import DAGGER, interval, number
from cinegauge.report.study import overviews
from cinegauge.report.study.annotation import account_of
from cinegauge.report.study.cautions import cautions
from cinegauge.report.study.desk import StudyDesk
from cinegauge.report.study.dimensions import standings
from cinegauge.report.study.findings import findings
from cinegauge.report.words import ENGLISH
from cinegauge.script import Language


@study_app.command("analyze")
def analyze(
    source: Annotated[Path, Argument(help="A study's folder, or a table of ratings or ranks.")],
    out: Annotated[
        Path | None, Option(help="Where to write the page. For a study, STUDY/results by default.")
    ] = None,
    exclude: Annotated[str, Option(help="Raters to leave out, as in r003,r007.")] = "",
    language: Annotated[
        Language | None, Option("--language", "--lang", help="Of report.html and the exports.")
    ] = None,
    seed: Annotated[int, Option(help="Of the resamples behind intervals.")] = 0,
    as_json: Json = False,
) -> None:
    """Rank the models by people's answers, or report on their boundaries or corrections."""
    with plain_errors():
        found = cinegauge.analyze_study(
            source, out=out, exclude=exclude, language=language, seed=seed
        )
        if as_json:
            for line in found.lines():
                typer.echo(json.dumps(line, ensure_ascii=False, allow_nan=False))
        elif isinstance(found, AnnotationResults):
            _show_annotation(found)
        else:
            _show(StudyDesk(found, ENGLISH))


def _show_annotation(results: AnnotationResults) -> None:
    account = account_of(results)
    for exhibit in account.exhibits:
        _show_table(exhibit.title, exhibit)
    say(*account.findings, *account.cautions)
    if results.folder:
        say(f"Report: {results.folder / 'report.html'}")


def _show(desk: StudyDesk) -> None:
    for outcome in desk.headline:
        _show_table(desk.name(outcome), standings(desk, outcome))
    if (unflagged := overviews.overview_unflagged(desk)).rows:
        _show_table(unflagged.title, unflagged)
    say(*findings(desk), *cautions(desk))
    if ghosts := [outcome for outcome in desk.headline if outcome.survey.fit == "ghost"]:
        say(
            f"On {desk.names(ghosts)} some models never beat the rest, so each model's worth "
            "includes half a win and half a loss against a ghost."
        )
    say(*(f"flagged: {r.name}: {', '.join(r.flags)}" for r in desk.results.raters if r.flags))
    if folder := desk.results.folder:
        say(f"Report: {folder / 'report.html'}")


def _show_table(title: str, exhibit: Exhibit) -> None:
    table = new_table(title, *exhibit.columns[1:])
    for row in exhibit.rows:
        table.add_row(*map(_text, row))
    console().print(table)


def _text(entry: Entry) -> str:
    if not isinstance(entry, Cell):
        return entry or "-"
    return f"{number(entry, entry.value)}{DAGGER * entry.short} {interval(entry)}".rstrip()
