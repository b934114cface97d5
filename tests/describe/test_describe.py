"""`describe` with the real networks, and the coverage of a suite."""

import json
import shutil

import pytest
from films import LAWN, PAD, WALL, film

import cinegauge


@pytest.fixture(scope="module")
def clips(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clips")
    (folder / "broken.mp4").write_text("<html>")
    return film(folder / "007.mp4", PAD, LAWN), folder / "broken.mp4"


@pytest.mark.models
def test_a_draft_follows_a_role_across_places_and_its_clip_outscores_another(cli, clips, tmp_path):
    suite = tmp_path / "drafts/suite.yaml"
    result = cli("describe", *clips, "--out", suite)
    assert result.exit_code == 1
    assert "broken.mp4" in result.stdout
    assert "dialogue" in result.stdout.partition("Uncovered sub-metrics")[2]
    suite = shutil.move(suite.parent, tmp_path / "moved") / suite.name
    (script,) = cinegauge.read_suite(suite)
    assert script.id == "007"
    assert [(s.characters, s.scene) for s in script.shots] == [
        (["role1"], "scene1"),
        (["role1"], "scene2"),
    ]
    assert all(shot.scale and shot.color and shot.camera == ["static"] for shot in script.shots)

    (tmp_path / "videos/own").mkdir(parents=True)
    shutil.copy(clips[0], tmp_path / "videos/own")
    film(tmp_path / "videos/other/007.mp4", WALL, PAD)
    axis = "instruction_following"
    run = cinegauge.evaluate(
        suite, tmp_path / "videos", tmp_path / "run", metrics=axis, judge="none"
    )
    means = {row.model: row.mean for row in cinegauge.leaderboard(run) if row.metric == axis}
    assert means["own"] > means["other"] + 15


@pytest.mark.models
def test_a_chinese_draft_without_references(clips, tmp_path):
    out = tmp_path / "suite.jsonl"
    draft = cinegauge.describe_videos(clips[0], out, language="zh", genre="科幻", references=False)
    (script,) = draft.scripts
    assert "固定镜头" in script.shots[0].text
    assert (script.references, script.genre, script.tags) == ({}, "科幻", [])
    assert list(tmp_path.iterdir()) == [out]


@pytest.mark.parametrize(
    ("videos", "out", "cause"),
    [
        (["a.mp4"], "mine.yaml", "--replace"),
        (["a.mp4"], "suite.docx", ".jsonl"),
        (["x/a.mp4", "y/A.webm"], "suite.yaml", "would both be"),
        (["."], "suite.yaml", "is a folder"),
        (["a.mp4"], "mine.yaml/suite.yaml", "is not a folder"),
    ],
)
def test_unusable_input_is_refused_and_nothing_is_lost(cli, tmp_path, videos, out, cause):
    (tmp_path / "mine.yaml").write_text("edited")
    result = cli("describe", *(tmp_path / video for video in videos), "--out", tmp_path / out)
    assert result.exit_code == 2
    assert cause in result.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["edited"]


def test_another_suites_references_are_not_written_over(cli, tmp_path):
    (tmp_path / "suite-references").mkdir()
    result = cli("describe", tmp_path / "a.mp4", "--out", tmp_path / "suite.jsonl")
    assert (result.exit_code, "suite-references exists" in result.stderr) == (2, True)


def test_coverage_counts_scripts_by_sub_metric_and_genre(cli, tmp_path):
    records = [
        {"id": "a", "genre": "War drama", "prompt": 'Close-up. A man says, "Halt."'},
        {"id": "b", "genre": "剧情片", "prompt": "特写。一位女子微笑。"},
        {"id": "c", "genre": "Noir", "prompt": "Rain."},
    ]
    suite = tmp_path / "suite.jsonl"
    suite.write_text("\n".join(map(json.dumps, records)))
    covered = cinegauge.coverage(suite)
    assert [covered.metrics[id] for id in ("sharpness", "shot_scale", "dialogue")] == [3, 2, 1]
    assert {g: n for g, n in covered.genres.items() if n} == {"War": 1, "Drama": 2, "Noir": 1}
    assert "camera_movement" in covered.uncovered_metrics
    assert "Comedy" in covered.uncovered_genres
    assert json.loads(cli("script", suite, "--coverage", "--json").stdout)["genres"]["Drama"] == 2
