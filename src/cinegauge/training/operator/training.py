"""From labelled frames to a folder with a head and its held-out figures."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import torch
from pydantic import JsonValue
from scipy.special import expit

from cinegauge.errors import InputError
from cinegauge.models import hub
from cinegauge.operators import catalogue
from cinegauge.operators.trained.head import (
    BUILT_IN,
    CARD,
    HEAD,
    REPORT,
    WEIGHTS,
    HeadCard,
    HeldOut,
)
from cinegauge.store.memo import digest, file_digest
from cinegauge.store.outputs import save
from cinegauge.training.checkpoints import save_tensors
from cinegauge.training.operator import account, cautions
from cinegauge.training.operator.assessment import Assessment, assess
from cinegauge.training.operator.bank import Bank, batch_loss
from cinegauge.training.operator.folds import split_by_film
from cinegauge.training.operator.frames import LabelledFrame, look_at, usable_frames
from cinegauge.training.operator.labelling import Labelling
from cinegauge.training.operator.outputs import outputs_of
from cinegauge.training.operator.recipe import OperatorRecipe
from cinegauge.training.operator.tuning import Tuned, Tuner
from cinegauge.training.record import Training
from cinegauge.training.trainer import Trainer, open_trainer


def train_head(labelling: Labelling, out: Path, recipe: OperatorRecipe, replace: bool) -> Training:
    with open_trainer(out, "operator", recipe, replace) as trainer:
        backbone = hub.checkpoint(recipe.backbone)
        frames, failed = _frames(trainer, labelling, recipe)
        outputs = outputs_of(labelling, [frame.labels for frame in frames])
        split = split_by_film(frames, outputs.truth, recipe.folds, recipe.seed)
        features = np.stack([frame.seen.features for frame in frames])
        bank = Bank(features, outputs, split, recipe.penalties)
        labelled = [(frame.seen.digest, sorted(frame.labels)) for frame in frames]
        inputs = {
            "backbone": backbone.identity,
            "field": labelling.field,
            "labelled frames": digest(labelled, labelling.multi_label, split.films.tolist()),
        }
        trainer.fit(bank, batch_loss, len(frames), inputs, failed)
        tuner = Tuner(bank, features, outputs, split)
        return trainer.finish(_Conclusion(out, recipe, labelling.field, frames, tuner))


def _frames(
    trainer: Trainer, labelling: Labelling, recipe: OperatorRecipe
) -> tuple[list[LabelledFrame], dict[str, str]]:
    built_in = catalogue.BUILT_IN.get(labelling.field) if recipe.compare else None
    catalogue.fetch_networks([built_in] if built_in else [])
    files = list(dict.fromkeys(entry.file for entry in labelling.entries))
    seen = trainer.shared_out(partial(look_at, labelling.field, recipe.backbone, built_in), files)
    frames, failed = usable_frames(labelling, dict(zip(files, seen, strict=True)))
    if not frames:
        raise InputError(
            f"No frame of {labelling.source} can be used. The first: {next(iter(failed.values()))}"
        )
    return frames, failed


@dataclass(frozen=True)
class _Conclusion:
    folder: Path
    recipe: OperatorRecipe
    field: str
    frames: Sequence[LabelledFrame]
    tuner: Tuner

    def __call__(self) -> dict[str, JsonValue]:
        split, said = self.tuner.split, {HEAD: self.tuner.held_out()}
        if self.frames[0].seen.built_in:
            said[BUILT_IN] = [frame.seen.built_in for frame in self.frames]
        figures = assess(self.tuner.outputs, said, split.films, self.recipe.seed)
        head = self.tuner.tuned()
        layer = {"weight": head.weight, "bias": head.bias}
        save_tensors(self.folder / WEIGHTS, {n: torch.tensor(v).float() for n, v in layer.items()})
        card = self._card(head, figures)
        texts = account.tables(figures, self.frames, split, said) | {
            CARD: card.model_dump_json(indent=1) + "\n",
            REPORT: account.report_text(card, figures, split.count),
        }
        for name, text in texts.items():
            save(self.folder / name, text.encode(errors="backslashreplace"))
        return {
            "head": card.id,
            **card.model_dump(
                mode="json", include={"field", "multi_label", "labels", "thresholds"}
            ),
            "penalty": self.recipe.penalties[head.penalty],
            "folds": split.count,
            **card.held_out.model_dump(mode="json"),
            **figures.model_dump(mode="json"),
        }

    def _card(self, head: Tuned, figures: Assessment) -> HeadCard:
        outputs, split, name = self.tuner.outputs, self.tuner.split, self.recipe.backbone
        backbone = hub.checkpoint(name)
        return HeadCard(
            field=self.field,
            multi_label=outputs.multi_label,
            labels=outputs.labels,
            thresholds=expit(head.thresholds).tolist(),
            unlearnt=cautions.unlearnt_labels(outputs, figures),
            backbone=str(backbone.folder) if Path(name).is_dir() else name,
            revision=backbone.revision,
            weights_sha256=file_digest(self.folder / WEIGHTS),
            held_out=HeldOut(
                frames=len(self.frames),
                films=split.films.max() + 1,
                by_film=all(frame.films for frame in self.frames),
                macro_f1=figures.macro_f1,
                cautions=[
                    *cautions.on_figures(self.field, figures),
                    *cautions.on_split(self.frames, split),
                    *cautions.on_labels(self.field, outputs, figures),
                ],
            ),
        )
