"""People, animals and objects in a picture, from DETR."""

from functools import cache
from itertools import pairwise
from typing import Any

import torch
import transformers
from PIL.Image import Image
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_weights
from transformers.models.detr.modeling_detr import DetrFrozenBatchNorm2d

from cinegauge.models.hub import Checkpoint
from cinegauge.models.loading import load

# Half of DETR's usual size: the subjects of a shot are large, and this is four times faster.
_SIZE = {"shortest_edge": 400, "longest_edge": 720}
_NORM_EPSILON = 1e-5

Detection = tuple[str, float, tuple[float, float, float, float]]


@cache
def _detector(source: Checkpoint) -> tuple[Any, Any]:
    network, processor = load(transformers.AutoModelForObjectDetection, source)
    _fold_norms(network)
    return network.to(memory_format=torch.channels_last), processor


def _fold_norms(network: nn.Module) -> None:
    """Each frozen batch norm goes into the convolution before it, and then costs nothing."""
    for parent in list(network.modules()):
        for (_, conv), (name, norm) in pairwise(list(parent.named_children())):
            if isinstance(conv, nn.Conv2d) and isinstance(norm, DetrFrozenBatchNorm2d):
                conv.weight, conv.bias = fuse_conv_bn_weights(
                    *(conv.weight, conv.bias, norm.running_mean, norm.running_var),
                    *(_NORM_EPSILON, norm.weight, norm.bias),
                )
                setattr(parent, name, nn.Identity())


@torch.inference_mode()
def detect(source: Checkpoint, picture: Image, min_confidence: float) -> list[Detection]:
    """COCO label, confidence and (left, top, right, bottom) as shares of the picture."""
    network, processor = _detector(source)
    inputs = processor(images=picture, size=_SIZE, return_tensors="pt").to(network.device)
    (found,) = processor.post_process_object_detection(network(**inputs), threshold=min_confidence)
    labels = [network.config.id2label[label] for label in found["labels"].tolist()]
    boxes = [tuple(box) for box in found["boxes"].clamp(0, 1).tolist()]
    return list(zip(labels, found["scores"].tolist(), boxes, strict=True))
