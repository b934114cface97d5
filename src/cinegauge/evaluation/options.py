"""The keywords that the public functions share, checked and turned into a request."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TypedDict

from pydantic import ValidationError

from cinegauge.errors import InputError, first_complaint
from cinegauge.evaluation.evaluate import Request
from cinegauge.evaluation.record import Settings
from cinegauge.judges import HostedOptions
from cinegauge.models.arithmetic import USUAL_ARITHMETIC, Arithmetic
from cinegauge.protocols.filmbench.grading import SoundPolicy
from cinegauge.runner import DEFAULT_TIMEOUT_S
from cinegauge.script import Language, Script, read_suite

PathText = str | PathLike[str]


class SuiteOptions(TypedDict, total=False):
    annotations: PathText | None
    draw: int | None
    seed: int
    language: Language | None


class Options(SuiteOptions, total=False):
    protocols: Sequence[str]
    metrics: Sequence[str]
    judge: str
    hosted: HostedOptions
    precision: Arithmetic
    no_sound: SoundPolicy
    equal_shares: bool
    backbones: Mapping[str, str]
    taxonomy: PathText | None
    filmops: PathText | None
    heads: Sequence[PathText]
    calibration: PathText | None
    download_references: bool
    timeout_s: float
    replace: bool


def scripts_of(suite: PathText, options: SuiteOptions, known: type = SuiteOptions) -> list[Script]:
    for unknown in options.keys() - known.__annotations__.keys():
        raise TypeError(f"There is no option {unknown!r}.")
    return read_suite(
        Path(suite),
        annotations=optional_path(options.get("annotations")),
        draw=options.get("draw"),
        seed=options.get("seed", 0),
        language=options.get("language"),
    )


def request_of(suite: PathText, videos: PathText, options: Options) -> Request:
    return Request(
        suite=Path(suite),
        settings=_settings(options),
        scripts=scripts_of(suite, options, Options),
        videos=Path(videos),
        hosted=options.get("hosted") or HostedOptions(),
        taxonomy=optional_path(options.get("taxonomy")),
        filmops=optional_path(options.get("filmops")),
        heads=paths_of(options.get("heads", ())),
        calibration=optional_path(options.get("calibration")),
        download_references=options.get("download_references", False),
        timeout_s=options.get("timeout_s", DEFAULT_TIMEOUT_S),
        replace=options.get("replace", False),
    )


def _settings(options: Options) -> Settings:
    try:
        return Settings(
            protocols=listed(options.get("protocols", ())),
            metrics=sorted(listed(options.get("metrics", ()))),
            judge=options.get("judge", "local"),
            precision=options.get("precision", USUAL_ARITHMETIC),
            no_sound=options.get("no_sound", "skip"),
            equal_shares=options.get("equal_shares", False),
            backbones=dict(options.get("backbones", {})),
        )
    except ValidationError as error:
        raise bad_option(error) from None


def bad_option(error: ValidationError) -> InputError:
    first = error.errors()[0]
    return InputError(f"{first['loc'][0]} is {first['input']!r}: {first_complaint(error)}.")


def require_seed(seed: int) -> None:
    if seed < 0:
        raise InputError(f"--seed must be 0 or more, not {seed}.")


def optional_path(path: PathText | None) -> Path | None:
    return Path(path) if path else None


def listed(names: Sequence[str]) -> list[str]:
    """Takes a list, or one comma-separated string."""
    each = names.split(",") if isinstance(names, str) else names
    return list(dict.fromkeys(filter(None, map(str.strip, each))))


def paths_of(paths: Sequence[PathText]) -> list[Path]:
    return list(map(Path, many(paths)))


def many(paths: Sequence[PathText]) -> Sequence[PathText]:
    """A lone string is a sequence too, of letters."""
    return [paths] if isinstance(paths, str | PathLike) else paths
