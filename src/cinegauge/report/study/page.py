"""The page of a study's results."""

from html import escape

from cinegauge.analysis.study.returns import Returns
from cinegauge.script import Language


def results_page(returns: Returns, language: Language) -> str:
    """It needs no file beside it."""
    return f'<!doctype html><html lang="{language}"><h1>{escape(returns.title)}</h1></html>'
