"""Measure how well a video generator makes film, with evidence for every score."""

from cinegauge.analysis.standings import Standing
from cinegauge.api import (
    check,
    evaluate,
    inspect_videos,
    leaderboard,
    open_run,
    read_suite,
    run_demo,
    write_report,
)
from cinegauge.errors import CinegaugeError, InputError, ModelError
from cinegauge.evaluation.check import Check
from cinegauge.evaluation.inspection import Inspection
from cinegauge.evaluation.record import Run
from cinegauge.protocols.verdict import Verdict
from cinegauge.script import Script
from cinegauge.version import __version__

__all__ = [
    "Check",
    "CinegaugeError",
    "InputError",
    "Inspection",
    "ModelError",
    "Run",
    "Script",
    "Standing",
    "Verdict",
    "__version__",
    "check",
    "evaluate",
    "inspect_videos",
    "leaderboard",
    "open_run",
    "read_suite",
    "run_demo",
    "write_report",
]
