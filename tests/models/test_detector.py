import pytest
import torch
import transformers
from PIL import Image
from skimage import data

from cinegauge.models import detector, hub
from cinegauge.models.loading import load


@pytest.mark.models
def test_folding_the_norms_changes_no_detection():
    source, picture = hub.checkpoint(hub.DETR), Image.fromarray(data.astronaut())
    network, processor = load(transformers.AutoModelForObjectDetection, source)
    inputs = processor(images=picture, size=detector._SIZE, return_tensors="pt").to(network.device)
    with torch.inference_mode():
        (stock,) = processor.post_process_object_detection(network(**inputs), threshold=0.5)
    labels, scores, _ = zip(*detector.detect(source, picture, 0.5), strict=True)
    assert "person" in labels
    assert scores == pytest.approx(stock["scores"].tolist(), abs=1e-3)
    folded = detector._detector(source)[0].modules()
    assert not any(isinstance(layer, detector.DetrFrozenBatchNorm2d) for layer in folded)
