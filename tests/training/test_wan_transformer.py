from copy import deepcopy

import numpy as np
import pytest
import torch
from diffusers import WanTransformer3DModel
from wans import tiny_transformer

from cinegauge.training.draws import Draw
from cinegauge.training.wan.adapter import Card, adapted, find_adapter, prepared, save_adapter
from cinegauge.training.wan.cues import Prompter, Wording, cues_of
from cinegauge.training.wan.flow import FlowLoss
from cinegauge.training.wan.recipe import WanRecipe
from cinegauge.training.wan.rerope import latent_times, rotated, text_positions, time_positions
from cinegauge.training.wan.transformer import MevWan

EVENTS = [(0, 2), (2, 8)]
SPANS = [[(0, 1)], [(0, 0.2), (0.2, 0.5), (0.5, 1)]]
TIMES = latent_times(17, 4)


@pytest.fixture(autouse=True)
def _seeded():
    torch.manual_seed(0)


@pytest.fixture
def inputs():
    return {
        "hidden_states": torch.randn(2, 16, 5, 4, 6),
        "timestep": torch.tensor([900.0, 300.0]),
        "encoder_hidden_states": torch.randn(2, 7, 32),
    }


@pytest.fixture
def captions():
    return [[torch.randn(2, 32)], [torch.randn(n, 32) for n in (3, 6, 1)]]


def opened(network):
    for branch in network.branches():
        branch.gate.data.fill_(0.8)
        branch.attention.to_v.weight.data.normal_()
    return network


def test_rerope_gives_the_worked_example():
    assert time_positions([0, 1, 2, 5, 8], EVENTS, 8).tolist() == [0, 4, 8, 12, 16]
    assert text_positions(2, 8).tolist() == [4, 12]


def test_a_time_in_a_gap_is_on_the_boundary():
    assert time_positions([0, 3, 4, 6], [(1, 2), (5, 7)], 8).tolist() == [0, 8, 8, 12]


@pytest.mark.parametrize("channels", [32, 128])
def test_attention_peaks_at_an_events_middle_and_is_even_at_the_boundary(channels):
    times, alike = np.arange(0, 8.01, 0.25), torch.randn(channels)

    def placed(positions):
        heads = alike.expand(1, len(positions), 1, channels)
        return rotated(heads, torch.tensor(positions)[None], 10_000)[0, :, 0]

    bias = placed(time_positions(times, EVENTS, 8)) @ placed(text_positions(2, 8)).T
    assert times[bias.argmax(dim=0)].tolist() == [1, 5]
    torch.testing.assert_close(bias[times == 2, 0], bias[times == 2, 1])
    assert bias[times == 1, 0] > bias[times == 1, 1]
    assert bias[times == 5, 1] > bias[times == 5, 0]


def test_the_first_latent_frame_holds_one_picture_and_the_others_four():
    np.testing.assert_allclose(latent_times(9, 4) * 9, [0.5, 3, 7])


def test_the_adapted_model_equals_the_base_at_the_start(inputs, captions):
    base = tiny_transformer()
    network = MevWan.grown_from(deepcopy(base), 10_000)
    cues = cues_of(captions, SPANS, TIMES, 8)
    assert isinstance(network, WanTransformer3DModel)
    assert base.state_dict().keys() < network.state_dict().keys()
    assert torch.equal(network(**inputs, cues=cues).sample, base(**inputs).sample)
    assert not torch.allclose(opened(network)(**inputs, cues=cues).sample, base(**inputs).sample)


def test_the_branch_is_a_residual_between_the_two_attentions(inputs, captions):
    """With self-attention silenced, that is Wan's block on an input that has the branch added."""
    network = opened(MevWan.grown_from(deepcopy(base := tiny_transformer(1)), 10_000))
    for model in (base, network):
        torch.nn.init.zeros_(model.blocks[0].attn1.to_out[0].weight)
        torch.nn.init.zeros_(model.blocks[0].attn1.to_out[0].bias)
    cues = cues_of(captions, SPANS, TIMES, 8)
    embedded = cues._replace(tokens=base.condition_embedder.text_embedder(cues.tokens))
    base.blocks[0].register_forward_pre_hook(
        lambda _, given: (given[0] + network.branches()[0](given[0], embedded), *given[1:])
    )
    torch.testing.assert_close(network(**inputs, cues=cues).sample, base(**inputs).sample)


def test_each_token_takes_its_own_frames_time(captions):
    branch = opened(MevWan.grown_from(tiny_transformer(), 10_000)).branches()[0]
    cues = cues_of([[torch.randn(2, 24), torch.randn(3, 24)]], [[(0, 0.5), (0.5, 1)]], TIMES, 8)
    added = branch(torch.randn(24).expand(1, 5 * 6, 24), cues).reshape(5, 6, 24)
    torch.testing.assert_close(added, added[:, :1].expand(5, 6, 24))
    assert not torch.allclose(added[0], added[4], atol=1e-3)


