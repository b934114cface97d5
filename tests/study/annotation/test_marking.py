"""Marking boundaries over HTTP, by scripted raters: dealing, disputes, results and edits."""

import csv
import json
import shutil

import pytest
from hall import Hall
from studies import annotation, annotations_in, curated, stored_study, take

import cinegauge
from cinegauge.api.applying import apply_study
from cinegauge.curation.store import read_dataset
from cinegauge.study.annotation.returns import annotation_results
from cinegauge.study.dealing import LAPSE_S


def hall_of(folder, takes="a", boundaries_s=(2.345,), **settings):
    dataset = curated(folder / "dataset", {f"{id}.mp4": [take(id, boundaries_s)] for id in takes})
    return Hall(annotation(folder / "study", dataset, "boundaries", **settings))


def shown(rater):
    """The id of the take on this person's page."""
    return rater.get(f"{rater.sheet}/videos/0").text if rater.look() else None


def marked_by_three(hall, *takes):
    """Each take is three people's frames."""
    for person, rater in enumerate([hall.rater() for _ in range(3)]):
        for frames in takes:
            rater.mark(*frames[person])


def starts_s(folder, id="a"):
    return [event["start_time"] for event in annotations_in(folder / "dataset")[id]["events"]]


def rule(hall, *keep, take="a"):
    return hall.owner().post("/owner/ruling", json={"take": take, "keep": keep})


def test_each_take_goes_to_three_different_people(tmp_path):
    hall = hall_of(tmp_path, "ab")
    keen, *others = (hall.rater() for _ in range(5))
    seen = []
    while id := shown(keen):
        seen.append(id)
        keen.mark(10)

    assert seen == ["a", "b"]
    assert "Videos that you have done: 2" in keen.text
    assert list(map(shown, others)) == ["a", "a", "b", "b"]
    assert shown(hall.rater()) is None


def test_nobody_sees_the_models_boundaries_or_anothers(tmp_path):
    hall = hall_of(tmp_path)
    first, second = hall.rater(), hall.rater()
    second.look()
    before = second.text
    first.mark(37)

    second.look()

    assert second.text == before
    assert not any(secret in before for secret in ("2.345", "baker", "a.mp4"))
    assert second.post(f"{first.sheet}/marks", json={"frames": [1]}).status_code == 403
    for path in ("", "settle?take=a", "video?take=a", "results", "marks.csv", "participants.csv"):
        assert second.get(f"/owner/{path}").status_code == 401
    assert second.post("/owner/ruling", json={"take": "a", "keep": []}).status_code == 401


def test_an_abandoned_sheet_is_dealt_again_and_a_late_answer_moves_nothing(tmp_path):
    hall = hall_of(tmp_path)
    slow = hall.rater()
    assert slow.look()
    slow.watch()
    hall.rater().mark(10)
    hall.rater().mark(40)
    waiting = hall.rater()
    assert shown(waiting) is None
    hall.now += LAPSE_S

    waiting.mark(10)
    late = slow.post(f"{slow.sheet}/marks", json={"frames": [40]})

    results = annotation_results(hall.study)
    assert late.status_code == 204
    assert (results.markings[0].boundaries_s, results.headway.late) == ([1.0], 1)


def test_someone_back_after_their_take_is_done_gets_the_next(tmp_path):
    hall = hall_of(tmp_path, "ab")
    away = hall.rater()
    assert shown(away) == "a"
    hall.now += LAPSE_S + 1
    marked_by_three(hall, [[10]] * 3)

    assert shown(away) == "b"


@pytest.mark.parametrize(("quota", "needed"), [(0, 1), (2, 2)])
def test_stopping_frees_the_take_and_completes_once_a_share_is_done(tmp_path, quota, needed):
    study = hall_of(tmp_path, "abc", stories_per_rater=quota).study
    hall = Hall(study, completion_url="https://example.org/done")
    raters = [hall.rater() for _ in range(3)]
    assert list(map(shown, raters)) == ["a"] * 3

    assert "example.org" not in raters[0].post("/stop").text
    raters.append(hall.rater())
    assert shown(raters[3]) == "a"
    for done in range(1, needed + 1):
        raters[3].mark()
        assert ("example.org" in raters[3].post("/stop").text) == (done == needed)
    assert raters[3].look() == (not quota)


