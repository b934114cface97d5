import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
from PIL import Image

from cinegauge.evaluation.check import Check, Probed
from cinegauge.evaluation.inputs import read_references
from cinegauge.media.layout import Film
from cinegauge.script import Script, Shot


@pytest.fixture
def served(tmp_path):
    Image.new("RGB", (8, 8), "red").save(tmp_path / "here.png")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_url_is_fetched_only_on_request_and_a_dead_one_only_warns(served, empty_cache):
    references = {"prop1": f"{served}/here.png", "prop2": f"{served}/gone.png"}
    scripts = [Script(id="a", shots=[Shot(text="@prop1 and @prop2")], references=references)]
    check = Check(["m"], [Probed(Film("m", "a", 0, ()), None, None)], [], [], [])

    pictures, (warning,) = read_references(scripts, check, download=False)
    assert pictures == {"a": {}}
    assert "--download-references" in warning

    pictures, (warning,) = read_references(scripts, check, download=True)
    assert list(pictures["a"]) == ["prop1"]
    assert "gone.png" in warning and "404" in warning
    assert read_references(scripts, check, download=False)[0] == pictures
