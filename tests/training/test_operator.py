"""`train operator` from frames to a folder, and that folder in `inspect` and `eval`."""

import csv
import json
import shutil
import subprocess
import sys
from fractions import Fraction

import numpy as np
import pytest
from PIL import Image, ImageOps
from stills import QUICK, drawn, saved, tinted_folder, tiny_encoder

import cinegauge
from cinegauge import InputError
from cinegauge.models import encoders
from cinegauge.synthetic.encoding import encode
from cinegauge.training.loop import Loop

pytestmark = pytest.mark.usefixtures("in_process")


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("operator")
    tiny_encoder(folder / "encoder")
    tinted_folder(folder / "frames")
    return folder


@pytest.fixture
def train(home):
    def run(labels, out, **settings):
        settings = QUICK | {"backbone": home / "encoder"} | settings
        return cinegauge.train_operator(labels, out=out, **settings)

    return run


@pytest.fixture
def command(cli, home):
    sets = [word for name, value in QUICK.items() for word in ("--set", f"{name}={value}")]
    return lambda *given: cli("train", "operator", *sets, "--backbone", home / "encoder", *given)


@pytest.fixture
def contrary(home, train):
    """A colour head that calls red blue, and blue red, so that its findings are plainly its own."""
    if not (home / "contrary").exists():
        train(tinted_folder(home / "swapped", names=("blue", "red")), home / "contrary")
    return home / "contrary"


def rows(path):
    return list(csv.DictReader(path.read_text("utf-8").splitlines()))


def finding(file, head, field):
    (found,) = cinegauge.inspect_videos([file], only=field, heads=[head])
    return found.shots[0].findings[field]


def test_the_head_and_the_built_in_operator_are_scored_on_the_same_frames(contrary):
    results = cinegauge.open_training(contrary).results
    assert (results["field"], results["frames"], results["films"]) == ("color", 24, 12)
    scores = {name: figure["value"] for name, figure in results["macro_f1"].items()}
    assert scores == pytest.approx({"head": 1, "built-in": 0, "majority": 1 / 3, "guessing": 0.5})
    assert results["confusion"]["built-in"]["red"] == {"red": 0, "blue": 12, "(other)": 0}
    (caution,) = results["cautions"]
    assert caution.startswith("The head knows 2 of the 18 labels of color")
    held_out = rows(contrary / "held_out.csv")
    assert len({(row["film"], row["fold"]) for row in held_out}) == 12
    assert all(row["head"] == row["labels"] for row in held_out)
    assert rows(contrary / "figures.csv")[1]["head_lead"] == "1.0"


def test_inspect_takes_the_head_in_place_of_the_operator(cli, contrary, tmp_path):
    red = saved(drawn(99), tmp_path / "red.png")
    black = saved(Image.new("RGB", (64, 48)), tmp_path / "black.png")
    result = cli("inspect", red, black, "--only", "color", "--head", contrary, "--json")
    shots = [json.loads(line)["shots"][0] for line in result.stdout.splitlines()]
    assert [shot["color"] for shot in shots] == [["blue"], ["unknown"]]
    assert "knows only red, blue" in shots[0]["findings"]["color"]["summary"]
    assert "knows 2 of the 18 labels" in result.stderr


def test_findings_are_cached_by_the_heads_content(contrary, train, home, tmp_path, monkeypatch):
    red = saved(drawn(99), tmp_path / "red.png")
    head = shutil.copytree(contrary, tmp_path / "head")
    assert finding(red, head, "color").labels == ["blue"]
    train(home / "frames", head, replace=True)
    # Neither a new head nor a frame that was trained on needs the encoder again.
    monkeypatch.delattr(encoders, "any_pictures")
    assert finding(red, head, "color").labels == ["red"]
    assert finding(home / "frames/blue/film 0/frame.png", head, "color").labels == ["blue"]


def test_a_head_is_used_without_the_train_extra(contrary, tmp_path):
    red = saved(drawn(99), tmp_path / "red.png")
    finding(red, contrary, "color")
    script = (
        "import sys; sys.modules.update(accelerate=None, peft=None, diffusers=None, torch=None)\n"
        "import cinegauge\n"
        "(found,) = cinegauge.inspect_videos(sys.argv[1], only='color', heads=sys.argv[2])\n"
        "print(*found.shots[0].color)"
    )
    assert subprocess.check_output([sys.executable, "-c", script, red, contrary]) == b"blue\n"


