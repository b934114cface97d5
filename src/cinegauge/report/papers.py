"""A run's tables as they go into a paper, where each must say for itself what it rests on."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cinegauge.analysis.agreement.records import Agreement
from cinegauge.analysis.controls.tallies import tallies
from cinegauge.analysis.results import results_of
from cinegauge.evaluation.run import Run
from cinegauge.report.analyses import exhibits_of
from cinegauge.report.analyses.agreement import with_people
from cinegauge.report.analyses.cells import Desk
from cinegauge.report.caveats import support_of
from cinegauge.report.controls import fault_table
from cinegauge.report.credentials import judge_of
from cinegauge.report.exhibit import Exhibit
from cinegauge.report.words import Words
from cinegauge.store.memo import digest


def papers(run: Run, t: Words, people: Sequence[Agreement], tags: Sequence[str]) -> list[Exhibit]:
    tables, common = [], list(_on_run(run, t))
    for desk in (Desk(results, t) for results in results_of(run)):
        count = max(row.n for row in desk.results.lead.standings)
        for table in (*exhibits_of(desk), with_people(desk, people)):
            notes = [t("From {scripts}.", scripts=t.scripts(count)), *common, *table.notes]
            if table.name == desk.stem("leaderboard"):
                notes += _on_axes(run, desk)
            tables.append(replace(table, notes=notes))
    faults = fault_table(tallies(run.header.trials, run.header.cards), t)
    tables.append(replace(faults, notes=[*common, *faults.notes]))
    return [_tagged(table, tags, t) if tags else table for table in tables if table.rows]


def _on_run(run: Run, t: Words) -> Iterator[str]:
    if judge := judge_of(run):
        yield t("Judge: {judge}.", judge=judge.rpartition("/")[2])
    if run.header.preface:
        yield t.stored(run.header.preface)
    if run.pending:
        yield t("The run is unfinished.")


def _on_axes(run: Run, desk: Desk) -> Iterator[str]:
    for id, support in support_of(run, desk).items():
        if len(support.scored) < support.applying:
            yield desk.t(
                "{axis} rests on {count} of {applying} sub-metrics.",
                axis=desk.name(id),
                count=len(support.scored),
                applying=support.applying,
            )


def _tagged(table: Exhibit, tags: Sequence[str], t: Words) -> Exhibit:
    """Two tags' tables go into one paper, so their labels must differ."""
    slug = re.sub("[:_ ]", "-", " ".join(tags).lower())
    slug = slug if re.fullmatch("[a-z0-9-]{1,40}", slug) else digest(*tags)[:8]
    title = f"{table.title} ({t.listed(map(t.stored, tags))})"
    return replace(table, name=f"{table.name}-{slug}", title=title)