def test_padding_and_others_event_counts_change_nothing(inputs, captions):
    network = opened(MevWan.grown_from(tiny_transformer(), 10_000))
    cues = cues_of(captions, SPANS, TIMES, 8)
    together = network(**inputs, cues=cues).sample
    for n in range(2):
        own = {name: value[n : n + 1] for name, value in inputs.items()}
        alone = network(**own, cues=cues_of([captions[n]], [SPANS[n]], TIMES, 8)).sample
        torch.testing.assert_close(together[n], alone[0])
    assert not cues.is_text.all()
    cues.tokens[~cues.is_text] = 50.0
    torch.testing.assert_close(network(**inputs, cues=cues).sample, together)


def test_moving_a_boundary_changes_the_output(inputs, captions):
    network = opened(MevWan.grown_from(tiny_transformer(), 10_000))
    moved = [SPANS[0], [(0, 0.6), (0.6, 0.8), (0.8, 1)]]
    a, b = (network(**inputs, cues=cues_of(captions, s, TIMES, 8)).sample for s in (SPANS, moved))
    assert torch.equal(a[0], b[0])
    assert not torch.allclose(a[1], b[1], atol=1e-4)


def test_gradient_checkpointing_gives_the_same_gradients(inputs, captions):
    plain = opened(prepared(tiny_transformer(), WanRecipe()))
    (lean := deepcopy(plain)).enable_gradient_checkpointing()
    for network in (plain, lean):
        network(**inputs, cues=cues_of(captions, SPANS, TIMES, 8)).sample.square().sum().backward()
    for (name, ours), theirs in zip(plain.named_parameters(), lean.parameters(), strict=True):
        assert (ours.grad is not None) == (".temporal." in name)
        torch.testing.assert_close(ours.grad, theirs.grad)


@pytest.mark.parametrize("learn", ["branch", "whole"])
def test_an_adapter_survives_saving_and_loading(tmp_path, inputs, captions, learn):
    recipe, base = WanRecipe(learn=learn, rope_base=50, event_length=4), tiny_transformer()
    network = prepared(deepcopy(base), recipe)
    for weight in (weight for weight in network.parameters() if weight.requires_grad):
        weight.data += 0.1 * torch.randn_like(weight)
    card = Card(base="a/b", base_identity="1", recipe=recipe, takes=["一"])
    save_adapter(tmp_path / "adapter.safetensors", network, card)

    path, read = find_adapter(tmp_path / "adapter.safetensors")
    cues = cues_of(captions, SPANS, TIMES, 4)
    assert read == card
    assert torch.equal(
        adapted(base, path, read)(**inputs, cues=cues).sample, network(**inputs, cues=cues).sample
    )


def test_the_shapes_of_the_1_3b_model_on_the_meta_device():
    texts = [[torch.zeros(n, 4096) for n in (30, 12, 25)]]
    cues = cues_of(texts, SPANS[1:], latent_times(81, 4), 8).to(torch.device("meta"))
    with torch.device("meta"):
        wan = WanTransformer3DModel(num_attention_heads=12, ffn_dim=8960, num_layers=30)
        assert wan.num_parameters() == 1_418_996_800
        network = prepared(wan, WanRecipe())
        latents = torch.empty(1, 16, 21, 60, 104)  # 81 frames of 832×480
        flow = network(latents, torch.zeros(1), torch.empty(1, 512, 4096), cues=cues).sample
    assert flow.shape == latents.shape
    # Four projections with biases, three norms of which one has a bias, and the gate.
    assert network.num_parameters(only_trainable=True) == 30 * (4 * 1536 * 1537 + 4 * 1536 + 1)


def test_the_loss_is_nothing_for_a_model_that_knows_the_way_to_the_noise():
    clean, seen = torch.randn(16, 3, 2, 2), []

    def oracle(hidden_states, timestep, encoder_hidden_states, **_):
        seen.extend(zip(timestep.tolist(), encoder_hidden_states[:, 0, 0].tolist(), strict=True))
        return [(hidden_states - clean) / (timestep / 1000)[:, None, None, None, None]]

    recipe = WanRecipe(frames=9, text_length=2, caption_dropout=0.25)
    prompter = Prompter(recipe, 4, lambda text: torch.full((1, 2), len(text) * 1.0), "cpu")
    loss = FlowLoss([Wording("story", ["event"], [(0, 1)])], lambda _: clean, prompter, shift=3)
    assert loss(oracle, [Draw(0, seed) for seed in range(1000)]) < 1e-9
    timesteps, lengths = np.transpose(seen)
    assert np.median(timesteps) == pytest.approx(750, abs=25)  # 0.5, shifted by 3
    assert np.mean(lengths == 0) == pytest.approx(0.25, abs=0.05)
