"""What a hosted judge would be asked, without asking it."""

import logging
from collections.abc import Iterable

from cinegauge.errors import InputError
from cinegauge.evaluation.plan import Plan
from cinegauge.evaluation.relay import calls_of
from cinegauge.judges import HostedJudge, Usage
from cinegauge.runner import Failure, Runner

log = logging.getLogger(__name__)


def hosted_judge(plan: Plan) -> HostedJudge:
    if not isinstance(plan.judge, HostedJudge):
        raise InputError("A dry run counts a hosted judge's calls. Add --judge gemini: or openai:.")
    return plan.judge


def estimate_plans(judge: HostedJudge, plans: Iterable[Plan], runner: Runner) -> Usage:
    """The operators do run, since the judge is told what they find. Their work is kept."""
    usages = {}
    for plan in plans:
        plan.header()  # Fetches the networks, so that no download counts against a video's time.
        jobs = [(probed, job) for probed in plan.check.films if (job := plan.job(probed))]
        outcomes = runner.map(job for _, job in jobs)
        for number, ((probed, _), outcome) in enumerate(zip(jobs, outcomes, strict=True), start=1):
            if isinstance(outcome, Failure):
                log.warning("Not counted: %s", outcome.about(probed.film.paths))
            for call in calls_of(outcome):
                usages[call.keys] = judge.estimate(call.footage, call.questions)
            log.info("[%d/%d] measured", number, len(jobs))
    return sum(usages.values(), Usage())
