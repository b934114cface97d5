"""The results of correcting drafts, in words, tables and a spreadsheet."""

from collections.abc import Iterator

from cinegauge.analysis.study.corrections import CorrectionResults, FieldRate
from cinegauge.report.exhibit import Cell, Entry, Exhibit, count_cell
from cinegauge.report.study.account import Account, cell_of
from cinegauge.report.study.wording import Say
from cinegauge.report.tables import csv_text
from cinegauge.report.words import Words

_COMMONEST = 10


def account_of(results: CorrectionResults, say: Say) -> Account:
    rows: list[list[Entry]] = [[fault, count_cell(n)] for fault, n in _faults(results, say)]
    faults = Exhibit("confusions", say("confusions"), [say("fault"), say("times")], rows, [])
    findings = list(_findings(results, say))
    return Account(
        say("corrections"), findings, [say("one_reader")], [_rates(results, say), faults]
    )


def spreadsheets_of(results: CorrectionResults) -> dict[str, str]:
    rows = (
        [
            *(line.piece, line.name, line.rater, line.part or None, line.field),
            *(int(line.is_changed), line.was, line.value),
        ]
        for line in results.proofed
    )
    columns = ["id", "name", "rater", "part", "field", "changed", "was", "value"]
    return {"corrections.csv": csv_text(columns, rows)}


def _findings(results: CorrectionResults, say: Say) -> Iterator[str]:
    headway, rates = results.headway, results.rates
    proofed = "scripts_proofed" if headway.of_scripts else "takes_proofed"
    yield say(proofed, finished=headway.finished, open=headway.open)
    if drafted := sum(each.rate.n for each in rates):
        yield say("corrected_of", n=drafted, corrected=sum(each.corrected for each in rates))
        worst = max(rates, key=lambda each: (each.rate.value or 0, each.corrected))
        if worst.corrected and len(rates) > 1:
            field = say(worst.field)
            yield say("most_corrected", field=field, corrected=worst.corrected, n=worst.rate.n)
    for fault, count in _faults(results, say)[:1]:
        yield say("most_confused", fault=fault, count=count)


def _rates(results: CorrectionResults, say: Say) -> Exhibit:
    written = any(each.written for each in results.rates)
    columns = ["field", "drafted", "corrected", "rate", "reworded", *["written"] * written]
    rows = [_row(each, say)[: len(columns)] for each in results.rates]
    notes = [say("rates_note"), *[say("written_note")] * written]
    return Exhibit("correction-rates", say("rates"), list(map(say, columns)), rows, notes)


def _row(each: FieldRate, say: Say) -> list[Entry]:
    return [
        *(say(each.field), count_cell(each.rate.n), count_cell(each.corrected)),
        cell_of(each.rate, 100, decimals=0),
        None if each.reworded is None else Cell(100 * each.reworded, decimals=0),
        count_cell(each.written),
    ]


def _faults(results: CorrectionResults, say: Say) -> list[tuple[str, int]]:
    term = Words(say.language).stored
    return [
        (say(phrase, seen=term(seen), drafted=term(drafted)), count)
        for each in results.rates
        for seen, drafted, count in each.confusions[:_COMMONEST]
        for phrase in ["invented" if not seen else "taken_for" if drafted else "missed"]
    ]
