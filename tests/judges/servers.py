"""A loopback server that speaks Gemini's and OpenAI's HTTP, and misbehaves on cue."""

import base64
import json
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "sk-7Qx3LoopbackOnly9Zr41"
READ, WRITTEN = 5000, 120


@dataclass
class Request:
    method: str
    path: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def to_gemini(self):
        return ":generateContent" in self.path

    @property
    def is_call(self):
        return self.to_gemini or "/chat/completions" in self.path

    @property
    def parts(self):
        if self.to_gemini:
            return self.json["contents"][0]["parts"]
        return self.json["messages"][-1]["content"]

    @property
    def settings(self):
        return self.json["generationConfig"] if self.to_gemini else self.json

    @property
    def schema(self):
        if self.to_gemini:
            return self.settings.get("responseJsonSchema")
        return self.json.get("response_format", {}).get("json_schema", {}).get("schema")

    @property
    def text(self):
        return "\n".join(part["text"] for part in self.parts if "text" in part)

    @property
    def media(self):
        """The bytes of each picture or film in the request."""
        urls = [part["image_url"]["url"] for part in self.parts if "image_url" in part]
        inline = [part["inlineData"]["data"] for part in self.parts if "inlineData" in part]
        return [base64.urlsafe_b64decode(data.split(",")[-1]) for data in urls + inline]


@dataclass
class Response:
    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


def form_for(request):
    """A good answer to each question in the prompt."""
    scores = {"grade": {"grade": 4}, "yes/no": {"probability": 0.9}}
    return {
        name: {"reason": f"Seen for {name}.", "start_s": 0.25, "end_s": 0.75, **scores[kind]}
        for name, kind in re.findall(r"^(q\d+) \[(grade|yes/no)\]", request.text, re.MULTILINE)
    }


def says(text=None, finish="stop", read=READ):
    """A cue to reply with this text, in the words of whichever service is called."""

    def respond(request):
        content = json.dumps(form_for(request)) if text is None else text
        if request.to_gemini:
            reason = {"length": "MAX_TOKENS", "content_filter": "SAFETY"}.get(
                finish, finish.upper()
            )
            parts = [{"text": "Let me look.", "thought": True}, {"text": content}]
            body = {"candidates": [{"content": {"parts": parts}, "finishReason": reason}]}
            written = {"candidatesTokenCount": WRITTEN - 20, "thoughtsTokenCount": 20}
            usage = {"usageMetadata": {"promptTokenCount": read, **written}}
        else:
            body = {"choices": [{"message": {"content": content}, "finish_reason": finish}]}
            usage = {"usage": {"prompt_tokens": read, "completion_tokens": WRITTEN}}
        return Response(body if read is None else body | usage)

    return respond


def error(status, message, headers=None, **more):
    return Response({"error": {"message": message, **more}}, status, headers or {})


def hang_up(request):
    """A cue to close the connection without a response."""


class Server(ThreadingHTTPServer):
    """Calls take the `cues` in turn, and then the `usual` one."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests, self.cues, self.usual = [], [], says()
        self.upload_cues, self.file_states = [], ["ACTIVE"]
        self.uploaded = b""
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    @property
    def calls(self):
        return [request for request in self.requests if request.is_call]

    def respond(self, request):
        self.requests.append(request)
        if not request.is_call:
            return self._files_api(request)
        cue = self.cues.pop(0) if self.cues else self.usual
        return cue(request) if callable(cue) else cue

    def _files_api(self, request):
        if request.method == "DELETE":
            return Response({})
        if request.method == "GET":
            return Response(self._file())
        if request.headers["x-goog-upload-command"] != "start":
            self.uploaded += request.body
            return Response({"file": self._file()}, headers={"x-goog-upload-status": "final"})
        if self.upload_cues:
            return self.upload_cues.pop(0)
        return Response({}, headers={"x-goog-upload-url": f"{self.url}/upload/bytes"})

    def _file(self):
        state = self.file_states.pop(0) if len(self.file_states) > 1 else self.file_states[0]
        failure = {"error": {"message": "bad stream"}} if state == "FAILED" else {}
        return {"name": "files/a1", "uri": f"{self.url}/files/a1", "state": state, **failure}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        response = self.server.respond(Request(self.command, self.path, headers, body))
        if response is None:
            return
        is_page = isinstance(response.body, str)
        content = (response.body if is_page else json.dumps(response.body)).encode()
        self.send_response(response.status)
        kind = "text/html" if is_page else "application/json"
        for name, value in {"content-type": kind, **response.headers}.items():
            self.send_header(name, value)
        self.send_header("content-length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_DELETE = do_POST

    def log_message(self, *_):
        pass
