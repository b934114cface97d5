"""Downloading the networks ahead of time."""

from collections.abc import Mapping

from cinegauge.judges import validate_spec
from cinegauge.models import hub
from cinegauge.operators.catalogue import load_operators
from cinegauge.protocols.quality.backbones import Backbones


def fetch_models(
    *, judge: str = "local", backbones: Mapping[str, str] | None = None
) -> list[hub.Checkpoint]:
    """Every network that the commands can need with this judge and these backbones.

    What is here already is held against its hashes, and what is missing or damaged is downloaded.
    """
    validate_spec(judge)
    chosen = Backbones.of(backbones or {})
    names = [
        *(hub.DINO, hub.SIGLIP, hub.DETR, hub.WHISPER),
        *(name for operator in load_operators().values() for name in operator.networks),
        *(chosen.subject, chosen.background, chosen.taste),
    ]
    if judge == "local" or judge.startswith("hf:"):
        names.append(judge.partition(":")[2] or hub.SMOLVLM)
    return [hub.verified(name) for name in dict.fromkeys(names)]
