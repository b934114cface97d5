import json
import shutil
from itertools import chain

import numpy as np
import pytest
import tiny_vlms
from PIL import Image
from raw import pictures, rush
from safetensors.torch import load_file

import cinegauge
from cinegauge import InputError
from cinegauge.curation.records import BOUNDARIES, Edit
from cinegauge.curation.store import open_dataset_store
from cinegauge.models import hub, segmenter
from cinegauge.models.segmenter_folder import Prompt
from cinegauge.operators.picture import Picture
from cinegauge.synthetic.blocking import LongTake, Pose, Swing
from cinegauge.synthetic.improvising import beat
from cinegauge.training.segmenter import examples

QUICK = {"steps": 6, "side": 32, "change_points": False, "learning_rate": 0.01, "warmup_steps": 0}
TURNS_S = {
    f"take{n}": time_s for n, time_s in enumerate([1.75, 4.25, 2.25, 3.75, 1.8, 4.2, 2.3, 3.7])
}
LENGTH_S = 6.0
ANYTHING = dict.fromkeys(["min_lines", "min_difference", "min_progress", "max_chaos"])
WEIGHTS = "adapter_model.safetensors"


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    return tiny_vlms.smolvlm(tmp_path_factory.mktemp("tiny"))


@pytest.fixture(scope="module")
def videos(tmp_path_factory):
    """A figure walks one way, and then back."""
    folder = tmp_path_factory.mktemp("videos")
    for name, turn_s in TURNS_S.items():
        there = beat((0, turn_s), "astronaut", ("walk-right", Pose(x=0.12 * turn_s), Swing()))
        end = Pose(x=0.12 * (2 * turn_s - LENGTH_S))
        back = beat((turn_s, LENGTH_S), "astronaut", ("walk-left", end, Swing()))
        take = LongTake("launch_pad", {"astronaut": Pose(x=0)}, (there, back))
        rush(folder / f"{name}.mp4", pictures(take, (192, 108)))
    return folder


def table(path, turns_s=TURNS_S, more=""):
    rows = (f"{name},0,{at_s}\n{name},{at_s},{LENGTH_S}\n" for name, at_s in turns_s.items())
    path.write_text("video,start_s,end_s\n" + "".join(rows) + more)
    return path


@pytest.fixture
def train(base, videos, tmp_path, in_process):
    def run(out="out", boundaries=None, videos=videos, base=base, **settings):
        boundaries = boundaries or table(tmp_path / "events.csv")
        return cinegauge.train_segmenter(
            boundaries, videos, out=tmp_path / out, base=base, **QUICK | settings
        )

    return run


