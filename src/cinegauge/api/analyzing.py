"""From people's answers to a ranked result."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cinegauge.analysis.study.annotation import AnnotationResults
from cinegauge.analysis.study.results import StudyResults, study_results
from cinegauge.analysis.study.returns import Returns, read_returns
from cinegauge.errors import InputError
from cinegauge.evaluation.options import PathText, listed, require_seed
from cinegauge.report.study.annotation import spreadsheets_of, write_annotation
from cinegauge.report.study.files import require_free, write_results
from cinegauge.script import Language, require_language
from cinegauge.study.annotation.returns import annotation_results
from cinegauge.study.returns import returns_of
from cinegauge.study.store import RESULTS, Study, read_study


def analyze_study(
    source: Study | PathText,
    *,
    out: PathText | None = None,
    exclude: Sequence[str] = (),
    language: Language | None = None,
    seed: int = 0,
) -> StudyResults | AnnotationResults:
    """The results of a study, or of a CSV of ratings, without the raters in `exclude`.

    The page, tables and exports go to `out`. A study's go to its own `results` by default.
    A study of boundaries or corrections gives `AnnotationResults`.
    """
    require_language(language)
    require_seed(seed)
    path = source.folder if isinstance(source, Study) else Path(source)
    folder = None if out is None else Path(out)
    if path.is_dir():
        study, folder = read_study(path), folder or path / RESULTS
        if study.design.origin:
            return _analyze_annotation(study, folder, listed(exclude), language, seed)
        returns = returns_of(study)
    else:
        returns = read_returns(path)
    if folder:
        require_free(folder, path)
    try:
        results = study_results(returns, listed(exclude), seed)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    if not results.outcomes:
        raise InputError(f"{path}: {_why_nothing(returns, results)}")
    if folder:
        write_results(results, folder, language or returns.language)
    return replace(results, folder=folder)


def _analyze_annotation(
    study: Study, folder: Path, exclude: Sequence[str], language: Language | None, seed: int
) -> AnnotationResults:
    design = study.design
    if exclude:
        raise InputError(
            f"{study.folder} is a {design.task} study, in which nobody else stands in for a "
            "person who is left out. It takes no --exclude."
        )
    with study.register() as register:
        if not register.ledger.answered_by_each():
            raise InputError(f"{study.folder}: nobody has answered yet.")
    results = annotation_results(study, seed)
    require_free(folder, study.folder, list(spreadsheets_of(results)))
    write_annotation(results, folder, language or design.language)
    return replace(results, folder=folder)


def _why_nothing(returns: Returns, results: StudyResults) -> str:
    if not returns.ratings:
        return "nobody has answered yet."
    if not results.returns.ratings:
        return "--exclude leaves no rater."
    return "no rater ranks two models on one script, so the ranks say nothing."
