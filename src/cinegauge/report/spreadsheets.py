"""The run's CSV tables, as columns and rows."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter

from cinegauge.analysis.controls.tallies import tallies
from cinegauge.analysis.results import Results, results_of
from cinegauge.evaluation.record import FilmResult
from cinegauge.evaluation.run import Run
from cinegauge.evaluation.trial import Mark

Row = Sequence[object]
Columns = dict[str, type]


def _typed(names: str, kind: type) -> Columns:
    return dict.fromkeys(names.split(), kind)


_METRIC = _typed("protocol metric", str)
_FILM = _typed("model script", str) | {"sample": int}
_MEAN = _typed("mean low high", float) | {"n": int, "coverage": float}
_RANK = _typed("rank best_rank worst_rank", int)
_VERDICT = _METRIC | {"part": int} | _typed("value raw", float) | _typed("status source", str)
_STANDING = _METRIC | {"model": str}
_GAP = _STANDING | {"rival": str} | _typed("gap low high p", float) | {"n": int}
_GAP |= {"significant": bool, "more_scripts": int, "shared_only": bool}
_GROUP = _typed("grouping group", str) | {"inferred": bool}
_CONTROLS = (
    "control kind protocol metric n raw value rose raw_change value_change blind at_floor unscored"
)
_CASES = "control video protocol metric raw_before raw_after value_before value_after"

SCORES = _FILM | _VERDICT
EVENTS = _FILM | {"event": int}
EVENTS |= _typed("asked_start_s asked_end_s seen_start_s seen_end_s probability", float)

_of_verdict = attrgetter(*_VERDICT)


@dataclass(frozen=True)
class Spreadsheet:
    columns: Columns
    rows: Sequence[Row]


def score_rows(film: FilmResult) -> list[Row]:
    key = film.key
    return [key + _of_verdict(verdict) for verdict in film.verdicts]


def event_rows(film: FilmResult) -> Iterator[Row]:
    for number, event in enumerate(film.events, start=1):
        asked, seen = event.asked or (None, None), event.seen or (None, None)
        yield *film.key, number, *asked, *seen, event.probability


def summaries(run: Run) -> dict[str, Spreadsheet]:
    every = results_of(run)
    standings = [row for results in every for row in results.standings]
    gaps = [gap for results in every for gap in results.gaps]
    grouped = _GROUP | _STANDING | _MEAN | _RANK
    return {
        "leaderboard": _of(standings, _STANDING | _MEAN),
        "ranks": _of(standings, _STANDING | _RANK),
        "gaps": _of(gaps, _GAP),
        "groups": Spreadsheet(grouped, [row for results in every for row in _group_rows(results)]),
    }


def control_sheets(run: Run) -> dict[str, Spreadsheet]:
    trials = run.header.trials
    cases = [
        (trial.control, case.video, case.protocol, case.metric, *_marks(case.before, case.after))
        for trial in trials
        for case in trial.cases
    ]
    return {
        "controls": _of(tallies(trials, run.header.cards), _typed(_CONTROLS, object)),
        "cases": Spreadsheet(_typed(_CASES, object), cases),
    }


def _of(records: Iterable[object], columns: Columns) -> Spreadsheet:
    return Spreadsheet(columns, list(map(attrgetter(*columns), records)))


def _group_rows(results: Results) -> Iterator[Row]:
    fields = attrgetter(*_STANDING, *_MEAN, *_RANK)
    for grouping in results.groupings:
        for group in grouping.groups:
            within = results.within(grouping, group)
            for id in within.scored(results.sheet.headline):
                for row in within.on(id).standings:
                    yield grouping.id, group, grouping.inferred, *fields(row)


def _marks(*marks: Mark | None) -> list[float | None]:
    return [getattr(mark, name, None) for name in ("raw", "value") for mark in marks]
