"""How large a suite, a script or a table may be. Each limit is well above what people bring."""

from typing import NamedTuple

from cinegauge.errors import InputError


class Limit(NamedTuple):
    most: int
    unit: str
    fix: str

    def check(self, count: int, what: object) -> None:
        if count > self.most:
            raise InputError(self.passed(count, what))

    def passed(self, count: int, what: object) -> str:
        return f"{what} has {count:,} {self.unit}, and the limit is {self.most:,}; {self.fix}"


_SPLIT = "split it into several"

FILE_BYTES = Limit(500_000_000, "bytes", _SPLIT)
TABLE_LINES = Limit(5_000_000, "lines", _SPLIT)
UNPACKED_BYTES = Limit(500_000_000, "bytes when unpacked", "save its table as CSV UTF-8")
SHEET_CELLS = Limit(20_000_000, "cells", "delete whatever lies far from the table")
NESTING = Limit(32, "levels of nesting or more", "check its brackets")
ALIASED_VALUES = Limit(2_000_000, "values repeated by aliases", "use fewer, or nest them less")

SCRIPTS = Limit(200_000, "scripts", _SPLIT)
SHOTS = Limit(1_000, "shots", _SPLIT)
EVENTS = Limit(1_000, "events", _SPLIT)
CAST = Limit(1_000, "names in its cast", _SPLIT)
SCRIPT_LENGTH = Limit(120_000, "characters of text", _SPLIT)
PASSAGE_LENGTH = Limit(10_000, "characters", "shorten it, or divide it into shots")
CLAUSE_LENGTH = Limit(2_000, "characters in a row with no stop or comma", "punctuate it")
ID_BYTES = Limit(240, "bytes", "it names a video file, so shorten it")

MOST_IN_MIND = 100
"""The latest characters that a noun such as "the man" may mean. Names and slots reach any."""
