"""Fitting curves to ratings, and scoring on them."""

import json

import numpy as np
import pytest
from films import LAWN, film
from runs import TAXONOMY, stored

import cinegauge
from cinegauge import InputError
from cinegauge.api.agreeing import agree
from cinegauge.evaluation.calibration import curves_for, read_calibration
from cinegauge.evaluation.curves import RatingCurve, calibrated
from cinegauge.evaluation.vouching import trust_under
from cinegauge.protocols.filmbench.aggregation import aggregate
from cinegauge.protocols.verdict import Verdict, with_whole
from cinegauge.runner import LocalRunner

RATINGS = "rater,model,script,metric,value"
TOPS = {"filmbench": 100, "mev": 1}


def verdict(metric, value, raw, part=None, protocol="filmbench"):
    return Verdict(protocol=protocol, metric=metric, part=part, status="ok", value=value, raw=raw)


@pytest.fixture
def fit(tmp_path, table):
    """Calibrates a run whose value is 100 × raw, to the ratings that `rate` gives its raws."""

    def fit(rate, raws=None, **options):
        raws = np.random.default_rng(0).uniform(0.05, 1, (30, 4)) if raws is None else raws
        videos = [(f"m{model}", f"s{script}") for script, model in np.ndindex(raws.shape)]
        verdicts = (verdict("sharpness", 100 * raw, raw) for raw in raws.flat)
        run = stored(tmp_path / "run", {(*k, 0): v for k, v in zip(videos, verdicts, strict=True)})
        marks = zip(videos, rate(raws).flat, strict=True)
        human = table("h.csv", RATINGS, [("r", *video, "sharpness", m) for video, m in marks])
        [found] = agree(run, human, calibrate=tmp_path / "curves.json", **options)
        return found, run

    return fit


def test_a_planted_curve_is_recovered_and_gains_on_held_out_scripts(fit, tmp_path):
    found, _ = fit(lambda raws: 1 + 4 * raws**3)
    gain, [curve] = found.calibration, read_calibration(tmp_path / "curves.json").curves
    assert gain.saved and gain.error < 0.05 < 0.8 < gain.error_before
    assert gain.intervals["gain"][0] > 0
    assert gain.spearman <= found.clip_spearman
    assert [curve.at(raw) for raw in (0, 0.5, 0.9)] == pytest.approx([0, 12.5, 72.9], abs=0.5)


def test_a_curve_that_only_memorises_scripts_gains_nothing_and_is_not_saved(fit, tmp_path):
    rng = np.random.default_rng(0)
    raws = np.linspace(0.1, 0.9, 12)[:, None] + rng.uniform(0, 0.01, (12, 4))
    found, _ = fit(lambda raws: np.tile([[1.0], [5.0]], (6, 4)), raws)
    assert found.calibration.gain_over_constant < 0
    assert not found.calibration.saved
    assert not (tmp_path / "curves.json").exists()


def test_a_scale_that_is_not_the_usual_one_must_be_given(fit):
    with pytest.raises(InputError, match="--scale"):
        fit(lambda raws: 10 * raws**2)
    assert fit(lambda raws: 10 * raws**2, scale=(0, 10))[0].calibration.saved


def test_too_few_scripts_cannot_test_a_curve(fit):
    with pytest.raises(InputError, match="it takes 10 scripts"):
        fit(lambda raws: raws, np.linspace(0.1, 1, 36).reshape(9, 4))


def test_only_a_calibration_is_written_over(fit, tmp_path):
    (tmp_path / "curves.json").write_text("my notes")
    with pytest.raises(InputError, match="would be overwritten"):
        fit(lambda raws: raws**3)


def generous(metric, unit, protocol="filmbench"):
    return RatingCurve(protocol=protocol, metric=metric, unit=unit, knots=[(0, TOPS[protocol])])


@pytest.mark.parametrize("unit", ["video", "part"])
def test_a_missing_shot_gains_nothing_and_the_means_above_follow(unit):
    given = [
        verdict("action", 25, 0.3, 1),
        verdict("action", 0, 0, 2),
        verdict("lighting", 75, 0.7),
    ]
    before = aggregate(given, TAXONOMY)
    after = calibrated(before, [generous("action", unit)], TOPS, TAXONOMY)
    assert [(v.metric, v.part, v.raw) for v in after] == [(v.metric, v.part, v.raw) for v in before]
    assert [(v.metric, v.value, "calibrated" in v.source) for v in after] == [
        ("overall", 62.5, True),
        ("instruction_following", 50, True),
        ("action", 50, True),
        ("action", 100, True),
        ("action", 0, False),
        ("aesthetic_quality", 75, False),
        ("lighting", 75, False),
    ]
    assert after[0].source.startswith("partial:")


