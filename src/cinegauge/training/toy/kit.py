"""The toy's folder: takes with their true events, unseen scripts, a small Wan and its config."""

import logging
import shutil
from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path

import numpy as np
import torch
import transformers

from cinegauge.errors import InputError
from cinegauge.media.layout import is_shown
from cinegauge.script.writing import suite_text
from cinegauge.store.outputs import require_savable, save
from cinegauge.synthetic.discs import (
    ACTIONS,
    COLOURS,
    DURATION_S,
    SIDE,
    DiscTake,
    caption_of,
    draw_disc_take,
)
from cinegauge.synthetic.encoding import encode
from cinegauge.training.recipe import read_recipe
from cinegauge.training.toy.encoders import school_text_encoder, school_vae
from cinegauge.training.toy.parts import small_wan
from cinegauge.training.wan.recipe import WanRecipe

log = logging.getLogger(__name__)

CONFIG = Path(__file__).with_name("config.yaml")
WORDS = sorted({w for c in COLOURS for a in ACTIONS for w in caption_of(c, a)[:-1].split()})
_SIDE, _RATE = 3 * SIDE, 12
_SCHOOL_TAKES = 600
_SEEDS_APART = 10**7


def write_kit(folder: Path, takes: int, scripts: int, seed: int) -> None:
    require_savable(folder / CONFIG.name)
    if any(is_shown(entry.name) for entry in folder.glob("*")):
        raise InputError(f"{folder} is not empty. Choose another folder, or delete it.")
    # Out of sight until it is whole, so that a stopped command can be given again.
    shutil.rmtree(unfinished := folder / ".unfinished-toy", ignore_errors=True)
    _write(unfinished, takes, scripts, seed)
    for entry in sorted(unfinished.iterdir(), reverse=True):
        entry.rename(folder / entry.name)
    unfinished.rmdir()


def _write(folder: Path, takes: int, scripts: int, seed: int) -> None:
    first = seed * _SEEDS_APART
    seen = {f"take{n:04}": draw_disc_take(first + n) for n in range(takes)}
    unseen = {f"script{n:03}": draw_disc_take(first + n, held_out=True) for n in range(scripts)}
    log.info("Rendering %d takes.", takes + scripts)
    write_takes(seen, folder / "truth.jsonl", folder / "takes")
    write_takes(unseen, folder / "suite.jsonl", folder / "videos" / "rendered")

    school = [draw_disc_take(first + n) for n in range(_SCHOOL_TAKES)]
    torch.manual_seed(seed)
    wan = small_wan(WORDS)
    prompts = [" ".join(take.captions[:count]) for take in school for count in range(1, 5)]
    school_text_encoder(wan, prompts)
    school_vae(wan.vae, school, read_recipe(WanRecipe, CONFIG, {}))
    transformers.logging.disable_progress_bar()
    wan.save_pretrained(folder / "wan")
    shutil.copyfile(CONFIG, folder / CONFIG.name)


def write_takes(takes: Mapping[str, DiscTake], suite: Path, videos: Path) -> None:
    times_s = (np.arange(DURATION_S * _RATE) + 0.5) / _RATE
    for name, take in takes.items():
        pictures = take.pictures(_SIDE, times_s)
        encode(pictures, None, videos / f"{name}.mp4", (_SIDE, _SIDE), Fraction(_RATE))
    records = [{"id": name, "events": take.events()} for name, take in takes.items()]
    save(suite, suite_text(records, suite.suffix).encode())