@pytest.mark.parametrize(
    "answer",
    [
        {"frames": []},
        {"frames": [5], "no_boundary": True},
        *({"frames": [frame]} for frame in (0, -1, 60, 1.5, True, "3")),
        {"frames": [1] * 201},
    ],
)
def test_marks_that_the_page_would_not_send_are_refused(tmp_path, answer):
    hall = hall_of(tmp_path)
    assert hall.rater().hand_in("marks", **answer).status_code == 422
    assert not annotation_results(hall.study).markings


def test_an_answer_needs_a_viewing_counts_once_and_is_final(tmp_path):
    hall = hall_of(tmp_path)
    rater = hall.rater()
    rater.look()

    def send(*frames):
        return rater.post(f"{rater.sheet}/marks", json={"frames": frames}).status_code

    assert send(10) == 422
    rater.watch()
    assert [send(10, 20), send(20, 10), send(30)] == [204, 204, 409]
    assert annotation_results(hall.study).markings[0].marks_s == {"r001": [1.0, 2.0]}


def test_a_dispute_waits_for_the_owner_who_may_think_again(tmp_path, cli):
    hall = hall_of(tmp_path, "abc")
    marked_by_three(hall, [[10, 40], [12], [52]], [[], [], []])

    first = cli("study", "apply", hall.study.folder).output

    assert (starts_s(tmp_path, "a"), starts_s(tmp_path, "b")) == ([0, 2.345], [0])
    assert "Takes that wait for people: 1" in first
    assert "wait for you to settle them on the owner's page: 1" in first
    assert "Events with no caption yet: 1. Run the dataset's `curate`" in first
    assert [rule(hall, True).status_code, rule(hall, take="c").status_code] == [422, 404]
    for keep, kept_s in (([True, False], 4.0), ([False, True], 5.2), ([True, False], 4.0)):
        rule(hall, *keep).raise_for_status()
        assert apply_study(hall.study).changed == 1
        assert starts_s(tmp_path) == [0, 1.1, kept_s]
    assert annotations_in(tmp_path / "dataset")["a"]["written_by"]["boundaries"] == "person"


def test_applying_twice_changes_nothing(tmp_path):
    hall = hall_of(tmp_path, "ab", boundaries_s=[2.0])
    marked_by_three(hall, [[20]] * 3, [[30]] * 3)
    first = apply_study(hall.study)
    written = (tmp_path / "dataset" / "annotations.json").read_bytes()

    again = apply_study(hall.study)

    assert (first.changed, first.confirmed, first.before) == (1, 1, 0)
    assert (again.changed, again.confirmed, again.before) == (0, 0, 2)
    edits = read_dataset(tmp_path / "dataset").edits()
    assert [(edit.was, edit.value) for edit in edits] == [([2.0], [2.0]), ([2.0], [3.0])]
    assert (tmp_path / "dataset" / "annotations.json").read_bytes() == written


def test_a_second_study_still_scores_the_models_own_boundaries(tmp_path):
    hall = hall_of(tmp_path)
    marked_by_three(hall, [[50]] * 3)
    apply_study(hall.study)

    second = Hall(annotation(tmp_path / "second", tmp_path / "dataset", "boundaries"))
    marked_by_three(second, [[50]] * 3)

    assert annotation_results(second.study).comparisons["model"]["f1"].value == 0


