"""Following roles and places across shots, on rendered films."""

from dataclasses import replace

import numpy as np
import pytest
from films import LAWN, PAD, PAD_CLOSE, film, recast, viewed
from PIL import Image

from cinegauge.operators.breakdown import Reel
from cinegauge.operators.cast import OPERATOR, SAME_ROLE, follow_cast
from cinegauge.operators.grouping import group
from cinegauge.operators.places import follow_places
from cinegauge.operators.resemblance import Lineup, as_a_role, in_costume, in_person
from cinegauge.operators.subjects import creature_boxes
from cinegauge.operators.viewing import Viewing
from cinegauge.store.memo import Memo
from cinegauge.synthetic.render import render_frame
from cinegauge.synthetic.staging import Placement

TWINS = replace(LAWN, figures=(Placement("astronaut", 0.22, 0.7), Placement("astronaut", 0.7, 0.7)))


def cut_together(folder, *takes):
    """One frame for each shot, so that the networks look at it once."""
    paths = [film(folder / f"{i}.mp4", take, frame_rate=1) for i, take in enumerate(takes)]
    return Viewing(Memo({}, lambda record: None), Reel.of(paths))


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    """She is at the pad, then on a lawn. He is at the pad. Then nobody is."""
    takes = [PAD, LAWN, recast(PAD_CLOSE), replace(PAD, figures=())]
    return cut_together(tmp_path_factory.mktemp("cast"), *takes)


def test_groups_are_numbered_by_first_appearance_and_kept_apart_when_told():
    kinds = np.array([2, 0, 2, 1, 0])
    alike = (kinds[:, None] == kinds).astype(float)
    assert group(alike, 0.5) == [1, 2, 1, 3, 2]
    apart = np.zeros((5, 5), dtype=bool)
    apart[0, 2] = apart[2, 0] = True
    assert group(alike, 0.5, apart) == [1, 2, 3, 4, 2]


@pytest.mark.models
def test_a_new_background_is_no_new_role_and_a_new_person_in_the_same_place_is(story):
    labels = [OPERATOR.measure(shot).labels for shot in story.shots]
    assert labels == [["role1"], ["role1"], ["role2"], ["unknown"]]


@pytest.mark.models
def test_a_finding_shows_the_likenesses_behind_it(story):
    found = OPERATOR.measure(story.shots[1])
    role = found.measured["role1"]
    assert role["rival_likeness"] < SAME_ROLE < role["likeness"]
    assert found.confidence > 0.5
    assert OPERATOR.measure(story.shots[2]).measured["role2"]["likeness"] is None


@pytest.mark.models
def test_other_clothes_change_the_costume_and_not_the_person(tmp_path):
    changed = replace(LAWN, figures=(replace(LAWN.figures[0], costume_hue=180),))
    seen = cut_together(tmp_path, PAD, changed)
    pictures = [shot.middle.picture for shot in seen.shots]
    first, second = (Lineup.of(seen.memo, [(p, creature_boxes(seen.memo, p)[0])]) for p in pictures)
    assert in_costume(first, second) < SAME_ROLE < in_person(first, second)


def test_one_plain_difference_outweighs_a_like_pose():
    def figure(*hair):
        return Lineup(np.ones((1, 1)), np.ones((1, 1)), [np.ones((1, 1)), np.array([hair])], [])

    dark, fair, unseen = figure(0.995, 0.005), figure(0.005, 0.995), figure(0.5, 0.5)
    assert as_a_role(dark, fair) < SAME_ROLE < as_a_role(dark, unseen) < as_a_role(dark, dark)


@pytest.mark.models
def test_two_figures_in_one_frame_are_never_one_role(tmp_path):
    assert [role.number for role in follow_cast(cut_together(tmp_path, TWINS))] == [1, 2]


@pytest.mark.models
def test_a_still_has_a_role_for_each_figure(tmp_path):
    Image.fromarray(render_frame(TWINS)).save(tmp_path / "still.png")
    assert OPERATOR.measure(viewed(tmp_path / "still.png").shots[0]).labels == ["role1", "role2"]


@pytest.mark.models
def test_a_place_is_known_again_whoever_is_in_it(story):
    assert story.once(follow_places) == [1, 2, 1, 1]
