"""VBench's formulas, within shots."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from films import LAWN, PAD, WALL, film
from scripted import examined

from cinegauge.errors import InputError
from cinegauge.media.reader import read_frames
from cinegauge.protocols.quality.backbones import Backbones
from cinegauge.protocols.quality.examiner import Quality
from cinegauge.protocols.quality.formulas import consistencies
from cinegauge.script import Script, Shot

PANNING = replace(PAD, pan=(0.4, 0))
FLICKERS = ["temporal_flickering", "temporal_flickering_8fps"]


def scores(path, metrics=(), **backbones):
    script = Script(id="any", shots=[Shot(text="Anything.")])
    return examined(Quality(metrics, Backbones.of(backbones)), script, path)[1]


def test_flicker_is_vbenchs_formula(tmp_path):
    path = film(tmp_path / "pan.mp4", PANNING)
    frames = [frame.rgb().astype(float) for frame in read_frames([path])]
    difference = np.mean([np.abs(a - b).mean() for a, b in pairwise(frames)])
    assert difference > 2
    assert scores(path, FLICKERS)[FLICKERS[0]].value == pytest.approx(
        1 - difference / 255, abs=1e-6
    )


def test_only_the_native_flicker_favours_a_high_frame_rate(tmp_path):
    slow, fast = (
        scores(film(tmp_path / f"{rate}.mp4", PANNING, frame_rate=rate), FLICKERS)
        for rate in (16, 64)
    )
    native, common = ((1 - fast[m].value) / (1 - slow[m].value) for m in FLICKERS)
    assert native < 0.6
    assert common == pytest.approx(1, abs=0.05)


@pytest.mark.models
@pytest.mark.parametrize("transition", ["cut", "dissolve"])
def test_a_cut_is_not_punished(tmp_path, transition):
    takes = [replace(take, duration_s=2.0, transition=transition) for take in (LAWN, WALL)]
    verdicts = scores(film(tmp_path / "two.mp4", *takes))
    steady = ["subject_consistency", "background_consistency", "motion_smoothness", *FLICKERS]
    assert min(verdicts[metric].value for metric in steady) > 0.985
    assert verdicts["dynamic_degree"].value == 0
    unlabelled = [m for m, verdict in verdicts.items() if "not comparable" not in verdict.source]
    assert unlabelled == ["temporal_flickering"]


@pytest.mark.parametrize("flow", ["dis", "farneback"])
def test_a_pan_is_dynamic_and_smooth(tmp_path, flow):
    metrics = ["dynamic_degree", "motion_smoothness", FLICKERS[1]]
    verdicts = scores(film(tmp_path / "pan.mp4", PANNING, frame_rate=24), metrics, flow=flow)
    assert verdicts["dynamic_degree"].value == 1
    assert verdicts["motion_smoothness"].value > verdicts[FLICKERS[1]].value
    assert flow in verdicts["motion_smoothness"].source


@pytest.mark.models
def test_blur_lowers_imaging_quality(tmp_path):
    sharp, soft = (
        scores(film(tmp_path / f"{blur}.mp4", replace(PAD, blur=blur)), ["imaging_quality"])
        for blur in (0, 0.01)
    )
    assert soft["imaging_quality"].value < sharp["imaging_quality"].value - 0.05


def test_consistency_holds_each_frame_to_the_last_and_to_the_first():
    turning = np.array([[1, 0], [0.6, 0.8], [-0.6, 0.8]])
    assert consistencies(turning) == pytest.approx([0.6, (0.28 + 0) / 2])


@pytest.mark.parametrize("names", [{"face": "a/b"}, {"subject": ""}, {"flow": "raft"}])
def test_a_backbone_that_is_none_is_refused(names):
    with pytest.raises(InputError, match=next(iter(names))):
        Backbones.of(names)


def test_a_clip_too_short_to_compare_gets_no_score(tmp_path):
    path = film(tmp_path / "short.mp4", replace(PANNING, duration_s=0.125), frame_rate=24)
    verdicts = scores(path, [*FLICKERS, "motion_smoothness"])
    assert [verdict.status for verdict in verdicts.values()] == ["ok", "unmeasured", "unmeasured"]
