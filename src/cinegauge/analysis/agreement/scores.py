"""A machine's scores, from a run or from a table."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from cinegauge.analysis.agreement.cells import Item, item_in, numbers_in
from cinegauge.analysis.agreement.ratings import NAMES, lacking, require_rank, without_repeats
from cinegauge.errors import InputError
from cinegauge.evaluation.curves import is_left_out
from cinegauge.evaluation.programme import CARDS
from cinegauge.evaluation.record import Setup
from cinegauge.evaluation.run import Run, read_run
from cinegauge.protocols.filmbench.taxonomy import Taxonomy, read_taxonomy
from cinegauge.protocols.scorecard import Scorecard
from cinegauge.protocols.verdict import Verdict
from cinegauge.script.tables import Row, column_name, read_sheet

_NUMBERS = ("value", "raw", "rank")
_FORM = "Scores are a run's folder, or have the columns model, script, metric and value."

MetricKey = tuple[str, str]
"""Protocol and metric."""


class Score(NamedTuple):
    status: str = "ok"
    value: float | None = None
    raw: float | None = None
    is_rank: bool = False
    """`raw` is a place within the script, negated so that higher is better."""
    left_out: float = 0.0
    """The share of it that the generator left out. Only a run says."""


VideoScores = dict[int | None, dict[int | None, Score]]
"""By sample, then by part."""
MetricScores = dict[tuple[str, str], VideoScores]
"""By model and script."""


@dataclass
class Scoresheet:
    source: Path
    taxonomy: Taxonomy
    cards: list[Scorecard]
    setup: Setup | None = None
    """A run's."""
    metrics: dict[MetricKey, MetricScores] = field(default_factory=lambda: defaultdict(dict))

    def add(self, item: Item, score: Score) -> None:
        samples = self.metrics[item.protocol, item.metric].setdefault((item.model, item.script), {})
        samples.setdefault(item.sample, {})[item.part] = score

    def top(self, protocol: str) -> float | None:
        return next((card.top for card in self.cards if card.protocol == protocol), None)


def mean_score(scores: Sequence[Score]) -> Score:
    """As a run takes a mean: over what was measured, and a failure fails it."""
    scored = [score for score in scores if score.status == "ok"]
    if not scored or any(score.status == "failed" for score in scores):
        return min(scores, key=lambda score: (score.status != "failed", score.status == "na"))
    value, raw = _mean([s.value for s in scored]), _mean([s.raw for s in scored])
    left_out = fmean([score.left_out for score in scored])
    return Score("ok", value, raw, any(score.is_rank for score in scored), left_out)


def _mean(numbers: list[float | None]) -> float | None:
    known = [number for number in numbers if number is not None]
    return fmean(known) if len(known) == len(numbers) else None


def read_scores(path: Path) -> Scoresheet:
    return scores_of(read_run(path)) if path.is_dir() else _from_table(path)


def scores_of(run: Run) -> Scoresheet:
    header = run.header
    sheet = Scoresheet(run.folder, header.taxonomy, header.cards, header.setup)
    for film in run.films:
        by_metric: dict[MetricKey, dict[int | None, Score]] = defaultdict(dict)
        for verdict in film.verdicts:
            by_metric[verdict.protocol, verdict.metric][verdict.part] = _score(verdict)
        for key, parts in by_metric.items():
            shares = [s.left_out for part, s in parts.items() if part and s.status == "ok"]
            if any(shares) and None in parts:
                parts[None] = parts[None]._replace(left_out=fmean(shares))
            sheet.metrics[key].setdefault((film.model, film.script), {})[film.sample] = parts
    return sheet


def _score(v: Verdict) -> Score:
    absent = v.status == "ok" and is_left_out(v.protocol, v.metric, v.raw or 0.0, v.value or 0.0)
    return Score(v.status, v.value, v.raw, left_out=float(absent))


def _from_table(path: Path) -> Scoresheet:
    taxonomy = read_taxonomy()
    sheet = Scoresheet(path, taxonomy, [taxonomy.card, *CARDS])
    for item, score in without_repeats(_entries(path)).items():
        sheet.add(item, score)
    if not sheet.metrics:
        raise InputError(f"{path} has a header, and no score under it.")
    return sheet


def _entries(path: Path) -> Iterator[tuple[Item, Score, Row]]:
    table = read_sheet(path, lambda columns: lacking(columns, NAMES, _NUMBERS), _FORM)
    table.require_once((*Item._fields, *_NUMBERS, "status"))
    if len({row["rater"] for row in table.rows}) > 1:
        raise InputError(f"{path} holds several raters. Give the machine's scores first.")
    numbers = (numbers_in(table, [column]) for column in _NUMBERS)
    spellings: dict[str, str] = {}
    for row, [value], [raw], [rank] in zip(table.rows, *numbers, strict=True):
        status = row["status"].casefold() or "ok"
        if status != "ok" or (value, raw) != (None, None):
            score = Score(status, value, raw)
        elif rank is None:
            score = Score("blank")
        else:
            require_rank(row, rank)
            score = Score(raw=-rank, is_rank=True)
        item = item_in(row)
        metric = spellings.setdefault(column_name(item.metric), item.metric)
        yield item._replace(metric=metric), score, row