def test_a_multi_label_head_for_a_new_field(command, cli, tmp_path):
    looks = {"": ("blue", 1), "=hot": ("red", 1), "褪色": ("blue", 0.5), "=hot|褪色": ("red", 0.5)}
    table = ["file,labels"]
    for number in range(48):
        labels, look = list(looks.items())[number % 4]
        saved(drawn(number, *look), tmp_path / f"{number}.png")
        table.append(f"{number}.png,{labels or 'none'}")
    (tmp_path / "labels.csv").write_text("\n".join(table), encoding="utf-8")
    out = tmp_path / "head"
    result = command(tmp_path / "labels.csv", "--out", out, "--field", "Mood", "--set", "steps=150")

    assert result.exit_code == 0, result.output
    assert "No film was given" in result.stdout and "wrongly given" in result.stdout
    assert "built-in" not in result.stdout
    results = cinegauge.open_training(out).results
    assert results["macro_f1"]["head"]["value"] > 0.9
    assert len(results["thresholds"]) == 2 and 0.5 not in results["thresholds"]
    assert rows(out / "label_f1.csv")[0]["label"] == "'=hot"
    for labels, look in looks.items():
        found = finding(saved(drawn(99, *look), tmp_path / "new.png"), out, "mood")
        assert "|".join(sorted(found.labels)) == (labels or "unknown")
        assert "|".join(label for label, own in found.support.items() if own >= 0.5) == labels
    (tmp_path / "a.txt").write_text("A cat.")
    refused = cli("eval", tmp_path / "a.txt", tmp_path, "--out", tmp_path / "run", "--head", out)
    assert refused.exit_code == 2 and "only `inspect` takes it" in refused.stderr


def test_bad_frames_are_named_and_the_rest_go_on(command, home, tmp_path):
    frames = shutil.copytree(home / "frames", tmp_path / "frames")
    (frames / "red/film 0/broken.jpg").write_bytes(b"no picture")
    saved(Image.new("RGB", (64, 48)), frames / "red/film 0/black.png")
    clip(frames / "red/film 0/clip.mp4", "red")
    shutil.copy(frames / "red/film 1/frame.png", frames / "blue/film 1/copy.png")
    shutil.copy(frames / "red/film 2/frame.png", frames / "red/film 2/same.png")
    saved(ImageOps.expand(drawn([3, 0]), (0, 24)), frames / "red/trailer/barred.png")
    result = command(frames, "--out", tmp_path / "head")

    assert result.exit_code == 1
    causes = "broken.jpg", "black.png: the picture is blank", "is a video", "also labelled red"
    assert all(cause in result.stderr for cause in causes)
    assert "13 that were named count as 12" in result.stdout  # Its bars were trimmed.
    training = cinegauge.open_training(tmp_path / "head")
    assert (len(training.failed), training.examples, training.finished) == (4, 24, True)


def test_too_little_to_train_on(train, tmp_path):
    with pytest.raises(InputError, match="only the label red"):
        train(tinted_folder(tmp_path / "one", 3, ["red"]), tmp_path / "head")
    (tmp_path / "labels.csv").write_text("file,label\ngone.png,red\n")
    with pytest.raises(InputError, match=r"No frame of .*gone\.png: No such file"):
        train(tmp_path / "labels.csv", tmp_path / "head")


def test_a_stopped_training_resumes_to_the_same_head(train, home, contrary, tmp_path, monkeypatch):
    settings, step = {"checkpoint_every": 10}, Loop.step
    train(home / "frames", tmp_path / "a", **settings)
    stopped = shutil.copytree(contrary, tmp_path / "b")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Loop, "step", lambda loop, n: 1 / 0 if n == 25 else step(loop, n))
        train(home / "frames", stopped, replace=True, **settings)
    with pytest.raises(InputError, match="is unfinished"):
        finding("any.png", stopped, "color")
    with pytest.raises(InputError, match="labelled frames changed"):
        train(home / "swapped", stopped, **settings)

    train(home / "frames", stopped, field="colour", **settings)
    for name in ("head.safetensors", "head.json", "loss.csv", "held_out.csv", "report.txt"):
        assert (stopped / name).read_bytes() == (tmp_path / "a" / name).read_bytes()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("head.safetensors", "half", "head.safetensors is damaged"),
        ("head.json", "{", "head.json is damaged"),
        ("head.json", {"format": 99}, "format 99"),
        ("head.json", {"labels": [["red"]]}, "labels do not fit its weights"),
        ("head.json", {"labels": [["red"], ["mauve"]]}, "'mauve' is no label of color"),
        ("head.json", {"revision": "abc"}, "at revision abc"),
        ("head.json", None, "it has no head.json"),
        ("notes.txt", "", "are both heads for color"),
    ],
)
def test_a_folder_that_cannot_be_used(cli, contrary, tmp_path, name, content, cause):
    head = shutil.copytree(contrary, tmp_path / "head")
    if isinstance(content, dict):
        content = json.dumps(json.loads((head / name).read_text()) | content)
    (head / name).unlink() if content is None else (head / name).write_text(content)
    second = ["--head", contrary] if "both" in cause else []
    result = cli("inspect", "any.png", "--head", head, *second)
    assert result.exit_code == 2 and cause in result.stderr


