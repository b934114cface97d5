"""The report's page: the overview as HTML, and the script that goes on from it to the evidence."""

from collections.abc import Sequence
from pathlib import Path

from cinegauge.analysis.agreement.records import Agreement
from cinegauge.analysis.controls.tallies import tallies
from cinegauge.analysis.results import results_of
from cinegauge.evaluation.run import Run, slates
from cinegauge.report.analyses import groups, leaderboards, metrics
from cinegauge.report.analyses.agreement import with_people
from cinegauge.report.analyses.cells import Desk
from cinegauge.report.caveats import caveats, support_of
from cinegauge.report.controls import RELIABLE, control_findings
from cinegauge.report.credentials import credentials
from cinegauge.report.findings import findings
from cinegauge.report.legend import legend
from cinegauge.report.previews import relative_url
from cinegauge.report.sources import cutting_of, sources_of
from cinegauge.report.templating import template
from cinegauge.report.words import Words
from cinegauge.store.run import TRIALS


def render_page(run: Run, out: Path, t: Words, other: str, people: Sequence[Agreement]) -> str:
    """`other` is the page in the other language."""
    header, desks = run.header, [Desk(results, t) for results in results_of(run)]
    rows, trials = tallies(header.trials, header.cards), run.folder.absolute() / TRIALS
    failed = [slate for slate in slates(run) if slate.error]
    known = set(header.findings)
    return template("report.html").render(
        t=t,
        run=run,
        header=header,
        other=other,
        desks=desks,
        agreement=[table for desk in desks if (table := with_people(desk, people)).rows],
        findings=findings(run, desks, t),
        credentials=credentials(run, desks, t),
        failed=[slate for slate in failed if f"unreadable: {slate.error}" not in known],
        cards={card.protocol: card for card in header.cards},
        trust={(row.protocol, row.metric): row for row in header.trust},
        legend=legend(run, desks, t),
        tallies=rows,
        reliable=RELIABLE,
        control_findings=control_findings(header.trials, rows, t),
        trial_url=lambda id: relative_url(trials / id / "report.html", out),
        leaderboards=leaderboards,
        metrics=metrics,
        groups=groups,
        caveats=caveats,
        support_of=support_of,
        cutting_of=cutting_of,
        sources_of=sources_of,
    )
