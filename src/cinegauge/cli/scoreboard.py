"""A run as text for the terminal."""

from pathlib import Path

from cinegauge.analysis.controls.tallies import Tally, tallies
from cinegauge.analysis.gate import Gate
from cinegauge.analysis.results import results_of
from cinegauge.analysis.standings import Standing
from cinegauge.cli.display import console, new_table, say
from cinegauge.evaluation.check import missing_lines
from cinegauge.evaluation.run import Run
from cinegauge.judges import Usage
from cinegauge.protocols.scorecard import Scorecard
from cinegauge.report.analyses.cells import Desk, rank_of
from cinegauge.report.caveats import caveats, support_of
from cinegauge.report.controls import control_findings
from cinegauge.report.findings import findings
from cinegauge.report.sources import cutting_of
from cinegauge.report.words import ENGLISH

_MOST_MISSING = 20


def show_run(run: Run, out: Path) -> None:
    header = run.header
    if header.preface:
        say("", header.preface)
    if header.trials:
        _show_controls(run)
    else:
        desks = [Desk(results, ENGLISH) for results in results_of(run)]
        for desk in desks:
            _show_board(run, desk)
        say("", *findings(run, desks, ENGLISH))
    say(*missing_lines(header.missing[:_MOST_MISSING]))
    if len(header.missing) > _MOST_MISSING:
        say(f"missing: {len(header.missing) - _MOST_MISSING} more, which run.json lists")
    say(*(f"failed: {film.name}: {film.error}" for film in run.failed))
    if header.spent:
        say(f"The judge was asked for {_told(header.spent)}.")
    say(f"Report: {out / 'report.html'}")


def show_estimate(usage: Usage, prices: tuple[float, float] | None) -> None:
    cost = f", costing about {usage.cost(prices):.2f}" if prices else ""
    say(f"Not yet in the cache: about {_told(usage)}{cost}. Nothing was sent.")


def _told(usage: Usage) -> str:
    return f"{usage.calls} calls, {usage.input_tokens:,} tokens in and {usage.output_tokens:,} out"


def show_gate(found: Gate) -> None:
    table = new_table("Metric", "Candidate less baseline", "95% interval", "p", "Scripts", "")
    for gap in found.gaps:
        tested = ["too few scripts", "-"]
        if gap.p is not None:
            tested = [f"{gap.low:+.3g} to {gap.high:+.3g}", f"{gap.p:.2g}"]
        verdict = "worse" if gap in found.worse else "better" * (gap.significant and gap.gap > 0)
        table.add_row(
            f"{gap.protocol}.{gap.metric}", f"{gap.gap:+.3g}", *tested, str(gap.n), verdict
        )
    console().print(table)
    if any(gap.shared_only for gap in found.gaps):
        say("The two were compared on the scripts and sub-metrics that both have.")
    if found.worse:
        say(f"Failed: significantly worse on {', '.join(gap.metric for gap in found.worse)}.")
    if found.too_many_lacking:
        say("Failed: over a tenth of the candidate's videos are missing or failed.")
    if found.lost:
        say(f"Failed: the candidate has lost most of its scores on {', '.join(found.lost)}.")
    if found.passed:
        say("Passed: no loss was shown. One within the intervals would have gone unseen.")


def _show_board(run: Run, desk: Desk) -> None:
    results = desk.results
    headline, cuts = results.sheet.headline, ["Cuts"] * bool(results.sheet.taxonomy)
    table = new_table(desk.title, "Rank", *map(desk.name, headline), "Coverage", *cuts)
    for lead in results.lead.standings:
        means = [_mean(results.card, results.on(id).of(lead.model)) for id in headline]
        name = lead.model if lead.rank else f"{lead.model} (unranked)"
        cutting = [cutting_of(run, lead.model, ENGLISH) for _ in cuts]
        table.add_row(name, rank_of(lead), *means, f"{lead.coverage:.0%}, n {lead.n}", *cutting)
    console().print(table)
    shown = (r for r in run.header.trust if r.protocol == desk.protocol and r.metric in headline)
    say(*(f"{desk.name(row.metric)}: {row.standing}." for row in shown), *caveats(run, desk))
    for id, support in support_of(run, desk).items():
        names = ", ".join(desk.name(each).lower() for each in support.scored) or "none"
        share = f"{len(support.scored)} of the {support.applying}"
        say(f"{desk.name(id)} rests on {share} sub-metrics that apply: {names}.")


def _mean(card: Scorecard, standing: Standing) -> str:
    if standing.mean is None:
        return "-"
    low, high = standing.low, standing.high
    interval = "" if low is None or high is None else f" ({card.shown(low)} to {card.shown(high)})"
    return f"{card.shown(standing.mean)}{interval}{' partial' if standing.partial else ''}"


def _show_controls(run: Run) -> None:
    rows = tallies(run.header.trials, run.header.cards)
    faults = new_table("Fault", "Aimed at", "Lowers raw", "Lowers value", "Blind", "Left out")
    for row in (row for row in rows if row.kind == "fault"):
        blind = "-" if row.blind is None else f"{row.blind:.0%}"
        faults.add_row(row.control, row.name, *_counts(row), blind, row.left_out)
    harmless = new_table("Harmless change", "Metric", "Moves raw", "Moves value", "Value, mean")
    for row in (row for row in rows if row.kind == "harmless" and (row.raw or row.value)):
        harmless.add_row(row.control, row.name, *_counts(row), f"{row.value_change:.3g}")
    for table in (table for table in (faults, harmless) if table.row_count):
        console().print(table)
    say(*control_findings(run.header.trials, rows))


def _counts(row: Tally) -> list[str]:
    return [f"{count} of {row.n}" if row.n else "-" for count in (row.raw, row.value)]
