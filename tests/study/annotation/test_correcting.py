"""Correcting a dataset's drafts over HTTP, by scripted raters."""

import csv
import io
import json

import pytest
from hall import Hall
from studies import annotation, annotations_in, curated, take

from cinegauge.analysis.study.rewording import confusions, share_reworded
from cinegauge.api.applying import apply_study
from cinegauge.curation.store import read_dataset
from cinegauge.study.annotation.returns import annotation_results

LABELS, FLAG, TEXT = "1/camera_motion_label", "1/has_camera_motion", "1/camera_motion_desc"


def hall_of(folder, takes=None):
    takes = takes or [take("a")]
    dataset = curated(folder / "dataset", {f"{each.id}.mp4": [each] for each in takes})
    return Hall(annotation(folder / "study", dataset, "corrections"))


def stored(hall):
    with hall.study.register() as register:
        return [sheet.corrections for sheet in register.sheets() if sheet.answers is not None]


def rates(hall):
    return {line["field"]: line for line in annotation_results(hall.study).lines()}


def test_corrections_and_confirmations_reach_the_dataset(tmp_path):
    hall = hall_of(tmp_path)
    values = {LABELS: "dolly-in,truck-left", TEXT: "It trucks left and in.", "2/has_child": True}
    hall.rater().correct(values | {"0/theme": " Baking. "}).raise_for_status()

    applied = apply_study(hall.study)

    video = annotations_in(tmp_path / "dataset")["a"]
    first, second = video["events"]
    assert (applied.changed, applied.confirmed) == (4, 11 + 2 * 14 - 4)
    assert (video["global_prompt"]["theme"], video["written_by"]["theme"]) == ("Baking.", "person")
    assert first["camera_motion_label"] == "truck-left, dolly-in"
    assert (first["has_child"], second["has_child"]) == (False, True)
    assert second["written_by"]["caption"] == "model"
    ((_, kept),) = read_dataset(tmp_path / "dataset").takes()
    assert kept.events[1].entries["caption"].checked
    (edit,) = (e for e in read_dataset(tmp_path / "dataset").edits() if e.value is True != e.was)
    assert (edit.field, edit.span, edit.boundaries_s) == ("has_child", (2.0, 6.0), [2.0])


def test_spacing_and_the_order_of_labels_are_no_correction(tmp_path):
    drafted = take("a", camera_motion_label="zoom-in, pan-left", camera_motion_desc="镜头左摇。")
    hall = hall_of(tmp_path, [drafted])
    values = {"1/caption": " A  baker\nkneads the dough .\u3000", TEXT: "镜头 左摇。"}

    hall.rater().correct(values | {LABELS: "pan-left, zoom-in", FLAG: True}).raise_for_status()

    assert stored(hall) == [{}]


@pytest.mark.parametrize(
    ("values", "still_fits", "accepted"),
    [
        ({LABELS: "truck-left"}, [], False),
        ({LABELS: "truck-left", TEXT: "The camera  pans left."}, [], False),
        ({LABELS: "truck-left"}, [2], False),
        ({LABELS: "truck-left"}, [1], True),
        ({LABELS: "truck-left", TEXT: "It trucks."}, [], True),
        ({FLAG: False, TEXT: "It is still."}, [], False),
        ({LABELS: "", FLAG: False}, [], False),
        ({LABELS: "", FLAG: False, TEXT: ""}, [], True),
        ({LABELS: "swoop", TEXT: "It swoops."}, [], False),
        ({"1/caption": " "}, [], False),
        ({"1/caption": True}, [], False),
        ({"1/has_child": "yes"}, [], False),
        ({"3/caption": "There is no third event."}, [], False),
    ],
)
def test_which_corrections_are_accepted(tmp_path, values, still_fits, accepted):
    hall = hall_of(tmp_path)
    assert hall.rater().correct(values, still_fits).status_code == (204 if accepted else 422)
    assert len(stored(hall)) == accepted


def test_half_a_character_is_refused(tmp_path):
    rater = hall_of(tmp_path).rater()
    rater.look()
    rater.watch()
    body, kind = rb'{"values": {"1/caption": "\ud83d"}}', {"Content-Type": "application/json"}
    assert rater.post(f"{rater.sheet}/corrections", content=body, headers=kind).status_code == 422


