"""`eval` with a hosted judge, from the command to the run's files, over loopback HTTP."""

import json
from dataclasses import replace

import pytest
from films import AT_THE_PAD, LAWN, ON_THE_LAWN, PAD, film, prompt
from judges.servers import KEY, READ, says
from runs import evidence_in

import cinegauge

pytestmark = pytest.mark.models

EVENTS = [
    {"text": "She walks.", "start_s": 0, "end_s": 1},
    {"text": "She waves.", "start_s": 1, "end_s": 2},
]


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hosted")
    (folder / "suite.jsonl").write_text(json.dumps({"id": "longtake", "events": EVENTS}))
    for model, take in (("starmaker", PAD), ("moonmaker", LAWN)):
        film(folder / f"videos/{model}/longtake.mp4", replace(take, pan=(0.2, 0)))
    return folder / "suite.jsonl", folder / "videos"


@pytest.fixture
def evaluate(cli, inputs, server, back_end, empty_cache, tmp_path):
    return lambda *options, out="run", inputs=inputs: cli(
        "eval", *inputs, "--out", tmp_path / out, "--judge", f"{back_end}:m1", *options
    )


def eea(folder):
    return sorted(film.verdict("mev", "eea").status for film in cinegauge.open_run(folder).films)


def test_a_run_is_counted_first_paid_for_once_and_gives_nothing_away(evaluate, server, tmp_path):
    dry = evaluate("--dry-run")
    assert "2 calls" in dry.output
    assert not server.requests and not (tmp_path / "run").exists()

    paid = evaluate("--mev-files")
    assert paid.exit_code == 0, paid.output
    assert len(server.calls) == 2
    summary = json.loads((tmp_path / "run/mev/starmaker/summary_metrics.json").read_text())
    assert [summary["overall"][id] for id in ("eea", "eoa", "tga", "btc")] == [1, 1, 1, 0.8]
    assert "Seen for q1." in evidence_in(tmp_path / "run")

    assert evaluate(out="again").exit_code == 0
    assert len(server.calls) == 2

    for request in server.requests:
        sent = request.path.encode() + request.body + b"".join(request.media)
        assert b"maker" not in sent and b"longtake" not in sent
    written = [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()]
    assert not any(KEY.encode() in content for content in [*written, paid.output.encode()])


def test_story_and_mev_share_one_call(evaluate, inputs, tmp_path):
    suite = tmp_path / "untimed.jsonl"
    suite.write_text(json.dumps({"id": "longtake", "events": [e["text"] for e in EVENTS]}))
    both = "--protocol", "mev,story", "--metrics", "eea,prompt_alignment", "--equal-shares"
    assert "about 2 calls" in evaluate(*both, "--dry-run", inputs=(suite, inputs[1])).output


def test_a_blocked_reply_fails_its_video_and_only_that_is_asked_again(evaluate, server, tmp_path):
    server.cues = [says("", finish="content_filter")]
    evaluate("--mev-files")
    assert eea(tmp_path / "run") == ["failed", "ok"]
    evaluate()
    summaries = [json.loads(path.read_text()) for path in tmp_path.glob("run/mev/*/*.json")]
    assert [summary["overall"]["num_failed"] for summary in summaries] == [0, 0]
    assert eea(tmp_path / "run") == ["ok", "ok"]
    assert len(server.calls) == 3


def test_the_cap_stops_the_spending_and_the_run_goes_on_later(evaluate, server, tmp_path):
    server.usual = says(read=100 * READ)
    stopped = evaluate("--max-tokens", 50 * READ, "--concurrency", 1)
    assert len(server.calls) == 1
    assert stopped.exit_code != 0 and "--max-tokens" in stopped.output
    assert evaluate().exit_code == 0
    assert len(server.calls) == 2
    assert eea(tmp_path / "run") == ["ok", "ok"]


def test_filmbench_sends_the_rubric_the_script_and_the_findings(evaluate, server, tmp_path):
    suite = tmp_path / "suite.jsonl"
    suite.write_text(json.dumps({"id": "day", "prompt": prompt(AT_THE_PAD, ON_THE_LAWN)}))
    film(tmp_path / "videos/m/day.mp4", *(replace(take, pan=(0.3, 0)) for take in (PAD, LAWN)))
    assert evaluate(inputs=(suite, tmp_path / "videos")).exit_code == 0
    run, text = cinegauge.open_run(tmp_path / "run"), "".join(call.text for call in server.calls)
    action = next(metric for metric in run.header.taxonomy.metrics if metric.id == "action")
    assert ON_THE_LAWN in text and "pan-right" in text and action.anchors[0] in text
    assert run.films[0].verdict("filmbench", "action").value == 75
    assert "of which our evidence says nothing" in (run.folder / "report.html").read_text("utf-8")
