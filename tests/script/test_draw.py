import pytest

from cinegauge.errors import InputError
from cinegauge.script import read_suite, suite

RECORDS = [{"id": name, "prompt": "Rain falls."} for name in "abcdefgh"]


def drawn(path, count, seed=0):
    return "".join(script.id for script in read_suite(path, draw=count, seed=seed))


def test_a_draw_is_pinned_and_keeps_the_suite_s_order(saved):
    # The three lowest of `printf 0:a | sha256sum`, and so on.
    assert drawn(saved(RECORDS), 3) == "fgh"
    assert drawn(saved(RECORDS[::-1]), 3) == "fgh"[::-1]
    assert drawn(saved(RECORDS), 3, seed=1) == "adg"
    assert drawn(saved(RECORDS), 8) == "abcdefgh"


def test_only_the_drawn_prose_is_read(saved, monkeypatch):
    completed = []
    monkeypatch.setattr(suite, "complete", completed.append)
    read_suite(saved(RECORDS), draw=2)
    assert len(completed) == 2


@pytest.mark.parametrize("count", [9, 0, -1])
def test_an_impossible_draw(saved, count):
    with pytest.raises(InputError, match=rf"cannot draw {count} .*suite\.json, which holds 8"):
        read_suite(saved(RECORDS), draw=count)
