"""A trained head as an operator."""

import logging
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
import scipy
from pydantic import JsonValue

from cinegauge.errors import InputError
from cinegauge.models import hub
from cinegauge.operators import embeddings
from cinegauge.operators.embeddings import Vectors
from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.picture import Picture
from cinegauge.operators.repeats import is_blank
from cinegauge.operators.scale import SCALES
from cinegauge.operators.scenery import scenes
from cinegauge.operators.trained.head import FIELDS, Head, HeadCard, labels_of, read_head
from cinegauge.operators.viewing import Excerpt
from cinegauge.store.memo import Memo

log = logging.getLogger(__name__)

VERSION = 1
_OF_A_SCENE = ("scale", "angle", "composition")  # A flat field of red still has a colour.


def open_heads(folders: Sequence[Path], any_field: bool = False) -> list[Head]:
    """Without `any_field`, each must stand in for a built-in operator."""
    heads = {folder: read_head(folder) for folder in folders}
    owners: dict[str, Path] = {}
    for folder, head in heads.items():
        field = head.card.field
        if owners.setdefault(field, folder) != folder:
            raise InputError(f"{owners[field]} and {folder} are both heads for {field}. Give one.")
        if field not in FIELDS and not any_field:
            raise InputError(
                f"{folder} is a head for {field!r}, which no script can ask for, so only "
                f"`inspect` takes it. Here a head stands in for one of: {', '.join(FIELDS)}."
            )
    for folder, head in heads.items():
        _require_backbone(folder, head.card)
        for caution in head.card.held_out.cautions:
            log.warning("%s: %s", folder, caution)
    return list(heads.values())


def _require_backbone(folder: Path, card: HeadCard) -> None:
    if (here := hub.checkpoint(card.backbone).revision) != card.revision:
        raise InputError(
            f"{folder} was fitted to {card.backbone} at revision {card.revision}, and the copy "
            f"here is {here}. Train it again, with --replace."
        )


def operator_of(head: Head) -> Operator:
    card = head.card
    return Operator(
        card.field,
        partial(_measure, head),
        f"trained head {card.id}",
        str(VERSION),
        (card.backbone,),
        blind_spot=partial(_blind_spot, card),
    )


def pictures_for(field: str, excerpt: Excerpt) -> list[Picture]:
    """Those that a head is shown, in training and in use. It would label a blank one too."""
    if field in _OF_A_SCENE:
        return scenes(excerpt)
    return [frame.picture for frame in excerpt.frames if not is_blank(excerpt.memo, [frame])]


def _measure(head: Head, excerpt: Excerpt) -> Finding:
    if not (pictures := pictures_for(head.card.field, excerpt)):
        return Finding.unknown("the picture is blank")
    key = ("trained head", VERSION, embeddings.VERSION, head.card.id, [p.digest for p in pictures])
    return excerpt.memo.recall(key, Finding, partial(_read, head, excerpt.memo, pictures))


def _read(head: Head, memo: Memo, pictures: list[Picture]) -> Finding:
    card = head.card
    as_fitted = memo.using("float32")
    logits = head.logits(embeddings.features(as_fitted, pictures, card.backbone))
    finding = _several(card, logits) if card.multi_label else _one(card, logits)
    finding.summary = f"by the trained head {card.id}"
    if set(labels_of(card.field)) - set(card.taught):
        # A judge is told this finding, and must not take it for a choice among all labels.
        finding.summary += f", which knows only {', '.join(card.taught)}"
    return finding


def _one(card: HeadCard, logits: Vectors) -> Finding:
    chances = scipy.special.softmax(logits.mean(axis=0)).round(3)
    label, *alternatives = card.labels[int(logits.mean(axis=0).argmax())]
    measured: dict[str, JsonValue] = {}
    if card.field == "scale":
        seen = (each for output in logits.argmax(axis=1) for each in card.labels[output])
        measured["steps"] = [SCALES.index(each) for each in seen]
    return Finding(
        labels=[label],
        confidence=float(chances.max()),
        measured=measured,
        support={
            each: max(c for output, c in zip(card.labels, chances, strict=True) if each in output)
            for each in card.taught
        },
        alternatives=alternatives,
    )


def _several(card: HeadCard, logits: Vectors) -> Finding:
    """Support is a half at each label's threshold, as it is for the built-in operators."""
    margins = logits.mean(axis=0) - scipy.special.logit(card.thresholds)
    support = dict(zip(card.taught, scipy.special.expit(margins).round(3).tolist(), strict=True))
    labels = [card.taught[output] for output in np.argsort(-margins) if margins[output] >= 0]
    if not labels:
        return Finding.unknown("").model_copy(update={"support": support})
    return Finding(labels=labels, confidence=support[labels[0]], support=support)


def _blind_spot(card: HeadCard, asked: Sequence[str]) -> str | None:
    if untaught := [label for label in asked if label not in card.taught]:
        return f"the trained head does not know the label; {', '.join(untaught)}"
    if unlearnt := [label for label in asked if label in card.unlearnt]:
        return f"the trained head finds the label no better than guessing; {', '.join(unlearnt)}"
    # Of two scales or two heights either will do. Other labels must all be found.
    together = card.field in ("composition", "color") or "dutch" in asked
    if len(asked) > 1 and together and not card.multi_label:
        return "the trained head gives one label, and the script asks for several"
    return None
