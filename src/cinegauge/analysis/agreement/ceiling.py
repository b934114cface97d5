"""How far the raters agree with each other, which is what a machine can be asked to match."""

from dataclasses import dataclass

import numpy as np

from cinegauge.analysis.agreement.comparison import Comparison, joint
from cinegauge.analysis.agreement.figures import Figures, labels_of
from cinegauge.stats.bootstrap import Floats
from cinegauge.stats.correlation import by_group, mean_of_others, positions, spearman
from cinegauge.stats.reliability import alpha
from cinegauge.stats.resampling import Codes, codes_of, estimates

FEWEST_CLIPS = 3
"""For a rater's own correlation."""


@dataclass(frozen=True)
class Ballots:
    """Every rating of a clip that another rater rated too, with each rater's together."""

    names: list[str]
    raters: Codes
    cases: Codes
    own: Floats
    others: Floats

    @classmethod
    def of(cls, c: Comparison) -> "Ballots":
        shared = [(i, case) for i, case in enumerate(c.cases) if len(case.by_rater) > 1]
        rows = sorted((r, i, value) for i, case in shared for r, value in case.by_rater.items())
        names, raters = np.unique([row[0] for row in rows], return_inverse=True)
        cases, own = np.array([row[1] for row in rows], dtype=int), np.array([r[2] for r in rows])
        return cls(names.tolist(), raters, cases, own, mean_of_others(own, cases))

    @property
    def stretches(self) -> list[slice]:
        sizes = np.bincount(self.raters)
        return [slice(end - size, end) for size, end in zip(sizes, sizes.cumsum(), strict=True)]

    def heats(self, c: Comparison) -> Codes:
        return joint(self.raters, c.heats[self.cases])

    def compared(self, c: Comparison, side: Floats) -> Floats:
        return positions(side, self.heats(c)) if c.within_only else side


def rater_figures(c: Comparison, seed: int, machine: Floats | None = None) -> Figures:
    """With `machine`, its figures too: in each rater's place, on that rater's clips."""
    ballots = Ballots.of(c)
    if not ballots.names:
        return {}
    sides = {"rater": ballots.own} | (
        {} if machine is None else {"machine": machine[ballots.cases]}
    )
    return (
        _alphas(c, ballots, seed)
        | _correlations(c, ballots, sides, seed)
        | _pairs(c, ballots, sides, seed)
    )


def _alphas(c: Comparison, ballots: Ballots, seed: int) -> Figures:
    units, values = codes_of(ballots.cases), ballots.own
    scripts = c.scripts[np.unique(ballots.cases)]

    def others(weights: Floats) -> dict[str, Floats]:
        return {
            f"alpha_{level}": alpha(values, units, level, weights)
            for level in ("nominal", "interval", "ratio")
            if level != "ratio" or not c.ranked
        }

    ordinal = estimates(lambda w: {"alpha": alpha(values, units, "ordinal", w)}, scripts, seed)
    return ordinal | estimates(others, np.zeros(len(scripts)))


def _correlations(c: Comparison, ballots: Ballots, sides: dict[str, Floats], seed: int) -> Figures:
    others = ballots.compared(c, ballots.others)
    sides = {name: ballots.compared(c, side) for name, side in sides.items()}
    stretches = [each for each in ballots.stretches if each.stop - each.start >= FEWEST_CLIPS]

    def statistics(weights: Floats) -> dict[str, Floats]:
        found = np.array(
            [[spearman(x[s], others[s], weights[s]) for s in stretches] for x in sides.values()]
        )
        # A rater counts by their clips, and for both sides or for neither.
        counts = np.array([weights[s].sum(axis=0) for s in stretches]) * np.isfinite(found[0])
        means = (np.nan_to_num(found) * counts).sum(axis=1) / counts.sum(axis=0)
        return {f"{name}_spearman": each for name, each in zip(sides, means, strict=True)}

    return estimates(statistics, c.scripts[ballots.cases], seed) if stretches else {}


def _pairs(c: Comparison, ballots: Ballots, sides: dict[str, Floats], seed: int) -> Figures:
    heats = ballots.heats(c)
    found = {name: by_group(side, ballots.others, heats) for name, side in sides.items()}
    told = found["rater"].pairs > 0

    def statistics(weights: Floats) -> dict[str, Floats]:
        return {
            f"{name}_pairs_in_order": each.in_order[told] @ weights / (each.pairs[told] @ weights)
            for name, each in found.items()
        }

    return estimates(statistics, labels_of(heats, c.scripts[ballots.cases])[told], seed)
