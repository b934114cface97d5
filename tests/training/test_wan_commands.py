import json
import shutil

import numpy as np
import pytest
import torch
from diffusers import WanPipeline
from safetensors.torch import load_file
from wans import SMALL, save_takes, save_wan

import cinegauge
from cinegauge import InputError, ModelError
from cinegauge.media.reader import read_frames
from cinegauge.training.loop import Loop
from cinegauge.training.wan import encodings, generate
from cinegauge.training.wan.base import Base
from cinegauge.training.wan.cues import Wording, unprompted
from cinegauge.training.wan.generation import Sampling
from cinegauge.training.wan.model import open_model

pytestmark = pytest.mark.usefixtures("in_process")

EVENTS = [
    {"text": "A red disc rises.", "start_s": 0, "end_s": 1},
    {"text": "A red disc grows.", "start_s": 1, "end_s": 5},
]
SIZE = {"frames": 9, "height": 16, "width": 32}


@pytest.fixture(scope="module")
def wan(tmp_path_factory):
    return save_wan(tmp_path_factory.mktemp("models") / "wan")


@pytest.fixture(scope="module")
def takes(tmp_path_factory):
    return save_takes(tmp_path_factory.mktemp("data"), 4)


@pytest.fixture(scope="module")
def trained(tmp_path_factory, wan, takes):
    out = tmp_path_factory.mktemp("trainings") / "tuned"
    return cinegauge.train_mev_wan(*takes, out=out, base=wan, **SMALL)


def suite_of(path, **scripts):
    lines = [json.dumps({"id": name, "events": events}) for name, events in scripts.items()]
    path.write_text("\n".join(lines))
    return path


def weights(folder):
    return load_file(folder / "mev-wan.safetensors")


def sampler_of(model, wordings, **sampling):
    opened = open_model(str(model), None)
    recipe = opened.recipe.model_copy(update=SIZE)
    return generate._sampler(opened, recipe, Sampling(**sampling), wordings)


def test_only_the_branch_is_learnt_and_its_gates_open(trained):
    assert (trained.finished, trained.examples, trained.failed) == (True, 4, {})
    assert all(".temporal." in name for name in weights(trained.folder))
    assert len(trained.results["gates"]) == 2
    assert all(trained.results["gates"])
    assert cinegauge.open_training(trained.folder) == trained


def test_a_stopped_training_resumes_exactly_and_encodes_nothing_again(
    tmp_path, monkeypatch, wan, takes, trained
):
    step, network = Loop.step, Base.network
    monkeypatch.setattr(encodings, "latent_of", None)
    monkeypatch.setattr(
        Base, "network", lambda base, part, p: {"transformer": network}[part](base, part, p)
    )
    with monkeypatch.context() as patch:
        patch.setattr(Loop, "step", lambda loop, n: step(loop, n) if n < 4 else 1 / 0)
        with pytest.raises(ZeroDivisionError):
            cinegauge.train_mev_wan(*takes, out=tmp_path, base=wan, **SMALL)
    with pytest.raises(InputError, match="is not finished"):
        cinegauge.generate(takes[0], tmp_path, tmp_path / ".videos")
    cinegauge.train_mev_wan(*takes, out=tmp_path, base=wan, **SMALL)
    cinegauge.train_mev_wan(*takes, out=tmp_path, base=wan, **SMALL, micro_batch=1)  # A repeat.
    for name in ("mev-wan.safetensors", "loss.csv"):
        assert (tmp_path / name).read_bytes() == (trained.folder / name).read_bytes()


def test_another_vae_is_not_served_from_the_cache(tmp_path, takes, trained):
    other = save_wan(tmp_path / "wan", seed=1)
    again = cinegauge.train_mev_wan(*takes, out=tmp_path / "out", base=other, **SMALL)
    assert again.inputs["data"] != trained.inputs["data"]


@pytest.mark.parametrize(
    "settings",
    [
        {"timing": "equal"},
        {"timing": "global", "learn": "whole"},
        {"learn": "whole", "gradient_checkpointing": True},
        {"precision": "bfloat16", "micro_batch": 2},
    ],
)
def test_each_variant_trains_and_generates(tmp_path, wan, takes, trained, settings):
    out = cinegauge.train_mev_wan(*takes, out=tmp_path / "m", base=wan, **SMALL | settings).folder
    names = list(weights(out))
    assert any(".temporal." in name for name in names) == (settings.get("timing") != "global")
    assert ("proj_out.weight" in names) == (settings.get("learn") == "whole")
    assert (out / "loss.csv").read_text() != (trained.folder / "loss.csv").read_text()
    suite, precision = (
        suite_of(tmp_path / "s.jsonl", a=EVENTS),
        settings.get("precision", "float32"),
    )
    made = cinegauge.generate(suite, out, tmp_path / "videos", steps=2, precision=precision)
    assert len(list(read_frames([made.folder / "a.mp4"]))) == 9


