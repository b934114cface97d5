import json
import shutil

import pytest
from films import AT_THE_PAD, PAD, WALL, film

COMMANDS = {
    "eval": "eval suite.jsonl videos --judge none --protocol quality --metrics temporal_flickering",
    "curate": "curate videos --judge none --until statistics",
    "study": "study create suite.jsonl videos",
}


@pytest.fixture(scope="session")
def _inputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inputs")
    (folder / "suite.jsonl").write_text(json.dumps({"id": "pad", "prompt": AT_THE_PAD}))
    for model, take in {"a": PAD, "b": WALL}.items():
        film(folder / f"videos/{model}/pad.mp4", take)
    return folder


@pytest.fixture
def commands(_inputs, tmp_path, monkeypatch, empty_cache):
    """Each one's arguments, up to `--out`, in a folder that has their inputs. None loads torch."""
    shutil.copytree(_inputs, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return {name: [*line.split(), "--out"] for name, line in COMMANDS.items()}
