"""`generate`: a video for each script of events, in the layout that `eval` reads."""

import logging
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from cinegauge.errors import InputError
from cinegauge.models.loading import best_device
from cinegauge.protocols.mev.timeline import regions
from cinegauge.script import Script
from cinegauge.store.memo import digest, file_digest
from cinegauge.store.outputs import held, require_savable
from cinegauge.synthetic.encoding import encode, exact_rate
from cinegauge.training.wan.adapter import adapted
from cinegauge.training.wan.cues import Prompter, Wording, unprompted
from cinegauge.training.wan.encodings import Encodings
from cinegauge.training.wan.generation import RECORD, Generation, Made, Sampling, earlier_generation
from cinegauge.training.wan.model import Model
from cinegauge.training.wan.recipe import WanRecipe
from cinegauge.training.wan.sampling import Sampler
from cinegauge.training.wan.takes import take_id, timing_fault

log = logging.getLogger(__name__)

_OUTDATED = ".outdated"
_OF_THE_VIDEO = ("frames", "height", "width", "frame_rate", "precision")


class _Order(NamedTuple):
    file: str
    wording: Wording
    seed: int
    made: Made


def generate_videos(
    scripts: Sequence[Script],
    model: Model,
    sampling: Sampling,
    folder: Path,
    *,
    samples: int,
    batch_size: int,
    replace: bool,
) -> Generation:
    given = sampling.model_dump(include=set(_OF_THE_VIDEO), exclude_none=True)
    recipe = model.recipe.model_copy(update=given)
    model.base.require_shape(recipe.frames, recipe.height, recipe.width)
    record = Generation(
        folder=folder,
        base=model.base.name,
        base_identity=model.base.identity,
        adapter_sha256=file_digest(model.adapter[0]) if model.adapter else None,
        sampling=sampling.model_copy(update=recipe.model_dump(include=set(_OF_THE_VIDEO))),
        failed={s.id: fault for s in scripts if (fault := _fault(s, recipe))},
    )
    usable = [script for script in scripts if script.id not in record.failed]
    if not usable:
        raise InputError(f"Nothing can be generated. {next(iter(record.failed.values()))}")
    orders = _orders(usable, {script.id for script in scripts}, samples, sampling.seed)
    _warn(usable, model)
    require_savable(folder / RECORD)
    with held(folder):
        alike, unlike = _earlier_videos(record, replace)
        kept = _still_true(alike, orders, record.failed.keys())
        due = [o for o in orders if replace or not (o.file in kept and (folder / o.file).exists())]
        sampler = _sampler(model, recipe, sampling, [o.wording for o in due]) if due else None
        # Only now that the model has loaded is anything given up.
        _set_aside(folder, {n: made for n, made in alike.items() if n not in kept})
        for name in (*unlike, *(order.file for order in due)):
            (folder / Path(name).name).unlink(missing_ok=True)
        record.videos = kept | {order.file: order.made for order in due}
        record.save()
        if sampler:
            _shoot(sampler, due, batch_size, folder)
    return record


def _fault(script: Script, recipe: WanRecipe) -> str | None:
    if not script.events:
        return f"The script {script.id!r} has no events."
    if script.id.startswith("."):
        return f"The id {script.id!r} would name a hidden file."
    fault = timing_fault(script.events) if recipe.has_branch else None
    return fault and f"In the script {script.id!r}, {fault}, and MEV-Wan shows one at a time."


def _orders(scripts: Sequence[Script], ids: set[str], samples: int, seed: int) -> list[_Order]:
    """A video's noise follows from its script's id, so it is the same in any suite and model."""
    orders = []
    for script in scripts:
        wording = Wording(script.story, [e.text for e in script.events], regions(script.events))
        made = Made(script=script.id, wording=digest(wording)[:16])
        for sample in range(samples):
            name = f"{script.id}-{sample}" if sample else script.id
            if sample and name in ids:
                raise InputError(
                    f"Sample {sample} of {script.id!r} would be taken for the script {name!r}. "
                    "Change one id."
                )
            noise = int(digest(seed, script.id, sample)[:15], 16)
            orders.append(_Order(f"{name}.mp4", wording, noise, made))
    return orders


def _warn(scripts: Sequence[Script], model: Model) -> None:
    untimed = [s for s in scripts if len(s.events) > 1 and s.events[0].start_s is None]
    if untimed and model.recipe.has_branch:
        log.warning(
            "Scripts whose events have no times, and get equal shares: %d. "
            "MEV's records get theirs from --annotations.",
            len(untimed),
        )
    trained_on = set(model.adapter[1].takes if model.adapter else ())
    if seen := [script.id for script in scripts if take_id(script) in trained_on]:
        log.warning(
            "The model was trained on the takes of %d of these %d scripts, such as %r, "
            "so their scores will flatter it.",
            *(len(seen), len(scripts), seen[0]),
        )


def _earlier_videos(record: Generation, replace: bool) -> tuple[dict[str, Made], list[str]]:
    """Those that were made in the same way, and the names of those that must go."""
    if (earlier := earlier_generation(record.folder)) is None:
        return {}, []
    if not (differences := record.differences(earlier)):
        return earlier.videos, []
    if not replace:
        raise InputError(
            f"{record.folder} was generated differently: {'; '.join(differences)}. Give a new "
            f"--name, or add --replace to delete its videos ({len(earlier.videos)})."
        )
    return {}, list(earlier.videos)


def _set_aside(folder: Path, videos: dict[str, Made]) -> None:
    """Each took minutes, and the change may be a slip, such as a forgotten --annotations."""
    for name, made in videos.items():
        if (path := folder / Path(name).name).exists():
            (folder / _OUTDATED).mkdir(exist_ok=True)
            path.replace(folder / _OUTDATED / f"{path.stem}.{digest(made)[:8]}.mp4")
    if videos:
        log.warning(
            "Videos whose scripts have changed: %d. They are moved to %s.",
            *(len(videos), folder / _OUTDATED),
        )


def _still_true(
    videos: dict[str, Made], orders: Sequence[_Order], failed: Collection[str]
) -> dict[str, Made]:
    """Not those of a script that has changed since, which `eval` would take for the new one's."""
    now = {order.made.script: order.made for order in orders} | dict.fromkeys(failed)
    return {name: made for name, made in videos.items() if now.get(made.script, made) == made}


def _sampler(
    model: Model, recipe: WanRecipe, sampling: Sampling, wordings: Sequence[Wording]
) -> Sampler:
    base, device = model.base, best_device()
    wordings = [*wordings, unprompted(sampling.negative)]
    embedding = Encodings(base, recipe, device).embedder(wordings)
    wan = base.network("transformer", recipe.precision)
    transformer = adapted(wan, *model.adapter) if model.adapter else wan
    vae = base.network("vae", "float32")
    pipeline = base.pipeline(transformer=transformer.to(device), vae=vae.to(device))
    prompter = Prompter(recipe, base.stride, embedding, device)
    return Sampler(pipeline, prompter, sampling.steps, sampling.guidance, sampling.negative)


def _shoot(sampler: Sampler, orders: Sequence[_Order], batch_size: int, folder: Path) -> None:
    recipe = sampler.prompter.recipe
    size, rate = (recipe.width, recipe.height), exact_rate(recipe.frame_rate)
    for start in range(0, len(orders), batch_size):
        batch = orders[start : start + batch_size]
        videos = sampler([order.wording for order in batch], [order.seed for order in batch])
        for order, pictures in zip(batch, videos, strict=True):
            encode(pictures, None, folder / order.file, size, rate)
        log.info("Generated %d of %d videos.", start + len(batch), len(orders))