def test_a_broken_or_held_out_take_is_left_out(cli, tmp_path, wan, takes):
    videos = shutil.copytree(takes[1], tmp_path / "takes")
    (videos / "take0.mp4").write_bytes(b"no video")
    (videos / "take1.mp4").unlink()
    (tmp_path / "config.json").write_text(json.dumps(SMALL))
    result = cli(
        *("train", "mev-wan", takes[0], videos, "--out", tmp_path / "out", "--base", wan),
        *("--config", tmp_path / "config.json", "--set", "steps=1"),
        *("--hold-out", suite_of(tmp_path / "test.jsonl", take2=EVENTS)),
    )
    assert result.exit_code == 1
    assert "take0.mp4" in result.stderr
    assert "lacks take1.mp4" in result.stderr
    assert "1 steps on 1 examples" in result.stdout


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"frames": 10}, "1 more than a multiple of 4, such as 9"),
        ({"width": 40}, "multiples of 16"),
        ({"timing": "global"}, "has no branch to learn"),
    ],
)
def test_settings_that_wan_cannot_take_are_refused(tmp_path, wan, takes, settings, cause):
    with pytest.raises(InputError, match=cause):
        cinegauge.train_mev_wan(*takes, out=tmp_path, base=wan, **SMALL | settings)


def test_a_folder_that_is_no_whole_wan_is_refused(tmp_path, wan, takes):
    copy = shutil.copytree(wan, tmp_path / "wan")
    config = json.loads((copy / "transformer" / "config.json").read_text())
    (copy / "transformer" / "config.json").write_text(json.dumps(config | {"num_layers": 3}))
    with pytest.raises(ModelError, match="lacks weights"):
        cinegauge.train_mev_wan(*takes, out=tmp_path / "out", base=copy, **SMALL)
    with pytest.raises(InputError, match=r"no model_index\.json"):
        cinegauge.train_mev_wan(*takes, out=tmp_path / "out", base=copy / "vae", **SMALL)


def test_without_an_adapter_the_video_is_that_of_diffusers_own_pipeline(wan):
    wording = Wording("A red disc.", ["A red disc rises."], [(0, 1)])
    ours = sampler_of(wan, [wording], steps=3, guidance=4, negative="blue")([wording], [7])
    theirs = WanPipeline.from_pretrained(wan)(
        *("A red disc. A red disc rises.", "blue", 16, 32, 9, 3, 4),
        generator=torch.Generator().manual_seed(7),
    ).frames
    np.testing.assert_allclose(ours, theirs * 255, atol=0.6)


def test_guidance_steers_from_no_events_towards_the_scripts(trained):
    wording = Wording("", ["A red disc rises.", "A red disc grows."], [(0, 0.3), (0.3, 1)])
    sampler, seen = sampler_of(trained.folder, [wording], steps=2, guidance=3), []
    sampler.pipeline.transformer.register_forward_hook(
        lambda _, __, given, ___: seen.append(given["cues"]), with_kwargs=True
    )
    sampler([wording], [0])
    sides = [sampler.prompter([side])["cues"] for side in (wording, unprompted())]
    assert len(seen) == 4
    assert all(torch.equal(a.tokens, b.tokens) for a, b in zip(seen, sides * 2, strict=True))


def test_a_video_is_the_same_in_any_batch(trained):
    wordings = [
        Wording("", ["A red disc rises."] * n, [(k / n, (k + 1) / n) for k in range(n)])
        for n in (1, 3)
    ]
    sampler = sampler_of(trained.folder, wordings, steps=2)
    together, alone = sampler(wordings, [5, 6]), sampler(wordings[:1], [5])
    np.testing.assert_allclose(together[0].astype(int), alone[0], atol=1)


def test_generate_writes_what_eval_reads_with_and_without_the_adapter(cli, tmp_path, wan, trained):
    suite, videos = suite_of(tmp_path / "s.jsonl", **{"面包 店": EVENTS}), tmp_path / "videos"
    common = ("generate", suite, "--out", videos, "--steps", 2, "--samples", 2)
    size = [word for name, value in SIZE.items() for word in (f"--{name}", value)]
    assert cli(*common, "--model", trained.folder).exit_code == 0
    assert cli(*common, "--model", wan, *size).exit_code == 0
    assert cli(*common, "--model", wan, "--adapter", trained.folder, "--name", "b").exit_code == 0

    checked = cinegauge.check(suite, videos)
    assert (checked.missing, checked.extra, checked.unreadable) == ([], [], [])
    made = {p.relative_to(videos).as_posix(): p.read_bytes() for p in videos.glob("*/*.mp4")}
    assert made.keys() == {f"{m}/面包 店{n}.mp4" for m in ("b", "tuned", "wan") for n in ("", "-1")}
    assert made["b/面包 店.mp4"] == made["tuned/面包 店.mp4"] != made["wan/面包 店.mp4"]
    assert made["b/面包 店.mp4"] != made["b/面包 店-1.mp4"]


