import pytest
from raw import SMALL, Stringer, rush

import cinegauge
from cinegauge.curation import curate


@pytest.fixture(scope="session")
def one_take(tmp_path_factory):
    return rush(tmp_path_factory.mktemp("one") / "walk.mp4").parent


@pytest.fixture
def judged(one_take, tmp_path, monkeypatch):
    """Curates into `tmp_path / "set"` with a scripted judge."""

    def run(scripted=None, limits=None, videos=one_take, **options):
        monkeypatch.setattr(curate, "judge_from", lambda *_: scripted or Stringer())
        options = {"judge": "hf:stringer"} | options
        return cinegauge.curate(videos, tmp_path / "set", limits=SMALL | (limits or {}), **options)

    return run
