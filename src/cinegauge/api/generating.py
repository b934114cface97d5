"""Training MEV-Wan, and making videos with it or with plain Wan."""

import os
from pathlib import Path
from typing import Unpack

from pydantic import ValidationError

from cinegauge.errors import InputError
from cinegauge.evaluation.options import (
    PathText,
    SuiteOptions,
    bad_option,
    optional_path,
    scripts_of,
)
from cinegauge.media.layout import is_shown
from cinegauge.models.hub import Precision
from cinegauge.script import read_suite
from cinegauge.training import require_extra
from cinegauge.training.recipe import read_recipe
from cinegauge.training.record import Training
from cinegauge.training.wan.generation import Generation, Sampling
from cinegauge.training.wan.recipe import WAN, WanRecipe
from cinegauge.training.wan.takes import take_id, takes_of

USUAL = Sampling()


def train_mev_wan(
    source: PathText,
    videos: PathText | None = None,
    *,
    out: PathText,
    base: PathText = WAN,
    hold_out: PathText | None = None,
    config: PathText | None = None,
    replace: bool = False,
    **settings: object,
) -> Training:
    """`source` is a dataset folder or, with `videos`, MEV's annotations or a suite with times."""
    require_extra("train mev-wan")
    recipe = read_recipe(WanRecipe, optional_path(config), settings)
    found = takes_of(Path(source), optional_path(videos), recipe.split)
    held_out = set(map(take_id, read_suite(Path(hold_out)))) if hold_out else set()

    from cinegauge.training.wan.train import train_wan

    return train_wan(found, held_out, os.fspath(base), recipe, Path(out), replace)


def generate(
    suite: PathText,
    model: PathText,
    out: PathText,
    *,
    adapter: PathText | None = None,
    name: str | None = None,
    samples: int = 1,
    steps: int = USUAL.steps,
    guidance: float = USUAL.guidance,
    negative: str = USUAL.negative,
    frames: int | None = None,
    height: int | None = None,
    width: int | None = None,
    frame_rate: float | None = None,
    precision: Precision = USUAL.precision,
    batch_size: int = 1,
    replace: bool = False,
    **options: Unpack[SuiteOptions],
) -> Generation:
    """Writes `out/<name>/<script id>.mp4`. A script that cannot be filmed is in `failed`."""
    require_extra("generate")
    try:
        sampling = Sampling(
            seed=options.get("seed", USUAL.seed),
            steps=steps,
            guidance=guidance,
            negative=negative,
            frames=frames,
            height=height,
            width=width,
            frame_rate=frame_rate,
            precision=precision,
        )
    except ValidationError as error:
        raise bad_option(error) from None
    if min(samples, batch_size) < 1:
        raise InputError("samples and batch_size must be at least 1.")
    name = name or Path(adapter or model).resolve().name.removesuffix(".safetensors")
    if name != Path(name).name or not is_shown(name):
        raise InputError(f"The name {name!r} must be that of a plain folder.")
    scripts = scripts_of(suite, options)

    from cinegauge.training.wan.generate import generate_videos
    from cinegauge.training.wan.model import open_model

    opened = open_model(os.fspath(model), optional_path(adapter))
    folder = Path(out) / name
    return generate_videos(
        scripts, opened, sampling, folder, samples=samples, batch_size=batch_size, replace=replace
    )


def make_toy(out: PathText, *, takes: int = 300, scripts: int = 32, seed: int = 0) -> None:
    """Rendered takes, a suite of unseen scripts, and a small untrained Wan with its config."""
    require_extra("toy")
    if min(takes, scripts) < 1 or seed < 0:
        raise InputError("takes and scripts must be at least 1, and seed at least 0.")

    from cinegauge.training.toy.kit import write_kit

    write_kit(Path(out), takes, scripts, seed)
