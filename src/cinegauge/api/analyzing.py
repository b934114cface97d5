"""From people's answers to a ranked result."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cinegauge.analysis.study.results import StudyResults, study_results
from cinegauge.analysis.study.returns import Returns, read_returns
from cinegauge.errors import InputError
from cinegauge.evaluation.options import PathText, listed
from cinegauge.report.study.files import require_free, write_results
from cinegauge.report.words import LANGUAGES
from cinegauge.script import Language
from cinegauge.study.returns import returns_of
from cinegauge.study.store import RESULTS, Study, read_study


def analyze_study(
    source: Study | PathText,
    *,
    out: PathText | None = None,
    exclude: Sequence[str] = (),
    language: Language | None = None,
    seed: int = 0,
) -> StudyResults:
    """The results of a study, or of a CSV of ratings, without the raters in `exclude`.

    The page, tables and exports go to `out`. A study's go to its own `results` by default.
    """
    if language not in (*LANGUAGES, None):
        raise InputError(f"Results are in {' or '.join(LANGUAGES)}, not {language!r}.")
    if seed < 0:
        raise InputError(f"--seed must be 0 or more, not {seed}.")
    path = source.folder if isinstance(source, Study) else Path(source)
    folder = None if out is None else Path(out)
    if path.is_dir():
        returns, folder = returns_of(read_study(path)), folder or path / RESULTS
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


def _why_nothing(returns: Returns, results: StudyResults) -> str:
    if not returns.ratings:
        return "nobody has answered yet."
    if not results.returns.ratings:
        return "--exclude leaves no rater."
    return "no rater ranks two models on one script, so the ranks say nothing."
