"""`controls` from end to end, on rendered films."""

import csv
import json
from dataclasses import replace

import pytest
from films import AT_THE_PAD, AT_THE_WALL, LAWN, ON_THE_LAWN, PAD, WALL, film, prompt

import cinegauge
from cinegauge.analysis.controls.catalogue import CONTROLS

pytestmark = pytest.mark.models

METRICS = "editing_fluency,event_logic,camera_movement,sharpness,dynamic_degree,temporal_flickering"
OPTIONS = ("--judge", "none", "--metrics", METRICS)
ONLY = "frozen,reversed,shuffled,dropped,mirrored,blur,flicker,sound-noise,container,doubled-rate"


def rows(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("controls")
    scripts = {
        "two": prompt(f"{AT_THE_PAD} The camera pans right.", AT_THE_WALL),
        "one": ON_THE_LAWN,
    }
    lines = [json.dumps({"id": id, "prompt": text}) for id, text in scripts.items()]
    (folder / "suite.jsonl").write_text("\n".join(lines))
    film(folder / "videos/m/two.mp4", *(replace(take, pan=(0.3, 0)) for take in (PAD, WALL)))
    film(folder / "videos/m/one.mp4", LAWN)
    return folder / "suite.jsonl", folder / "videos"


@pytest.fixture(scope="module")
def run(cli, inputs):
    out = inputs[0].with_name("run")
    result = cli("controls", *inputs, "--out", out, "--only", ONLY, *OPTIONS)
    assert result.exit_code == 0, result.output
    return cinegauge.open_run(out)


def test_every_fault_aims_at_metrics_that_exist():
    known = {f"{row.protocol}.{row.metric}" for row in cinegauge.trust_table()}
    assert {aim for control in CONTROLS.values() for aim in control.aims} <= known


def test_a_control_applies_only_where_it_was_declared_to(run):
    counts = {trial.control: len(trial.videos) for trial in run.header.trials}
    on_both = ("blur", "flicker", "container", "doubled-rate")
    assert counts == dict.fromkeys(counts, 1) | dict.fromkeys(on_both, 2) | {"sound-noise": 0}


@pytest.mark.parametrize(
    ("control", "metric"),
    [
        ("frozen", "dynamic_degree"),
        ("reversed", "event_logic"),
        ("shuffled", "event_logic"),
        ("dropped", "editing_fluency"),
        ("mirrored", "camera_movement"),
        ("blur", "sharpness"),
        ("flicker", "temporal_flickering"),
    ],
)
def test_a_planted_fault_is_caught(run, control, metric):
    [tally] = [
        t for t in cinegauge.control_tallies(run) if (t.control, t.metric) == (control, metric)
    ]
    assert tally.raw == tally.n > 0


def test_it_finds_that_native_flicker_moves_with_the_frame_rate(run):
    harmless = [row for row in rows(run.folder / "controls.csv") if row["kind"] == "harmless"]
    flicker = {row["control"]: row for row in harmless if row["metric"] == "temporal_flickering"}
    assert float(flicker["doubled-rate"]["raw_change"]) > 0.005
    rewrapped = [r for r in harmless if (r["control"], r["protocol"]) == ("container", "filmbench")]
    assert {float(row["raw_change"]) for row in rewrapped} == {0}


def test_each_altered_video_has_its_own_report_and_the_page_leads_to_it(run):
    page = (run.folder / "report.html").read_text(encoding="utf-8")
    assert "trials/blur/report.html" in page
    assert len(cinegauge.open_run(run.folder / "trials/blur").films) == 2


def test_eval_does_not_write_over_controls(cli, inputs, run):
    result = cli("eval", *inputs, "--out", run.folder, "--protocol", "filmbench,quality", *OPTIONS)
    assert result.exit_code == 2
    assert "--replace" in result.output
    assert cinegauge.open_run(run.folder).header.trials == run.header.trials


def test_a_swap_and_a_wrong_prompt_borrow_from_another_script(inputs, tmp_path):
    run = cinegauge.run_controls(
        *inputs,
        tmp_path,
        only=["swapped", "wrong-prompt"],
        judge="none",
        metrics=["prompt_alignment"],
    )
    found = [(t.control, t.n, t.raw) for t in cinegauge.control_tallies(run)]
    assert found == [("swapped", 1, 1), ("wrong-prompt", 2, 2)]


def test_a_misspelt_control_is_named_before_any_work(cli, inputs, tmp_path):
    result = cli("controls", *inputs, "--out", tmp_path / "run", "--only", "colour-jmup")
    assert result.exit_code == 2
    assert "Did you mean 'colour-jump'?" in result.output
    assert not (tmp_path / "run").exists()
