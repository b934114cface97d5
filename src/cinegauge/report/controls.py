"""What the controls found, in a few sentences."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean

from cinegauge.analysis.controls.tallies import NOTICEABLE, Tally
from cinegauge.evaluation.trial import Trial
from cinegauge.report.exhibit import Entry, Exhibit, count_cell
from cinegauge.report.words import ENGLISH, Words

RELIABLE = 0.9
_FEW = 10
_OVERALL = "filmbench.overall"


def control_findings(
    trials: Sequence[Trial], rows: Sequence[Tally], t: Words = ENGLISH
) -> list[str]:
    notes = []
    if waiting := t.listed((trial.control for trial in trials if not trial.done), None):
        notes.append(t("Not run yet: {ids}. Run the same command again to go on.", ids=waiting))
    notes += _on_faults([row for row in rows if row.kind == "fault"], t)
    notes += _on_overall([row for row in rows if row.name == _OVERALL], t)
    if any(trial.kind == "harmless" and trial.cases for trial in trials):
        notes.append(
            t("A score counts as moved beyond {share:.0%} of its range.", share=NOTICEABLE)
        )
    if any(row.kind == "fault" and 0 < row.n < _FEW for row in rows):
        notes.append(t("Where there are fewer than {few} videos, a share says little.", few=_FEW))
    if idle := t.listed((each.control for each in trials if each.done and not each.videos), None):
        notes.append(t("Applied to no video, or aimed at no chosen metric: {ids}.", ids=idle))
    return notes + [
        t("failed: {video}: {cause}", video=f"{trial.control}: {video}", cause=cause)
        for trial in trials
        for video, cause in trial.failed.items()
    ]


def fault_table(rows: Sequence[Tally], t: Words) -> Exhibit:
    columns = [
        t("Fault"),
        t("Aimed at"),
        t("Videos"),
        t("Lowers raw"),
        t("Lowers value"),
        t("Blind"),
    ]
    lines: list[list[Entry]] = [
        [
            row.control,
            row.name,
            *(count_cell(count) for count in (row.n, row.raw, row.value)),
            None if row.blind is None else f"{row.blind:.0%}",
        ]
        for row in rows
        if row.kind == "fault"
    ]
    note = t("Blind is how often a harmless change lowered the same reading.")
    return Exhibit("controls-faults", t("Planted faults"), columns, lines, [note])


def _on_faults(rows: Sequence[Tally], t: Words) -> Iterator[str]:
    def named(some: Iterable[Tally]) -> str:
        return t.listed((f"{row.name} ({row.control})" for row in some), None)

    if tested := [row for row in rows if row.n]:
        weak = [row for row in tested if row.raw < RELIABLE * row.n]
        said = t(
            "Of {count} pairs of a fault and a metric, {caught} caught it "
            "{share:.0%} of the time or more.",
            count=len(tested),
            caught=len(tested) - len(weak),
            share=RELIABLE,
        )
        yield t("{said} These did not: {pairs}.", said=said, pairs=named(weak)) if weak else said
    if untested := named(row for row in rows if not row.n):
        yield t("Not tested, since no video had a score that could fall: {pairs}.", pairs=untested)


def _on_overall(rows: Sequence[Tally], t: Words) -> Iterator[str]:
    for row in (row for row in rows if row.control == "frozen" and row.n):
        yield t(
            "A frozen video beat its original on FilmBench overall in {rose} of {count} cases.",
            rose=row.rose,
            count=row.n + row.at_floor,
        )
    if calm := [row for row in rows if row.kind == "harmless" and row.n]:
        mean = fmean([row.value_change or 0.0 for row in calm], [row.n for row in calm])
        yield t(
            "A harmless change moved FilmBench overall by {mean:.1f} points on average.", mean=mean
        )
