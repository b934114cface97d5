"""Each model's mean on each metric, with its interval and the coverage behind it."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from statistics import fmean

from cinegauge.evaluation.record import Run
from cinegauge.protocols.filmbench.taxonomy import OVERALL, PROTOCOL
from cinegauge.protocols.verdict import Verdict
from cinegauge.stats.bootstrap import mean_interval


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
    scored: dict[tuple[str, str], dict[str, list[Verdict]]] = defaultdict(dict)
    for film in run.films:
        for verdict in film.verdicts:
            if verdict.part is None and verdict.status == "ok":
                scored[verdict.metric, film.model].setdefault(film.script, []).append(verdict)
    samples = Counter((model, script) for model, script, _ in run.header.planned)
    applying = Counter(metric for metrics in run.header.applies.values() for metric in metrics)
    rows: list[Standing] = []
    for metric in run.header.taxonomy.ids:
        group = [
            _standing(metric, model, scored[metric, model], samples, applying[metric])
            for model in run.header.models
        ]
        if any(row.n for row in group):
            rows += sorted(group, key=lambda row: (row.mean is None, -(row.mean or 0.0)))
    return rows


def shared_overall(run: Run) -> dict[str, Standing]:
    """Each model's `overall` on the scripts that all were scored on, if that is not the whole.

    A model that lacks the hardest video would otherwise rise for it.
    """
    scripts: dict[str, set[str]] = {}
    for film in run.films:
        if film.overall.status == "ok":
            scripts.setdefault(film.model, set()).add(film.script)
    if len({frozenset(ids) for ids in scripts.values()}) < 2:
        return {}
    shared = set.intersection(*scripts.values())
    narrowed = run.model_copy(update={"films": [f for f in run.films if f.script in shared]})
    return {row.model: row for row in standings(narrowed) if row.metric == OVERALL}


def _standing(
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
        protocol=PROTOCOL,
        metric=metric,
        model=model,
        mean=fmean(means) if means else None,
        low=low,
        high=high,
        n=len(means),
        coverage=covered / applying if applying else 0.0,
        partial=any(v.partial for verdicts in by_script.values() for v in verdicts),
    )
