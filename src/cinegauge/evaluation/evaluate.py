"""One run from start to end: read, check, plan, score."""

import logging
from dataclasses import dataclass
from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.evaluation.check import check_videos
from cinegauge.evaluation.inputs import for_protocols, read_references
from cinegauge.evaluation.pipeline import score_films
from cinegauge.evaluation.plan import Plan, guard_earlier_run
from cinegauge.evaluation.record import Run, Settings, stored_header, stored_run
from cinegauge.judges import judge_from, validate_spec
from cinegauge.operators import filmops
from cinegauge.operators.catalogue import load_operators
from cinegauge.protocols.filmbench.taxonomy import PROTOCOL, read_taxonomy
from cinegauge.runner import DEFAULT_TIMEOUT_S, LocalRunner
from cinegauge.script import read_suite
from cinegauge.store.cache import open_cache
from cinegauge.store.run import write_run_store

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Request:
    suite: Path
    videos: Path
    out: Path
    settings: Settings
    taxonomy: Path | None = None
    filmops: Path | None = None
    download_references: bool = False
    timeout_s: float = DEFAULT_TIMEOUT_S
    replace: bool = False
    preface: str = ""


def run_evaluation(request: Request) -> Run:
    # Every typing mistake shows before anything is downloaded, decoded or written.
    settings = request.settings
    taxonomy = read_taxonomy(request.taxonomy)
    taxonomy.select(settings.metrics)
    validate_spec(settings.judge)
    catalogue = load_operators(filmops=request.filmops)
    replaced = [name for name, operator in catalogue.items() if operator.source == filmops.SOURCE]
    scripts = for_protocols(read_suite(request.suite), settings.protocols)
    with open_cache() as cache, LocalRunner(cache, request.timeout_s) as runner:
        check = check_videos(request.videos, [script.id for script in scripts], runner)
        _warn(check.findings)
        if not check.films:
            raise InputError(
                f"No video in {request.videos} is named for a script of {request.suite}. "
                f"Name them like <model>/{scripts[0].id}.mp4."
            )
        references, warnings = read_references(scripts, check, request.download_references)
        _warn(warnings)
        plan = Plan(
            scripts={script.id: script for script in scripts},
            references=references,
            check=check,
            settings=settings.model_copy(update={"protocols": [PROTOCOL], "filmops": replaced}),
            taxonomy=taxonomy,
            judge=judge_from(settings.judge, settings.precision),
            catalogue=catalogue,
        )
        header = plan.header(warnings, request.preface)
        if not header.applying:
            log.warning("No script asks for any of the chosen metrics, so nothing gets a score.")
        with write_run_store(request.out) as store:
            if not request.replace and (earlier := stored_header(store)):
                guard_earlier_run(earlier, header, request.out)
            store.begin(header.model_dump_json())
            score_films(plan, runner, store)
            return stored_run(store)


def _warn(findings: list[str]) -> None:
    for finding in findings:
        log.warning("%s", finding)
