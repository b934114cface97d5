"""The page of a study's results."""

from cinegauge.analysis.study.results import study_results
from cinegauge.analysis.study.returns import Returns
from cinegauge.report.study import overviews
from cinegauge.report.study.cautions import cautions
from cinegauge.report.study.desk import StudyDesk
from cinegauge.report.study.dimensions import tables_of
from cinegauge.report.study.findings import findings
from cinegauge.report.templating import template
from cinegauge.report.words import Words
from cinegauge.script import Language


def results_page(returns: Returns, language: Language) -> str:
    """It needs no file beside it."""
    return render_page(StudyDesk(study_results(returns), Words(language)))


def render_page(desk: StudyDesk, other: str = "") -> str:
    """`other` is the page in the other language, if there is one."""
    ratings = desk.results.returns.ratings
    return template("study.html").render(
        t=desk.t,
        desk=desk,
        other=other,
        raters=len({rating.rater for rating in ratings}),
        stories=len({rating.item.script for rating in ratings}),
        findings=findings(desk),
        cautions=cautions(desk),
        overviews=overviews,
        tables_of=tables_of,
    )
