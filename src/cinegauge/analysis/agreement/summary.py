"""From scores and ratings to a record for each metric."""

import logging
from collections.abc import Mapping, Sequence
from pathlib import Path

from cinegauge.analysis.agreement import figures
from cinegauge.analysis.agreement.calibrating import Scale, calibrate, why_no_curve
from cinegauge.analysis.agreement.caveats import caveats
from cinegauge.analysis.agreement.ceiling import rater_figures
from cinegauge.analysis.agreement.comparison import Comparison
from cinegauge.analysis.agreement.hierarchy import derived
from cinegauge.analysis.agreement.matching import match
from cinegauge.analysis.agreement.ratings import Rating
from cinegauge.analysis.agreement.records import Agreement, facts_of, fields_of
from cinegauge.analysis.agreement.scores import Scoresheet
from cinegauge.errors import InputError
from cinegauge.evaluation.calibration import RatingCalibration, write_calibration

log = logging.getLogger(__name__)


def compared(
    sheet: Scoresheet, ratings: Sequence[Rating], renamed: Mapping[str, str] | None = None
) -> list[Comparison]:
    rated = match(sheet, ratings, renamed or {})
    return [*rated, *derived(rated, sheet.taxonomy)]


def agreement(c: Comparison, sheet: Scoresheet, seed: int = 0) -> Agreement:
    top = sheet.top(c.protocol)
    found, pairs = figures.within_figures(c, seed)
    found |= figures.model_figures(c, seed) | figures.clip_figures(c, seed)
    found |= figures.blind_figures(c, seed) | figures.yes_or_no_figures(c, top, seed)
    found |= rater_figures(c, seed, c.machine)
    return Agreement(
        **facts_of(c),
        **fields_of(found),
        kind=c.kind,
        derived=c.derived,
        reading=c.reading,
        models=int(c.models.max()) + 1,
        pairs=pairs,
        unmatched=dict(c.unmatched.most_common()),
        notes=[*c.notes, *caveats(c, found, top)],
    )


def calibrated_agreements(
    comparisons: Sequence[Comparison], sheet: Scoresheet, out: Path, scale: Scale | None, seed: int
) -> list[Agreement]:
    """Each with its gain. The curves that gain are saved in `out`."""
    if all(map(why_no_curve, comparisons)):
        lines = (f"  {c.metric}: {why_no_curve(c)}" for c in comparisons)
        raise InputError("\n".join(["No metric can be calibrated.", *lines]))
    records, curves = [], []
    for c in comparisons:
        record = agreement(c, sheet, seed)
        if why := why_no_curve(c):
            records.append(
                record.model_copy(update={"notes": [*record.notes, f"No curve: {why}."]})
            )
            continue
        curve, gain = calibrate(c, sheet, scale, seed)
        records.append(record.model_copy(update={"calibration": gain}))
        curves += [curve] * gain.saved
    if curves:
        write_calibration(out, RatingCalibration(fitted_under=sheet.setup, curves=curves))
    _tell(len(curves), sheet, out)
    return records


def _tell(curves: int, sheet: Scoresheet, out: Path) -> None:
    if sheet.setup and sheet.setup.settings.calibration:
        log.warning("%s is calibrated already, so the gain is over that calibration.", sheet.source)
    if not curves:
        log.warning("No curve gains on held-out scripts, so nothing is written to %s.", out)
    elif sheet.setup is None:
        log.warning("Wrote %s. For `eval --calibration`, fit to a run's folder, not a CSV.", out)
    else:
        log.info("Wrote %s. `cinegauge eval --calibration %s` applies it.", out, out)
