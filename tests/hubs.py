"""A stand-in for the Hugging Face hub, on loopback. Every name is the same small model."""

import hashlib
import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

REVISION = "a" * 40
WEIGHTS = "model.safetensors"
FILES = {
    "config.json": b'{"model_type": "dinov2"}',
    WEIGHTS: bytes(range(256)) * 400,
    "preprocessor_config.json": b"{}",
    "pytorch_model.bin": b"pickled",
}


def _hash(name):
    data = FILES[name]
    if name == WEIGHTS:
        return hashlib.sha256(data).hexdigest()
    return hashlib.sha1(b"blob %d\0" % len(data) + data).hexdigest()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, path = self.server, self.path.partition("?")[0]
        hub.asked.append((self.command, path))
        if hub.fault == "forbidden":
            self._reply(b"", 403)
        elif "/tree/" in path:
            tree = [
                {"type": "file", "path": name, "size": len(data), "oid": _hash(name)[:40]}
                for name, data in FILES.items()
            ]
            self._reply(json.dumps(tree).encode())
        elif path.startswith("/api/"):
            self._reply(json.dumps({"id": "any/model", "sha": hub.revision}).encode())
        else:
            name = path.rpartition("/")[2]
            headers = {"ETag": f'"{_hash(name)}"', "X-Repo-Commit": path.split("/")[-2]}
            self._reply(FILES[name], headers=headers, fault=hub.fault if name == WEIGHTS else None)

    do_HEAD = do_GET

    def _reply(self, data, status=200, headers=(), fault=None):
        self.send_response(status)
        for name, value in {**dict(headers), "Content-Length": len(data)}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "HEAD":
            return
        sent = {"cut": data[:1000], "stalled": data[:1000], "garbled": data[::-1]}.get(fault, data)
        with suppress(ConnectionError):
            self.wfile.write(sent)
        if fault == "stalled":
            self.server.stalled.set()
            self.server.ended.wait()

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    """Its `fault` may be set to forbidden or, for the weights, to cut, stalled or garbled."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as hub:
        hub.url = f"http://127.0.0.1:{hub.server_port}"
        hub.fault, hub.revision, hub.asked = None, REVISION, []
        hub.stalled, hub.ended = threading.Event(), threading.Event()
        threading.Thread(target=hub.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield hub
        finally:
            hub.ended.set()
            hub.shutdown()