def clip(path, tint):
    path.parent.mkdir(parents=True, exist_ok=True)
    encode([np.asarray(drawn(99, tint))] * 6, None, path, (128, 96), Fraction(6))


def scored(folder, prompts, *heads, metrics="tone_color", out="run"):
    """A red clip for each prompt."""
    lines = [json.dumps({"id": id, "prompt": f"{text}. A wall."}) for id, text in prompts.items()]
    (folder / "suite.jsonl").write_text("\n".join(lines))
    for id in prompts:
        clip(folder / out.replace("run", "videos") / out / f"{id}.mp4", "red")
    given = folder / "suite.jsonl", folder / out.replace("run", "videos"), folder / out
    run = cinegauge.evaluate(*given, heads=heads, judge="none", metrics=metrics, previews=False)
    return {film.script: film.verdict("filmbench", metrics) for film in run.films}


@pytest.mark.models
def test_a_run_records_its_head_and_does_not_mix_with_others(contrary, tmp_path):
    prompts = {"blue": "Blue tones", "green": "Green tones", "both": "Red and blue tones"}
    verdicts, id = (
        scored(tmp_path, prompts, contrary),
        cinegauge.open_training(contrary).results["head"],
    )
    assert (verdicts["blue"].value, verdicts["blue"].source) == (100, f"trained head {id}")
    assert verdicts["green"].status == verdicts["both"].status == "unmeasured"
    assert "does not know the label; green" in verdicts["green"].source

    described = json.loads((tmp_path / "run/run.json").read_text())
    assert described["settings"]["heads"] == {"color": id}
    assert described["heads"][0]["held_out"]["frames"] == 24
    trust = {row["metric"]: row for row in described["trust"]}
    for metric in ("tone_color", "instruction_following", "overall"):
        assert "a trained head" in trust[metric]["measured_by"] and not trust[metric]["evidence"]
    assert trust["shot_scale"]["evidence"]
    assert f"color was read by the trained head {id}" in (tmp_path / "run/report.html").read_text()
    assert f"分类头 {id}" in (tmp_path / "run/report.zh.html").read_text("utf-8")

    with pytest.raises(InputError, match=f"scored differently.*{id}"):
        scored(tmp_path, prompts)
    assert scored(tmp_path, prompts, out="run2")["blue"].value == 0
    with pytest.raises(InputError, match=f"cannot be merged.*{id}"):
        cinegauge.write_report([tmp_path / "run", tmp_path / "run2"], tmp_path / "report")


@pytest.mark.models
def test_a_coarse_scale_head_is_scored_on_what_it_learnt(train, home, tmp_path):
    table = ["file,any_of,film"]
    for tint, labels in (("red", "full|long"), ("blue", "close-up")):
        table += [f"{f},{labels},{f.parent.name}" for f in (home / "frames" / tint).glob("*/*")]
    table.append(f"{saved(drawn(50, 'green'), tmp_path / 'rare.png')},medium,rare")
    (tmp_path / "labels.csv").write_text("\n".join(table))
    training = train(tmp_path / "labels.csv", tmp_path / "head", compare=False)
    assert "in one film only, so they cannot be tested: medium" in str(training.results["cautions"])

    prompts = {"long": "Long shot", "tight": "Close-up", "rare": "Medium shot"}
    verdicts = scored(tmp_path, prompts, tmp_path / "head", metrics="shot_scale")
    assert [verdicts[id].value for id in prompts] == [100, 0, None]
    assert "no better than guessing; medium" in verdicts["rare"].source
