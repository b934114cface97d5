import sqlite3

import pytest

from cinegauge.errors import InputError
from cinegauge.store.cache import open_cache
from cinegauge.store.memo import Memo, NotCachedError, Record


def test_only_the_lacking_items_are_computed_and_in_one_batch():
    batches, emitted = [], []

    def squares(numbers):
        batches.append(numbers)
        return [number**2 for number in numbers]

    memo = Memo({}, emitted.append).on("shelf")
    assert memo.recall_each([1, 2], str, int, squares) == [1, 4]
    assert memo.recall_each([2, 3, 3, 4], str, int, squares) == [4, 9, 9, 16]
    assert batches == [[1, 2], [3, 4]]
    assert [(record.shelf, record.value) for record in emitted] == [
        ("shelf", value) for value in (b"1", b"4", b"9", b"16")
    ]


def test_a_failure_is_returned_but_not_kept():
    memo = Memo({}, lambda record: None)
    assert memo.recall_each([1], str, int, lambda _: [-1], keep=lambda value: value > 0) == [-1]
    assert memo.recall_each([1], str, int, lambda _: [7], keep=lambda value: value > 0) == [7]


def test_a_memo_that_may_only_recall_computes_nothing():
    with pytest.raises(NotCachedError):
        Memo({}, None).recall("key", int, lambda: pytest.fail("computed"))


def test_records_outlive_the_connection_and_come_by_shelf(empty_cache):
    with open_cache() as cache:
        cache.keep(Record("a", "one", b"1"))
        cache.keep(Record("b", "two", b"2"))
    with open_cache() as cache:
        assert cache.records(["a"]) == {"one": b"1"}
    assert (empty_cache / "cache.sqlite").is_file()


def test_a_newer_format_is_refused(empty_cache):
    empty_cache.mkdir()
    sqlite3.connect(empty_cache / "cache.sqlite").execute("PRAGMA user_version = 99").close()
    with pytest.raises(InputError, match=r"cache\.sqlite: has format 99"), open_cache():
        pass


def test_a_damaged_file_is_named(empty_cache):
    empty_cache.mkdir()
    (empty_cache / "cache.sqlite").write_text("not a database, " * 20)
    with pytest.raises(InputError, match=r"cache\.sqlite is damaged.*safe to delete"), open_cache():
        pass
