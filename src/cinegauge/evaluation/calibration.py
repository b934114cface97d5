"""The file of curves that `agree --calibrate` saves and `eval --calibration` applies."""

import json
import logging
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from cinegauge.errors import InputError, first_fault
from cinegauge.evaluation.curves import RatingCurve, lowest_value
from cinegauge.evaluation.record import FREE_TO_CHANGE, Header, Setup
from cinegauge.protocols.filmbench.taxonomy import PROTOCOL
from cinegauge.store.memo import digest
from cinegauge.store.outputs import require_savable, save

log = logging.getLogger(__name__)

FORMAT = 1
_MARK = "calibration_format"
_AGAIN = "Fit one with `cinegauge agree RUN RATINGS --calibrate FILE`"


class RatingCalibration(BaseModel):
    calibration_format: int = FORMAT
    fitted_under: Setup | None
    """None for readings from a CSV, which does not say what measured them."""
    curves: list[RatingCurve] = Field(min_length=1)


def name_of(curves: list[RatingCurve]) -> str:
    """What tells two calibrations apart in a run's settings."""
    return digest(curves)[:16] if curves else ""


def require_replaceable(path: Path) -> None:
    """A slip of the arguments must not write over the ratings."""
    require_savable(path)
    if path.is_file() and path.stat().st_size and f'"{_MARK}"'.encode() not in path.read_bytes():
        raise InputError(f"{path} is not a calibration, and would be overwritten.")


def write_calibration(path: Path, calibration: RatingCalibration) -> None:
    save(path, f"{calibration.model_dump_json(indent=2)}\n".encode())


def read_calibration(path: Path) -> RatingCalibration:
    try:
        found = json.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except ValueError:
        found = None
    if not isinstance(found, dict) or _MARK not in found:
        raise InputError(f"{path} is not a calibration. {_AGAIN}.")
    if found[_MARK] != FORMAT:
        raise InputError(
            f"{path} is a calibration of format {found[_MARK]}, and this release reads {FORMAT}."
        )
    try:
        return RatingCalibration.model_validate(found)
    except ValidationError as error:
        raise InputError(f"{path} is damaged: {first_fault(error)}.") from None


def curves_for(header: Header, calibration: RatingCalibration, path: Path) -> list[RatingCurve]:
    """Those of a run's metrics. A curve means nothing for readings that were made another way."""
    _require_same_readings(calibration.fitted_under, header.setup, path)
    tops = {card.protocol: card.top for card in header.cards}
    curves = [c for c in calibration.curves if header.applying(c.protocol)[c.metric]]
    if not curves:
        names = ", ".join(dict.fromkeys(curve.name for curve in calibration.curves))
        raise InputError(f"{path} calibrates {names}, and this run scores none of that.")
    for curve in curves:
        lowest, top = lowest_value(curve.protocol, curve.metric), tops[curve.protocol]
        if curve.protocol == PROTOCOL and curve.metric in header.taxonomy.headline:
            raise InputError(f"{path} is damaged: {curve.name} is a mean, and takes no curve.")
        if curve.knots[0][1] < lowest or curve.knots[-1][1] > top:
            raise InputError(f"{path} is damaged: {curve.name} leaves {lowest:g} to {top:g}.")
    return curves


def _require_same_readings(then: Setup | None, now: Setup, path: Path) -> None:
    if then is None:
        raise InputError(
            f"{path} was fitted to a CSV, which does not say what measured it. {_AGAIN}."
        )
    changes = then.differences(now)
    release = changes.pop("package_version", None)
    if obstacles := [change for name, change in changes.items() if name not in FREE_TO_CHANGE]:
        raise InputError(
            f"{path} was fitted to readings that were made another way ({'; '.join(obstacles)}). "
            f"{_AGAIN}, from a run with these settings."
        )
    if release:
        log.warning("%s was fitted under another release (%s).", path, release)
