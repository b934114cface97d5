"""What a command has to import before it can begin."""

import os
import subprocess
import sys

import pytest
from media.clips import greys, write_clip

import cinegauge


def test_every_public_name_is_there_and_no_other():
    assert sorted(cinegauge.__all__) == dir(cinegauge)
    assert all(getattr(cinegauge, name) for name in cinegauge.__all__)


@pytest.mark.parametrize(
    "command",
    ["--help", "script suite.jsonl", "check suite.jsonl v", "inspect v/a.mp4 --only cuts"],
)
def test_no_torch_is_loaded_in_the_command_or_its_worker(command, tmp_path, empty_cache):
    (tmp_path / "suite.jsonl").write_text('{"id": "a", "prompt": "A cat sleeps."}')
    (tmp_path / "v").mkdir()
    write_clip(tmp_path / "v" / "a.mp4", greys(5))
    done = subprocess.run(
        [sys.executable, "-m", "cinegauge", *command.split()],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    imported = [line.rpartition("|")[2].strip() for line in done.stderr.splitlines()]
    assert imported.count("av") == 1 + ("v" in command.split() or "inspect" in command)
    assert not {"torch", "transformers", "scipy.stats", "matplotlib"} & set(imported)
