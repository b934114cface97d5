"""`--ray local`, and addresses that are no use."""

import os
import signal
import socket
import subprocess
import sys
from ipaddress import ip_address

import psutil
import pytest
from clusters import own_ray

from cinegauge.errors import InputError
from cinegauge.runner import open_runner
from cinegauge.store.cache import open_cache

PROGRAM = """
import pathlib, sys, time
from jobs import job
from cinegauge.runner import open_runner
from cinegauge.store.cache import open_cache

def chatter():
    print("chatter", flush=True)
    return 1

with open_cache() as cache, open_runner(cache, ray="local") as runner:
    for result in runner.map([job(("first", chatter)), job(("hang", lambda: time.sleep(600)))]):
        print(result, flush=True)
"""


def enter(address):
    with open_cache() as cache, open_runner(cache, ray=address):
        pass


def is_loopback(text):
    address = ip_address(text)
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def test_a_local_cluster_keeps_to_itself_and_ctrl_c_leaves_nothing(empty_cache, pytestconfig):
    with own_ray():
        driver = subprocess.Popen(
            [sys.executable, "-c", PROGRAM],
            env=os.environ | {"PYTHONPATH": str(pytestconfig.rootpath / "tests")},
            stdout=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
        )
        try:
            assert driver.stdout.readline() == "[1]\n"
            family = psutil.Process(driver.pid).children(recursive=True)
            commands = [" ".join(process.cmdline()) for process in family]
            hosts = {each.laddr.ip for process in family for each in process.net_connections()}
            files = [file.path for process in family for file in process.open_files()]
            driver.send_signal(signal.SIGINT)
            assert driver.communicate(timeout=120)[0] == ""
        finally:
            driver.kill()
    assert any(command.startswith("ray::Worker") for command in commands)
    assert not any("dashboard.py" in command for command in commands)
    assert hosts and all(map(is_loopback, hosts))
    assert not any(file.endswith(".sqlite") for file in files)
    _, alive = psutil.wait_procs(family, timeout=30)
    assert [process for process in alive if process.status() != psutil.STATUS_ZOMBIE] == []


def test_an_address_where_nothing_listens():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        with pytest.raises(InputError, match=r"--ray 127\.0\.0\.1:\d+: no cluster answers"):
            enter(f"127.0.0.1:{held.getsockname()[1]}")


@pytest.mark.parametrize("address", ["", "Local", "127.0.0.1:x", "ray://127.0.0.1:1", ":1", "[:1"])
def test_what_is_no_address(address):
    with pytest.raises(InputError, match="HOST:PORT"):
        enter(address)


def test_without_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    with pytest.raises(InputError, match=r"pip install .*\[ray\]"):
        enter("local")
