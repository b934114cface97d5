"""`script`, `inspect`, and the input that `eval` refuses before it loads anything."""

import json

import pytest
from films import LAWN, PAD, film
from PIL import Image

import cinegauge


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_script_prints_a_suite_that_reads_back(cli, tmp_path):
    story = tmp_path / "雨夜.txt"
    story.write_text(
        "镜头1（中景，平视固定）：女孩推开门。镜头2（特写）：她微笑。", encoding="utf-8"
    )
    result = cli("script", story, "--json")
    (script,) = lines(result)
    assert script["id"] == "雨夜"
    assert [shot["scale"] for shot in script["shots"]] == [["medium"], ["close-up"]]
    (tmp_path / "again.jsonl").write_text(result.stdout, encoding="utf-8")
    assert cinegauge.read_suite(tmp_path / "again.jsonl") == cinegauge.read_suite(story)


def test_brackets_in_a_script_stay_text(cli, tmp_path):
    (tmp_path / "a.txt").write_text("[character1] waves at [/red] :smile:")
    assert "[character1] waves at [/red] :smile:" in cli("script", tmp_path / "a.txt").stdout


def test_inspect_gives_a_line_for_each_file_and_goes_on_past_a_broken_one(cli, tmp_path):
    (tmp_path / "broken.mp4").write_text("<html>")
    Image.new("RGB", (64, 48)).save(tmp_path / "still.png")
    files = [tmp_path / "broken.mp4", film(tmp_path / "a.webm", PAD, LAWN), tmp_path / "still.png"]
    result = cli("inspect", *files, tmp_path / "absent.mp4", "--only", "cuts", "--json")
    broken, video, still, absent = lines(result)
    assert result.exit_code == 1
    assert broken.keys() == absent.keys() == {"file", "error"}
    assert "not a video" in broken["error"]
    assert (video["width"], video["height"]) == (384, 216)
    assert [(s["start_s"], s["transition"]) for s in video["shots"]] == [(0, None), (1, "cut")]
    assert "scale" in video["unmeasured"]
    assert len(still["shots"]) == 1


def test_inspect_refuses_an_operator_that_it_lacks(cli, tmp_path):
    result = cli("inspect", tmp_path / "a.mp4", "--only", "cuts,mood")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "'mood' is not available" in result.stderr


@pytest.mark.parametrize(
    ("record", "options", "cause"),
    [
        ({"id": "a"}, [], "suite.jsonl, line 1"),
        ({"id": "z", "prompt": "Rain."}, [], "is named for a script"),
        ({"id": "a", "prompt": "@prop1", "references": {"prop1": "no.png"}}, [], "no.png"),
        ({"id": "a", "prompt": "Rain."}, ["--protocol", "vibes"], "'vibes' is not available"),
        ({"id": "a", "prompt": "Rain."}, ["--metrics", "acton"], "Did you mean 'action'"),
        ({"id": "a", "prompt": "Rain."}, ["--judge", "hf:"], "Use local, none or hf:NAME"),
    ],
)
def test_unusable_input_exits_with_2_and_writes_nothing(cli, tmp_path, record, options, cause):
    (tmp_path / "suite.jsonl").write_text(json.dumps(record))
    videos = film(tmp_path / "videos/a.mp4", PAD).parent
    result = cli("eval", tmp_path / "suite.jsonl", videos, "--out", tmp_path / "run", *options)
    assert result.exit_code == 2
    assert cause in result.stderr
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize("name", ["suite.jsonl", "store.sqlite"])
def test_the_demo_does_not_write_over_a_users_suite_or_run(cli, tmp_path, name):
    (tmp_path / name).write_text("mine")
    assert cli("demo", "--out", tmp_path).exit_code == 2
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
