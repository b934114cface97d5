"""Downloading the networks, from a hub that may fail."""

import errno
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from functools import partial

import pytest
from hubs import FILES, REVISION, WEIGHTS, serving
from huggingface_hub import constants, file_download

import cinegauge
from cinegauge.errors import ModelError, NoRoomError
from cinegauge.models import hub as networks
from cinegauge.models.downloads import whole_copy

NAME = "acme/small"
DEFAULTS = {value for name, value in vars(networks).items() if name.isupper() and "/" in str(value)}


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """The only hub that is asked, and an empty cache for it."""
    with serving() as served:
        template = served.url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "ENDPOINT", served.url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(file_download.time, "sleep", lambda _: None)  # Between its retries.
        monkeypatch.setattr(networks, "_in_use", {})
        own = {"HF_ENDPOINT": served.url, "HF_HUB_CACHE": str(tmp_path / "hub")}
        served.environment = os.environ | own | {"HF_HUB_OFFLINE": "0"}
        yield served


def is_whole(folder):
    needed = {name: data for name, data in FILES.items() if not name.endswith(".bin")}
    return {path.name: path.read_bytes() for path in folder.iterdir()} == needed


def test_fetch_lists_every_network_and_then_none_needs_the_hub(cli, hub):
    result = cli("fetch", "--json")
    listed = [json.loads(line) for line in result.stdout.splitlines()]
    assert {network["name"] for network in listed} == DEFAULTS
    assert all(network["size_bytes"] > len(FILES[WEIGHTS]) for network in listed)

    hub.asked.clear()
    for network in listed:
        found = networks.checkpoint(network["name"])
        assert (found.revision, str(found.folder)) == (REVISION, network["folder"])
        assert is_whole(found.folder)
    assert f"{networks.WHISPER} at {REVISION}" in cli("fetch").stdout
    assert not hub.asked


def test_fetch_takes_a_judge_and_backbones_as_eval_does(cli, hub):
    printed = cli("fetch", "--judge", "hf:acme/judge", "--backbone", "taste=acme/eye").stdout
    assert "acme/judge" in printed and "acme/eye" in printed and networks.SMOLVLM not in printed
    hub.asked.clear()
    assert cli("fetch", "--backbone", "tone=acme/eye").exit_code == 2
    assert cli("fetch", "--judge", "acme/judge").exit_code == 2
    assert not hub.asked


@pytest.mark.parametrize("fault", ["forbidden", "cut", "garbled"])
def test_a_failed_download_is_not_later_taken_for_whole(hub, fault):
    hub.fault = fault
    for _ in range(2):
        with pytest.raises(ModelError, match=rf"Cannot fetch the model '{NAME}'.*command again"):
            whole_copy(NAME)
    hub.fault = None
    assert is_whole(whole_copy(NAME))


def test_a_refused_connection_says_what_to_do(cli, hub, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setattr(constants, "ENDPOINT", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        result = cli("fetch")
    assert result.exit_code == 2
    assert "refused" in result.stderr and "Check the name and the connection" in result.stderr


def test_a_full_disk_is_not_put_down_to_the_connection(hub, monkeypatch):
    def fill(*_, **__):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(file_download, "http_get", fill)
    with pytest.raises(NoRoomError, match=r"hub: No space left on device\. Make room"):
        whole_copy(NAME)


def test_truncated_weights_are_mended_on_use_and_in_the_same_revision(hub):
    folder = whole_copy(NAME)
    (folder / WEIGHTS).write_bytes(FILES[WEIGHTS][:-1])
    hub.revision = "b" * 40
    assert whole_copy(NAME) == folder
    assert is_whole(folder)


@pytest.mark.parametrize("name", [WEIGHTS, "config.json"])
def test_fetch_mends_a_file_that_has_the_right_size_and_only_that(hub, name):
    folder = cinegauge.fetch_models(judge="none")[0].folder
    (folder / name).write_bytes(FILES[name][::-1])
    hub.asked.clear()
    cinegauge.fetch_models(judge="none")
    assert is_whole(folder)
    assert [path.rpartition("/")[2] for method, path in hub.asked if method == "GET"] == [name]


def test_a_copy_with_no_list_of_files_is_used_offline_if_it_has_weights(hub):
    folder = whole_copy(NAME)
    shutil.rmtree(folder.parents[1] / "trees")
    repository = folder.parents[1].rename(folder.parents[2] / "models--acme--older")
    folder = repository / "snapshots" / REVISION
    hub.asked.clear()
    assert whole_copy("acme/older") == folder
    assert not hub.asked
    (folder / WEIGHTS).unlink()
    hub.fault = "forbidden"
    with pytest.raises(ModelError, match="no list of files"):
        whole_copy("acme/older")
    hub.fault = None
    assert is_whole(whole_copy("acme/older"))


def test_ctrl_c_does_not_wait_for_a_download_and_fetch_loads_no_torch(hub, tmp_path):
    hub.fault = "stalled"
    with subprocess.Popen(
        [sys.executable, "-X", "importtime", "-m", "cinegauge", "fetch"],
        env=hub.environment | {"HF_HUB_DOWNLOAD_TIMEOUT": "600"},
        stderr=(told := tmp_path / "told").open("w"),
        preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL),
    ) as command:
        try:
            assert hub.stalled.wait(300)
            command.send_signal(signal.SIGINT)
            assert command.wait(120) == 130
        finally:
            command.kill()
    text = told.read_text()
    assert "Stopped." in text and "Traceback" not in text
    imported = {line.split()[-1] for line in text.splitlines() if line.startswith("import time")}
    assert "huggingface_hub" in imported and "torch" not in imported
    assert not list((tmp_path / "hub").rglob("*.incomplete"))
    hub.fault = None
    assert is_whole(whole_copy(networks.DINO))
