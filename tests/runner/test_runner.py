import os
import time
from itertools import count, islice
from pathlib import Path

import pytest
from jobs import job

from cinegauge.errors import ModelError, VideoError
from cinegauge.runner import Failure, LocalRunner
from cinegauge.store.cache import open_cache


@pytest.fixture
def runner(empty_cache):
    with open_cache() as cache, LocalRunner(cache) as runner:
        yield runner


def test_work_is_done_in_another_process_and_only_once(runner):
    (worker,) = runner.run(job(("pid", os.getpid)))
    assert worker != os.getpid()
    assert runner.run(job(("pid", lambda: 0))) == [worker]


def test_jobs_are_taken_only_as_their_results_are_read(runner):
    numbers = count()
    results = runner.map(job((n, lambda n=n: n * n)) for n in numbers)
    assert list(islice(results, 3)) == [[0], [1], [4]]
    assert next(numbers) == 3


def test_a_crash_fails_one_job_and_keeps_its_finished_measurements(runner):
    crashed = runner.run(job(("first", lambda: 1), ("second", lambda: os._exit(9))))
    assert crashed == Failure("the worker crashed or ran out of memory (exit 9)")
    assert runner.run(job(("first", lambda: -1), ("second", lambda: 2))) == [1, 2]


def test_a_hang_is_timed_out_and_the_next_job_runs(empty_cache):
    with open_cache() as cache, LocalRunner(cache, timeout_s=3) as runner:
        assert "timed out" in runner.run(job(("hang", lambda: time.sleep(600)))).reason
        assert runner.run(job(("next", lambda: 5))) == [5]


@pytest.mark.parametrize(
    ("error", "reason"),
    [
        (VideoError("a.mp4: empty"), "a.mp4: empty"),
        (KeyError("x"), "unexpected KeyError: 'x'"),
    ],
)
def test_an_error_is_a_failure_that_is_not_cached(runner, error, reason):
    def fail():
        raise error

    assert runner.run(job(("step", fail))) == Failure(reason)
    assert runner.run(job(("step", lambda: 3))) == [3]


def test_a_network_that_cannot_load_stops_the_run(runner):
    def fail():
        raise ModelError("no weights")

    with pytest.raises(ModelError, match="no weights"):
        runner.run(job(("step", fail)))


def test_a_failure_names_its_file_once():
    assert Failure("timed out").about([Path("m/a.mp4")]) == "m/a.mp4: timed out"
    assert Failure("m/a.mp4: empty").about([Path("m/a.mp4")]) == "m/a.mp4: empty"
    assert Failure("timed out").about([Path("m/a/1.mp4"), Path("m/a/2.mp4")]) == "m/a: timed out"
