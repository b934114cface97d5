import pytest

from cinegauge.errors import InputError
from cinegauge.store.run import read_run_store, write_run_store


def test_beginning_again_leaves_no_stale_film(tmp_path):
    with write_run_store(tmp_path) as store:
        store.begin("first")
        store.keep_film(("a", "s", 0), "film a")
        store.begin("second")
        store.keep_film(("b", "s", 0), "film b")
    with read_run_store(tmp_path) as store:
        assert (store.header(), list(store.films())) == ("second", [(("b", "s", 0), b"film b")])


def test_a_second_writer_is_refused(tmp_path):
    refused = pytest.raises(InputError, match="being written by another")
    with write_run_store(tmp_path), refused, write_run_store(tmp_path):
        pass


def test_a_users_own_files_are_not_overwritten(tmp_path):
    (tmp_path / "scores.csv").write_text("mine")
    with pytest.raises(InputError, match=r"scores\.csv would be"), write_run_store(tmp_path):
        pass
    assert [path.name for path in tmp_path.iterdir()] == ["scores.csv"]


def test_reading_a_folder_that_is_no_run_leaves_it_empty(tmp_path):
    with pytest.raises(InputError, match="is not a run"), read_run_store(tmp_path):
        pass
    assert not list(tmp_path.iterdir())
