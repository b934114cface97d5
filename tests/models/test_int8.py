import copy

import numpy as np
import pytest
import torch
import transformers
from PIL import Image
from skimage import data

from cinegauge.judges import Footage, Question, judge_from
from cinegauge.models import hub, int8
from cinegauge.models.arithmetic import Encoder, arithmetic_for
from cinegauge.operators.embeddings import looks, picture_meanings
from cinegauge.operators.picture import WHOLE, Picture
from cinegauge.store.memo import Memo


@pytest.fixture
def encoder():
    """Tiny and random, but for one channel that is huge, as in a trained one."""
    torch.manual_seed(0)
    sizes = {"hidden_size": 128, "intermediate_size": 2560, "num_attention_heads": 4}
    config = transformers.SiglipVisionConfig(image_size=112, num_hidden_layers=2, **sizes)
    network = transformers.SiglipVisionModel(config).eval().requires_grad_(False)
    for name, layer in network.named_modules():
        if name.endswith("layer_norm2"):
            layer.weight[5] = 60
        elif name.endswith("fc1"):
            layer.weight[:, 5] = 0
    return network


def states(network):
    pixels = torch.randn(1, 3, 112, 112, generator=torch.Generator().manual_seed(0))
    with torch.inference_mode():
        return network(pixels).last_hidden_state


def error_of(network):
    rounded = copy.deepcopy(network)
    int8.quantise(rounded)
    return float((states(rounded) - states(network)).norm() / states(network).norm())


@pytest.mark.parametrize("x86", [True, False] if int8.IS_X86 else [False])
def test_a_huge_channel_does_not_drown_the_rest(encoder, monkeypatch, x86):
    monkeypatch.setattr(int8, "IS_X86", x86)
    turned = error_of(encoder)
    monkeypatch.setattr(int8, "_turn", lambda device: torch.eye(32))
    assert 0 < turned < min(0.2, 0.75 * error_of(encoder))


def test_the_number_of_threads_changes_nothing(encoder):
    int8.quantise(encoder)
    before, found = torch.get_num_threads(), []
    try:
        for threads in (1, 3):
            torch.set_num_threads(threads)
            found.append(states(encoder))
    finally:
        torch.set_num_threads(before)
    assert torch.equal(*found)


def test_only_networks_that_were_tried_go_to_int8():
    assert arithmetic_for(hub.SMOLVLM, "int8") == "int8"
    assert arithmetic_for("someone/else", "int8") == "float32"
    assert arithmetic_for("someone/else", "bfloat16") == "bfloat16"


@pytest.mark.models
@pytest.mark.parametrize("embed", [looks, picture_meanings])
def test_encoders_keep_close_to_float32_and_are_cached_apart(embed):
    memo = Memo({}, lambda record: None)
    regions = [(Picture.of(Image.fromarray(rgb)), WHOLE) for rgb in (data.astronaut(), data.cat())]
    plain, rounded = embed(memo, regions), embed(memo.using("int8"), regions)
    assert (plain * rounded).sum(axis=1).min() > 0.99
    assert not np.array_equal(plain, rounded)
    alone = embed(Memo({}, lambda record: None, arithmetic="int8"), regions[1:])
    assert np.array_equal(alone[0], rounded[1])
    assert Encoder.named(hub.DINO, "bfloat16") == Encoder.named(hub.DINO, "float32")


@pytest.mark.models
def test_the_judge_keeps_close_to_float32():
    footage = Footage((Picture.of(Image.fromarray(data.astronaut())).jpeg,))
    questions = [Question(f"Does this show {thing}?") for thing in ("an astronaut", "a horse")]
    plain, rounded = (judge_from("local", each) for each in ("float32", "int8"))
    assert plain.profile.identity != rounded.profile.identity
    expected = [answer.probability for answer in plain.answer(footage, questions)]
    found = [answer.probability for answer in rounded.answer(footage, questions)]
    assert found == pytest.approx(expected, abs=0.08)
    assert found != expected
