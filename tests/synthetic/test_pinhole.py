import numpy as np
import pytest

from cinegauge.synthetic.locations import LOCATIONS, card, location
from cinegauge.synthetic.pinhole import Pose, Texture, photograph
from cinegauge.synthetic.rig import MARK_M, Move, pose_at

SIZE = (360, 200)  # A focal length of 36 mm is then 360 pixels.
RED, BLACK = (Texture(np.full((8, 8, 3), rgb, np.uint8)) for rgb in [(255, 0, 0), (0, 0, 0)])


def target(x=0.0, z=MARK_M):
    return card(RED, (x, z), 0.2, 0.2, lift=1.5)


def seen_at(panels, pose):
    rows, columns = np.nonzero((photograph(panels, pose, SIZE) == (255, 0, 0)).all(axis=2))
    return (columns.mean() - 179.5, rows.mean() - 99.5) if rows.size else None


@pytest.mark.parametrize(
    ("kind", "amount", "x", "expected"),
    [
        ("pan", 10, 0, (-63.5, 0)),
        ("tilt", 10, 0, (0, 63.5)),
        ("roll", 90, 1, (0, -90)),
        ("truck", 1, 0, (-90, 0)),
        ("pedestal", 0.5, 0, (0, 45)),
        ("dolly", 1, 1, (120, 0)),
        ("zoom", np.log(1.5), 1, (135, 0)),
        ("arc", 30, 0, (0, 0)),
    ],
)
def test_a_move_carries_a_point_where_a_pinhole_would_show_it(kind, amount, x, expected):
    pose = pose_at(Pose(focal_mm=36), [Move(kind, amount, 0, 1)], 1)
    assert seen_at([target(x)], pose) == pytest.approx(expected, abs=0.7)


def test_a_nearer_panel_hides_a_farther_one_and_nothing_behind_the_camera_shows():
    screen = card(BLACK, (0, 2), 1, 1, lift=1)
    assert seen_at([screen, target()], Pose()) is None
    assert seen_at([target(), screen], Pose()) is None
    assert seen_at([target(z=-4)], Pose()) is None


@pytest.mark.parametrize("kind", LOCATIONS)
def test_a_seed_decides_a_location(kind):
    first, again, other = (photograph(location(kind, seed), Pose(), SIZE) for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)
