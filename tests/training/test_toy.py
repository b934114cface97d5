import json
import shutil

import pytest
from safetensors.torch import load_file

import cinegauge
from cinegauge import InputError
from cinegauge.training.recipe import Recipe
from cinegauge.training.toy import encoders

pytestmark = [pytest.mark.models, pytest.mark.usefixtures("in_process")]

LIMITS = {"min_lines": 0, "min_difference": None, "min_event_s": 0.75}


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    """With a step of each lesson, where the real one has hundreds."""
    folder, lesson = tmp_path_factory.mktemp("kit") / "toy", Recipe(steps=1, batch_size=2)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(encoders, "VAE_LESSONS", ((1, lesson), (5, lesson)))
        patch.setattr(encoders, "TEXT_LESSON", lesson)
        patch.setattr("cinegauge.training.toy.kit._SCHOOL_TAKES", 4)
        cinegauge.make_toy(folder, takes=3, scripts=2)
    return folder


def test_curate_then_train_then_generate_then_eval(toy, tmp_path):
    raw = shutil.copytree(toy / "takes", tmp_path / "raw")
    dataset = cinegauge.curate(
        raw, tmp_path / "dataset", judge="toy", until="events", limits=LIMITS, test_share=0.5
    )
    truth = {script.id: script.events for script in cinegauge.read_suite(toy / "truth.jsonl")}
    for path, take in dataset.takes():  # A short event can be missed, and none is invented.
        captions = [event.entries["caption"].value for event in take.events]
        assert captions == [event.text for event in truth[path.stem] if event.text in captions]
        assert len(captions) > 1

    def train(out, **settings):
        options = {"base": toy / "wan", "config": toy / "config.yaml", "steps": 2, "batch_size": 2}
        return cinegauge.train_mev_wan(dataset.folder, out=tmp_path / out, **options | settings)

    split = json.loads((dataset.folder / "split.json").read_text())
    assert 0 < train("model").examples == len(split["train"]) < 3
    assert "proj_out.weight" in load_file(tmp_path / "model" / "mev-wan.safetensors")

    videos = shutil.copytree(toy / "videos", tmp_path / "videos")
    cinegauge.generate(toy / "suite.jsonl", tmp_path / "model", videos, steps=2)
    run = cinegauge.evaluate(toy / "suite.jsonl", videos, tmp_path / "run", judge="toy")
    eea = {row.model: row.mean for row in cinegauge.leaderboard(run) if row.metric == "eea"}
    assert eea == {"rendered": 1, "model": 0}  # Two steps teach nothing.

    shutil.copy(raw / "take0001.mp4", raw / "take0000.mp4")
    (cause,) = train("again", split="all").failed.values()
    assert "take0000.mp4 has changed since it was curated" in cause


def test_a_dataset_without_captions_is_refused(toy, tmp_path):
    cinegauge.curate(toy / "takes", tmp_path / "dataset", until="motion", limits=LIMITS)
    with pytest.raises(InputError, match="has no captioned events"):
        cinegauge.train_mev_wan(tmp_path / "dataset", out=tmp_path / "out", split="all")


def test_the_toy_writes_over_nothing(toy):
    with pytest.raises(InputError, match="is not empty"):
        cinegauge.make_toy(toy)
