"""Each dimension as a table, with a row for each rater's story and a column for each model."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean

import numpy as np

from cinegauge.analysis.agreement.comparison import higher_better
from cinegauge.analysis.agreement.ratings import Rating
from cinegauge.protocols.filmbench.taxonomy import OVERALL, PROTOCOL, read_taxonomy
from cinegauge.stats.bootstrap import Flags, Floats, mean_of
from cinegauge.stats.friedman import midranks
from cinegauge.stats.resampling import Codes, codes_of, totals


@dataclass(frozen=True)
class Poll:
    protocol: str
    metric: str
    ranked: bool
    models: list[str]
    rows: list[tuple[str, str]]
    """Each one's rater and story."""
    values: Floats
    """Higher is better, and NaN is no answer. Of a ranking, only their order counts."""
    positions: Floats
    derived: bool = False

    @cached_property
    def held(self) -> Flags:
        return ~np.isnan(self.values)

    @cached_property
    def raters(self) -> Codes:
        return codes_of([rater for rater, _ in self.rows])

    @cached_property
    def stories(self) -> Codes:
        return codes_of([story for _, story in self.rows])

    @property
    def levels(self) -> list[Codes]:
        return [self.raters, self.stories]

    @property
    def scale(self) -> tuple[float, float]:
        """Of the grades. Only a protocol's own has known ends."""
        low, high = (0, 1) if self.protocol == "mev" and self.metric != "btc" else (1, 5)
        known = self.protocol in (PROTOCOL, "mev")
        within = low <= np.nanmin(self.values) and np.nanmax(self.values) <= high
        return (low, high) if known and within else (-np.inf, np.inf)

    @cached_property
    def size(self) -> int:
        """The most models that one row holds."""
        return int(self.held.sum(axis=1).max())

    @cached_property
    def ranks(self) -> Floats:
        """A short ranking is stretched to the longest, so that last of 7 counts as last of 8."""
        rivals = np.maximum(self.held.sum(axis=1, keepdims=True) - 1, 1)
        return np.asarray(1 + (midranks(-self.values) - 1) * (self.size - 1) / rivals)

    def ranks_by(self, clusters: Codes) -> tuple[Floats, Floats]:
        """For each rater or each story, the sum and the count of each model's ranks."""
        counted = (~np.isnan(self.ranks)).astype(float)
        return totals(clusters, np.nan_to_num(self.ranks)), totals(clusters, counted)


def polls_of(ratings: Sequence[Rating]) -> list[Poll]:
    """In the order in which the dimensions first appear, after FilmBench's means."""
    by_metric = defaultdict[tuple[str, str], list[Rating]](list)
    for rating in ratings:
        by_metric[rating.item.protocol, rating.item.metric].append(rating)
    found = (_poll(key, own[0].is_rank, higher_better(own)) for key, own in by_metric.items())
    polls = [poll for poll in found if poll.rows]
    rubric = {p.metric: p for p in polls if p.protocol == PROTOCOL and not p.ranked}
    return [*_means(rubric), *polls]


def _poll(key: tuple[str, str], ranked: bool, ratings: Sequence[Rating]) -> Poll:
    given = defaultdict[tuple[str, str], dict[str, list[Rating]]](dict)
    for rating in ratings:
        given[rating.rater, rating.item.script].setdefault(rating.item.model, []).append(rating)
    rows = sorted(row for row, by_model in given.items() if len(by_model) > ranked)
    models = sorted({model for row in rows for model in given[row]})
    values, positions = np.full((2, len(rows), len(models)), np.nan)
    columns = {model: column for column, model in enumerate(models)}
    for index, row in enumerate(rows):
        for model, own in given[row].items():
            values[index, columns[model]] = _model_value(own)
            if shown := [rating.position for rating in own if rating.position]:
                positions[index, columns[model]] = fmean(shown)
    return Poll(*key, ranked, models, rows, values, positions)


def _model_value(ratings: Sequence[Rating]) -> float:
    """Parts are averaged into their video, unless it was rated whole, and then the samples are."""
    videos = defaultdict[int | None, dict[int | None, float]](dict)
    for rating in ratings:
        videos[rating.item.sample][rating.item.part] = rating.value
    return fmean([parts.get(None, fmean(parts.values())) for parts in videos.values()])


def _means(rubric: dict[str, Poll]) -> Iterator[Poll]:
    """`overall` and the axes, as a run works them out, where nobody was asked for them."""
    if len(rubric) < 2:
        return
    taxonomy = read_taxonomy()
    axes = {}
    for axis in taxonomy.axes:
        if axis.id in rubric:
            axes[axis.id] = rubric[axis.id]
        elif below := [rubric[id] for id in taxonomy.members[axis.id] if id in rubric]:
            axes[axis.id] = _mean(axis.id, below)
    if len(axes) > 1 and OVERALL not in rubric:
        yield _mean(OVERALL, list(axes.values()))
    yield from (poll for poll in axes.values() if poll.derived)


def _mean(metric: str, polls: Sequence[Poll]) -> Poll:
    rows = sorted({row for poll in polls for row in poll.rows})
    models = sorted({model for poll in polls for model in poll.models})
    places = {row: index for index, row in enumerate(rows)}
    stack = np.full((2, len(polls), len(rows), len(models)), np.nan)
    for layer, poll in enumerate(polls):
        own = np.ix_([places[row] for row in poll.rows], list(map(models.index, poll.models)))
        stack[0, layer][own], stack[1, layer][own] = poll.values, poll.positions
    values, positions = mean_of(stack, axis=1)
    mean = replace(polls[0], metric=metric, models=models, rows=rows, derived=True)
    return replace(mean, values=values, positions=positions)
