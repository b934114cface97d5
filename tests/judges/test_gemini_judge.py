from dataclasses import replace

import av
import numpy as np
import pytest
from judges.reels import grey_film
from judges.servers import Response, error

from cinegauge.errors import ModelError
from cinegauge.judges.hosted import gemini_files
from cinegauge.media.probe import probe
from cinegauge.media.reader import Sound, read_frames, read_sound


@pytest.fixture
def back_end():
    return "gemini"


@pytest.fixture
def screener(ask, server, footage, tmp_path):
    """The file that the server gets for these."""

    def send(*files, **settings):
        ask(replace(footage, files=files), **settings)
        (tmp_path / "sent.mp4").write_bytes(server.calls[-1].media[-1])
        return tmp_path / "sent.mp4"

    return send


def film_part(server):
    return server.calls[-1].parts[-2]


def methods(server):
    return ["call" if request.is_call else request.method for request in server.requests]


def test_the_film_goes_with_its_sound_and_a_set_frame_rate(screener, server, footage):
    sent = probe([screener(*footage.files, frame_rate=2.5)])
    assert (sent.duration_s, sent.frame_rate, sent.has_sound) == (2, 2.5, True)
    assert film_part(server)["videoMetadata"] == {"fps": 2.5}
    assert film_part(server)["mediaProcessing"] == "STATIC"
    assert server.calls[0].path == "/v1beta/models/m1:generateContent"


def test_the_generators_tags_are_left_behind(screener, footage, tmp_path):
    tagged = tmp_path / "tagged.mp4"
    with av.open(footage.files[0]) as source, av.open(tagged, "w") as copy:
        copy.metadata.update(title="starmaker", comment="made by starmaker")
        stream = copy.add_stream_from_template(source.streams.video[0])
        stream.metadata["handler_name"] = "starmaker"
        for packet in (p for p in source.demux(video=0) if p.dts is not None):
            packet.stream = stream
            copy.mux(packet)
    assert b"starmaker" in tagged.read_bytes()
    assert b"starmaker" not in screener(tagged).read_bytes()


def test_shots_of_any_format_and_shape_are_joined_in_step(screener, tmp_path):
    tone = 0.3 * np.sin(np.arange(48_000, dtype=np.float32) * 0.06)
    silent = grey_film(tmp_path / "1.gif", 1, size=(1001, 501))
    sounding = grey_film(tmp_path / "2.webm", 1, tone, size=(40, 60))
    sent = screener(silent, sounding, frame_rate=2)
    frames = list(read_frames([sent]))
    assert (frames[0].width, frames[0].height) == (768, 384)
    assert [frame.rgb()[192, 384, 0] for frame in frames] == pytest.approx([0, 50, 0, 50], abs=6)
    heard = [s.time_s for s in read_sound([sent]) if isinstance(s, Sound) and s.samples.std() > 0.1]
    assert (min(heard), max(heard)) == pytest.approx((1, 2), abs=0.1)


def test_a_large_film_is_uploaded_awaited_and_deleted(ask, server, slept):
    server.file_states = ["PROCESSING", "STATE_UNSPECIFIED", "ACTIVE"]
    assert ask(inline_mb=0.001)[0].usable
    assert methods(server) == ["POST", "POST", "GET", "GET", "call", "DELETE"]
    assert len(slept) == 2
    assert server.uploaded[4:8] == b"ftyp"
    assert f"{server.url}/files/a1" in film_part(server)["fileData"].values()
    assert film_part(server)["videoMetadata"] == {"fps": 4}
    assert not any("x-goog-upload-file-name" in request.headers for request in server.requests)


def test_retries_share_one_upload(ask, server):
    server.upload_cues = [error(503, "Busy.")]
    server.cues = [error(400, "The File a1 is not in an ACTIVE state."), error(500, "Oops.")]
    assert ask(inline_mb=0)[0].usable
    assert methods(server) == ["POST", "POST", "POST", "call", "call", "call", "DELETE"]


@pytest.mark.parametrize(("state", "why"), [("FAILED", "bad stream"), ("PROCESSING", "still")])
def test_a_file_that_never_gets_ready_is_deleted_unused(ask, server, monkeypatch, state, why):
    monkeypatch.setattr(gemini_files, "_POLLS", 3)
    server.file_states = ["PROCESSING", state]
    [answer, _] = ask(inline_mb=0)
    assert answer.reply.startswith("upload failed")
    assert why in answer.reply
    assert (server.calls, methods(server)[-1]) == ([], "DELETE")


def test_an_expired_file_is_not_taken_for_a_refused_key(ask, server):
    server.usual = error(403, "You do not have permission to access the File a1.")
    assert ask(inline_mb=0)[0].reply.startswith("upload failed")
    assert ask.board.stopped is None


def test_a_relay_without_uploads_is_not_taken_for_an_unknown_model(ask, server):
    server.upload_cues = [error(404, "No such route.")]
    assert "--inline-mb" in ask(inline_mb=0)[0].reply
    assert ask.board.stopped is None


def test_a_film_over_the_upload_limit_is_not_sent(ask, server, monkeypatch):
    monkeypatch.setattr(gemini_files, "_MAX_BYTES", 100)
    assert ask(inline_mb=0)[0].reply.startswith("too large")
    assert not server.requests


def test_a_request_that_proves_too_large_is_uploaded_instead(ask, server):
    server.cues = [error(400, "Request payload size exceeds the limit: 20971520 bytes.")]
    assert ask()[0].usable
    assert methods(server) == ["call", "POST", "POST", "call", "DELETE"]


def test_a_vague_refusal_gives_up_the_mode_and_then_the_schema(ask, server):
    server.cues = [error(400, "Request contains an invalid argument.")] * 2
    assert ask()[0].usable
    sent = [("mediaProcessing" in call.parts[-2], bool(call.schema)) for call in server.calls]
    assert sent == [(True, True), (False, True), (False, False)]


def test_a_blocked_prompt_gives_its_reason(ask, server):
    usage = {"promptTokenCount": 700}
    server.usual = Response({"promptFeedback": {"blockReason": "OTHER"}, "usageMetadata": usage})
    assert ask()[0].reply == "blocked: the server refused the request (OTHER)"
    assert ask.board.spent.tokens == 700


def test_the_sdk_does_not_continue_a_reply_by_itself(ask, server):
    more = {"finishReason": "CONTINUATION", "continuationToken": "bW9yZQ=="}
    server.cues = [Response({"candidates": [more]})]
    assert ask()[0].reply.startswith("truncated")
    assert len(server.calls) == 1


def test_a_missing_key_is_named_before_any_request(ask, server, monkeypatch):
    monkeypatch.delenv("GEMINI_API_KEY")
    with pytest.raises(ModelError, match="GEMINI_API_KEY"):
        ask()
    assert not server.requests


def test_no_variable_switches_to_vertex(ask, server, monkeypatch):
    for name in ("GOOGLE_GENAI_USE_VERTEXAI", "GOOGLE_GENAI_USE_ENTERPRISE"):
        monkeypatch.setenv(name, "true")
    monkeypatch.setenv("GOOGLE_VERTEX_BASE_URL", f"{server.url}/vertex")
    assert ask()[0].usable
    assert [r.path for r in server.requests] == ["/v1beta/models/m1:generateContent"]
