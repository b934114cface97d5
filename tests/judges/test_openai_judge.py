import io
import re
from dataclasses import replace

import numpy as np
import pytest
from judges.reels import QUESTIONS, grey_film
from judges.servers import Response, error, says
from PIL import Image

from cinegauge.errors import ModelError
from cinegauge.judges import HostedJudge, HostedOptions
from cinegauge.judges.hosted.services import OPENAI


@pytest.fixture
def back_end():
    return "openai"


def times_s(call):
    return [float(time_s) for time_s in re.findall(r"Frame at ([\d.]+) s", call.text)]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"frame_rate": 2}, [0.2, 0.7, 1.2, 1.7]),
        ({"max_frames": 2}, [0.5, 1.5]),
        ({"frame_rate": 24, "max_frames": 99}, [n / 10 for n in range(20)]),
        ({"frame_rate": 0.1}, [1.0]),
    ],
)
def test_each_still_is_captioned_with_its_true_time(ask, server, footage, settings, expected):
    ask(replace(footage, references=()), **settings)
    [call] = server.calls
    assert times_s(call) == expected
    pictures = [Image.open(io.BytesIO(picture)) for picture in call.media]
    assert {picture.format for picture in pictures} == {"JPEG"}
    assert [np.mean(picture) / 100 for picture in pictures] == pytest.approx(expected, abs=0.03)


def test_times_run_on_across_shots(ask, server, footage, tmp_path):
    files = (grey_film(tmp_path / "1.gif", 1), grey_film(tmp_path / "2.mkv", 1))
    ask(replace(footage, files=files), frame_rate=1)
    assert times_s(server.calls[0]) == [0.5, 1.5]


def test_a_local_server_needs_no_key(ask, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    assert ask()[0].usable


def test_the_vendors_own_server_needs_a_key_and_the_newer_limit(server, footage, monkeypatch):
    vendor = replace(OPENAI, default_url=f"{server.url}/v1")
    judge = HostedJudge.of(vendor, "m1", HostedOptions())
    judge.answer(footage, QUESTIONS)
    assert "max_completion_tokens" in server.calls[0].json
    monkeypatch.delenv("OPENAI_API_KEY")
    with pytest.raises(ModelError, match="Set OPENAI_API_KEY"):
        judge.answer(footage, QUESTIONS)


def test_a_server_that_refuses_max_tokens_gets_its_newer_name(ask, server):
    server.cues = [error(400, "'max_tokens' is not supported. Use 'max_completion_tokens'.")]
    assert ask(reply_tokens=5000)[0].usable
    assert server.calls[-1].json["max_completion_tokens"] == 5000
    assert "max_tokens" not in server.calls[-1].json


def test_a_refusal_is_a_blocked_reply(ask, server):
    server.usual = Response({"choices": [{"message": {"content": None, "refusal": "I cannot."}}]})
    assert ask()[0].reply == "blocked: the model refused: I cannot."


def test_too_many_pictures_names_the_flag(ask, server):
    server.usual = error(400, "At most 1 image(s) may be provided in one request.")
    assert "--max-frames" in ask()[0].reply


@pytest.mark.parametrize("read", [2048, 4095, 4096])
def test_a_request_trimmed_to_the_context_is_not_scored(ask, server, read):
    server.usual = says(read=read)
    [answer, _] = ask()
    assert not answer.usable
    assert answer.reply.startswith(f"trimmed: the server read only {read} tokens")


@pytest.mark.parametrize(
    ("read", "warned"), [(None, False), (0, False), (10, True), (900, False), (4000, False)]
)
def test_a_count_that_is_merely_low_is_at_most_a_warning(ask, server, caplog, read, warned):
    server.usual = says(read=read)
    assert ask()[0].usable
    assert ("may be trimming" in caplog.text) == warned
