"""From frames to the model's pictures, and from its answers to boundaries."""

from itertools import pairwise

import numpy as np
import pytest
from PIL import Image
from raw import pictures

from cinegauge.analysis.timelines import Timeline
from cinegauge.curation.moments import Moment, Peak, moments_of, peaks
from cinegauge.curation.tinting import tinted
from cinegauge.models.segmenter_folder import Prompt
from cinegauge.operators.keyframes import Keyframe
from cinegauge.operators.picture import Picture
from cinegauge.store.memo import Memo
from cinegauge.synthetic.blocking import Conditions, LongTake, Pose, Swing
from cinegauge.synthetic.improvising import beat
from cinegauge.training.segmenter.examples import examples_of
from cinegauge.training.segmenter.footage import Footage
from cinegauge.training.segmenter.references import Reference
from cinegauge.training.segmenter.scoring import best_threshold


def footage(events):
    reference = Reference("a.mp4", Timeline("a", events))
    times_s = np.arange(0.75, reference.duration_s - 0.5, 0.5).tolist()
    return Footage(reference, None, [Moment(time_s, ()) for time_s in times_s])


def test_the_tint_tells_going_on_from_stopping_and_starting_while_the_camera_drifts():
    places = {(0, 2): 0.2, (2, 4): 0.2, (4, 6): 0.0}
    beats = [beat(s, "astronaut", ("walk-left", Pose(x=x), Swing())) for s, x in places.items()]
    take = LongTake("launch_pad", {"astronaut": Pose(x=0)}, tuple(beats), Conditions(drift=0.08))
    frames = [Image.fromarray(frame) for frame in pictures(take, (320, 180), rate=2)]

    def commonest(time_s):
        lit = np.asarray(tinted(*frames[2 * time_s - 1 : 2 * time_s + 2])).reshape(-1, 3) > 128
        colours, counts = np.unique(lit[lit.any(axis=1)], axis=0, return_counts=True)
        return colours[counts.argmax()].tolist() if counts.sum() > 200 else None

    assert [commonest(time_s) for time_s in (1, 2, 3, 4)] == [[0, 1, 0], [1, 0, 0], None, [1, 0, 1]]


@pytest.mark.parametrize("size", [(64, 36), (2, 640), (1, 1)])
def test_blank_frames_of_any_shape_have_no_tint(size):
    grey, other = Image.new("RGB", size, "grey"), Image.new("RGB", (50, 50), "grey")
    assert np.ptp(np.asarray(tinted(other, grey, grey))) == 0


def test_a_window_is_centred_on_its_moment_and_held_at_the_ends():
    frames = [
        Keyframe(10.25 + n / 2, Picture.of(Image.new("RGB", (64, 36), (40 * n,) * 3)))
        for n in range(5)
    ]
    found = moments_of(Memo({}, lambda _: None), frames, 10, Prompt(view="plain", context=2))
    shown = {m.time_s: [round(np.mean(p.image()) / 40) for p in m.window] for m in found}
    assert shown == {0.75: [0, 0, 1, 2, 3], 1.25: [0, 1, 2, 3, 4], 1.75: [1, 2, 3, 4, 4]}


def test_a_peak_lies_between_its_frames():
    times_s = np.arange(0.75, 6, 0.5).tolist()
    (found,) = peaks(times_s, [-((time_s - 3.1) ** 2) for time_s in times_s], 6.5, 1.5)
    assert found.time_s == 3.1


def test_an_hour_of_noise_leaves_no_event_too_short_and_keeps_its_highest_peak():
    times_s = np.arange(0.75, 3599.5, 0.5).tolist()
    log_odds = np.random.default_rng(0).normal(size=len(times_s)).tolist()
    found = peaks(times_s, log_odds, 3600, 1.5)
    assert min(round(b - a, 3) for a, b in pairwise([0, *(p.time_s for p in found), 3600])) >= 1.5
    assert max(peak.log_odds for peak in found) == max(log_odds)
    assert peaks([], [], 1, 0.1) == []


def test_the_threshold_parts_true_peaks_from_false_ones():
    found = [[Peak(2.0, 5.0), Peak(4.0, 1.0)], [Peak(1.5, 2.0), Peak(3.2, 4.0)]]
    takes = [footage([(0, 2), (2, 6)]), footage([(0, 3), (3, 6)])]
    assert best_threshold(takes, found) == 3


def test_moments_in_a_gap_or_beside_a_boundary_are_no_counter_examples():
    found = examples_of([footage([(10, 12.1), (12.1, 14), (15.4, 17)])])
    assert [moment.time_s for moment in found.yeses] == [2.25, 4.75]
    assert [moment.time_s for moment in found.noes] == [0.75, 1.25, 2.75, 3.25, 6.25]
