"""People, animals and objects in a picture, from DETR."""

from functools import cache
from typing import Any

import torch
import transformers
from PIL.Image import Image

from cinegauge.models.hub import Checkpoint
from cinegauge.models.loading import load

# Half of DETR's usual size: the subjects of a shot are large, and this is four times faster.
_SIZE = {"shortest_edge": 400, "longest_edge": 720}

Detection = tuple[str, float, tuple[float, float, float, float]]


@cache
def _detector(source: Checkpoint) -> tuple[Any, Any]:
    return load(transformers.AutoModelForObjectDetection, source)


@torch.inference_mode()
def detect(source: Checkpoint, picture: Image, min_confidence: float) -> list[Detection]:
    """COCO label, confidence and (left, top, right, bottom) as shares of the picture."""
    network, processor = _detector(source)
    inputs = processor(images=picture, size=_SIZE, return_tensors="pt").to(network.device)
    (found,) = processor.post_process_object_detection(network(**inputs), threshold=min_confidence)
    labels = [network.config.id2label[label] for label in found["labels"].tolist()]
    boxes = [tuple(box) for box in found["boxes"].clamp(0, 1).tolist()]
    return list(zip(labels, found["scores"].tolist(), boxes, strict=True))
