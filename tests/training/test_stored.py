"""What a released version wrote must open in every later one. Never edit `stored/`."""

from pathlib import Path

import numpy as np
import pytest
import torch
from wans import SMALL, tiny_transformer

import cinegauge
from cinegauge.operators.trained.head import read_head
from cinegauge.training.checkpoints import restore_checkpoint
from cinegauge.training.operator.recipe import OperatorRecipe
from cinegauge.training.wan.adapter import adapted, find_adapter, prepared
from cinegauge.training.wan.generation import earlier_generation
from cinegauge.training.wan.recipe import WanRecipe

STORED = Path(__file__).with_name("stored") / "format-1"


def test_a_training_of_format_1_opens_and_can_go_on():
    training = cinegauge.open_training(STORED / "training")
    assert (training.kind, training.steps_done, training.finished) == ("mev-wan", 4, True)
    assert not WanRecipe(**SMALL).departures(WanRecipe(**training.recipe), 4)

    network = prepared(tiny_transformer(1), WanRecipe(**SMALL))
    learnt = {name: weight for name, weight in network.named_parameters() if weight.requires_grad}
    optimizer = torch.optim.AdamW(learnt.values())
    log = restore_checkpoint(STORED / "training" / "checkpoint.safetensors", learnt, optimizer)
    assert len(log) == 4
    assert {int(optimizer.state[weight]["step"]) for weight in learnt.values()} == {4}


def test_an_adapter_of_format_1_loads():
    path, card = find_adapter(STORED / "training")
    (branch,) = adapted(tiny_transformer(1), path, card).branches()
    (gate,) = cinegauge.open_training(STORED / "training").results["gates"]
    assert round(float(branch.gate.tanh()), 4) == gate != 0
    assert card.takes == ["take0", "take1", "take2"]


def test_a_head_of_format_1_opens_under_the_id_that_runs_know_it_by():
    training, head = cinegauge.open_training(STORED / "head"), read_head(STORED / "head")
    assert (training.kind, OperatorRecipe(**training.recipe).folds) == ("operator", 3)
    assert head.card.id == training.results["head"]
    assert (head.card.field, head.card.taught) == ("color", ["red", "blue"])
    assert head.logits(np.eye(768)[0]) == pytest.approx([-1.7388, 1.7388], abs=1e-4)


def test_a_generation_of_format_1_opens():
    generation = earlier_generation(STORED / "videos")
    assert generation.sampling.frames == 9
    assert generation.videos["take2.mp4"].script == "take2"
