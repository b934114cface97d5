"""Several workers on one machine."""

import gc
import os
import signal
import struct
import time
from multiprocessing.connection import Connection

import pytest
from jobs import job
from media.clips import greys, write_clip

import cinegauge
from cinegauge.errors import InputError
from cinegauge.runner import Failure, LocalRunner, machine, usual_workers
from cinegauge.store.cache import open_cache


@pytest.fixture
def pair(empty_cache):
    with open_cache() as cache, LocalRunner(cache, timeout_s=60, workers=2) as runner:
        yield runner


def waiting_for(path):
    def wait():
        while not path.exists():
            time.sleep(0.01)
        return os.getpid()

    return job((f"wait for {path}", wait))


def touching(path):
    return job((f"touch {path}", lambda: path.touch() or os.getpid()))


def test_later_jobs_go_on_behind_a_slow_one_and_come_back_in_order(pair, tmp_path):
    jobs = [waiting_for(tmp_path / "b"), touching(tmp_path / "a"), touching(tmp_path / "b")]
    (slow,), (second,), (third,) = pair.map(jobs)
    assert slow != second == third


def test_a_crash_costs_only_its_own_job(pair, tmp_path):
    jobs = [
        waiting_for(tmp_path / "a"),
        job(("die", lambda: os._exit(9))),
        touching(tmp_path / "a"),
    ]
    assert [isinstance(each, Failure) for each in pair.map(jobs)] == [False, True, False]


def test_a_worker_that_dies_while_idle_costs_no_job(pair, tmp_path):
    (first,) = pair.run(touching(tmp_path / "a"))
    os.kill(first, signal.SIGKILL)
    os.waitid(os.P_PID, first, os.WEXITED | os.WNOWAIT)
    (second,) = pair.run(touching(tmp_path / "b"))
    assert second != first


def test_a_worker_that_dies_in_the_middle_of_a_message_costs_only_its_job(pair, tmp_path):
    def die():
        pipe = next(each for each in gc.get_objects() if type(each) is Connection)
        os.write(pipe.fileno(), struct.pack("!i", 100) + b"half")
        os._exit(1)

    outcomes = pair.map([job(("die", die)), touching(tmp_path / "a")])
    assert [isinstance(each, Failure) for each in outcomes] == [True, False]


def test_after_a_kill_for_memory_one_worker_goes_on_alone(pair, tmp_path):
    killed = pair.run(job(("swell", lambda: os.kill(os.getpid(), signal.SIGKILL))))
    assert "ran out of memory" in killed.reason
    assert len({pid for (pid,) in pair.map(touching(tmp_path / name) for name in "abc")}) == 1


def test_the_runner_can_be_used_while_results_are_read(pair):
    squares = pair.map(job((n, lambda n=n: n * n)) for n in range(5))
    both = [(n, *pair.run(job((f"minus {n}", lambda n=n: -n)))) for (n,) in squares]
    assert both == [(n * n, -n * n) for n in range(5)]


def test_workers_share_the_cores_and_one_alone_has_them_all(pair, monkeypatch, tmp_path):
    monkeypatch.setenv("OMP_NUM_THREADS", "6")

    def threads(key):
        return job((key, lambda: int(os.environ["OMP_NUM_THREADS"])))

    assert list(pair.map([waiting_for(tmp_path / "a"), threads("a"), touching(tmp_path / "a")]))[
        1
    ] == [3]
    assert pair.run(threads("b")) == [6]


def test_a_gpu_or_an_unknown_judge_gets_one_worker_unless_more_are_asked_for(monkeypatch):
    monkeypatch.delenv(machine.WORKERS)
    monkeypatch.setenv("OMP_NUM_THREADS", "8")
    monkeypatch.setattr(machine, "WORKER_BYTES", 1)
    monkeypatch.setattr(machine, "HAS_GPU", False)
    assert [usual_workers(judge) for judge in ("local", "gemini:x", "hf:large")] == [2, 2, 1]
    monkeypatch.setattr(machine, "HAS_GPU", True)
    assert usual_workers() == 1
    monkeypatch.setenv(machine.WORKERS, "3")
    assert usual_workers("hf:large") == 3
    monkeypatch.setenv(machine.WORKERS, "two")
    with pytest.raises(InputError, match="CINEGAUGE_WORKERS must be a whole number"):
        usual_workers()


def test_inspect_gives_the_same_in_the_same_order(tmp_path, monkeypatch):
    files = [write_clip(tmp_path / f"{count}.mp4", greys(count)) for count in (40, 3, 9)]
    files.insert(1, tmp_path / "absent.mp4")
    found = []
    for workers in "12":
        monkeypatch.setenv(machine.WORKERS, workers)
        monkeypatch.setenv("CINEGAUGE_CACHE", str(tmp_path / workers))
        found.append(list(cinegauge.inspect_videos(files, only="cuts")))
    assert found[0] == found[1]
    assert [(each.file, not each.error) for each in found[1]] == [
        (str(file), file.exists()) for file in files
    ]