def test_generate_resumes_remakes_a_changed_script_and_never_mixes_settings(tmp_path, trained):
    def run(b, **options):
        suite = suite_of(tmp_path / "s.jsonl", a=EVENTS, b=b)
        made = cinegauge.generate(suite, trained.folder, tmp_path, **{"steps": 2} | options)
        return {p.name: p.stat().st_mtime_ns for p in made.folder.glob("*.mp4")}

    first = run(EVENTS, samples=2)
    assert run(EVENTS) == first
    second = run(EVENTS[:1], samples=2)
    assert [name for name in sorted(first) if second[name] != first[name]] == ["b-1.mp4", "b.mp4"]
    assert run(EVENTS).keys() == {"a.mp4", "a-1.mp4", "b.mp4"}  # b-1 showed the other script.
    assert len(list(tmp_path.glob("tuned/.outdated/*.mp4"))) == 4
    assert run(EVENTS, replace=True, draw=1).keys() == {"a.mp4", "a-1.mp4", "b.mp4"}
    with pytest.raises(InputError, match=r"guidance was 5\.0"):
        run(EVENTS, guidance=2)
    assert run(EVENTS, guidance=2, replace=True).keys() == {"a.mp4", "b.mp4"}


def test_no_network_is_loaded_when_no_video_is_due(tmp_path, trained, monkeypatch):
    suite = suite_of(tmp_path / "s.jsonl", a=EVENTS)
    first = cinegauge.generate(suite, trained.folder, tmp_path, steps=2)
    monkeypatch.delattr("cinegauge.training.wan.base.Base.network")
    assert cinegauge.generate(suite, trained.folder, tmp_path, steps=2) == first


def test_generate_leaves_others_videos_alone(tmp_path, trained):
    (mine := tmp_path / "tuned" / "a.mp4").parent.mkdir()
    mine.write_bytes(b"mine")
    with pytest.raises(InputError, match="did not make"):
        cinegauge.generate(
            suite_of(tmp_path / "s.jsonl", a=EVENTS), trained.folder, tmp_path, replace=True
        )
    assert mine.read_bytes() == b"mine"


def test_unfit_scripts_are_named_and_so_are_those_that_were_trained_on(cli, tmp_path, trained):
    overlapping = [EVENTS[0] | {"end_s": 3}, EVENTS[1]]
    suite = suite_of(tmp_path / "s.jsonl", take1=[{"text": "A red disc rises."}] * 2, b=overlapping)
    suite.write_text(suite.read_text() + '\n{"id": "c", "prompt": "Shot 1: A baker."}')
    result = cli("generate", suite, "--model", trained.folder, "--out", tmp_path, "--steps", 1)
    assert result.exit_code == 1
    assert "'b', event 2 starts before event 1 ends" in result.stderr
    assert "have no times, and get equal shares: 1" in result.stderr
    assert "'c' has no events" in result.stderr
    assert "trained on the takes of 1 of these 1 scripts" in result.stderr
    assert [p.name for p in tmp_path.glob("*/*.mp4")] == ["take1.mp4"]


def test_a_sample_is_never_named_as_another_script(tmp_path, trained):
    suite = suite_of(tmp_path / "s.jsonl", **{"a": EVENTS, "a-1": EVENTS})
    with pytest.raises(InputError, match="would be taken for the script 'a-1'"):
        cinegauge.generate(suite, trained.folder, tmp_path, samples=2)


def test_an_adapter_on_another_model_is_refused_or_warned_of(tmp_path, caplog, trained):
    suite = suite_of(tmp_path / "s.jsonl", a=EVENTS)
    deeper, other = save_wan(tmp_path / "deeper", layers=3), save_wan(tmp_path / "other", seed=1)
    with pytest.raises(InputError, match=r"does not fit this model: its blocks\.2"):
        cinegauge.generate(suite, deeper, tmp_path / "v", adapter=trained.folder)
    caplog.clear()
    cinegauge.generate(suite, other, tmp_path / "v", adapter=trained.folder, steps=1)
    assert "trained on other weights" in caplog.text


def test_set_cannot_stand_in_for_an_argument(cli, tmp_path):
    result = cli("train", "mev-wan", "dataset", "--out", tmp_path, "--set", "base=wan")
    assert result.exit_code == 2
    assert "has an argument of its own" in result.stderr


def test_a_missing_extra_prints_the_install_line(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("cinegauge.training.find_spec", lambda name: None)
    result = cli("generate", "suite.jsonl", "--model", "wan", "--out", tmp_path)
    assert result.exit_code == 2
    assert "pip install" in result.stderr and "[train]" in result.stderr
