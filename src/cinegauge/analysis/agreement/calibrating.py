"""Fitting a rising curve from a metric's readings to people's ratings, and testing it."""

from dataclasses import dataclass

import numpy as np

from cinegauge.analysis.agreement.comparison import Comparison
from cinegauge.analysis.agreement.records import Gain, fields_of
from cinegauge.analysis.agreement.scores import Scoresheet
from cinegauge.errors import InputError
from cinegauge.evaluation.curves import RatingCurve, highest_allowed, lowest_value
from cinegauge.stats.bootstrap import MIN_VALUES, Flags, Floats
from cinegauge.stats.correlation import spearman
from cinegauge.stats.isotonic import folds_of, rising_knots
from cinegauge.stats.resampling import estimates, mean

Scale = tuple[float, float]

_FOLDS = 10
_USUAL_SCALES = ((0.0, 1.0), (1.0, 5.0))
# A gain smaller than this share of the scale is rounding.
_LEAST_GAIN = 1e-9


def why_no_curve(c: Comparison) -> str | None:
    if c.kind != "metric":
        return "it is a mean, which follows its sub-metrics"
    if c.within_only:
        return "ranks have no scale"
    if c.scripts.max() + 1 < MIN_VALUES:
        return f"it takes {MIN_VALUES} scripts to test a curve"
    return None


def calibrate(
    c: Comparison, sheet: Scoresheet, scale: Scale | None, seed: int
) -> tuple[RatingCurve, Gain]:
    """The curve is fitted to all the clips. Its gain is that of curves blind to a tenth of them."""
    fitting = _Fitting(c, _scale_of(c, scale), sheet.top(c.protocol), sheet.setup is not None)
    folds, guesses = folds_of(c.scripts, _FOLDS, seed), np.empty((3, len(c.cases)))
    for fold in range(_FOLDS):
        seen = folds != fold
        guesses[:, ~seen] = fitting.guesses(seen)[:, ~seen]
    squares = (guesses - c.people) ** 2

    def statistics(weights: Floats) -> dict[str, Floats]:
        error, before, constant = np.sqrt(mean(squares, weights))
        errors = {"error": error, "error_before": before, "error_constant": constant}
        gains = {"gain": before - error, "gain_over_constant": constant - error}
        return errors | gains | {"spearman": spearman(guesses[0], c.people, weights)}

    fields = fields_of(estimates(statistics, c.scripts, seed))
    saved = min(fields["gain"], fields["gain_over_constant"]) > _LEAST_GAIN * np.ptp(fitting.scale)
    return fitting.curve(), Gain(**fields, scale=fitting.scale, saved=saved)


def _scale_of(c: Comparison, given: Scale | None) -> Scale:
    values = [value for case in c.cases for value in case.by_rater.values()]
    for low, high in [given] if given else _USUAL_SCALES:
        if low <= min(values) and max(values) <= high:
            return low, high
    raise InputError(
        f"The ratings of {c.metric} run from {min(values):g} to {max(values):g}. "
        "Give the ends of their scale, as in --scale 0,10."
    )


@dataclass(frozen=True)
class _Fitting:
    c: Comparison
    scale: Scale
    top: float | None
    """Of the protocol's values, if it is one of ours."""
    is_run: bool
    """Only in a run is it known that a reading of 0 is something left out."""

    @property
    def _left_out(self) -> Floats:
        return np.array([case.score.left_out for case in self.c.cases])

    @property
    def _value_scale(self) -> Scale:
        return (lowest_value(self.c.protocol, self.c.metric), self.top) if self.top else self.scale

    def curve(self) -> RatingCurve:
        c = self.c
        raws, ratings = self._knots(np.ones(len(c.cases), dtype=bool))
        values = np.maximum.accumulate(np.interp(ratings, self.scale, self._value_scale))
        knots = list(zip(raws.tolist(), values.clip(*self._value_scale).tolist(), strict=True))
        return RatingCurve(protocol=c.protocol, metric=c.metric, unit=c.unit, knots=knots)

    def guesses(self, seen: Flags) -> Floats:
        """Every clip's rating by the curve, by the uncalibrated value, and by a constant."""
        allowed = [highest_allowed(share, *self.scale) for share in self._left_out]
        by_curve = np.minimum(np.interp(self.c.machine, *self._knots(seen)), allowed)
        constant = np.full(len(seen), self.c.people[seen].mean())
        return np.stack([by_curve, self._uncalibrated(seen), constant])

    def _knots(self, seen: Flags) -> tuple[Floats, Floats]:
        if not self.is_run:
            return rising_knots(self.c.machine[seen], self.c.people[seen])
        # The curve begins at the lowest rating, so that next to nothing earns next to nothing.
        there, start = seen & (self._left_out < 1), np.array([[0.0], [self.scale[0]]])
        if not there.any():
            return start[0], start[1]
        knots = rising_knots(self.c.machine[there], self.c.people[there])
        raws, ratings = np.hstack([start, knots])
        return raws, ratings

    def _uncalibrated(self, seen: Flags) -> Floats:
        """A value of unknown scale is put on the ratings' by the best straight line."""
        values = self.c.machine if self.c.values is None else self.c.values
        if self.top and self.c.values is not None:
            return np.asarray(np.interp(values, self._value_scale, self.scale))
        terms = np.c_[values - values.mean(), np.ones(len(values))]
        line = np.linalg.lstsq(terms[seen], self.c.people[seen])[0]
        return np.asarray(np.clip(terms @ line, *self.scale))
