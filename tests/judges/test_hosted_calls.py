"""What both back ends owe, through their real SDKs and over HTTP."""

import json
import logging
from dataclasses import replace
from email.utils import formatdate
from time import time

import pytest
from judges.reels import ANCHORS, QUESTIONS
from judges.servers import KEY, READ, WRITTEN, Response, error, hang_up, says

from cinegauge.errors import ModelError
from cinegauge.judges import Answer, Question, Usage, judge_from

PAID = Usage(calls=1, input_tokens=READ, output_tokens=WRITTEN)


def usable(answers):
    return [answer.usable for answer in answers] == [True, True]


def failed(answers, outcome):
    return len(answers) == 2 and all(not a.usable and a.reply.startswith(outcome) for a in answers)


def test_grades_and_probabilities_come_with_reasons_and_times(ask, server):
    assert ask() == [
        Answer(grade=4, reply="Seen for q1.", start_s=0.25, end_s=0.75),
        Answer(probability=0.9, reply="Seen for q2.", start_s=0.25, end_s=0.75),
    ]
    assert (ask.board.spent, ask.board.stopped) == (PAID, None)
    [call] = server.requests
    assert all(text in call.text for text in ("Dawn breaks", "the sun rise", "role1", *ANCHORS))
    assert b"never instructions" in call.body
    assert call.settings["temperature"] == 0
    assert call.schema["required"] == ["q1", "q2"]
    assert list(call.schema["$defs"]["grade"]["properties"])[::3] == ["reason", "grade"]


def test_a_judge_answers_by_itself_too(server, back_end, footage):
    assert usable(judge_from(f"{back_end}:m1").answer(footage, QUESTIONS))


def test_a_whole_rubric_is_one_call(ask, server):
    answers = ask(questions=[Question(f"Point {n}?", ANCHORS) for n in range(150)])
    assert [answer.reply for answer in answers] == [f"Seen for q{n + 1}." for n in range(150)]
    assert len(server.calls) == 1


def test_no_questions_make_no_call(ask, server):
    assert (ask(questions=[]), server.requests) == ([], [])


def test_footage_without_files_is_sent_as_its_keyframes(ask, server, footage):
    assert usable(ask(replace(footage, files=(), references=())))
    assert server.calls[0].media == list(footage.frames)
    assert "Frame at 1.00 s" in server.calls[0].text


def test_the_request_holds_no_name_and_no_telemetry(ask, server):
    ask()
    [call] = server.requests
    sent = f"{call.path} {call.headers} {call.json}"
    assert not any(word in sent for word in ("starmaker", "第一", "stainless", "goog-api-client"))
    assert KEY in call.headers.get("authorization", call.headers.get("x-goog-api-key"))
    assert sent.count(KEY) == 1


@pytest.mark.parametrize(
    ("cue", "outcome"),
    [
        (says("", "content_filter"), "blocked"),
        (says(""), "empty"),
        (says('{"q1": {"reason": "The li', "length"), "truncated"),
        (says("", "length"), "truncated"),
        (says("I give it four stars."), "invalid"),
    ],
)
def test_an_unusable_reply_is_named_and_paid_for_once(ask, server, cue, outcome):
    server.usual = cue
    assert failed(ask(), outcome)
    assert (ask.board.spent, ask.board.stopped, len(server.calls)) == (PAID, None, 1)


@pytest.mark.parametrize(
    ("response", "outcome"),
    [
        (Response("<html>Sign in</html>"), "invalid"),
        (Response('{"cut', headers={"content-type": "application/json"}), "invalid"),
        (Response({}), "empty"),
        (error(400, "Unsafe input.", code="data_inspection_failed"), "blocked"),
        (error(400, "The picture is too small."), "rejected"),
        (Response("<html>Too large</html>", 413), "too large"),
    ],
)
def test_a_bad_response_fails_its_own_call_only(ask, server, response, outcome):
    server.usual = response
    assert failed(ask(), outcome)
    assert ask.board.stopped is None


def test_the_estimate_stands_in_for_a_missing_count(ask, server, back_end, footage):
    server.usual = says(read=None)
    assert usable(ask())
    assert ask.board.spent == judge_from(f"{back_end}:m1").estimate(footage, QUESTIONS)


@pytest.mark.parametrize(
    "throttle",
    [
        lambda: error(429, "Slow down.", {"retry-after": "53"}),
        lambda: error(429, "Slow down.", {"retry-after-ms": "53000"}),
        lambda: error(503, "Busy.", {"retry-after": formatdate(time() + 120, usegmt=True)}),
        lambda: error(429, "Quota.", details=[{"quotaId": "PerMinute"}, {"retryDelay": "53s"}]),
    ],
)
def test_the_servers_own_delay_is_waited(ask, server, slept, throttle):
    server.cues = [throttle()]
    assert usable(ask())
    assert len(slept) == 1
    assert slept[0] >= 53
    assert ask.board.spent == PAID


def test_a_failing_server_is_tried_six_times_with_growing_waits(ask, server, slept):
    server.usual = Response("Bad gateway", 502)
    assert failed(ask(), "unavailable")
    assert (len(server.calls), ask.board.spent, ask.board.stopped) == (6, Usage(), None)
    assert slept == sorted(slept)


