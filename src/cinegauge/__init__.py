"""Measure how well a video generator makes film, with evidence for every score."""

from cinegauge.analysis.coverage import Coverage
from cinegauge.analysis.standings import Standing
from cinegauge.api import (
    check,
    coverage,
    describe_videos,
    evaluate,
    inspect_videos,
    leaderboard,
    open_run,
    read_suite,
    run_demo,
    write_report,
    write_shot_list,
)
from cinegauge.errors import CinegaugeError, InputError, ModelError
from cinegauge.evaluation.check import Check
from cinegauge.evaluation.description import Draft
from cinegauge.evaluation.inspection import Inspection
from cinegauge.evaluation.record import Run
from cinegauge.judges import Answer, Footage, Judge, JudgeProfile, Question
from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.viewing import Excerpt
from cinegauge.protocols.verdict import Verdict
from cinegauge.script import Script
from cinegauge.version import __version__

__all__ = [
    "Answer",
    "Check",
    "CinegaugeError",
    "Coverage",
    "Draft",
    "Excerpt",
    "Finding",
    "Footage",
    "InputError",
    "Inspection",
    "Judge",
    "JudgeProfile",
    "ModelError",
    "Operator",
    "Question",
    "Run",
    "Script",
    "Standing",
    "Verdict",
    "__version__",
    "check",
    "coverage",
    "describe_videos",
    "evaluate",
    "inspect_videos",
    "leaderboard",
    "open_run",
    "read_suite",
    "run_demo",
    "write_report",
    "write_shot_list",
]
