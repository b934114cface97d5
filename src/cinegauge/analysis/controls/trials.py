"""A run of the originals, and inside it a run for each control, scored by the same judge."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from cinegauge.analysis.controls.catalogue import Control
from cinegauge.analysis.controls.planting import Company, Planted
from cinegauge.analysis.controls.subjects import Subject, drawn, survey
from cinegauge.errors import InputError
from cinegauge.evaluation.check import Check, Probed, probe_film
from cinegauge.evaluation.estimate import estimate_plans, hosted_judge
from cinegauge.evaluation.evaluate import Request, planned, score_plan
from cinegauge.evaluation.plan import Plan
from cinegauge.evaluation.record import FilmResult
from cinegauge.evaluation.relay import open_relay
from cinegauge.evaluation.run import Run
from cinegauge.evaluation.trial import Case, Mark, Trial
from cinegauge.judges import Usage
from cinegauge.protocols.verdict import Verdict
from cinegauge.runner import Failure, Runner
from cinegauge.store.memo import Memo, NotCachedError, digest
from cinegauge.store.run import TRIALS, write_run_store

log = logging.getLogger(__name__)

DEFAULT_LIMIT = 12
_VERSION = 1  # Of the planting. A video that another version made is made again.
_ALSO = ("story", "quality")


@dataclass(frozen=True)
class Commission:
    request: Request
    controls: Sequence[Control]
    limit: int
    seed: int


def run_trials(commission: Commission, out: Path, publish: Callable[[Run], object]) -> Run:
    """`publish` writes a run's page and tables."""
    request = commission.request
    with _prepared(commission) as (plan, runner), open_relay(plan.judge, request.hosted) as relay:
        run = score_plan(plan, runner, relay, out, request.replace)
        company = Company(survey(plan, runner), list(plan.scripts.values()))
        for index, control in enumerate(commission.controls):
            folder, trial = out / TRIALS / control.id, control.trial
            if altered := _altered(plan, control, company, runner, folder):
                log.info("Control %d of %d: %s", index + 1, len(commission.controls), control.id)
                scored = score_plan(altered, runner, relay, folder, replace=True)
                publish(scored)
                trial = _compared(trial, run, scored)
            run.header.trials[index] = trial.model_copy(update={"done": not relay.stopped})
            run.header.spent = relay.spent
            with write_run_store(out) as store:
                store.amend(run.header.model_dump_json())
    return run


def estimate_trials(commission: Commission) -> Usage:
    with _prepared(commission) as (plan, runner), TemporaryDirectory() as scratch:
        judge = hosted_judge(plan)
        company = Company(survey(plan, runner), list(plan.scripts.values()))
        plans = (
            _altered(plan, c, company, runner, Path(scratch, c.id)) for c in commission.controls
        )
        return estimate_plans(judge, [plan, *filter(None, plans)], runner)


@contextmanager
def _prepared(commission: Commission) -> Iterator[tuple[Plan, Runner]]:
    if commission.limit < 1:
        raise InputError(f"--limit must be 1 or more, not {commission.limit}.")
    with planned(replace(commission.request, also=_ALSO)) as (plan, runner):
        films, preface = drawn(plan.check.films, commission.limit, commission.seed), ""
        if len(films) < len(plan.check.films):
            preface = (
                f"{len(films)} of the {len(plan.check.films)} videos were drawn (see --limit)."
            )
        trials = [control.trial for control in commission.controls]
        check = replace(plan.check, films=films, missing=[])
        yield replace(plan, check=check, trials=trials, preface=preface, whole=plan.check), runner


def _altered(
    plan: Plan, control: Control, company: Company, runner: Runner, folder: Path
) -> Plan | None:
    """None if the control applies to no video, or aims at no metric that is scored."""
    programme = plan.programme.narrowed(control.aims) if control.aims else plan.programme
    scripts, references, films = {}, {}, []
    for subject in company.subjects:
        if (planted := control.plant(subject, company)) is None:
            continue
        id = subject.script.id
        script = planted.script.model_copy(update={"id": id}) if planted.script else subject.script
        if programme.has_work(script) and programme.has_work(subject.script):
            scripts[id], references[id] = script, {} if planted.script else plan.references[id]
            films.append(_made(subject, planted, runner, folder))
    models = list(dict.fromkeys(probed.film.model for probed in films))
    altered = replace(
        plan,
        scripts=scripts,
        references=references,
        check=Check(models, films, missing=[], extra=[], empty=[]),
        programme=programme,
        warnings=(),
        trials=(),
        preface=f"These videos were altered for the control `{control.id}`. {control.change}",
    )
    return altered if films else None


@dataclass(frozen=True)
class _Writing:
    write: Callable[[Path], None]
    path: Path
    shelves: tuple[str, ...] = ()

    def __call__(self, memo: Memo) -> Path:
        if memo.emit is None:
            raise NotCachedError  # Only a worker may decode a user's file.
        self.write(self.path)
        return self.path


def _made(subject: Subject, planted: Planted, runner: Runner, folder: Path) -> Probed:
    film = subject.film
    if planted.write is None:
        return probe_film(film, runner)
    mark = digest(_VERSION, subject.reel.sha256, subject.script, subject.shots, planted.borrows)
    path = folder / "videos" / film.model / f"{film.paths[0].stem}.{mark[:10]}{planted.suffix}"
    made = path if path.exists() else runner.run(_Writing(planted.write, path))
    if isinstance(made, Failure):
        return Probed(film, None, None, f"cannot be altered: {made.about(film.paths)}")
    return probe_film(replace(film, paths=(path,)), runner)


def _compared(trial: Trial, originals: Run, altered: Run) -> Trial:
    before = {film.key: film for film in originals.films}
    return trial.model_copy(
        update={
            "videos": [film.name for film in altered.films],
            "failed": {film.name: film.error for film in altered.failed},
            "cases": [c for film in altered.films for c in _cases(trial, before[film.key], film)],
        }
    )


def _cases(trial: Trial, original: FilmResult, altered: FilmResult) -> Iterator[Case]:
    for before in original.verdicts:
        protocol, metric = before.protocol, before.metric
        aimed = trial.kind == "harmless" or f"{protocol}.{metric}" in trial.aims
        after = altered.verdict(protocol, metric)
        if aimed and before.part is None and after and "na" not in (before.status, after.status):
            marks = {"before": _mark(before), "after": _mark(after)}
            if trial.kind == "fault" or any(marks.values()):
                yield Case(video=original.name, protocol=protocol, metric=metric, **marks)


def _mark(verdict: Verdict) -> Mark | None:
    value, raw = verdict.value, verdict.raw
    return None if value is None or raw is None else Mark(value=value, raw=raw)