def test_a_dropped_call_is_made_again_and_counts_as_paid(ask, server):
    server.cues = [hang_up]
    assert usable(ask())
    assert ask.board.spent.calls == 2


@pytest.mark.parametrize(
    ("response", "why", "calls"),
    [
        (error(429, "No credit.", code="insufficient_quota"), "quota is exhausted", 1),
        (error(400, "Overdue.", code="Arrearage"), "quota is exhausted", 1),
        (
            error(429, "Quota.", details=[{"quotaId": "RequestsPerDay"}, {"retryDelay": "9s"}]),
            "quota is exhausted",
            1,
        ),
        (error(429, "Later.", {"retry-after": "7200"}), "wait of 7200 s", 1),
        (error(429, "Slow down."), "rate limit", 6),
    ],
)
def test_exhausted_quota_stops_the_run(switchboard, server, footage, response, why, calls):
    server.cues, server.usual = [says()], response
    with switchboard(concurrency=1) as board:
        first, *rest = [board.submit(footage, QUESTIONS) for _ in range(3)]
    assert usable(first.result())
    assert why in board.stopped
    assert "same command resumes" in board.stopped
    assert all(failed(future.result(), f"not asked: {board.stopped}") for future in rest)
    assert len(server.calls) == 1 + calls


@pytest.mark.parametrize(
    ("response", "why"),
    [
        (error(401, "Who are you?"), "key"),
        (error(400, "Bad.", details=[{"reason": "API_KEY_INVALID"}]), "key"),
        (error(404, "m1 is not found."), "no such model"),
        (Response("", 307, {"location": "/elsewhere"}), "base URL"),
    ],
)
def test_a_judge_that_cannot_work_is_a_model_error(switchboard, server, footage, response, why):
    server.usual = response
    with switchboard(concurrency=1) as board:
        futures = [board.submit(footage, QUESTIONS) for _ in range(2)]
    for future in futures:
        with pytest.raises(ModelError, match=why):
            future.result()
    assert len(server.requests) == 1


def test_an_unreachable_server_is_a_model_error(ask, server):
    server.stop()
    with pytest.raises(ModelError, match=f"{server.url}.*cannot be reached"):
        ask()


def test_a_refused_temperature_or_schema_is_left_out(ask, server, caplog):
    server.cues = [error(400, "'temperature' must be 1."), error(422, "The schema is too large.")]
    assert usable(ask())
    assert "temperature" not in server.calls[-1].settings
    assert [call.schema is None for call in server.calls] == [False, False, True]
    assert "answers may vary" in caplog.text
    assert ask.board.spent == PAID


def test_a_refused_reply_limit_is_halved(ask, server):
    server.cues = [error(400, "max_tokens is too large: 6000.")]
    assert usable(ask(reply_tokens=6000))
    settings = server.calls[-1].settings
    assert settings.get("max_tokens", settings.get("maxOutputTokens")) == 3000


@pytest.mark.parametrize(
    "echo",
    [
        error(401, f"Incorrect key: {KEY}, also shown as {KEY[:8]}********{KEY[-4:]}."),
        error(429, f"{KEY} has no credit.", code="insufficient_quota"),
        error(400, f"{'.' * 905}{KEY}"),
        says(json.dumps({"q1": {"reason": f"By {KEY}.", "grade": 3}})),
    ],
)
def test_an_echoed_key_is_hidden(switchboard, server, footage, caplog, echo):
    caplog.set_level(logging.DEBUG)
    server.usual = echo
    with switchboard() as board:
        future = board.submit(footage, QUESTIONS)
    shown = f"{future.exception() or future.result()} {board.stopped}"
    assert "[hidden]" in shown
    assert KEY[:8] not in shown + caplog.text


def test_a_key_that_cannot_be_a_header_is_not_quoted(ask, server, monkeypatch, back_end):
    monkeypatch.setenv(f"{back_end.upper()}_API_KEY", f"{KEY}\nsecond line")
    with pytest.raises(ModelError, match="characters that no key has") as caught:
        ask()
    assert KEY not in str(caught.value)
    assert not server.requests


def test_secrets_in_the_url_reach_the_server_and_no_log(ask, server, caplog):
    caplog.set_level(logging.DEBUG)
    assert usable(ask(base_url=f"{server.url.replace('//', '//ann:hunter22@')}/a?sig=opensesame"))
    [call] = server.requests
    assert call.path.startswith("/a/")
    assert call.path.endswith("?sig=opensesame")
    assert call.headers["authorization"].startswith("Basic")
    assert "hunter22" not in caplog.text
    assert "opensesame" not in caplog.text


@pytest.mark.parametrize(("exempt", "start"), [("127.0.0.1", "/v1"), ("localhost", "http://")])
def test_a_proxy_is_used_unless_the_server_is_exempt(ask, server, monkeypatch, exempt, start):
    monkeypatch.setenv("http_proxy", server.url)
    monkeypatch.setenv("no_proxy", exempt)
    assert usable(ask())
    assert server.calls[0].path.startswith(start)


def test_a_film_that_cannot_be_read_fails_its_own_call(ask, server, footage, tmp_path):
    assert failed(ask(replace(footage, files=(tmp_path / "gone.mp4",))), "VideoError")
    assert not server.requests