def test_a_dataset_that_moved_is_found_by_its_new_place(tmp_path, cli):
    hall = hall_of(tmp_path)
    marked_by_three(hall, [[30]] * 3)
    (tmp_path / "new").mkdir()
    moved = shutil.move(tmp_path / "dataset", tmp_path / "new")
    other = curated(tmp_path / "other", {"z.mp4": [take("z")]})

    for flags, cause in (
        ([], "does not exist. Give the dataset's place with --source"),
        (["--source", other], "has none of the takes"),
        (["--source", tmp_path / "new"], "is not a dataset"),
        (["--source", moved, "--out", tmp_path / "x.yaml"], "--out is for drafted scripts"),
    ):
        refused = cli("study", "apply", hall.study.folder, *flags)
        assert (refused.exit_code, cause in refused.output) == (2, True), refused.output
    assert not read_dataset(other).edits()
    assert cli("study", "apply", hall.study.folder, "--source", moved).exit_code == 0
    assert starts_s(tmp_path / "new") == [0, 3.0]


def test_the_results_hold_people_and_the_model_against_each_other(tmp_path, cli):
    hall = hall_of(tmp_path, "abc", boundaries_s=[2.0])
    marked_by_three(hall, [[20, 45], [22, 45], [21]], [[10], [10], [10, 50]])
    hall.rater().mark()

    result = cli("study", "analyze", hall.study.folder, "--json")

    counts, *figures = map(json.loads, result.stdout.splitlines())
    found = {(line["comparison"], line["measure"]): line["value"] for line in figures}
    assert counts == {
        **{"comparison": "consensus", "takes": 2, "open": 1, "marks": 9, "seconded": 8},
        **{"accepted": 3, "disputes": 1, "kept": 0, "unsettled": 1},
    }
    assert found["people", "f1"] == pytest.approx((1 + 2 / 3 + 2 / 3) / 3)
    assert [found["model", each] for each in ("precision", "recall", "f1")] == pytest.approx(
        [1 / 2, 1 / 4, 1 / 3]
    )
    assert found["equal_slices", "f1"] == 0
    results = hall.study.folder / "results"
    with (results / "marks.csv").open(encoding="utf-8") as file:
        fates = [(row["take"], row["time_s"], row["fate"]) for row in csv.DictReader(file)]
    assert fates[-3:] == [
        ("b", "1.0", "seconded"),
        ("b", "5.0", "disputed"),
        ("c", "", "no boundary"),
    ]
    assert "Between two people, boundary F1 is 0.78" in (results / "report.html").read_text("utf-8")
    assert "边界 F1 为 0.78" in (results / "report.zh.html").read_text("utf-8")


def test_a_request_does_no_more_work_in_a_large_study(tmp_path):
    def steps(folder, count):
        hall = hall_of(folder, [f"t{number:04}" for number in range(count)])
        marked_by_three(hall, [[10]] * 3)
        taken = []
        with hall.study.register() as register:
            register._connection.set_progress_handler(lambda: taken.append(1), 1)
            assert register.ledger.wanting(register.raters()[0], 3, 0).id == "t0001"
            assert len(register.ledger.answers("t0000")) == 3
        return len(taken)

    assert steps(tmp_path / "large", 200) == steps(tmp_path / "small", 3)


def test_commands_for_comparing_models_refuse_it(tmp_path, cli):
    hall = hall_of(tmp_path)
    study, table = hall.study.folder, tmp_path / "scores.csv"
    table.write_text("model,script,metric,value\nm,a,eea,1\n")
    assert "nobody has answered yet" in cli("study", "analyze", study).output
    hall.rater().mark(10)

    for command in (
        ("study", "export", study, "--out", tmp_path / "kit"),
        ("study", "import", study, table),
        ("study", "analyze", study, "--exclude", "r001"),
        ("agree", table, study),
        ("raters", study),
    ):
        result = cli(*command)
        assert (result.exit_code, "is a boundaries study" in result.output) == (2, True), command
    with pytest.raises(cinegauge.InputError, match="ranking study, which has nothing to write"):
        apply_study(stored_study(tmp_path / "ranking"))
