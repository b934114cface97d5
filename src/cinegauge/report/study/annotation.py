"""The page and the folder of an annotation's results, whichever its task."""

from dataclasses import replace
from pathlib import Path

from cinegauge.analysis.study.annotation import AnnotationResults
from cinegauge.analysis.study.corrections import CorrectionResults
from cinegauge.analysis.study.marking import BoundaryResults
from cinegauge.report.study import corrections, marking
from cinegauge.report.study.account import Account
from cinegauge.report.study.files import write_folder
from cinegauge.report.study.wording import Say
from cinegauge.report.templating import page_names, template
from cinegauge.report.words import Words
from cinegauge.script import Language


def account_of(results: AnnotationResults, language: Language = "en") -> Account:
    say, headway = Say(language), results.headway
    if isinstance(results, BoundaryResults):
        account = marking.account_of(results, say)
    else:
        assert isinstance(results, CorrectionResults)
        account = corrections.account_of(results, say)
    return replace(
        account,
        title=headway.title or account.title,
        cautions=account.cautions + [say("late", count=headway.late)] * bool(headway.late),
        exhibits=[exhibit for exhibit in account.exhibits if exhibit.rows],
    )


def spreadsheets_of(results: AnnotationResults) -> dict[str, str]:
    """Each file's text, by its name."""
    if isinstance(results, BoundaryResults):
        return marking.spreadsheets_of(results)
    assert isinstance(results, CorrectionResults)
    return corrections.spreadsheets_of(results)


def annotation_page(results: AnnotationResults, language: Language, other: str = "") -> str:
    """`other` is the page in the other language, if there is one."""
    return template("annotation.html").render(
        t=Words(language),
        account=account_of(results, language),
        warnings=results.headway.findings,
        other=other,
    )


def write_annotation(results: AnnotationResults, out: Path, language: Language) -> None:
    texts = spreadsheets_of(results)
    for own, name, other in page_names(language):
        texts[name] = annotation_page(results, own, other)
    write_folder(out, texts, account_of(results, language).exhibits)
