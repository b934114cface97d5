"""The commands that take a study to another survey tool and back."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import cinegauge
from cinegauge.cli.display import say
from cinegauge.cli.shell import plain_errors, study_app
from cinegauge.report.exports.text import plain
from cinegauge.script import Language
from cinegauge.study.surveys.layouts import Cells


@study_app.command("export")
def export_kit(
    study: Annotated[Path, Argument(help="A ranking study.")],
    out: Annotated[Path, Option(help="A new folder for the kit.")],
    versions: Annotated[
        int | None, Option(help="Questionnaires, each with its own letters. As before, or 1.")
    ] = None,
    language: Annotated[
        Language | None, Option("--language", "--lang", help="If not the study's.")
    ] = None,
) -> None:
    """Write blinded videos, a questionnaire and a key, for another survey tool."""
    with plain_errors():
        kit = cinegauge.export_kit(study, out, versions=versions, language=language)
    say(f"Versions: {kit.versions}. Hand out {kit.handout}, and keep {kit.key} to yourself.")
    say(*kit.warnings)


@study_app.command("import")
def import_survey(
    study: Annotated[Path, Argument(help="A study, or a key: a CSV of script, letter and model.")],
    files: Annotated[list[Path], Argument(help="The tool's downloads, as CSV or XLSX.")],
    out: Annotated[Path | None, Option(help="With a key: the CSV of ratings to write.")] = None,
    version: Annotated[
        list[int] | None, Option(help="Of the kit, once for each file, if the titles have no tags.")
    ] = None,
    dimensions: Annotated[
        str, Option(metavar="ID,...", help="With a key: each story's questions, in order.")
    ] = "",
    cells: Annotated[
        Cells | None,
        Option(help="If the headers do not tell: each video's rank, or the videos, best first."),
    ] = None,
    allow_alike: Annotated[
        bool,
        Option("--allow-alike", help="New responses that repeat earlier ones are other people's."),
    ] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Show the reading; keep nothing.")] = False,
) -> None:
    """Read rankings from Wenjuanxing, Qualtrics or Google Forms."""
    with plain_errors():
        intakes = cinegauge.import_survey(
            *(study, files),
            out=out,
            version=version or (),
            dimensions=dimensions,
            cells=cells,
            allow_alike=allow_alike,
            dry_run=dry_run,
        )
    for each in intakes:
        say(f"{each.path}: {each.tool}. Responses: {each.new} new, {each.known} read before.")
        say(*(f"  {plain(line)}" for line in [f"First answer: {each.first_answer}.", *each.notes]))
    done = f"Saved. `cinegauge study analyze {out or study}` gives the results."
    say("Nothing was saved: this is a dry run." if dry_run else done)