@pytest.mark.parametrize(("metric", "lowest"), [("eea", 0), ("btc", 0.2)])
def test_an_event_not_seen_and_a_broken_passage_stay_lowest(metric, lowest):
    parts = [verdict(metric, lowest, 0.15, 1, "mev"), verdict(metric, 0.6, 0.6, 2, "mev")]
    after = calibrated(with_whole(parts), [generous(metric, "video", "mev")], TOPS, TAXONOMY)
    assert [v.value for v in after] == pytest.approx([(lowest + 1) / 2, lowest, 1])


def test_a_failure_stays_a_failure():
    failed = Verdict(protocol="filmbench", metric="action", part=2, status="failed")
    before = aggregate([verdict("action", 25, 0.3, 1), failed], TAXONOMY)
    after = calibrated(before, [generous("action", "part")], TOPS, TAXONOMY)
    assert [v.value for v in after] == [None, None, None, 100, None]


def test_shipped_evidence_is_not_claimed_for_a_calibrated_value_or_a_mean_above_it(tmp_path):
    settings = stored(tmp_path, {("m", "s", 0): 50}, judge="local").header.setup.settings
    before = trust_under(settings, TAXONOMY)
    after = trust_under(settings, TAXONOMY, [generous("sharpness", "video")])
    changed = {row.metric: row.evidence for row in after if row not in before}
    assert changed == {"overall": [], "aesthetic_quality": [], "sharpness": []}


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda c: c["fitted_under"]["settings"].update(judge="local"), "judge local against none"),
        (lambda c: c["fitted_under"].update(rubric_hash="1"), "rubric_hash 1 against 0"),
        (lambda c: c.update(fitted_under=None), "fitted to a CSV"),
        (lambda c: c.update(calibration_format=2), "of format 2"),
        (lambda c: c.pop("calibration_format"), "not a calibration"),
        (lambda c: c["curves"][0].update(metric="action"), "scores none of that"),
        (lambda c: c["curves"][0].update(metric="overall"), "is a mean"),
        (lambda c: c["curves"][0].update(knots=[[0, 9], [1, 2]]), "do not rise"),
        (lambda c: c["curves"][0].update(knots=[[0, 0], [1, 101]]), "leaves 0 to 100"),
    ],
)
def test_a_calibration_that_does_not_fit_the_run_is_refused(fit, tmp_path, spoil, told):
    _, run = fit(lambda raws: raws**3, np.linspace(0.1, 1, 20).reshape(10, 2))
    path = tmp_path / "curves.json"
    saved = json.loads(path.read_text())
    spoil(saved)
    path.write_text(json.dumps(saved))
    with pytest.raises(InputError, match=told):
        curves_for(run.header, read_calibration(path), path)


def test_eval_applies_a_calibration_from_the_cache_alone(cli, tmp_path, table, monkeypatch):
    metric, suite, videos = "temporal_flickering", tmp_path / "suite.jsonl", tmp_path / "videos"
    suite.write_text("\n".join(json.dumps({"id": f"s{n}", "prompt": "Grass."}) for n in range(10)))
    clip = film(videos / "m/s0.mp4", LAWN, size=(128, 72)).read_bytes()
    for n in range(1, 10):
        (videos / f"m/s{n}.mp4").write_bytes(clip)
    command = "eval", suite, videos, "--protocol", "quality", "--metrics", metric, "--judge", "none"
    assert cli(*command, "--out", tmp_path / "plain").exit_code == 0
    plain, path = cinegauge.open_run(tmp_path / "plain"), tmp_path / "curves.json"
    human = table("h.csv", RATINGS, [("r", "m", f"s{n}", metric, 2) for n in range(10)])
    # Identical clips leave nothing to gain over a constant, so the curve is then set by hand.
    assert cli("agree", plain.folder, human, "--calibrate", path).exit_code == 1
    curve = {"protocol": "quality", "metric": metric, "unit": "video", "knots": [[0, 0], [1, 0.25]]}
    fitted = {"fitted_under": plain.header.setup.model_dump(), "curves": [curve]}
    path.write_text(json.dumps({"calibration_format": 1, **fitted}))

    monkeypatch.setattr(LocalRunner, "_compute", lambda *_: pytest.fail("measured again"))
    assert cli(*command, "--out", tmp_path / "fitted", "--calibration", path).exit_code == 0
    run = cinegauge.open_run(tmp_path / "fitted")
    [before], [after] = plain.films[0].verdicts, run.films[0].verdicts
    assert (after.raw, after.value) == (before.raw, pytest.approx(before.raw / 4))
    assert after.source.endswith("calibrated to your ratings")
    assert run.header.curves == [RatingCurve(**curve)]
    joined = cli("report", plain.folder, run.folder, "--out", tmp_path / "joined")
    assert joined.exit_code == 2
    assert "calibration unset against" in joined.stderr
