"""A run as text for the terminal."""

from pathlib import Path

from cinegauge.analysis.controls.tallies import Tally, tallies
from cinegauge.analysis.standings import Standing, standings
from cinegauge.cli.display import console, new_table, say
from cinegauge.evaluation.check import missing_lines
from cinegauge.evaluation.run import Run
from cinegauge.judges import Usage
from cinegauge.protocols.scorecard import Scorecard
from cinegauge.protocols.trust import Trust
from cinegauge.report.boards import Board, boards
from cinegauge.report.findings import control_findings


def show_run(run: Run, out: Path) -> None:
    header = run.header
    if header.preface:
        say("", header.preface)
    if header.trials:
        _show_controls(run)
    else:
        for board in boards(run, standings(run)):
            _show_board(board, header.trust)
    say(*missing_lines(header.missing))
    say(*(f"failed: {film.name}: {film.error}" for film in run.failed))
    if header.spent:
        say(f"The judge was asked for {_told(header.spent)}.")
    say(f"Report: {out / 'report.html'}")


def show_estimate(usage: Usage, prices: tuple[float, float] | None) -> None:
    cost = f", costing about {usage.cost(prices):.2f}" if prices else ""
    say(f"Not yet in the cache: about {_told(usage)}{cost}. Nothing was sent.")


def _told(usage: Usage) -> str:
    return f"{usage.calls} calls, {usage.input_tokens:,} tokens in and {usage.output_tokens:,} out"


def _show_board(board: Board, trust: list[Trust]) -> None:
    card, cuts = board.card, ["Cuts"] * board.shows_cuts
    table = new_table(card.name, *(card.names[id] for id in board.headline), "Coverage", *cuts)
    for entry in board.entries:
        lead = entry.standings.get(board.headline[0])
        coverage = f"{lead.coverage:.0%}, n {lead.n}" if lead else "0%"
        means = [_mean(card, entry.standings.get(id)) for id in board.headline]
        name = entry.model if entry.ranked else f"{entry.model} (unranked)"
        table.add_row(name, *means, coverage, *[entry.cutting] * board.shows_cuts)
    console().print(table)
    shown = (row for row in trust if row.protocol == card.protocol and row.metric in board.headline)
    say(*(f"{card.names[row.metric]}: {row.standing}." for row in shown), *board.caveats)


def _mean(card: Scorecard, standing: Standing | None) -> str:
    if standing is None or standing.mean is None:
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
