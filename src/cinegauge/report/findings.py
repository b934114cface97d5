"""What the controls found, in a few sentences."""

from collections.abc import Sequence
from statistics import fmean

from cinegauge.analysis.controls.tallies import NOTICEABLE, Tally
from cinegauge.evaluation.trial import Trial

RELIABLE = 0.9
_FEW = 10
_OVERALL = "filmbench.overall"


def control_findings(trials: Sequence[Trial], rows: Sequence[Tally]) -> list[str]:
    faults = [row for row in rows if row.kind == "fault" and row.n]
    weak = [row for row in faults if row.raw < RELIABLE * row.n]
    notes = []
    if waiting := [trial.control for trial in trials if not trial.done]:
        notes.append(f"Not run yet: {', '.join(waiting)}. Run the same command again to go on.")
    if faults:
        named = ", ".join(f"{row.name} ({row.control})" for row in weak)
        notes.append(
            f"Of {len(faults)} pairs of a fault and a metric, {len(faults) - len(weak)} caught it "
            f"{RELIABLE:.0%} of the time or more.{f' These did not: {named}.' if weak else ''}"
        )
    untested = [row for row in rows if row.kind == "fault" and not row.n]
    if named := ", ".join(f"{row.name} ({row.control})" for row in untested):
        notes.append(f"Not tested, since no video had a score that could fall: {named}.")
    notes += _on_overall([row for row in rows if row.name == _OVERALL])
    if any(trial.kind == "harmless" and trial.cases for trial in trials):
        notes.append(f"A score counts as moved beyond {NOTICEABLE:.0%} of its range.")
    if any(row.n < _FEW for row in faults):
        notes.append(f"Where there are fewer than {_FEW} videos, a share says little.")
    if idle := [trial.control for trial in trials if trial.done and not trial.videos]:
        notes.append(f"Applied to no video, or aimed at no chosen metric: {', '.join(idle)}.")
    return notes + [
        f"failed: {trial.control}: {video}: {cause}"
        for trial in trials
        for video, cause in trial.failed.items()
    ]


def _on_overall(rows: Sequence[Tally]) -> list[str]:
    notes = [
        f"A frozen video beat its original on FilmBench overall in {row.rose} of "
        f"{row.n + row.at_floor} cases."
        for row in rows
        if row.control == "frozen" and row.n
    ]
    if calm := [row for row in rows if row.kind == "harmless" and row.n]:
        mean = fmean([row.value_change or 0.0 for row in calm], [row.n for row in calm])
        notes.append(f"A harmless change moved FilmBench overall by {mean:.1f} points on average.")
    return notes
