"""The install line never gives our bare name, which on an index would be a stranger's."""

import json
import shlex
from importlib import metadata

import pytest

from cinegauge.extras import install_line

METADATA = """Metadata-Version: 2.4
Name: cinegauge
Version: 1
Requires-Dist: av>=18
Requires-Dist: peft>=0.22; extra == 'train'
Requires-Dist: ftfy; extra == 'train'
Requires-Dist: ray; extra == 'ray'
"""
GIT = {"vcs": "git", "commit_id": "c0ffee"}
OWN = ["peft>=0.22", "ftfy"]


@pytest.fixture
def line_for(tmp_path, monkeypatch):
    """What a shell would hand to pip, for a copy that pip recorded so."""

    def line(origin):
        (tmp_path / "METADATA").write_text(METADATA)
        if origin:
            (tmp_path / "direct_url.json").write_text(json.dumps(origin))
        monkeypatch.setattr(metadata, "distribution", lambda _: metadata.Distribution.at(tmp_path))
        words = shlex.split(install_line("train"))
        assert words[:2] == ["pip", "install"]
        return words[2:]

    return line


def test_an_editable_clone_stays_editable(line_for, tmp_path):
    (clone := tmp_path / "Ana's clone").mkdir()
    origin = {"url": clone.as_uri(), "dir_info": {"editable": True}}
    assert line_for(origin) == ["-e", f"{clone}[train]"]


def test_a_wheel_is_named_only_while_it_is_there(line_for, tmp_path):
    wheel = tmp_path / "cinegauge-1-py3-none-any.whl"
    origin = {"url": wheel.as_uri(), "archive_info": {}}
    assert line_for(origin) == OWN
    wheel.touch()
    assert line_for(origin) == [f"cinegauge[train] @ {wheel.as_uri()}"]


def test_a_git_url_keeps_its_commit(line_for):
    origin = {"url": "ssh://git@example.org/cinegauge", "vcs_info": GIT}
    assert line_for(origin) == ["cinegauge[train] @ git+ssh://git@example.org/cinegauge@c0ffee"]


def test_a_local_git_url_gets_the_host_without_which_pip_23_refuses_it(line_for, tmp_path):
    origin = {"url": tmp_path.as_uri(), "vcs_info": GIT}
    assert line_for(origin) == [f"cinegauge[train] @ git+file://localhost{tmp_path}@c0ffee"]


@pytest.mark.parametrize(
    "origin",
    [
        None,
        {"url": "https://me:secret@example.org/cinegauge", "vcs_info": GIT},
        {"url": "https://secret@example.org/cinegauge", "vcs_info": GIT},
        {"url": "https://example.org/cinegauge.whl?token=secret", "archive_info": {}},
    ],
)
def test_with_no_origin_or_a_secret_one_the_extras_own_packages_are_listed(line_for, origin):
    assert line_for(origin) == OWN
