"""The runner on a real cluster of two nodes, with one actor on each."""

import os
import signal
import sys
import threading
import time
from contextlib import contextmanager
from dataclasses import replace
from itertools import count, islice
from pathlib import Path

import cloudpickle
import pytest
import ray
from clusters import cluster  # noqa: F401
from films import LAWN, PAD, WALL, film, moving
from jobs import job

from cinegauge.errors import InputError, ModelError, VideoError
from cinegauge.models import hub
from cinegauge.runner import Failure, open_runner
from cinegauge.runner.cluster import crew
from cinegauge.runner.cluster import runner as mapping
from cinegauge.runner.cluster.connection import offline
from cinegauge.store.cache import Cache, open_cache

# No node can import this file, so its functions travel with the jobs that use them.
cloudpickle.register_pickle_by_value(sys.modules[__name__])

pytestmark = pytest.mark.usefixtures("cluster")


@pytest.fixture(scope="module")
def address(request):
    return request.getfixturevalue("cluster").address


@contextmanager
def on(address, **options):
    with open_cache() as cache, open_runner(cache, ray=address, **options) as runner:
        yield runner


@contextmanager
def callers_own_ray(address, **options):
    with offline():
        ray.init(address, log_to_driver=False, **options)
    try:
        yield
    finally:
        ray.shutdown()


def wait_for(path):
    for _ in range(1200):
        if path.exists():
            return 1
        time.sleep(0.05)
    raise VideoError(f"{path.name} never came")


def is_first(path):
    first = not path.exists()
    path.touch()
    return first


def meeting(folder, then):
    """Two jobs, neither of which ends until the other has begun."""

    def meet(ours, theirs):
        (folder / ours).touch()
        wait_for(folder / theirs)
        return then()

    return [job((str(folder / a), lambda a=a, b=b: meet(a, b))) for a, b in ["ab", "ba"]]


def node():
    return int(ray.get_runtime_context().get_node_id(), 16)


@pytest.fixture(scope="class")
def runner(address):
    with on(address) as runner:
        yield runner


class TestOneRun:
    """These share their actors, which are slow to start."""

    def test_both_nodes_work_at_once(self, runner, tmp_path):
        nodes = {int(each["NodeID"], 16) for each in ray.nodes()}
        assert {found for (found,) in runner.map(meeting(tmp_path, node))} == nodes

    def test_actors_last_and_work_is_done_once(self, runner):
        pids = list(runner.map(job((("pid", n), os.getpid)) for n in range(12)))
        assert len(set(map(tuple, pids))) <= 2 and [os.getpid()] not in pids
        assert list(runner.map(job((("pid", n), lambda: 0)) for n in range(12))) == pids

    def test_an_actor_keeps_to_its_share_of_threads(self, runner):
        def threads():
            import cv2

            return cv2.getNumThreads()

        assert runner.run(job(("threads", threads))) == [1]

    def test_the_rest_go_on_behind_a_slow_job_and_stay_in_order(self, runner, tmp_path):
        slow = job(("slow", lambda: wait_for(tmp_path / "99")))
        rest = [job((n, lambda n=n: (tmp_path / str(n)).touch() or n)) for n in range(2, 100)]
        assert list(runner.map([slow, *rest])) == [[n] for n in range(1, 100)]

    @pytest.mark.parametrize(("limit", "value"), [("_AHEAD_PER_ACTOR", 3), ("_AHEAD_BYTES", 40)])
    def test_only_so_much_waits_behind_a_slow_job(self, runner, monkeypatch, limit, value):
        monkeypatch.setattr(mapping, limit, value)
        numbers = count()
        jobs = (job(((limit, n), lambda n=n: time.sleep(n == 0) or n)) for n in numbers)
        assert list(islice(runner.map(jobs), 2)) == [[0], [1]]
        assert next(numbers) < 12

    def test_it_can_be_used_while_its_results_are_read(self, runner):
        outer = runner.map(job((("outer", n), lambda n=n: n)) for n in range(6))
        inner = [runner.run(job((("inner", n), lambda n=n: -n))) for (n,) in outer]
        assert inner == [[-n] for n in range(6)]

    def test_a_record_is_kept_before_its_job_ends(self, runner, tmp_path, monkeypatch):
        keep = Cache.keep
        monkeypatch.setattr(Cache, "keep", lambda *a: (keep(*a), (tmp_path / "kept").touch()))
        steps = ("early", lambda: 5), ("late", lambda: wait_for(tmp_path / "kept"))
        assert runner.run(job(*steps)) == [5, 1]

    def test_a_bad_video_fails_alone_and_a_bad_network_stops_the_run(self, runner):
        def fail(error):
            raise error

        bad_video = job(("bad", lambda: fail(VideoError("a.mp4: empty"))))
        assert runner.run(bad_video) == Failure("a.mp4: empty")
        with pytest.raises(ModelError, match="no weights"):
            runner.run(job(("bad", lambda: fail(ModelError("no weights")))))

    def test_a_model_is_what_the_driver_took_it_for(self, runner, tmp_path, monkeypatch):
        ours = hub.Checkpoint("maker/net", "123", tmp_path)
        monkeypatch.setattr(hub, "_in_use", {"maker/net": ours})
        assert runner.run(job(("net", lambda: int(hub.checkpoint("maker/net").revision)))) == [123]
        with pytest.raises(ModelError, match=r"model folder .*gone is not on"):
            runner.run(job(("own", os.getpid), holding=replace(ours, folder=tmp_path / "gone")))

    @pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
    def test_a_node_that_cannot_see_a_video_stops_the_run(self, runner, tmp_path):
        (tmp_path / "real").write_bytes(b"a film")
        with (tmp_path / "real").open() as file:
            os.dup2(file.fileno(), 987)
        (tmp_path / "a.mp4").symlink_to("/proc/self/fd/987")  # A file in this process only.
        with pytest.raises(InputError, match=r"does not have .*a\.mp4"):
            runner.run(job(("unseen", os.getpid), holding=[tmp_path / "a.mp4"]))
        os.close(987)

    def test_a_killed_worker_costs_no_video_and_a_crashing_video_only_itself(
        self, runner, tmp_path
    ):
        def killed_once():
            return os.kill(os.getpid(), signal.SIGKILL) if is_first(tmp_path / "killed") else 1

        steps = [killed_once, lambda: os._exit(9), lambda: 3]
        innocent, guilty, other = runner.map(job((("kill", n), s)) for n, s in enumerate(steps))
        assert (innocent, other) == ([1], [3])
        assert "crashed" in guilty.reason

    def test_a_killed_node_costs_no_video_and_a_new_one_joins_in(self, runner, tmp_path, request):
        nodes = request.getfixturevalue("cluster")
        (doomed,) = nodes.worker_nodes
        raylet, doomed_id = doomed.all_processes["raylet"][0].process.pid, int(doomed.node_id, 16)

        def work():
            if node() == doomed_id:
                os.kill(raylet, signal.SIGKILL)
                time.sleep(600)
            return node()

        assert list(runner.map(meeting(tmp_path, work))) == [[int(nodes.head_node.node_id, 16)]] * 2
        nodes.remove_node(doomed)
        new = nodes.add_node()
        (tmp_path / "again").mkdir()
        assert [int(new.node_id, 16)] in list(runner.map(meeting(tmp_path / "again", node)))


