"""One run from start to end: read, check, plan, score."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.evaluation.calibration import curves_for, read_calibration
from cinegauge.evaluation.check import check_videos
from cinegauge.evaluation.inputs import read_references
from cinegauge.evaluation.pipeline import score_films
from cinegauge.evaluation.plan import Plan, guard_earlier_run
from cinegauge.evaluation.programme import Programme
from cinegauge.evaluation.record import Settings
from cinegauge.evaluation.relay import Relay, open_relay
from cinegauge.evaluation.run import Run, stored_header, stored_run
from cinegauge.judges import HostedOptions, judge_from, validate_spec
from cinegauge.operators.catalogue import load_operators
from cinegauge.operators.trained.finding import open_heads
from cinegauge.protocols.filmbench.taxonomy import read_taxonomy
from cinegauge.runner import DEFAULT_TIMEOUT_S, Runner, open_runner, usual_workers
from cinegauge.script import Script, mev_aliases
from cinegauge.store.cache import open_cache
from cinegauge.store.run import write_run_store

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Request:
    suite: Path
    scripts: list[Script]
    videos: Path
    settings: Settings
    hosted: HostedOptions = field(default_factory=HostedOptions)
    taxonomy: Path | None = None
    filmops: Path | None = None
    heads: Sequence[Path] = ()
    calibration: Path | None = None
    download_references: bool = False
    timeout_s: float = DEFAULT_TIMEOUT_S
    ray: str | None = None
    replace: bool = False
    preface: str = ""
    also: tuple[str, ...] = ()


def run_evaluation(request: Request, out: Path) -> Run:
    with planned(request) as (plan, runner), open_relay(plan.judge, request.hosted) as relay:
        return score_plan(plan, runner, relay, out, request.replace)


@contextmanager
def planned(request: Request) -> Iterator[tuple[Plan, Runner]]:
    # Every typing mistake shows before anything is downloaded, decoded or written.
    settings, scripts = request.settings, request.scripts
    programme = Programme(settings, read_taxonomy(request.taxonomy), request.also)
    programme.validate(scripts)
    validate_spec(settings.judge)
    heads = open_heads(request.heads)
    catalogue = load_operators(filmops=request.filmops, heads=heads)
    calibration = read_calibration(request.calibration) if request.calibration else None
    workers = usual_workers(settings.judge)
    with (
        open_cache() as cache,
        open_runner(cache, request.timeout_s, request.ray, workers) as runner,
    ):
        ids = [script.id for script in scripts]
        check = check_videos(request.videos, ids, runner, mev_aliases(scripts))
        _warn(check.findings)
        if not check.films:
            raise InputError(
                f"No video in {request.videos} is named for a script of {request.suite}. "
                f"Name them like <model>/{ids[0]}.mp4."
            )
        references, warnings = read_references(scripts, check, request.download_references)
        _warn(warnings)
        plan = Plan(
            scripts=dict(zip(ids, scripts, strict=True)),
            references=references,
            check=check,
            programme=programme,
            judge=judge_from(settings.judge, settings.precision, request.hosted),
            catalogue=catalogue,
            warnings=warnings,
            preface=request.preface,
            heads=sorted((head.card for head in heads), key=lambda card: card.field),
        )
        if calibration and request.calibration:
            plan = replace(plan, curves=curves_for(plan.header(), calibration, request.calibration))
        yield plan, runner


def score_plan(plan: Plan, runner: Runner, relay: Relay, out: Path, replace: bool) -> Run:
    header = plan.header()
    if not any(header.applying(card.protocol) for card in header.cards):
        log.warning("No script asks for any of the chosen metrics, so nothing gets a score.")
    with write_run_store(out) as store:
        if not replace and store.has_films() and (earlier := stored_header(store)):
            guard_earlier_run(earlier, header, out)
        store.begin(header.model_dump_json())
        score_films(plan, runner, store, relay)
        store.amend(header.model_copy(update={"spent": relay.spent}).model_dump_json())
        return stored_run(store)


def _warn(findings: list[str]) -> None:
    for finding in findings:
        log.warning("%s", finding)