def test_the_rate_of_each_field_with_its_interval_and_confusions(tmp_path, cli):
    hall = hall_of(tmp_path, [take(f"t{number}") for number in range(10)])
    rater = hall.rater()
    for number in range(10):
        trucks = {f"{event}/camera_motion_label": "truck-left" for event in (1, 2)}
        values = trucks if number < 5 else {LABELS: "pan-right"} if number == 5 else {}
        values |= {"0/theme": "The theme of a kitchen."} if number < 3 else {}
        rater.correct(values, still_fits=[1, 2]).raise_for_status()

    result = cli("study", "analyze", hall.study.folder, "--json")

    found = {line["field"]: line for line in map(json.loads, result.stdout.splitlines())}
    theme, labels = found["theme"], found["camera_motion_label"]
    assert (theme["n"], theme["rate"], theme["reworded"]) == (10, 0.3, pytest.approx(1 / 6))
    assert (theme["low"], theme["high"]) == pytest.approx((0.1078, 0.6032), abs=1e-4)  # Wilson's.
    assert (labels["n"], labels["corrected"]) == (20, 11)
    assert labels["low"] < 0.3 and labels["high"] > 0.78  # Twenty apart would give 0.34 to 0.74.
    assert labels["confusions"] == [
        {"seen": "truck", "taken_for": "pan", "count": 10},
        {"seen": "pan-right", "taken_for": "pan-left", "count": 1},
    ]
    assert (found["caption"]["rate"], found["caption"]["high"] > 0.1) == (0, True)
    assert "truck taken for pan (10)" in cli("study", "analyze", hall.study.folder).output
    assert "把“横移”误作“横摇”" in hall.owner().get("/owner/results?lang=zh").text


def test_only_the_models_drafts_are_in_the_rate(tmp_path):
    blank = take("b", boundaries_s=())
    del blank.entries["theme"], blank.entries["style"]
    hall = hall_of(tmp_path, [take("a"), blank])
    rater = hall.rater()
    for _ in "ab":
        rater.correct({"0/theme": "Bread."}).raise_for_status()
    apply_study(hall.study)
    second = Hall(annotation(tmp_path / "second", tmp_path / "dataset", "corrections"))
    second.rater().correct({"0/theme": "Cake."}).raise_for_status()

    assert [(rates(h)["theme"]["n"], rates(h)["theme"]["written"]) for h in (hall, second)] == [
        (1, 1),
        (0, 1),
    ]
    assert "style" not in annotations_in(tmp_path / "dataset")["b"]["written_by"]


def test_letting_a_draft_stand_undoes_nobodys_correction(tmp_path):
    hall = hall_of(tmp_path)
    hall.rater().correct().raise_for_status()
    path = tmp_path / "dataset" / "annotations.json"
    path.write_text(path.read_text("utf-8").replace("The theme of a bakery.", "Bread."), "utf-8")

    applied = apply_study(hall.study)

    assert annotations_in(tmp_path / "dataset")["a"]["global_prompt"]["theme"] == "Bread."
    assert [line.partition(":")[0] for line in applied.unplaced] == ["a.mp4, theme"]


def test_edits_of_an_event_that_is_gone_are_named_and_kept(tmp_path, cli):
    hall = hall_of(tmp_path, [take("a", boundaries_s=[1.0]), take("b")])
    rater = hall.rater()
    for _ in "ab":
        rater.correct({"1/caption": "She flours the board."}).raise_for_status()
    marking = Hall(annotation(tmp_path / "marking", tmp_path / "dataset", "boundaries"))
    for _ in range(3):
        marking.rater().mark()
    apply_study(marking.study)
    curated(tmp_path / "dataset", {"a.mp4": [take("a", boundaries_s=[1.0])]})

    output = cli("study", "apply", hall.study.folder).output

    assert "not placed: a.mp4, the event from 0 to 1 s: people's boundaries leave no" in output
    assert "not placed: b.mp4: it is no longer in the dataset" in output
    edits = read_dataset(tmp_path / "dataset").edits()
    assert [e.take for e in edits if e.value == "She flours the board."] == ["a", "b"]


def test_what_people_type_stays_text_in_a_spreadsheet(tmp_path):
    hall = hall_of(tmp_path)
    hall.rater().correct({"1/caption": '=SUM(1,"2")\nand more'}).raise_for_status()

    text = hall.owner().get("/owner/corrections.csv").content.decode("utf-8-sig")

    assert next(csv.DictReader(io.StringIO(text)))["value"] == '\'=SUM(1,"2")\nand more'


@pytest.mark.parametrize(
    ("draft", "corrected", "found"),
    [
        ("pan-left, tilt-up", "pedestal-up, truck-left", [("pedestal", "tilt"), ("truck", "pan")]),
        ("pan-left, zoom-in", "zoom-in, dolly-in", [("dolly", "pan")]),
        (
            "pan-left, roll-cw",
            "truck-left, pan-right",
            [("pan-right", "pan-left"), ("truck", "roll")],
        ),
        ("", "pan-left", [("pan", "")]),
        ("pan-left, roll-cw", "zoom-in", [("zoom", ""), ("", "pan"), ("", "roll")]),
    ],
)
def test_which_label_was_taken_for_which(draft, corrected, found):
    assert list(confusions(draft, corrected)) == found


def test_chinese_is_compared_by_the_character():
    assert share_reworded("她在揉面。", "他在揉面。") == pytest.approx(1 / 5)
