"""The parts of an annotation that need no judge."""

from array import array

import numpy as np
import pytest
from films import film, viewed

from cinegauge.curation.camerawork import camera_entries
from cinegauge.curation.edits import edited, unplaced
from cinegauge.curation.flags import measured_flags
from cinegauge.curation.frames import stretches_of
from cinegauge.curation.funnel import Sieve
from cinegauge.curation.gates import GATES
from cinegauge.curation.prose import whole
from cinegauge.curation.records import BOUNDARIES, Edit, Entry, Event, Settings, Take
from cinegauge.curation.schema import clip_name, split_of
from cinegauge.report.dataset.histogram import histogram_of
from cinegauge.synthetic import staging
from cinegauge.synthetic.staging import Placement


def stretch(path, duration_s=3.0):
    return stretches_of(viewed(path), [Take(id="", start_s=0, end_s=duration_s)])[0]


def values(entries):
    return {name: entry.value for name, entry in entries.items()}


def test_a_pan_is_labelled_in_mevs_spelling(tmp_path):
    path = film(tmp_path / "a.mp4", staging.Take("launch_pad", (), 3.0, (1.5, 1.5), (0.3, 0)))
    told = values(camera_entries(stretch(path)))
    assert (told["camera_motion_label"], told["has_camera_motion"]) == ("pan-right", True)
    assert told["camera_motion_desc"].endswith("pans right.")
    assert told["focus_shift"] is None


def test_a_focus_pull_is_told(tmp_path):
    figures = (Placement("astronaut", x=0.25, size=1.1),)
    pull = staging.Take("brick_wall", figures, 3.0, set_blur=(0.02, 0), figure_blur=(0, 0.02))
    told = values(camera_entries(stretch(film(tmp_path / "a.mp4", pull, size=(640, 360)))))
    assert told["focus_shift"].startswith("Focus moves from the ")


@pytest.mark.models
@pytest.mark.parametrize(
    ("x", "walk", "raised"),
    [
        (1.5, -0.8, ["has_appearance", "is_multi_person"]),
        (0.55, 0.7, ["has_disappearance", "is_multi_person"]),
    ],
)
def test_flags_follow_who_comes_and_goes(tmp_path, x, walk, raised):
    figures = Placement("astronaut", x=0.2), Placement("photographer", x=x, walk=walk)
    path = film(tmp_path / "a.mp4", staging.Take("lawn", figures, 3.0))
    assert (
        sorted(name for name, up in values(measured_flags(stretch(path))).items() if up) == raised
    )


def take_of(*spans):
    entries = {"caption": Entry(value="A model's.")}
    events = [Event(start_s=start_s, end_s=end_s, entries=entries) for start_s, end_s in spans]
    return Take(
        id="t", start_s=0, end_s=9, events=[event.model_copy(deep=True) for event in events]
    )


def caption(value, span, was="A model's."):
    return Edit(
        take="t", field="caption", value=value, was=was, by="r1", span=span, boundaries_s=[4]
    )


def marks(*times_s):
    return Edit(take="t", field=BOUNDARIES, value=list(times_s), by="r1, r2")


def test_a_caption_that_was_let_stand_is_still_the_models_and_is_pinned():
    entry = edited(take_of((0, 4), (4, 9)), [caption("Old.", (0, 4), was="Old.")]).events[0].entries
    assert (entry["caption"].value, entry["caption"].author) == ("Old.", "model")
    assert entry["caption"].checked


def test_a_caption_follows_its_event_to_new_boundaries_or_is_set_aside():
    take, mine = take_of((0, 4), (4, 9)), caption("Mine.", (0, 4))
    moved = edited(take, [mine, marks(4.5)])
    assert [values(event.entries) for event in moved.events] == [{"caption": "Mine."}, {}]
    assert unplaced(take, [mine, marks(4.5)]) == []
    assert unplaced(take, [mine, marks()]) == [mine]
    assert take == take_of((0, 4), (4, 9))


def test_letting_a_draft_stand_undoes_no_correction_and_moves_no_boundary():
    stale = caption("A model's.", (0, 4.4)).model_copy(update={"boundaries_s": [4.4]})
    first, _ = edited(take_of((0, 4), (4, 9)), [caption("Mine.", (0, 4)), stale]).events
    assert (first.end_s, values(first.entries)) == (4, {"caption": "Mine."})


def test_the_split_is_seeded_and_near_its_share():
    def held_out(seed):
        return {n for n in range(2000) if split_of(str(n), Settings(seed=seed)) == "test"}

    assert held_out(0) == held_out(0) != held_out(1)
    assert len(held_out(0)) == pytest.approx(400, abs=55)


def test_a_clip_is_named_as_mevs_are():
    event = Event(start_s=59.9996, end_s=3725.25)
    assert clip_name(take_of(), 2, event) == "t-00.01.00.000-01.02.05.250-seg2.mp4"


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("a dog runs.", "a dog runs."),
        ("a dog runs. It then", "a dog runs."),
        ("a dog runs to a gate, with a", "a dog runs to a gate"),
        ("a dog", "a dog"),
    ],
)
def test_what_was_cut_short_loses_its_fragment(written, kept):
    assert whole(written) == kept


@pytest.mark.parametrize("gate", GATES, ids=lambda gate: gate.name)
@pytest.mark.parametrize("limit", [0, 1e-6, 0.3, 1])
def test_a_histogram_holds_every_value_on_its_own_side(gate, limit):
    drawn = np.random.default_rng(0).exponential(0.4, 300).round(1).clip(max=gate.top)
    sieve = Sieve(gate, limit, array("d", [*drawn, 0, limit]))
    chart = histogram_of(sieve)
    assert sum(bar.count for bar in chart.bars) == len(sieve.values)
    assert sum(bar.count for bar in chart.bars if bar.stopped) == sieve.stopped
    assert len(chart.bars) < 100
