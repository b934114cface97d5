import pickle
import subprocess
import sys
from dataclasses import replace

import pytest
from judges.reels import QUESTIONS
from judges.servers import KEY

from cinegauge.errors import InputError
from cinegauge.judges import HostedJudge, HostedOptions, Usage, judge_from, validate_spec
from cinegauge.judges.hosted.services import GEMINI

pytestmark = pytest.mark.usefixtures("server")


def identity(spec, **settings):
    return judge_from(spec, hosted=HostedOptions(**settings)).profile.identity


@pytest.mark.parametrize(
    ("settings", "flag"),
    [
        ({"base_url": "localhost:8000"}, "--base-url"),
        ({"base_url": "http://127.0.0.1:port"}, "--base-url"),
        ({"frame_rate": 0}, "--judge-fps"),
        ({"frame_rate": 25}, "--judge-fps"),
        ({"frame_rate": float("nan")}, "--judge-fps"),
        ({"max_frames": 0}, "--max-frames"),
        ({"inline_mb": -1}, "--inline-mb"),
        ({"concurrency": 0}, "--concurrency"),
        ({"max_tokens": -1}, "--max-tokens"),
        ({"reply_tokens": 0}, "--reply-tokens"),
        ({"max_cost": 5}, "--max-cost needs --price"),
        ({"max_cost": float("nan"), "prices": (1, 1)}, "--max-cost"),
        ({"prices": (1, -1)}, "--price"),
    ],
)
def test_a_bad_option_names_its_flag(settings, flag):
    with pytest.raises(InputError, match=flag):
        HostedOptions(**settings)


def test_a_hosted_judge_needs_a_name(back_end):
    with pytest.raises(InputError, match=f"{back_end}:NAME"):
        validate_spec(f"{back_end}:")


def test_a_missing_sdk_gives_the_install_command():
    with pytest.raises(InputError, match=r"pip install .*\[gemini\]"):
        HostedJudge.of(replace(GEMINI, sdk="absent_vendor.sdk"), "m1", HostedOptions())


def test_building_a_judge_imports_no_sdk():
    code = (
        "import sys; from cinegauge.judges import judge_from;"
        "judge_from('gemini:m1'); judge_from('openai:m1');"
        "print(*{'openai', 'google.genai', 'torch'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""


def test_only_the_judge_that_is_sent_sound_hears(back_end):
    profile = judge_from(f"{back_end}:m1").profile
    assert (profile.grades, profile.languages) == (True, ("en", "zh"))
    assert profile.hears == (back_end == "gemini")


def test_the_identity_follows_what_answers_depend_on_and_nothing_else():
    usual = identity("openai:qwen:7b")
    assert "openai:qwen:7b" in usual
    assert "4 fps" in usual
    for change in ({"frame_rate": 2}, {"max_frames": 8}, {"base_url": "http://127.0.0.1/other"}):
        assert identity("openai:qwen:7b", **change) != usual
    assert identity("openai:qwen:7b", concurrency=1, max_tokens=9, inline_mb=1) == usual
    assert identity("gemini:m1", max_frames=8, inline_mb=1) == identity("gemini:m1")
    assert identity("gemini:m1", frame_rate=2) != identity("gemini:m1")


def test_a_judge_holds_no_secret(back_end):
    options = HostedOptions(base_url="http://ann:hunter22@127.0.0.1:81/v1/?token=opensesame")
    judge = judge_from(f"{back_end}:m1", hosted=options)
    assert " at http://127.0.0.1:81/v1," in judge.profile.identity
    assert pickle.loads(pickle.dumps(judge)) == judge
    held = repr((pickle.dumps(judge), judge.profile, options))
    assert not any(secret in held for secret in (KEY, "hunter22", "opensesame"))


def test_an_estimate_counts_frames_and_sound_without_a_call(server, footage):
    def tokens(spec, **settings):
        judge = judge_from(spec, hosted=HostedOptions(**settings))
        return judge.estimate(footage, QUESTIONS).input_tokens

    assert tokens("gemini:m1", frame_rate=4) - tokens("gemini:m1", frame_rate=1) == 6 * 258
    assert tokens("openai:m1") - tokens("openai:m1", max_frames=3) == 5 * 768
    assert judge_from("gemini:m1").estimate(footage, []) == Usage()
    assert not server.requests


def test_usage_adds_up_and_is_priced_by_the_million():
    each = Usage(calls=1, input_tokens=500_000, output_tokens=50_000)
    assert (each + each).calls == 2
    assert (each + each).cost((1.25, 10)) == pytest.approx(2.25)
