"""Phrases by name, in every language, which a study's own pages share with its results."""

from functools import cache
from pathlib import Path

from cinegauge.script import Language
from cinegauge.shipped import read_shipped

NAMES = Path(__file__).with_name("names.yaml")


@cache
def read_wording(file: Path) -> dict[str, dict[Language, str]]:
    return dict(read_shipped(file))


class Say:
    """The wording of an annotation's results."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._wording = read_wording(NAMES) | read_wording(NAMES.with_name("annotation.yaml"))

    def __call__(self, phrase: str, /, **fields: object) -> str:
        return self._wording[phrase][self.language].format(**fields)
