"""The results of marking boundaries, in words, tables and spreadsheets."""

from collections.abc import Iterator, Sequence

from cinegauge.analysis.study.marking import MODEL, PEOPLE, BoundaryResults, Marking
from cinegauge.report.exhibit import Cell, Entry, Exhibit, count_cell
from cinegauge.report.study.account import Account, cell_of
from cinegauge.report.study.wording import Say
from cinegauge.report.tables import csv_text
from cinegauge.stats.bootstrap import MIN_VALUES
from cinegauge.stats.segmentation import Scores


def account_of(results: BoundaryResults, say: Say) -> Account:
    exhibits = [_agreement(results, say), _markers(results, say)]
    findings, cautions = list(_findings(results, say)), list(_cautions(results, say))
    return Account(say("boundaries"), findings, cautions, exhibits)


def spreadsheets_of(results: BoundaryResults) -> dict[str, str]:
    marks = (
        [marking.take, marking.name, *row]
        for marking in results.markings
        for row in _marks(marking)
    )
    takes = (
        [
            *(m.take, m.name, m.state, len(m.marks_s), len(m.disputes)),
            *(_listed(m.boundaries_s if m.is_complete else None), _listed(m.model_s)),
        ]
        for m in results.markings
    )
    of_take = ["take", "file", "state", "people", "disputes", "boundaries_s", "model_s"]
    return {
        "marks.csv": csv_text(["take", "file", "rater", "time_s", "fate", "boundary_s"], marks),
        "takes.csv": csv_text(of_take, takes),
    }


def _findings(results: BoundaryResults, say: Say) -> Iterator[str]:
    counts, f1s = results.counts, {k: own["f1"].value for k, own in results.comparisons.items()}
    yield say("marked", open=results.headway.open, **counts)
    if PEOPLE in f1s:
        yield from (say("agreed", **counts), say("disputed", **counts), say("people_f1", **f1s))
    if MODEL in f1s:
        yield say("model_f1", **f1s)


def _cautions(results: BoundaryResults, say: Say) -> Iterator[str]:
    counts = results.counts
    yield say("what_consensus_is")
    if counts["unsettled"]:
        yield say("unsettled")
    if 0 < counts["takes"] < MIN_VALUES:
        yield say("few_takes", count=MIN_VALUES)
    if counts["takes"] and MODEL not in results.comparisons:
        yield say("no_model")


def _agreement(results: BoundaryResults, say: Say) -> Exhibit:
    compared = results.comparisons
    rows: list[list[Entry]] = [
        [say(measure), *(cell_of(own.get(measure)) for own in compared.values())]
        for measure in Scores._fields
        if any(measure in own for own in compared.values())
    ]
    if rows:
        rows.append([say("takes"), *(count_cell(own["f1"].n) for own in compared.values())])
    columns = [say("measure"), *(say(f"by_{name}") for name in compared)]
    return Exhibit("agreement", say("agreement"), columns, rows, [say("agreement_note")])


def _markers(results: BoundaryResults, say: Say) -> Exhibit:
    rows: list[list[Entry]] = [
        [m.name, *map(count_cell, (m.takes, m.marks, m.seconded)), Cell(m.f1, decimals=2)]
        for m in results.markers
    ]
    columns = list(map(say, ("person", "takes", "marks", "seconded", "f1_with_others")))
    return Exhibit("people", say("people"), columns, rows, [])


def _marks(marking: Marking) -> Iterator[tuple[str, float | None, str, float | None]]:
    found = marking.consensus
    accepted = {
        (mark.person, mark.time_s): boundary_s
        for marks, boundary_s in zip(found.accepted, found.boundaries_s, strict=True)
        for mark in marks
    }
    for person, (name, marks_s) in enumerate(marking.marks_s.items()):
        if not marks_s:
            yield name, None, "no boundary", None
        for time_s in marks_s:
            if (person, time_s) in accepted:
                yield name, time_s, "seconded", accepted[person, time_s]
            elif marking.kept_s is None:
                yield name, time_s, marking.state, None
            elif time_s in marking.kept_s:
                yield name, time_s, "kept", time_s
            else:
                yield name, time_s, "dismissed", None


def _listed(times_s: Sequence[float] | None) -> str | None:
    """As JSON, which tells no boundary from no answer."""
    return None if times_s is None else str(list(times_s))
