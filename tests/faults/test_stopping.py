"""Ctrl-C, `kill -9` and a closed pipe, on the command as a terminal runs it."""

import os
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import psutil
import pytest

import cinegauge.cli
from cinegauge.__main__ import main
from cinegauge.errors import STOPPED
from cinegauge.store.outputs import held

LEFT = f".{'0' * 32}.part"


def started(arguments, **streams):
    return subprocess.Popen(
        [sys.executable, "-m", "cinegauge", *arguments],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL),
        **streams,
    )


def worker_of(command):
    """As soon as it runs Python of its own, which is long before it is ready."""
    while command.poll() is None:
        for child in psutil.Process(command.pid).children():
            if "popen_loky" in " ".join(child.cmdline()) and child.cpu_times().user > 0.02:
                return child
        time.sleep(0.002)
    pytest.fail(f"It started no worker: {command.stderr.read()}")


def test_ctrl_c_is_not_heard_by_a_worker_that_is_starting(commands):
    with started([*commands["eval"], "out"]) as command:
        worker_of(command).send_signal(signal.SIGINT)
        told = command.stderr.read()
    assert command.returncode == 0, told


@pytest.mark.parametrize(("name", "status"), [("curate", 130), ("study", -9)])
def test_a_stopped_command_leaves_no_process_and_goes_on(cli, commands, in_process, name, status):
    with started([*commands[name], "out"]) as command:
        worker_of(command)
        if status == 130:
            os.killpg(command.pid, signal.SIGINT)
        else:
            command.kill()
        told = command.stderr.read()  # It ends only when every process that shares it has.
    assert command.returncode == status
    assert "Traceback" not in told and (STOPPED in told) == (status == 130)
    assert cli(*commands[name], "out").exit_code == 0


def test_ctrl_c_is_quiet_though_a_library_makes_an_error_of_it(monkeypatch, capsys):
    def importing(**_):
        try:
            signal.raise_signal(signal.SIGINT)
        except KeyboardInterrupt:
            raise ImportError("its extension failed to load") from None

    monkeypatch.setattr(cinegauge.cli, "app", importing)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(SystemExit, match="130"):
            main()
    finally:
        signal.signal(signal.SIGINT, before)
    assert capsys.readouterr().err == f"{STOPPED}\n"


def test_a_closed_pipe_ends_it_quietly():
    with started(["trust"], stdout=subprocess.PIPE) as command:
        command.stdout.close()
        assert command.stderr.read() == ""
    assert command.returncode == 141


def test_what_a_killed_command_left_unfinished_is_removed_and_nothing_else(tmp_path):
    ours = [LEFT, f"media/{LEFT}", f"videos/a/{LEFT}"]
    others = [".mine.part", "other/.lock", f"other/frames/{LEFT}"]
    for path in map(tmp_path.joinpath, ours + others):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    with held(tmp_path):
        left = {path.relative_to(tmp_path) for path in tmp_path.rglob(".*")}
    assert left == {*map(Path, others), Path(".lock")}
