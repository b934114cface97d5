import io
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from PIL import Image

from cinegauge.errors import InputError
from cinegauge.script import fetch_reference, fetched_reference, read_suite, references


def png():
    out = io.BytesIO()
    Image.linear_gradient("L").save(out, "PNG")
    return out.getvalue()


PAGES = {
    "/face": (200, png()),
    "/moved": (302, b""),
    "/expired": (403, b""),
    "/page": (200, b"<html>Sign in</html>"),
    "/half": (200, png()[: len(png()) // 2]),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if page := PAGES.get(self.path.partition("?")[0]):
            self.send_response(page[0])
            self.send_header("Location", "/face")
            self.end_headers()
            self.wfile.write(page[1])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_reading_a_suite_fetches_nothing(server, tmp_path):
    url = server.url + "/face"
    suite = tmp_path / "suite.json"
    suite.write_text(
        json.dumps({"id": "a", "prompt": "@role1 nods.", "references": {"@role1": url}})
    )
    assert read_suite(suite)[0].references == {"role1": url}
    assert fetched_reference(url, tmp_path) is None
    assert server.asked == []


def test_an_image_is_fetched_once(server, tmp_path):
    url, folder = server.url + "/face?Signature=abc", tmp_path / "new"
    path = fetch_reference(url, folder)
    assert (path.suffix, path.read_bytes()) == (".png", png())
    assert fetch_reference(url, folder) == fetched_reference(url, folder) == path
    assert server.asked == ["/face?Signature=abc"]


def test_redirects_are_followed(server, tmp_path):
    assert fetch_reference(server.url + "/moved", tmp_path).read_bytes() == png()


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ("/expired", "answered 403; a signed link may have expired"),
        ("/page", "not a readable image"),
        ("/half", "not a readable image"),
        ("/hang-up", "the request failed"),
    ],
)
def test_a_failure_keeps_no_file_and_shows_no_signature(server, tmp_path, page, cause):
    with pytest.raises(InputError, match=f"{page}: .*{cause}") as error:
        fetch_reference(f"{server.url}{page}?Signature=hidden", tmp_path)
    assert "hidden" not in str(error.value)
    assert list(tmp_path.iterdir()) == []


def test_size_is_limited(server, tmp_path, monkeypatch):
    monkeypatch.setattr(references, "MAX_BYTES", 100)
    with pytest.raises(InputError, match="larger than"):
        fetch_reference(server.url + "/face", tmp_path)


def test_only_http_is_fetched(tmp_path):
    (tmp_path / "face.png").write_bytes(png())
    with pytest.raises(InputError, match="only http and https"):
        fetch_reference((tmp_path / "face.png").as_uri(), tmp_path)
