"""Measure how well a video generator makes film, with evidence for every score."""

from cinegauge.analysis.agreement.records import Agreement, Panel
from cinegauge.analysis.controls.tallies import Tally
from cinegauge.analysis.coverage import Coverage
from cinegauge.analysis.gaps import Gap
from cinegauge.analysis.gate import Gate
from cinegauge.analysis.retrieval import Retrieval
from cinegauge.analysis.segmentation import Segmentation
from cinegauge.analysis.standings import Standing
from cinegauge.analysis.study.annotation import AnnotationResults
from cinegauge.analysis.study.results import StudyResults
from cinegauge.api.agreeing import agree, rater_agreement
from cinegauge.api.analyzing import analyze_study
from cinegauge.api.applying import apply_study
from cinegauge.api.curating import caption_retrieval, curate, open_dataset
from cinegauge.api.fetching import fetch_models
from cinegauge.api.generating import generate, make_toy, train_mev_wan
from cinegauge.api.reading import (
    check,
    coverage,
    describe_videos,
    inspect_videos,
    read_suite,
    write_shot_list,
)
from cinegauge.api.reporting import (
    control_tallies,
    gaps,
    gate,
    leaderboard,
    open_run,
    write_mev_files,
    write_report,
)
from cinegauge.api.scoring import (
    estimate,
    estimate_controls,
    evaluate,
    run_controls,
    run_demo,
    trust_table,
)
from cinegauge.api.segmenting import score_segmentation
from cinegauge.api.studying import create_study, invite_raters, open_study, serve_study
from cinegauge.api.surveying import export_kit, import_survey
from cinegauge.api.train_operator import train_operator
from cinegauge.api.train_segmenter import train_segmenter
from cinegauge.api.training import open_training
from cinegauge.curation.store import Dataset
from cinegauge.errors import CinegaugeError, InputError, ModelError
from cinegauge.evaluation.check import Check
from cinegauge.evaluation.description import Draft
from cinegauge.evaluation.inspection import Inspection
from cinegauge.evaluation.run import Run
from cinegauge.judges import (
    Answer,
    Footage,
    HostedOptions,
    Judge,
    JudgeProfile,
    Question,
    Usage,
    Writing,
)
from cinegauge.models.hub import Checkpoint
from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.viewing import Excerpt
from cinegauge.protocols.trust import Trust
from cinegauge.protocols.verdict import Verdict
from cinegauge.script import Script
from cinegauge.study.annotation.applied import Applied
from cinegauge.study.store import Study
from cinegauge.study.surveys.intake import Intake
from cinegauge.study.surveys.kit import Kit
from cinegauge.training.record import Training
from cinegauge.training.wan.generation import Generation
from cinegauge.version import __version__

__all__ = [
    "Agreement",
    "AnnotationResults",
    "Answer",
    "Applied",
    "Check",
    "Checkpoint",
    "CinegaugeError",
    "Coverage",
    "Dataset",
    "Draft",
    "Excerpt",
    "Finding",
    "Footage",
    "Gap",
    "Gate",
    "Generation",
    "HostedOptions",
    "InputError",
    "Inspection",
    "Intake",
    "Judge",
    "JudgeProfile",
    "Kit",
    "ModelError",
    "Operator",
    "Panel",
    "Question",
    "Retrieval",
    "Run",
    "Script",
    "Segmentation",
    "Standing",
    "Study",
    "StudyResults",
    "Tally",
    "Training",
    "Trust",
    "Usage",
    "Verdict",
    "Writing",
    "__version__",
    "agree",
    "analyze_study",
    "apply_study",
    "caption_retrieval",
    "check",
    "control_tallies",
    "coverage",
    "create_study",
    "curate",
    "describe_videos",
    "estimate",
    "estimate_controls",
    "evaluate",
    "export_kit",
    "fetch_models",
    "gaps",
    "gate",
    "generate",
    "import_survey",
    "inspect_videos",
    "invite_raters",
    "leaderboard",
    "make_toy",
    "open_dataset",
    "open_run",
    "open_study",
    "open_training",
    "rater_agreement",
    "read_suite",
    "run_controls",
    "run_demo",
    "score_segmentation",
    "serve_study",
    "train_mev_wan",
    "train_operator",
    "train_segmenter",
    "trust_table",
    "write_mev_files",
    "write_report",
    "write_shot_list",
]
