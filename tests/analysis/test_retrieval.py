import json

import numpy as np
import pytest
from raw import SMALL, pictures, rush, there_and_back

import cinegauge
from cinegauge.analysis.retrieval import retrievals
from cinegauge.curation.records import CAPTIONS, Edit
from cinegauge.curation.store import write_dataset_store
from cinegauge.stats.retrieval import firsts


def test_a_tie_shares_the_credit():
    assert list(firsts(np.array([[3, 1, 0], [2, 2, 0], [5, 0, 4.0]]))) == [1, 0.5, 0]


def test_a_layer_that_tells_videos_apart_gains_and_a_borrowed_one_does_not():
    videos, same = np.eye(20), np.full((20, 20), 20**-0.5)
    layers = {"video": videos, "events": videos} | dict.fromkeys(
        ["short", "camera", "middle", "long"], same
    )

    rows = {(r.text, r.direction): r for r in retrievals(layers, list(map(str, range(20))))}

    for direction in ("text-to-video", "video-to-text"):
        events, camera = rows["short+events", direction], rows["short+camera", direction]
        assert rows["short", direction].recall.value == pytest.approx(events.chance)
        assert (events.recall.value, events.borrowed) == (1, 0)
        assert events.gain.interval == pytest.approx((0.95, 0.95))
        assert camera.gain.value == pytest.approx(0)


@pytest.mark.models
def test_the_command_credits_the_captions_that_fit(cli, tmp_path, in_process):
    told = {"brick_wall": "A red brick wall.", "launch_pad": "A rocket on its launch pad."}
    for name in told:
        rush(tmp_path / "raw" / f"{name}.mp4", pictures(there_and_back(name)))
    dataset = cinegauge.curate(tmp_path / "raw", tmp_path / "set", until="motion", limits=SMALL)
    assert "has 0" in cli("retrieval", dataset.folder).stderr
    edits = []
    for path, take in dataset.takes():
        event = {"span": (0, take.duration_s)}
        fields = [(name, "A film.", {}) for name in CAPTIONS]
        fields += [("caption", told[path.stem], event), ("camera_motion_desc", "Static.", event)]
        edits += [Edit(take=take.id, field=f, value=v, by="r001", **at) for f, v, at in fields]
    with write_dataset_store(dataset.folder) as store:
        store.keep_edits(edits)

    lines = cli("retrieval", dataset.folder, "--json").stdout.splitlines()

    recall = {r["text"]: r["recall"]["value"] for r in map(json.loads, lines[6:])}
    assert (recall["short"], recall["short+events"]) == (0.5, 1)
    assert "among 2 takes" in cli("retrieval", dataset.folder).stdout
