import logging
import shutil

import pytest
from playwright.sync_api import sync_playwright
from typer.testing import CliRunner

from cinegauge.cli import app
from cinegauge.errors import VideoError
from cinegauge.runner import Failure, LocalRunner
from cinegauge.runner.local import settled
from cinegauge.store.memo import Memo


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    """No test reads or fills the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CINEGAUGE_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("CINEGAUGE_WORKERS", "1")  # A second would load every network again.
        yield


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CINEGAUGE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def in_process(monkeypatch):
    """The worker's jobs are done here, where a test can watch, and networks load only once."""

    def compute(runner, job):
        try:
            return settled(job(Memo(runner._cache.records(job.shelves), runner._cache.keep)))
        except VideoError as error:
            return settled(Failure(str(error)))

    monkeypatch.setattr(LocalRunner, "_compute", compute)


@pytest.fixture(scope="session")
def cli():
    def run(*arguments):
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        logging.getLogger("cinegauge").handlers.clear()  # Its stream closes with the command.
        return result

    return run


@pytest.fixture(scope="module")
def _browser():
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(_browser):
    """A tab that fails its test on any script error, dialog, or request that leaves the disk."""
    context, faults = _browser.new_context(offline=True), []
    page = context.new_page()
    page.on("pageerror", faults.append)
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda r: r.url.startswith(("file:", "data:")) or faults.append(r.url))
    yield page
    context.close()
    assert not faults
