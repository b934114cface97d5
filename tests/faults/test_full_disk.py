"""A full disk ends the command, names the place, and costs nothing once there is room."""

import errno
import os
import resource
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from jobs import job

import cinegauge
from cinegauge.errors import MAKE_ROOM, InputError, NoRoomError, VideoError
from cinegauge.runner import LocalRunner
from cinegauge.store.cache import open_cache
from cinegauge.store.memo import Record
from cinegauge.store.outputs import save
from cinegauge.store.run import write_run_store


@contextmanager
def files_up_to(size):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_each_database_is_named_for_its_own_error(tmp_path, empty_cache):
    def fill(connection):
        connection.execute("PRAGMA max_page_count = 1")

    full = pytest.raises(NoRoomError, match=r"cache\.sqlite: database or disk is full\. Make room")
    with full, open_cache() as cache, write_run_store(tmp_path / "run"):
        fill(cache._connection)
        cache.keep(Record("film", "key", bytes(10**5)))
    full = pytest.raises(NoRoomError, match=r"store\.sqlite: database or disk is full")
    with full, write_run_store(tmp_path / "run") as store, open_cache():
        fill(store._connection)
        store.begin("header" * 10**4)


def test_a_cache_that_is_damaged_past_its_first_page_is_said_to_be_safe_to_delete(empty_cache):
    with open_cache() as cache:
        cache.keep(Record("film", "key", b"value"))
    file = empty_cache / "cache.sqlite"
    file.write_bytes(file.read_bytes()[:4096].ljust(file.stat().st_size, b"\xff"))
    with open_cache() as cache, pytest.raises(InputError, match=r"cache\.sqlite.*safe to delete"):
        cache.records(["film"])


def test_a_full_disk_in_the_worker_is_no_videos_fault(empty_cache):
    def write():
        full = OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), "media/.0.part")
        raise VideoError("a.mp4 cannot be read") from full

    ended = pytest.raises(NoRoomError, match="Cannot write media: No space")
    with open_cache() as cache, LocalRunner(cache) as runner, ended:
        runner.run(job(("print", write)))


def test_a_file_that_does_not_fit_leaves_the_one_before_it(tmp_path):
    save(tmp_path / "suite.yaml", b"before")
    with pytest.raises(NoRoomError, match=r"suite\.yaml"), files_up_to(1000):
        save(tmp_path / "suite.yaml", bytes(2000))
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"before"]


@pytest.mark.parametrize(("name", "size"), [("eval", 20_000), ("curate", 20_000), ("study", 5_000)])
def test_a_command_goes_on_once_there_is_room(cli, commands, in_process, name, size):
    assert cli(*commands[name], "roomy").exit_code == 0  # So that the cache has all that it needs.
    with files_up_to(size):
        result = cli(*commands[name], "out")
    assert result.exit_code == 2
    assert "out" in result.stderr.splitlines()[-1] and MAKE_ROOM in result.stderr
    assert not list(Path("out").rglob("*.part"))
    for file in Path("out").glob("*.sqlite"):
        with closing(sqlite3.connect(file)) as store:
            assert store.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert cli(*commands[name], "out").exit_code == 0


def test_a_study_whose_store_did_not_fit_can_be_made_again(cli, commands, in_process):
    assert cli(*commands["study"], "out").exit_code == 0
    Path("out/study.sqlite").unlink()  # Its prints stay, so that only the store is to be written.
    with files_up_to(20_000):
        assert "study.sqlite" in cli(*commands["study"], "out").stderr
    assert cli(*commands["study"], "out").exit_code == 0
    design = cinegauge.open_study("out").design
    assert cli(*commands["study"], "out").exit_code == 2
    assert cinegauge.open_study("out").design == design


def test_a_page_that_does_not_fit_leaves_the_one_before_it(cli, commands, in_process):
    assert cli(*commands["eval"], "out").exit_code == 0
    page = Path("out/report.html").read_bytes()
    with files_up_to(len(page) // 2):
        assert MAKE_ROOM in cli("report", "out", "--no-exports").stderr
    assert Path("out/report.html").read_bytes() == page