def test_eval_gives_what_it_gives_in_process(cli, address, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # Not where the nodes were started.
    Path("suite.jsonl").write_text('{"id": "a", "prompt": "A."}\n{"id": "b", "prompt": "B."}')
    film(Path("videos/one/a.mp4"), PAD, LAWN)
    film(Path("videos/one/b.mp4"), moving(WALL))
    film(Path("videos/two/a.mp4"), moving(LAWN))
    Path("videos/two/b.mp4").write_bytes(b"no film")

    def evaluate(cache, out, *options):
        monkeypatch.setenv("CINEGAUGE_CACHE", str(tmp_path / cache))
        quick = "--protocol", "quality", "--metrics", "temporal_flickering", "--judge", "none"
        result = cli("eval", "suite.jsonl", "videos", "--out", out, *quick, *options)
        assert result.exit_code == 1, result.stderr
        files = [Path(out, name).read_text() for name in ("scores.csv", "run.json")]
        return result.stderr, [result.stdout.replace(out, ""), *files]

    _, in_process = evaluate("first", "near")
    told, on_ray = evaluate("second", "far", "--ray", address)
    assert "Nodes on Ray: 2" in told and "Videos to score: 3" in told
    assert on_ray == in_process
    told, resumed = evaluate("second", "far")
    assert "Already in the cache: 3" in told and resumed == in_process
    assert not ray.is_initialized()


def test_a_hang_is_timed_out_but_not_the_wait_for_a_busy_cluster(address):
    with callers_own_ray(address):
        busy = ray.util.placement_group([{"CPU": 1}] * 2)
        assert busy.wait(60)
        threading.Timer(4, ray.util.remove_placement_group, [busy]).start()
        with on("local", timeout_s=3) as runner:
            steps = [lambda: 0, lambda: time.sleep(600), lambda: 2]
            first, hung, last = runner.map(job((("hang", n), s)) for n, s in enumerate(steps))
        assert (first, last) == ([0], [2]) and "timed out" in hung.reason
        # The caller's Ray is still up, and has its CPUs back.
        assert ray.util.placement_group([{"CPU": 1}] * 2).wait(60)


def test_a_node_without_cinegauge_stops_the_run(address, tmp_path):
    (tmp_path / "cinegauge.py").write_text("raise ModuleNotFoundError('No module cinegauge')")
    lacking = callers_own_ray(address, runtime_env={"env_vars": {"PYTHONPATH": str(tmp_path)}})
    error = pytest.raises(InputError, match=r"No module cinegauge.*same install")
    with lacking, on(address) as runner, error:
        runner.run(job(("lacking", os.getpid)))


def test_another_version_of_cinegauge_stops_the_run(address, monkeypatch):
    monkeypatch.setattr(crew, "__version__", "0.0")
    with on(address) as runner, pytest.raises(InputError, match=r"this machine has 0\.0\."):
        runner.run(job(("version", os.getpid)))


def test_another_version_of_ray_stops_the_run(address, monkeypatch):
    monkeypatch.setattr(ray, "__version__", "2.0.0")
    with pytest.raises(InputError, match=r"Version mismatch.*2\.0\.0"), on(address):
        pass
    assert not ray.is_initialized()
