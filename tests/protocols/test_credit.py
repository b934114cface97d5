"""Partial credit for film language, as the rubric's anchors give it."""

import pytest

from cinegauge.operators.interface import Finding
from cinegauge.protocols.filmbench.bands import CALIBRATION
from cinegauge.protocols.filmbench.credit import angle_credit, camera_credit, label_credit


def grade(measure, credit, asked, found, **more):
    finding = Finding(labels=found.split(), confidence=1, **more)
    return CALIBRATION.measures[measure].grade(credit(asked.split(), finding))


@pytest.mark.parametrize(
    ("asked", "found", "expected"),
    [
        ("pan-left", "pan-left", 5),
        ("pan", "pan-right", 5),
        ("static", "static", 5),
        ("static dolly-in", "dolly-in", 5),
        ("pan-left", "pan-left zoom-in", 4),
        ("dolly-in", "zoom-in", 3),
        ("follow", "truck-left", 3),
        ("pan-left tilt-up", "pan-left", 3),
        ("pan-left", "tilt-up", 2),
        ("pan-left", "pan-right", 1),
        ("pan-left", "truck-right", 1),
        ("pan-left", "pan-right tilt-up", 1),
        ("pan-left", "static", 1),
        ("static", "pan-left", 1),
    ],
)
def test_camera(asked, found, expected):
    assert grade("camera", camera_credit, asked, found) == expected


def test_either_twin_is_right_where_a_flat_scene_cannot_decide():
    assert grade("camera", camera_credit, "dolly-in", "zoom-in", alternatives=["dolly-in"]) == 5
    assert grade("camera", camera_credit, "dolly-out", "zoom-in", alternatives=["dolly-in"]) == 1


def test_a_follow_answers_the_move_that_it_is_made_of_and_not_its_opposite():
    support = {"truck-left": 0.9, "truck-right": 0.0}
    assert grade("camera", camera_credit, "truck-left", "follow", support=support) == 5
    assert grade("camera", camera_credit, "truck-right", "follow", support=support) == 1


@pytest.mark.parametrize(("speed", "expected"), [("slow", 3), ("fast", 1)])
def test_a_drift_is_nearer_to_holding_still_than_a_sweep(speed, expected):
    measured = {"moves": [{"label": "pan-left", "speed": speed}]}
    assert grade("camera", camera_credit, "static", "pan-left", measured=measured) == expected


@pytest.mark.parametrize(
    ("asked", "found", "expected"),
    [
        ("low", "low", 5),
        ("eye-level low", "low", 5),
        ("dutch", "eye-level dutch", 5),
        ("low", "extreme-low", 4),
        ("birds-eye", "high", 3),
        ("low dutch", "low", 3),
        ("low", "eye-level", 2),
        ("birds-eye", "eye-level", 1),
        ("low", "high", 1),
    ],
)
def test_angle(asked, found, expected):
    assert grade("angle", angle_credit, asked, found) == expected


@pytest.mark.parametrize(
    ("asked", "found", "expected"),
    [
        ("blue cool", "blue cool low-saturation", 5),
        ("cyan cool", "blue cool", 4),
        ("cyan", "blue", 3),
        ("green", "blue", 2),
        ("orange warm", "blue cool", 1),
        ("diagonal", "oblique", 3),
        ("thirds", "center", 1),
        ("shallow", "deep", 1),
    ],
)
def test_labels(asked, found, expected):
    assert grade("color", label_credit, asked, found) == expected


def test_a_pattern_that_is_there_but_does_not_lead_keeps_its_support():
    assert grade("composition", label_credit, "framing", "center", support={"framing": 0.45}) == 3