@pytest.fixture(scope="module")
def trained(base, videos, tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained")
    settings = QUICK | {"steps": 60, "test_share": 0.25}
    events = table(folder / "events.csv")
    return cinegauge.train_segmenter(events, videos, out=folder / "turns", base=base, **settings)


def curate(videos, out, **options):
    options = {"until": "events", "judge": "none", "limits": ANYTHING} | options
    return cinegauge.curate(videos, out, **options)


def weights(training):
    return (training.folder / WEIGHTS).read_bytes()


def test_it_learns_to_find_the_turn_in_videos_that_it_has_not_seen(trained):
    f1 = {method: row["f1"] for method, row in trained.results["scores"].items()}
    assert (f1["after"]["mean"], f1["after"]["n"]) == (1, 2)
    assert f1["slices_true_count"]["mean"] == 0
    assert trained.results["thresholds"]["before"] != trained.results["thresholds"]["after"]


def test_the_scores_are_those_of_the_segments_command(trained, tmp_path):
    takes = {take["file"][:-4]: take["boundaries_s"] for take in trained.results["takes"]}
    found = table(tmp_path / "found.csv", {name: own["after"][0] for name, own in takes.items()})
    truth = table(tmp_path / "truth.csv", {name: TURNS_S[name] for name in takes})
    told = cinegauge.score_segmentation(found, truth).model_dump()
    for ours, theirs in ("after", "found"), ("slices_true_count", "slices_true_count"):
        assert trained.results["scores"][ours] == told[theirs]


def test_before_is_the_model_without_its_adapter(trained, train):
    other = train(test_share=0.25, seed=1).results
    assert other["thresholds"]["before"] == trained.results["thresholds"]["before"]
    assert other["scores"]["before"] == trained.results["scores"]["before"]


def test_a_stopped_training_resumes_to_the_same_adapter(train, videos, tmp_path, monkeypatch):
    unbroken = train("a", checkpoint_every=2)
    loss, calls = examples.Examples.loss, iter(range(3, -1, -1))
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(examples.Examples, "loss", lambda *given: loss(*given) + 0 / next(calls))
        train("b", checkpoint_every=2)
    assert cinegauge.open_training(tmp_path / "b").steps_done == 2
    with pytest.raises(InputError, match="is unfinished"):
        curate(videos, tmp_path / "set", segmenter=tmp_path / "b")

    resumed = train("b", checkpoint_every=2)
    assert weights(resumed) == weights(unbroken)
    assert resumed.results == unbroken.results
    assert (tmp_path / "a/loss.csv").read_text() == (tmp_path / "b/loss.csv").read_text()
    moved = table(tmp_path / "moved.csv", dict.fromkeys(TURNS_S, 3))
    with pytest.raises(InputError, match="its data changed"):
        train("b", moved, checkpoint_every=2)


@pytest.mark.parametrize(
    ("make", "decoder"), [(tiny_vlms.smolvlm, "text_model"), (tiny_vlms.qwen3_vl, "language_model")]
)
def test_only_the_language_layers_are_tuned(train, videos, tmp_path, make, decoder):
    training = train(base=make(tmp_path / "base"), view="plain", context=1, side=64, steps=2)
    learnt = load_file(training.folder / WEIGHTS)
    assert all(f".{decoder}.layers." in name and "lora_" in name for name in learnt)
    assert len(learnt) == 2 * 7 * 2  # Layers, their linear maps, and A and B.
    assert all(tensor.any() for tensor in learnt.values())
    scored = training.results["takes"][0]
    dataset = curate(videos / scored["file"], tmp_path / "set", segmenter=training.folder)
    ((_, take),) = dataset.takes()
    assert [p.time_s for p in take.proposals] == pytest.approx(scored["boundaries_s"]["after"])


def test_kept_features_give_what_the_model_makes_of_the_pixels(base):
    noise = np.random.default_rng(0).integers(0, 255, (2, 3, 32, 32, 3), np.uint8)
    windows = [[Picture.of(Image.fromarray(each)).jpeg for each in window] for window in noise]
    reader = segmenter.WindowReader(
        hub.checkpoint(str(base)), "float32", Prompt(side=32, context=1)
    )
    quick = reader.log_odds(windows)
    reader._tokens = None
    assert reader.log_odds(windows) == pytest.approx(quick, abs=1e-4)
    assert abs(quick[0] - quick[1]) > 1e-3


def test_the_test_videos_reach_neither_the_weights_nor_the_thresholds(train, tmp_path):
    first = train("a")
    split = first.results["split"]
    assert sorted(chain(*split.values())) == [f"{name}.mp4" for name in TURNS_S]
    held_out = {file[:-4]: 3 for file in split["test"]}
    second = train("b", table(tmp_path / "other.csv", TURNS_S | held_out))
    assert weights(second) == weights(first)
    assert second.results["thresholds"] == first.results["thresholds"]
    assert second.results["scores"] != first.results["scores"]
    tuning = {file[:-4]: 3 for file in split["validation"]}
    assert weights(train("c", table(tmp_path / "third.csv", TURNS_S | tuning))) == weights(first)


def test_a_copy_of_a_video_stays_on_its_side(train, videos, tmp_path):
    both = shutil.copytree(videos, tmp_path / "videos")
    for name in TURNS_S:
        shutil.copy(both / f"{name}.mp4", both / f"{name}-copy.mp4")
    ends = "".join(f"{name}-copy,1,3\n{name}-copy,3,6\n" for name in TURNS_S)
    split = train("out", table(tmp_path / "all.csv", more=ends), both, steps=1).results["split"]
    for files in split.values():
        assert len(files) == 2 * len({file[:5] for file in files}) > 0


def test_curate_proposes_what_was_scored_and_asks_only_once(trained, videos, tmp_path, monkeypatch):
    scored = trained.results["takes"][0]
    video = videos / scored["file"]
    dataset = curate(video, tmp_path / "set", segmenter=trained.folder)
    ((_, take),) = dataset.takes()
    assert [event.start_s for event in take.events[1:]] == scored["boundaries_s"]["after"]
    assert take.proposals[0].strength >= 1
    assert "segmenter turns@" in take.entries[BOUNDARIES].source
    told = json.loads((tmp_path / "set/dataset.json").read_text())
    assert told["instruments"]["segmenter"].startswith(told["settings"]["segmenter"])
    assert told["instruments"]["segmenter's base"] == trained.inputs["base"]
    assert "change points" not in told["instruments"]

    monkeypatch.setattr("cinegauge.runner.LocalRunner._compute", lambda *_: pytest.fail("anew"))
    assert list(curate(video, tmp_path / "set", segmenter=trained.folder).takes()) == [
        (video, take)
    ]


def test_another_adapter_in_the_same_folder_is_asked_anew(train, videos, tmp_path):
    found = []
    for seed in (0, 1):
        folder = train(seed=seed, replace=True).folder
        card = json.loads((folder / "segmenter.json").read_text()) | {"threshold": -15}
        (folder / "segmenter.json").write_text(json.dumps(card))
        ((_, take),) = curate(videos / "take0.mp4", tmp_path / "set", segmenter=folder).takes()
        found.append(take.proposals)
    assert found[0] != found[1]


@pytest.mark.parametrize(
    ("file", "change", "cause"),
    [
        (WEIGHTS, None, f"it has no {WEIGHTS}"),
        ("adapter_config.json", {"lora_alpha": 1}, "is not the one that its segmenter.json"),
        ("segmenter.json", {"format": 99}, "format 99"),
        ("segmenter.json", {"threshold": "high"}, "segmenter.json is damaged: threshold"),
        ("segmenter.json", {"base_revision": "other"}, "has changed since"),
        ("segmenter.json", {"base": "/no/such/model"}, "which is not there"),
    ],
)
def test_curate_refuses_a_folder_that_does_not_fit(trained, videos, tmp_path, file, change, cause):
    path = shutil.copytree(trained.folder, tmp_path / "copy") / file
    if change:
        path.write_text(json.dumps(json.loads(path.read_text()) | change))
    else:
        path.unlink()
    with pytest.raises(InputError, match=cause):
        curate(videos, tmp_path / "set", segmenter=path.parent)
    assert not (tmp_path / "set").exists()


def test_a_dataset_gives_its_videos_its_split_and_what_people_accepted(
    trained, train, videos, tmp_path, caplog
):
    own = shutil.copytree(videos, tmp_path / "videos")
    dataset = curate(own, tmp_path / "set", segmenter=trained.folder, test_share=0.4)
    published = shutil.copy(dataset.folder / "annotations.json", tmp_path)
    for source in (dataset, published):
        with pytest.raises(InputError, match="No person has set or accepted"):
            train("a", source, None)
    with pytest.raises(InputError, match="Give its folder"):
        train("a", dataset.folder / "annotations.json")

    drafts = train("a", dataset, None, proposals=True, steps=1).results
    takes = {path.name: take for path, take in dataset.takes()}
    test_ids = json.loads((dataset.folder / "split.json").read_text())["test"]
    assert {takes[file].id for file in drafts["split"]["test"]} == set(test_ids)
    assert sum(drafts["unchecked"].values()) == len(takes)

    unmarked, changed, *_ = max(drafts["split"].values(), key=len)
    with open_dataset_store(dataset.folder) as store:
        store.keep_edits(
            Edit(take=take.id, field=BOUNDARIES, value=[3.0], by="Ann")
            for file, take in takes.items()
            if file != unmarked
        )
    shutil.copy(own / unmarked, own / changed)
    (dataset.folder / "annotations.json").write_text('{"videos": []}')
    marked = train("b", dataset.folder, None, steps=1)
    assert set(chain(*marked.results["split"].values())) == set(takes) - {unmarked, changed}
    assert "has changed since it was curated" in marked.failed[changed]
    assert "was changed by hand" in caplog.text
    assert not any(marked.results["unchecked"].values())
    assert marked.results["scores"]["slices_true_count"]["f1"]["mean"] == 1


def test_the_command_names_bad_videos_and_goes_on(cli, base, videos, tmp_path, in_process):
    own = shutil.copytree(videos, tmp_path / "videos")
    (own / "broken.mp4").write_bytes(b"no film")
    for name in ("a/twin.mp4", "b/twin.mp4", "short.mp4"):
        (own / name).parent.mkdir(exist_ok=True)
        shutil.copy(own / "take0.mp4", own / name)
    events = table(
        tmp_path / "e.csv", TURNS_S | {"broken": 3, "lost": 3, "twin": 3}, "short,0,60\n"
    )
    (tmp_path / "config.json").write_text(json.dumps(QUICK))
    options = "--base", base, "--config", tmp_path / "config.json", "--set", "steps=2"
    result = cli("train", "segmenter", events, own, "--out", tmp_path / "out", *options)
    assert result.exit_code == 1
    for cause in (
        "broken.mp4",
        "lost: there is no such",
        "a/twin.mp4 or b/twin.mp4",
        "run to 60 s",
    ):
        assert cause in result.stderr
    for words in ("Before", "After less before", "Equal slices", "n=2 test takes", "2 steps"):
        assert words in result.stdout


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"videos": None}, "does not say where its videos are"),
        ({"side": 40}, "must be a multiple of 16"),
        ({"view": "plain"}, "set context to 1 or more"),
        ({"question": "Is <image> new?"}, "may not hold <image>"),
        ({"test_share": 0.9}, "0 to learn from"),
    ],
)
def test_unusable_input_is_refused_with_its_cause(train, given, cause):
    with pytest.raises(InputError, match=cause):
        train(**given)


def test_takes_of_one_event_teach_nothing(train, tmp_path):
    whole = table(tmp_path / "whole.csv", {}, "".join(f"{name},0,6\n" for name in TURNS_S))
    with pytest.raises(InputError, match="has a boundary between two events"):
        train("out", whole)


@pytest.mark.models
def test_the_built_in_change_points_are_scored_on_the_same_takes(train, videos, tmp_path):
    (scored,) = train(change_points=True, steps=1, test_share=0.1).results["takes"]
    ((_, take),) = curate(videos / scored["file"], tmp_path / "set").takes()
    assert scored["boundaries_s"]["change_points"] == [p.time_s for p in take.proposals] != []
