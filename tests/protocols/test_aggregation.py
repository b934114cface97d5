import pytest

from cinegauge.protocols.filmbench.aggregation import aggregate, all_failed
from cinegauge.protocols.filmbench.taxonomy import read_taxonomy
from cinegauge.protocols.verdict import Verdict
from cinegauge.script import parse_prompt

TAXONOMY = read_taxonomy()


def verdict(metric, value, part=None):
    if isinstance(value, str):
        return Verdict(protocol="filmbench", metric=metric, part=part, status=value, source="why")
    return Verdict(
        protocol="filmbench", metric=metric, part=part, status="ok", value=value, raw=value / 100
    )


def totals(*verdicts, **values):
    """Every sub-metric that is not given is `na`."""
    given = [*verdicts, *(verdict(metric, value) for metric, value in values.items())]
    rest = [verdict(m.id, "na") for m in TAXONOMY.metrics if m.id not in {v.metric for v in given}]
    return {(v.metric, v.part): v for v in aggregate(given + rest, TAXONOMY)}


def test_an_axis_skips_components_and_overall_weighs_axes_equally():
    rows = totals(shot_scale=100, focus=50, setting=0, event_logic=25, sharpness=75, lighting=100)
    assert rows["instruction_following", None].value == 50
    assert rows["overall", None].value == pytest.approx((50 + 25 + 87.5) / 3)
    assert not rows["overall", None].partial


def test_what_is_unmeasured_is_left_out_and_never_a_default():
    rows = totals(action=100, emotion="unmeasured", event_logic="unmeasured", sharpness=50)
    assert rows["instruction_following", None].value == 100
    assert rows["temporal_continuity", None].status == "unmeasured"
    assert rows["temporal_continuity", None].value is None
    assert rows["overall", None].value == 75
    assert rows["overall", None].source.startswith("partial: no temporal_continuity")


def test_our_failure_is_no_score():
    rows = totals(verdict("action", 100, 1), verdict("action", "failed", 2), sharpness=50)
    for metric in ("action", "instruction_following", "overall"):
        assert (rows[metric, None].status, rows[metric, None].value) == ("failed", None)
    assert rows["aesthetic_quality", None].value == 50


@pytest.mark.parametrize(
    ("parts", "whole"),
    [([100, 75], 75), ([100, 100, 75], 100), ([100, 0], 50), ([100] * 8 + [0], 75)],
)
def test_a_video_gets_one_grade_for_each_sub_metric(parts, whole):
    rows = totals(*(verdict("action", value, n) for n, value in enumerate(parts, start=1)))
    assert rows["action", None].value == whole


def test_a_shot_is_as_consistent_as_its_least_consistent_character():
    rows = totals(verdict("identity_consistency", 100, 2), verdict("identity_consistency", 25, 2))
    assert rows["identity_consistency", 2].value == 25


def test_a_part_that_could_not_be_told_is_left_out_and_counted():
    rows = totals(verdict("focus", 50, 1), verdict("focus", "unmeasured", 2))
    assert rows["focus", None].value == 50
    assert "1 of 2 parts measured" in rows["focus", None].source
    assert totals(verdict("focus", "unmeasured", 1))["focus", None].source == "why"


def test_an_undecided_comparison_does_not_hide_a_bad_one_of_the_same_shot():
    rows = totals(verdict("voice_consistency", "unmeasured", 2), verdict("voice_consistency", 0, 2))
    assert rows["voice_consistency", 2].value == 0


def test_chosen_metrics_give_a_partial_overall():
    overall = aggregate([verdict("sharpness", 75)], TAXONOMY)[0]
    assert overall.partial
    assert "chosen sub-metrics only" in overall.source


def test_a_broken_video_fails_only_what_its_script_asks_for():
    verdicts = all_failed(parse_prompt("s", "A man runs."), TAXONOMY.metrics, TAXONOMY, "empty")
    statuses = {verdict.metric: verdict.status for verdict in verdicts}
    assert (statuses["overall"], statuses["action"]) == ("failed", "failed")
    assert (statuses["dialogue"], statuses["temporal_continuity"]) == ("na", "na")
