"""Each model's mean on each metric, with its interval and the coverage behind it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from cinegauge.evaluation.run import Run
from cinegauge.protocols.verdict import Verdict
from cinegauge.stats.bootstrap import mean_interval

_LIKE_COVERAGE = 0.95


@dataclass(frozen=True)
class Standing:
    """One row of the leaderboard."""

    protocol: str
    metric: str
    model: str
    mean: float | None
    low: float | None
    """The 95% interval, over scripts. None when there are too few."""
    high: float | None
    n: int
    """The number of scripts behind the mean."""
    coverage: float
    """The share scored, of the scripts to which the metric applies."""
    partial: bool
    """True when a video behind the mean lacks an axis, or only some sub-metrics were chosen."""


def standings(run: Run) -> list[Standing]:
    """Metric by metric, best model first. A metric that no model has a score on is left out."""
    return [row for card in run.header.cards for row in _under(run, card.protocol, card.ids)]


def _under(run: Run, protocol: str, metrics: Sequence[str]) -> list[Standing]:
    scored: dict[tuple[str, str], dict[str, list[Verdict]]] = defaultdict(dict)
    for film in run.films:
        for verdict in film.verdicts:
            if verdict.protocol == protocol and verdict.part is None and verdict.status == "ok":
                scored[verdict.metric, film.model].setdefault(film.script, []).append(verdict)
    samples = Counter((model, script) for model, script, _ in run.header.planned)
    applying = run.header.applying(protocol)
    rows: list[Standing] = []
    for metric in metrics:
        group = [
            _standing(protocol, metric, model, scored[metric, model], samples, applying[metric])
            for model in run.header.models
        ]
        if any(row.n for row in group):
            rows += _in_order(group)
    return rows


def _in_order(group: list[Standing]) -> list[Standing]:
    return sorted(group, key=lambda r: (r.mean is None, not is_ranked(r, group), -(r.mean or 0.0)))


def is_ranked(row: Standing, group: Sequence[Standing]) -> bool:
    """A model that lacks the hardest videos would rise for it, so it stands below the rest."""
    return row.coverage >= _LIKE_COVERAGE * max(other.coverage for other in group)


def on_scripts_of(run: Run, row: Standing) -> list[Standing]:
    """Every model's standing on just the scripts that are behind `row`, best first."""
    verdicts = ((f, f.verdict(row.protocol, row.metric)) for f in run.films if f.model == row.model)
    own = {film.script for film, verdict in verdicts if verdict and verdict.status == "ok"}
    narrowed = run.model_copy(update={"films": [f for f in run.films if f.script in own]})
    rows = [other for other in _under(narrowed, row.protocol, [row.metric]) if other.n == len(own)]
    return sorted(rows, key=lambda other: -(other.mean or 0.0))


def _standing(
    protocol: str,
    metric: str,
    model: str,
    by_script: dict[str, list[Verdict]],
    samples: Counter[tuple[str, str]],
    applying: int,
) -> Standing:
    # A script's samples are averaged first, so that more samples do not give it more weight.
    means = [fmean(v.value or 0.0 for v in verdicts) for verdicts in by_script.values()]
    covered = sum(len(verdicts) / samples[model, script] for script, verdicts in by_script.items())
    low, high = mean_interval(means) or (None, None)
    return Standing(
        protocol=protocol,
        metric=metric,
        model=model,
        mean=fmean(means) if means else None,
        low=low,
        high=high,
        n=len(means),
        coverage=covered / applying if applying else 0.0,
        partial=any(v.partial for verdicts in by_script.values() for v in verdicts),
    )
