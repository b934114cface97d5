import pytest
import torch
from torch import nn

import cinegauge
from cinegauge import InputError
from cinegauge.training.draws import draws_of
from cinegauge.training.recipe import Recipe, read_recipe
from cinegauge.training.trainer import open_trainer

POINTS = torch.linspace(-1, 1, 21).reshape(7, 3)


def train(folder, stop_at=None, data="one", replace=False, dropout=0.2, **settings):
    recipe = Recipe(**{"steps": 12, "batch_size": 4, "checkpoint_every": 5} | settings)
    calls = []

    def loss(network, draws):
        calls.append(draws)
        if len(calls) == stop_at:
            raise KeyboardInterrupt
        points = torch.stack(
            [POINTS[d.index] + torch.randn(3, generator=d.generator()) for d in draws]
        )
        return (network(points) - points.sum(1, keepdim=True)).square().mean()

    with open_trainer(folder, "operator", recipe, replace) as trainer:
        network = nn.Sequential(nn.Linear(3, 8), nn.Dropout(dropout), nn.Linear(8, 1))
        trainer.fit(network, loss, len(POINTS), {"data": data}, {})
        trainer.finish(lambda: {"passes": len(calls)})
    return nn.utils.parameters_to_vector(network.parameters()).detach()


def losses(folder):
    return (folder / "loss.csv").read_text()


def test_a_stopped_training_resumes_to_the_same_weights_and_log(tmp_path):
    settings = {"learning_rate": 0.05, "warmup_steps": 3, "cooldown": 0.5}
    unbroken = train(tmp_path / "a", **settings)
    with pytest.raises(KeyboardInterrupt):
        train(tmp_path / "b", stop_at=8, **settings)
    stopped = cinegauge.open_training(tmp_path / "b")
    assert (stopped.steps_done, stopped.finished) == (5, False)

    assert torch.equal(train(tmp_path / "b", **settings), unbroken)
    assert losses(tmp_path / "b") == losses(tmp_path / "a")
    assert cinegauge.open_training(tmp_path / "b").results == {"passes": 7}


def test_the_loss_falls_and_the_seed_matters(tmp_path):
    first = train(tmp_path / "a", steps=150, learning_rate=0.03, dropout=0)
    rows = [float(row.split(",")[1]) for row in losses(tmp_path / "a").splitlines()[1:]]
    assert len(rows) == 150
    assert sum(rows[-10:]) < sum(rows[:10]) / 20
    assert not torch.equal(first, train(tmp_path / "b", steps=150, learning_rate=0.03, seed=1))


def test_uneven_micro_batches_change_only_the_rounding(tmp_path):
    whole = train(tmp_path / "a", dropout=0, learning_rate=0.05)
    pieces = train(tmp_path / "b", dropout=0, learning_rate=0.05, micro_batch=3)
    torch.testing.assert_close(pieces, whole)


def test_more_steps_go_on_from_the_end_unless_the_rate_had_begun_to_fall(tmp_path):
    train(tmp_path / "a", steps=6)
    assert torch.equal(train(tmp_path / "a"), train(tmp_path / "b"))
    train(tmp_path / "c", steps=6, cooldown=0.5)
    with pytest.raises(InputError, match="steps was 6, and is now 12"):
        train(tmp_path / "c", cooldown=0.5)


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"seed": 1}, "seed was 0"), ({"data": "two"}, "its data changed"), ({"steps": 3}, "steps")],
)
def test_other_settings_or_data_are_refused_and_nothing_is_lost(tmp_path, change, cause):
    train(tmp_path / "a")
    before = {path.name: path.read_bytes() for path in (tmp_path / "a").glob("[!.]*")}
    with pytest.raises(InputError, match=cause):
        train(tmp_path / "a", **change)
    assert {name: (tmp_path / "a" / name).read_bytes() for name in before} == before
    replaced = train(tmp_path / "a", replace=True, **change)
    assert torch.equal(replaced, train(tmp_path / "b", **change))


def test_a_training_whose_checkpoint_was_tidied_away_is_not_written_over(tmp_path):
    train(tmp_path)
    (tmp_path / "checkpoint.safetensors").unlink()
    with pytest.raises(InputError, match="is gone"):
        train(tmp_path, seed=1)


def test_whoever_can_read_the_log_can_read_the_weights(tmp_path):
    train(tmp_path)
    modes = {(tmp_path / name).stat().st_mode for name in ("loss.csv", "checkpoint.safetensors")}
    assert len(modes) == 1


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "loss.csv").write_text("mine")
    with pytest.raises(InputError, match="holds other files"):
        train(tmp_path, replace=True)
    assert losses(tmp_path) == "mine"


def test_a_damaged_checkpoint_and_a_newer_format_are_named(tmp_path):
    train(tmp_path)
    (tmp_path / "checkpoint.safetensors").write_bytes(b"half")
    with pytest.raises(InputError, match=r"checkpoint\.safetensors is damaged"):
        train(tmp_path)
    (tmp_path / "training.json").write_text('{"format": 99}')
    with pytest.raises(InputError, match="format 99"):
        cinegauge.open_training(tmp_path)


def test_a_loss_that_is_no_number_stops_the_training(tmp_path):
    with pytest.raises(InputError, match="Lower learning_rate"):
        train(tmp_path, learning_rate=1e30)


def test_every_example_is_taken_once_before_any_is_taken_again():
    draws = [d for step in range(1, 8) for d in draws_of(step, 7, Recipe(batch_size=4))]
    epochs = [[d.index for d in draws[start : start + 7]] for start in range(0, 28, 7)]
    assert all(sorted(epoch) == list(range(7)) for epoch in epochs)
    assert epochs[0] != epochs[1]
    assert len({d.seed for d in draws}) == 28


def test_the_rate_warms_up_and_cools_down():
    recipe = Recipe(steps=10, learning_rate=1, warmup_steps=3, cooldown=0.4)
    assert [recipe.rate(s) for s in range(1, 11)] == [0.25, 0.5, 0.75, 1, 1, 1, 1, 0.75, 0.5, 0.25]


def test_settings_overrule_a_config_as_people_type_it(tmp_path):
    config = tmp_path / "config.yaml"
    config.write_text(
        "\ufeffLearning-Rate: 3e-4  # text, to YAML 1.1\r\nsteps: 10_000\r\nseed: 1\r\n"
    )
    recipe = read_recipe(Recipe, config, {"seed": "2"})
    assert (recipe.learning_rate, recipe.steps, recipe.seed) == (3e-4, 10_000, 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("learning_rat: 1", "config.yaml: there is no setting 'learning_rat'.*learning_rate"),
        ("steps: 0", "config.yaml: steps is '0'"),
        ("learning_rate: 0,001", "config.yaml: learning_rate is '0,001'"),
        ("steps: 1\nsteps: 2", "given twice"),
        ("steps = 5", "one mapping of settings"),
    ],
)
def test_a_bad_config_names_its_file_and_the_cause(tmp_path, text, cause):
    (tmp_path / "config.yaml").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_recipe(Recipe, tmp_path / "config.yaml", {})
