"""MEV-Wan's ablation on the toy: the global prompt alone, equal slices, and true boundaries.

    python benchmarks/ablation.py WORK [--takes 1500] [--scripts 48] [--samples 3]

Each starts from the same random weights, and sees the same frames and noise. A fourth variant adds
the branch to the finished first, and learns nothing else, as one would with a real Wan.
A stopped run resumes, with the takes and scripts that it began with.
"""

import argparse
import json
import logging
import shutil
from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import partial
from pathlib import Path

import numpy as np
import torch

import cinegauge
from cinegauge.store.memo import Memo
from cinegauge.synthetic.discs import DURATION_S, draw_disc_take
from cinegauge.synthetic.encoding import encode
from cinegauge.training.recipe import read_recipe
from cinegauge.training.toy.kit import write_takes
from cinegauge.training.wan.adapter import adapted
from cinegauge.training.wan.base import open_base
from cinegauge.training.wan.frames import FramesJob
from cinegauge.training.wan.model import open_model
from cinegauge.training.wan.recipe import WanRecipe
from cinegauge.training.wan.takes import takes_of

VARIANTS = {
    "global": {"timing": "global"},
    "equal": {"timing": "equal"},
    "events": {"timing": "events"},
    "branch": {"timing": "events", "learn": "branch"},
}
MODELS = ("global", "equal-untimed", "equal", "events", "branch")
METRICS = ("eea", "eoa", "tga", "btc")


def write_controls(toy, videos):
    """Rendered films: with another script's actions, with the times ignored, and as asked."""
    names = [script.id for script in cinegauge.read_suite(toy / "suite.jsonl")]
    takes = [draw_disc_take(n, held_out=True) for n in range(len(names))]
    others = [replace(takes[n - 1], colour=take.colour) for n, take in enumerate(takes)]
    even = [replace(t, edges_s=np.linspace(0, DURATION_S, len(t.edges_s))) for t in takes]
    for model, own in {"other-actions": others, "equal-times": even, "rendered": takes}.items():
        write_takes(dict(zip(names, own, strict=True)), toy / f"{model}.jsonl", videos / model)


def write_reconstructions(toy, videos):
    """The true films, as well as the VAE can show them."""
    recipe = read_recipe(WanRecipe, toy / "config.yaml", {})
    vae = open_base(str(toy / "wan")).network("vae", "float32")
    size, rate = (recipe.width, recipe.height), Fraction(recipe.frame_rate)
    for name, take in takes_of(toy / "suite.jsonl", toy / "videos" / "rendered", "all"):
        job = FramesJob(take.pieces, recipe.frames, recipe.height, recipe.width)
        film = torch.from_numpy(job(Memo({}, lambda _: None))).permute(3, 0, 1, 2)[None] / 127.5 - 1
        with torch.no_grad():
            seen = vae(film).sample[0].permute(1, 2, 3, 0)
        pictures = ((seen + 1) * 127.5).round().byte().numpy()
        encode(pictures, None, videos / "vae" / f"{name}.mp4", size, rate)


def as_base(training):
    """A trained model with no branch, saved as a Wan of its own."""
    model, folder = open_model(str(training), None), training.with_name(f"{training.name}-wan")
    shutil.copytree(model.base.folder, folder, dirs_exist_ok=True)
    wan = adapted(model.base.network("transformer", "float32"), *model.adapter)
    wan.register_to_config(_name_or_path="")
    wan.save_pretrained(folder / "transformer")
    return folder


def without_times(suite, out):
    scripts = cinegauge.read_suite(suite)
    records = [{"id": s.id, "events": [{"text": e.text} for e in s.events]} for s in scripts]
    out.write_text(json.dumps(records))
    return out


def by_sample(run):
    values = defaultdict(lambda: defaultdict(list))
    for film in run.films:
        for verdict in (v for v in film.verdicts if v.part is None and v.value is not None):
            values[film.model, verdict.metric][film.sample].append(verdict.value)
    return {key: [np.mean(own) for own in samples.values()] for key, samples in values.items()}


def report(run, trainings):
    rows, seeds = {(r.model, r.metric): r for r in cinegauge.leaderboard(run)}, by_sample(run)
    print(f"| | {' | '.join(METRICS)} |\n|{'---|' * (len(METRICS) + 1)}")
    for model in (*MODELS, "other-actions", "equal-times", "vae", "rendered"):
        own = [rows[model, metric] for metric in METRICS]
        cells = (f"{r.mean:.2f} ({r.low:.2f} to {r.high:.2f})" for r in own)
        print(f"| {model} | {' | '.join(cells)} |")
    for model, training in trainings.items():
        spread = max(np.ptp(seeds[model, metric]) for metric in METRICS)
        print(f"{model}: {training.seconds:.0f} s of training; seeds differ by up to {spread:.3f}")
    for gap in (g for g in cinegauge.gaps(run) if {g.model, g.rival} <= set(MODELS)):
        ends = f"({gap.low:+.2f} to {gap.high:+.2f})"
        print(f"{gap.metric}: {gap.model} less {gap.rival} is {gap.gap:+.2f} {ends}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--takes", type=int, default=1500)
    parser.add_argument("--scripts", type=int, default=48)
    parser.add_argument("--samples", type=int, default=3)
    given = parser.parse_args()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("cinegauge.training").setLevel(logging.INFO)

    toy, videos, trainings = given.work / "toy", given.work / "videos", {}
    if not (toy / "config.yaml").exists():
        cinegauge.make_toy(toy, takes=given.takes, scripts=given.scripts)
    generate = partial(
        cinegauge.generate, samples=given.samples, steps=20, guidance=2, batch_size=48
    )
    for name, settings in VARIANTS.items():
        base = as_base(given.work / "global") if name == "branch" else toy / "wan"
        trainings[name] = cinegauge.train_mev_wan(
            *(toy / "truth.jsonl", toy / "takes"),
            out=given.work / name,
            base=base,
            config=toy / "config.yaml",
            **settings,
        )
        generate(toy / "suite.jsonl", given.work / name, videos)
    # It has only ever seen equal slices, so it is tried on those too.
    untimed = without_times(toy / "suite.jsonl", given.work / "untimed.json")
    generate(untimed, given.work / "equal", videos, name="equal-untimed")
    write_controls(toy, videos)
    write_reconstructions(toy, videos)
    run = cinegauge.evaluate(toy / "suite.jsonl", videos, given.work / "run", judge="toy")
    report(run, trainings)


if __name__ == "__main__":
    main()
