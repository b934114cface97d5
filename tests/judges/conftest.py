import os

import numpy as np
import pytest
from judges.reels import QUESTIONS, grey_film, jpeg
from judges.servers import KEY, Server

from cinegauge.judges import Footage, HostedOptions, Switchboard, judge_from


@pytest.fixture
def server(monkeypatch):
    """While it runs, both SDKs' variables lead to it, and no real key or proxy is in sight."""
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "GOOGLE_", "GEMINI_")):
            monkeypatch.delenv(name)
    # Loading certificates for each client would take most of these tests' time.
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    server = Server()
    for name, value in {
        "no_proxy": "127.0.0.1",
        "OPENAI_BASE_URL": f"{server.url}/v1",
        "GOOGLE_GEMINI_BASE_URL": server.url,
        "OPENAI_API_KEY": KEY,
        "GEMINI_API_KEY": KEY,
    }.items():
        monkeypatch.setenv(name, value)
    yield server
    server.stop()


@pytest.fixture(scope="session")
def footage(tmp_path_factory):
    """Two seconds with sound, filed under the name of its generator."""
    path = tmp_path_factory.mktemp("videos") / "starmaker" / "第一.mp4"
    tone = 0.3 * np.sin(np.arange(96_000, dtype=np.float32) * 0.06)
    grey_film(path, seconds=2, sound=tone)
    return Footage((jpeg(),), (1.0,), (path,), (("role1", jpeg()),), "Shot 1: Dawn breaks.")


@pytest.fixture(params=["gemini", "openai"])
def back_end(request):
    return request.param


@pytest.fixture
def slept():
    return []


@pytest.fixture
def switchboard(server, back_end, slept):
    def build(sleep=slept.append, **settings):
        options = HostedOptions(**settings)
        return Switchboard(judge_from(f"{back_end}:m1", hosted=options), options, sleep=sleep)

    return build


@pytest.fixture
def ask(switchboard, footage):
    """One call's answers. `ask.board` is the switchboard that it went through."""

    def call(footage=footage, questions=QUESTIONS, **settings):
        with switchboard(**settings) as call.board:
            return call.board.submit(footage, questions).result()

    return call
