"""`train mev-wan`: takes are encoded once, and the transformer then learns from the encodings."""

import logging
from collections.abc import Collection
from itertools import pairwise
from pathlib import Path
from statistics import median

from pydantic import JsonValue

from cinegauge.errors import InputError
from cinegauge.runner import Failure
from cinegauge.stats.segmentation import equal_slices
from cinegauge.store.memo import digest
from cinegauge.training.record import Training
from cinegauge.training.trainer import open_trainer
from cinegauge.training.wan import adapter
from cinegauge.training.wan.base import open_base
from cinegauge.training.wan.cues import Prompter, Wording, unprompted
from cinegauge.training.wan.encodings import Encodings
from cinegauge.training.wan.flow import FlowLoss
from cinegauge.training.wan.frames import allot
from cinegauge.training.wan.recipe import WanRecipe
from cinegauge.training.wan.takes import Found, LongTake
from cinegauge.training.wan.transformer import MevWan, openings

log = logging.getLogger(__name__)


def train_wan(
    found: Found,
    held_out: Collection[str],
    base_name: str,
    recipe: WanRecipe,
    out: Path,
    replace: bool,
) -> Training:
    every = list(found)
    listed = [(name, take) for name, take in every if name not in held_out]
    if held_out:
        log.info("Held out: %d of %d takes.", len(every) - len(listed), len(every))
    failed = {name: take for name, take in listed if isinstance(take, str)}
    takes = _require_some([take for _, take in listed if isinstance(take, LongTake)], failed)
    with open_trainer(out, "mev-wan", recipe, replace) as trainer:
        base = open_base(base_name)
        base.require_shape(recipe.frames, recipe.height, recipe.width)
        encodings = Encodings(base, recipe, trainer.device)
        encoded = list(zip(takes, trainer.shared_out(encodings.latent_keys, takes), strict=True))
        failed |= {take.id: key.reason for take, key in encoded if isinstance(key, Failure)}
        takes = _require_some([take for take, key in encoded if isinstance(key, str)], failed)
        latents = [key for _, key in encoded if isinstance(key, str)]
        wordings = [wording_of(take, recipe) for take in takes]
        embedding = encodings.embedder([*wordings, unprompted()], trainer.shared_out)

        frozen = recipe.precision if recipe.learn == "branch" else "float32"
        network = adapter.prepared(base.network("transformer", frozen), recipe)
        for weight in (weight for weight in network.parameters() if weight.requires_grad):
            weight.data = weight.data.float()
        if recipe.gradient_checkpointing:
            network.enable_gradient_checkpointing()
        prompter = Prompter(recipe, base.stride, embedding, trainer.device)
        loss = FlowLoss(
            wordings, lambda n: encodings[latents[n]], prompter, recipe.shift or base.shift
        )
        inputs = {"base model": base.identity, "data": digest(latents, wordings)[:16]}
        trainer.fit(network, loss, len(takes), inputs, failed)

        def conclude() -> dict[str, JsonValue]:
            ids = [take.id for take in takes]
            card = adapter.Card(
                base=base.name, base_identity=base.identity, recipe=recipe, takes=ids
            )
            # Videos are known by the hash of this file, and a repeat must not disown them.
            if not (trainer.is_repeat and (out / adapter.FILE).exists()):
                adapter.save_adapter(out / adapter.FILE, network, card)
            gates = openings(network) if isinstance(network, MevWan) else []
            return {"base": base.name, "gates": [*gates], **_squeeze(takes, recipe, base.stride)}

        return trainer.finish(conclude)


def wording_of(take: LongTake, recipe: WanRecipe) -> Wording:
    """With equal slices the frames stay as they are, and only what is said of them changes."""
    spans = list(pairwise(edge / recipe.frames for edge in allot(take.pieces, recipe.frames)))
    if recipe.timing == "equal":
        spans = equal_slices(0.0, 1.0, len(spans))
    return Wording(take.story, [piece.caption for piece in take.pieces], spans)


def _require_some(takes: list[LongTake], failed: dict[str, str]) -> list[LongTake]:
    if not takes:
        cause = next(iter(failed.values()), "All were rejected or held out.")
        raise InputError(f"There is no take to learn from. {cause}")
    return takes


def _squeeze(takes: list[LongTake], recipe: WanRecipe, stride: int) -> dict[str, JsonValue]:
    """What is lost by fitting every take into the same number of frames."""
    lengths_s = [sum(piece.end_s - piece.start_s for piece in take.pieces) for take in takes]
    counts = [b - a for take in takes for a, b in pairwise(allot(take.pieces, recipe.frames))]
    return {
        "events": len(counts),
        "events_under_a_latent_frame": sum(count < stride for count in counts),
        "median_speed_up": round(median(lengths_s) * recipe.frame_rate / recipe.frames, 2),
    }
