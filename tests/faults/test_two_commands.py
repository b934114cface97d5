"""A folder has one writer, from a command's start to its last output. A cache has many."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest

from cinegauge.errors import InputError
from cinegauge.report import evidence
from cinegauge.store.cache import open_cache
from cinegauge.store.memo import Record
from cinegauge.store.outputs import held

REFUSAL = "out is being written by another cinegauge command. Wait for it to end"


def test_a_second_command_is_refused_and_writes_nothing(cli, commands, in_process):
    assert cli(*commands["eval"], "run").exit_code == 0
    others = [["controls", *commands["eval"][1:]], ["report", "run", "--out"], ["demo", "--out"]]
    with held(Path("out")):
        for arguments in (*others, commands["eval"], commands["study"], commands["curate"]):
            result = cli(*arguments, "out")
            assert result.exit_code == 2 and REFUSAL in result.stderr, arguments
            assert {path.name for path in Path("out").iterdir()} <= {".lock", "dataset.sqlite"}


def test_a_run_is_still_held_while_its_report_is_written(cli, commands, in_process, monkeypatch):
    def intrude():
        with pytest.raises(InputError, match=REFUSAL), held(Path("out")):
            pass
        return "refused"

    attempts = []
    with ThreadPoolExecutor() as other:
        monkeypatch.setattr(
            evidence, "write_index", lambda *_: attempts.append(other.submit(intrude).result())
        )
        assert cli(*commands["eval"], "out").exit_code == 0
    assert attempts == ["refused"]


def test_a_refused_command_leaves_no_folder(cli, commands):
    assert cli(*commands["eval"], "new/out", "--judge", "nobody").exit_code == 2
    assert not Path("new").exists()


def test_commands_that_begin_one_cache_together_lose_no_record(empty_cache):
    together = Barrier(4)

    def work(number):
        together.wait()
        with open_cache() as cache:
            for key in range(10):
                cache.keep(Record("film", f"{number}.{key}", b"value"))
                cache.keep(Record("film", f"shared.{key}", b"value"))

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(work, range(4)))
    with open_cache() as cache:
        assert len(cache.records(["film"])) == 50
