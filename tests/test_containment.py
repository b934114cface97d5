"""A script's id, a model's name or a reference writes and serves nothing outside its folder."""

import json
import re

import pytest
from hall import Hall, grey_film, shoot
from PIL import Image

import cinegauge
from cinegauge.errors import InputError

pytestmark = pytest.mark.usefixtures("in_process")
# Each is a legal file name here, and is a path, a device or too long somewhere else.
IDS = ["CON", "C:x", "%2e%2e%2fx", "．．／x", "x" * 240]
MODELS = ["a\\..\\..\\b", "NUL"]
SLOT = "../../../slot"
QUALITY = {"protocols": ["quality"], "metrics": ["temporal_flickering"], "judge": "none"}


def write_suite(folder, **record):
    (folder / "suite.jsonl").write_text(json.dumps({"id": "a", "prompt": "@role1 nods."} | record))
    return folder / "suite.jsonl"


@pytest.fixture
def inputs(tmp_path):
    """Deep enough that a few steps up still land where the test looks."""
    folder = tmp_path / "a/b/c/in"
    folder.mkdir(parents=True)
    Image.new("RGB", (32, 32), "red").save(folder / "face.png")
    events = [{"text": "A dog runs."}, {"text": "It sits."}]
    scripts = [{"id": id, "events": events, "references": {SLOT: "face.png"}} for id in IDS]
    suite, videos = shoot(folder, scripts, [])
    for index, model in enumerate(MODELS):
        for id in IDS:
            grey_film(videos / model / f"{id}.mp4", 100 + 40 * index)
    return suite, videos


@pytest.fixture
def out(tmp_path, inputs, monkeypatch):
    """The one folder in which the test may have written."""
    out = tmp_path / "a/b/c/out"
    monkeypatch.chdir(out.parent)

    def the_rest():
        paths = (path for path in tmp_path.rglob("*") if not path.is_relative_to(out))
        return {path: path.is_file() and path.read_bytes() for path in paths}

    before = the_rest()
    yield out
    assert the_rest() == before


@pytest.mark.parametrize("id", ["../x", "/abs", "a/b", "..\\x", "..", "x" * 300, "a\0b"])
def test_an_id_that_is_a_path_is_refused_by_all_that_read_a_suite(inputs, tmp_path, id):
    suite, videos, out = write_suite(tmp_path, id=id), inputs[1], tmp_path / "out"
    for command in (
        lambda: cinegauge.evaluate(suite, videos, out, **QUALITY),
        lambda: cinegauge.run_controls(suite, videos, out, **QUALITY),
        lambda: cinegauge.create_study(suite, videos, out=out),
        lambda: cinegauge.generate(suite, tmp_path / "model", out),
    ):
        with pytest.raises(InputError, match=r"suite\.jsonl.*the id"):
            command()
    assert not out.exists()


@pytest.mark.parametrize("name", ["../x", "/abs", "a/b", "..\\x", ".."])
def test_a_generated_models_name_is_no_path(inputs, out, name):
    with pytest.raises(InputError, match="plain folder"):
        cinegauge.generate(inputs[0], "model", out, name=name)


def test_a_run_and_its_report_stay_in_their_folders(inputs, out):
    run = cinegauge.evaluate(*inputs, out / "run", metrics=["eea"], judge="none")
    assert (len(run.films), run.failed) == (len(IDS) * len(MODELS), [])
    cinegauge.write_mev_files(run)
    assert {path.name for path in (out / "run/mev").iterdir()} == set(MODELS)
    cinegauge.write_report([out / "run"], out / "report", exports=False)
    for folder in ("evidence", "frames", "previews"):
        names = [path.name for path in (out / "report" / folder).iterdir()]
        assert names and all(re.fullmatch(r"[-a-z0-9]+\.[a-z0-9]+", name) for name in names)


def test_controls_stay_in_their_folder(inputs, out):
    run = cinegauge.run_controls(*inputs, out, only=["flicker"], **QUALITY)
    assert not run.failed
    assert len(list(out.glob("*/flicker/videos/*/*"))) == len(run.films) > 0


def test_a_study_and_its_kit_stay_in_their_folders(inputs, out):
    study = cinegauge.create_study(*inputs, out=out / "study")
    assert list(study.design.story) == IDS
    cinegauge.export_kit(study, out / "kit")
    rater = Hall(study).rater()
    assert rater.look()
    assert rater.get(f"{rater.sheet}/references/0").headers["content-type"] == "image/jpeg"
    for place in ("/static", f"{rater.sheet}/references", f"{rater.sheet}/videos"):
        for name in ("-1", "9", "..%2fserver.py", "%2e%2e/server.py", f"%2f{inputs[0]}"):
            assert rater.get(f"{place}/{name}").status_code in (404, 422)


def test_a_dataset_stays_in_its_folder(inputs, out):
    cinegauge.curate(inputs[1], out, until="cuts", limits={"min_lines": None}, judge="none")
    assert len((out / "videos.csv").read_text("utf-8").splitlines()) == 1 + len(IDS) * len(MODELS)


def test_a_reference_that_is_no_picture_is_never_copied(inputs, tmp_path):
    (tmp_path / "secret.png").write_text("hunter2")
    suite = write_suite(tmp_path, id="CON", references={"role1": "secret.png"})
    for command in (
        lambda: cinegauge.evaluate(suite, inputs[1], tmp_path / "out", **QUALITY),
        lambda: cinegauge.create_study(suite, inputs[1], out=tmp_path / "out"),
    ):
        with pytest.raises(InputError, match=r"secret\.png: not a picture"):
            command()
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("way", ["../secret.png", "..\\secret.png", "{}/secret.png", "link.png"])
def test_a_reference_outside_the_suites_folder_needs_leave(tmp_path, monkeypatch, way):
    Image.new("RGB", (8, 8)).save(tmp_path / "secret.png")
    (folder := tmp_path / "suite").mkdir()
    (folder / "link.png").symlink_to(tmp_path / "secret.png")
    suite = write_suite(folder, references={"role1": way.format(tmp_path)})
    with pytest.raises(InputError, match=r"secret\.png, outside"):
        cinegauge.read_suite(suite)
    monkeypatch.setenv("CINEGAUGE_REFERENCES", str(tmp_path))
    assert cinegauge.read_suite(suite)[0].references == {"role1": str(tmp_path / "secret.png")}
