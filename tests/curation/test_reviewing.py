"""The stages that need networks, and the files that come of them."""

import json

import pyarrow.parquet as pq
import pytest
from judges.conftest import server  # noqa: F401
from judges.servers import form_for, says
from raw import SMALL, TURNS_S, Stringer, annotations, rows
from scripted import ScriptedJudge

import cinegauge
from cinegauge.curation.records import ATTRIBUTES, BOUNDARIES, CAPTIONS, FLAGS, Edit
from cinegauge.curation.store import write_dataset_store
from cinegauge.judges import Answer, JudgeProfile, Writing
from cinegauge.media.reader import read_frames
from cinegauge.models.hub import SIGLIP

pytestmark = [pytest.mark.models, pytest.mark.usefixtures("in_process")]

CLEAR = Stringer().yes


def only_take(dataset):
    ((_, take),) = dataset.takes()
    return take


def boundaries_s(dataset):
    return [event.start_s for event in only_take(dataset).events[1:]]


def edit(dataset, *edits):
    take = only_take(dataset).id
    with write_dataset_store(dataset.folder) as store:
        store.keep_edits(Edit(take=take, by="r001", **fields) for fields in edits)


def retype(folder, change):
    whole = annotations(folder)
    change(whole["videos"][0])
    (folder / "annotations.json").write_text(json.dumps(whole), encoding="utf-8-sig")


@pytest.mark.parametrize(
    ("yes", "reason"),
    [
        ((*CLEAR, "crowd"), "a crowd: crowd is 0.9, over 0.5"),
        (CLEAR[1:], "no clear subject"),
        (CLEAR[:1], "no clear action"),
    ],
)
def test_the_judge_drops_what_has_no_clear_story(judged, yes, reason):
    row = rows(judged(Stringer(yes)).folder)["walk.mp4"]
    assert (row["status"], row["stage"]) == ("rejected", "content")
    assert row["reason"].startswith(reason)


def test_events_tile_the_take_and_turn_where_the_figure_does(judged):
    dataset = judged(until="events")
    events = only_take(dataset).events
    assert boundaries_s(dataset) == pytest.approx(TURNS_S, abs=0.5)
    assert [e.end_s for e in events] == [*boundaries_s(dataset), 7.0]
    assert events[0].entries["caption"].value == "Stringer sees 0 s on."


@pytest.mark.parametrize(
    ("words", "rule"),
    [
        ("one event go on", "same event"),
        ("unbroken chain", "chain"),
        ("done together", "coordinated"),
        ("only the camera", "camera"),
        ("only a gesture", "gesture"),
    ],
)
def test_each_rule_merges_and_is_named(judged, words, rule):
    take = only_take(judged(Stringer((*CLEAR, words)), until="events"))
    assert [event.span for event in take.events] == [(0, 7)]
    assert [proposal.merged_by for proposal in take.proposals] == [rule, rule]


def test_the_local_judge_merges_only_when_told_to(judged):
    eager = Stringer((*CLEAR, "unbroken chain"))
    assert len(boundaries_s(judged(eager, until="events", judge="local"))) == 2
    assert not boundaries_s(judged(eager, {"merge_above": 0.5}, until="events", judge="local"))


def test_a_take_of_too_few_events_is_rejected(judged):
    row = rows(judged(limits={"min_events": 4}).folder)["walk.mp4"]
    assert (row["stage"], row["reason"]) == ("events", "too few events: events is 3, under 4")


def test_a_judge_that_fails_gives_no_annotation(judged):
    dataset = judged(Stringer(mute_on="who does what"))
    row = rows(dataset.folder)["walk.mp4"]
    assert (row["status"], row["stage"]) == ("failed", "events")
    assert "lost for words" in row["reason"]
    assert annotations(dataset.folder) == {"total_videos": 0, "videos": []}


def test_a_judge_that_cannot_write_is_refused(judged):
    with pytest.raises(cinegauge.InputError, match="writes no captions"):
        judged(Stringer(writes=False))


def test_the_dataset_is_in_mevs_schema_and_every_file_agrees(judged):
    folder = judged(Stringer((*CLEAR, "sightseeing")), clips=True, test_share=1).folder

    (video,) = annotations(folder)["videos"]
    assert list(video["global_prompt"]) == [*ATTRIBUTES, *CAPTIONS]
    assert all(video["global_prompt"].values())
    assert set(video["written_by"].values()) == {"model"}
    events, table = video["events"], pq.read_table(folder / "events.parquet").to_pylist()
    assert [event["event_id"] for event in events] == [1, 2, 3] == [r["event_id"] for r in table]
    for event, row in zip(events, table, strict=True):
        assert [flag for flag in FLAGS if event[flag] is not False] == ["has_travel"]
        assert event["camera_motion_desc"] == "The camera is static."
        assert [0 < score <= 1 for score in event["vbench_scores"].values()] == [True] * 6
        assert (row["event_caption"], row["caption_by"]) == (event["caption"], "model")
        assert row["motion_smoothness"] == event["vbench_scores"]["motion_smoothness"]
        assert len(list(read_frames([folder / row["media_ref"]]))) == round(8 * event["duration"])
    assert events[0]["filename"].startswith(f"{video['uuid']}-00.00.00.000-00.00.0")
    assert json.loads((folder / "split.json").read_text())["test"] == [video["uuid"]]
    assert (folder / "suite.train.jsonl").read_text() == ""
    for name in ("suite.jsonl", "suite.test.jsonl", "annotations.json"):
        (script,) = cinegauge.read_suite(folder / name)
        assert (script.id, "travel" in script.tags) == (video["uuid"], True)
        assert [(e.text, e.end_s) for e in script.events] == [
            (event["caption"], event["end_time"]) for event in events
        ]


def test_eval_scores_the_takes_against_their_suite(judged, tmp_path):
    folder = judged(until="events", clips=True).folder
    run = cinegauge.evaluate(
        folder / "suite.jsonl", folder / "takes", tmp_path / "run", judge="none", previews=False
    )
    (film,) = run.films
    assert {(v.protocol, v.status) for v in film.verdicts if v.metric == "btc"} == {("mev", "ok")}


@pytest.mark.parametrize(
    ("person", "caption"), [(0.9, "The woman goes to a gate."), (0.1, "An empty yard.")]
)
def test_a_small_judge_is_led_and_names_nobody_whom_it_does_not_see(judged, person, caption):
    words = {"The main subject is": "a woman in a", "The woman": "goes to a gate, and then she"}

    def reply(footage, question):
        if isinstance(question, Writing):
            return Answer(text=words.get(question.opening, "an empty yard."), reply="")
        chances = {"Is there a person?": person, "Is there a large crowd of people?": 0.1}
        return Answer(probability=chances.get(question.text, 0.6), reply="")

    profile = JudgeProfile(f"small {person}", ("en",), writes=True)
    take = only_take(judged(ScriptedJudge(reply, profile), judge="local"))

    assert {event.entries["caption"].value for event in take.events} == {caption}
    assert take.entries["long_caption"].value.startswith(f"An empty yard. {caption} The main")
    assert take.entries["theme"].source == take.events[0].entries["has_child"].source == SIGLIP


def test_with_no_judge_events_wait_for_people(one_take, tmp_path):
    dataset = cinegauge.curate(one_take, tmp_path, limits=SMALL, judge="none")
    event = annotations(tmp_path)["videos"][0]["events"][0]
    assert (event["caption"], event["has_animal"], event["has_camera_motion"]) == ("", None, False)
    assert "caption" not in event["written_by"]
    assert boundaries_s(dataset) == pytest.approx(TURNS_S, abs=0.5)
    assert (tmp_path / "suite.jsonl").read_text() == ""


def test_a_rerun_keeps_a_persons_caption_and_the_event_that_it_is_of(judged):
    dataset = judged(until="events")
    before, second = boundaries_s(dataset), only_take(dataset).events[1]
    place = {"span": second.span, "boundaries_s": before}
    edit(dataset, {"field": "caption", "value": "她走回来。", "was": "", **place})

    judged(Stringer((*CLEAR, "unbroken chain"), name="another"), until="events")

    events = annotations(dataset.folder)["videos"][0]["events"]
    assert [event["start_time"] for event in events[1:]] == before
    assert [event["caption"][:5] for event in events] == ["Anoth", "她走回来。", "Anoth"]
    assert [event["written_by"]["caption"] for event in events] == ["model", "person", "model"]


def test_peoples_boundaries_outlast_a_rejection_and_get_captions(judged):
    dataset = judged(until="events")
    edit(dataset, {"field": BOUNDARIES, "value": [3.0]})

    judged(limits={"min_length_s": 60})
    judged(until="events")

    (video,) = annotations(dataset.folder)["videos"]
    assert [(e["end_time"], e["caption"]) for e in video["events"]] == [
        (3.0, "Stringer sees 0 s on."),
        (7.0, "Stringer sees 3 s on."),
    ]
    assert video["written_by"] == {"boundaries": "person"}


def test_what_was_typed_into_the_annotations_is_kept(judged):
    folder = judged(until="events").folder

    def change(video):
        first, second, _ = video["events"]
        first["end_time"] = second["start_time"] = 1.5
        second["caption"], video["global_prompt"]["theme"] = "Mine.", "space"
        video["events"][-1]["end_time"] = 6.99
        video["remark"] = "look again"

    retype(folder, change)
    judged(Stringer(name="another"), until="events")
    judged(until="events")

    (video,) = annotations(folder)["videos"]
    assert (video["events"][1]["start_time"], video["events"][1]["caption"]) == (1.5, "Mine.")
    assert video["written_by"] == {"theme": "person", "boundaries": "person"}
    assert video["events"][0]["written_by"] == {"caption": "model"}
    (aside,) = folder.glob("annotations.edited-*.json")
    assert "look again" in aside.read_text("utf-8-sig")


def test_a_copy_that_lay_open_brings_only_its_own_changes(judged):
    dataset = judged(until="events")
    stale, first = annotations(dataset.folder), only_take(dataset).events[0]
    place = {"span": first.span, "boundaries_s": boundaries_s(dataset)}
    edit(dataset, {"field": "caption", "value": "A rater's.", **place})
    judged(Stringer(name="another"), until="events")
    stale["videos"][0]["events"][1]["caption"] = "Mine."
    (dataset.folder / "annotations.json").write_text(json.dumps(stale))

    events = only_take(judged(Stringer(name="another"), until="events")).events

    assert [e.entries["caption"].value[:7] for e in events] == ["A rater", "Mine.", "Another"]


def test_a_person_can_change_their_mind_and_change_it_back(judged):
    folder = judged(until="events").folder
    for word in ("One.", "Two.", "One.", "Two."):
        retype(folder, lambda video, word=word: video["events"][1].update(caption=word))
        assert only_take(judged(until="events")).events[1].entries["caption"].value == word

    def halve(video):
        whole = video["events"].pop(1)
        video["events"] += [whole | {"end_time": 3.0}, whole | {"start_time": 3.0, "caption": "B."}]

    retype(folder, halve)
    events = only_take(judged(until="events")).events
    assert [event.entries["caption"].value for event in events[1:3]] == ["Two.", "B."]


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("end_time", 0.5, r"event 2 runs from .* must start at 0\.5 s"),
        ("end_time", "soon", r"events\.0\.end_time"),
        ("has_child", "yes", "has_child must be true or false"),
    ],
)
def test_a_slip_in_the_annotations_stops_the_run_and_stays(judged, field, value, message):
    folder = judged(until="events").folder
    retype(folder, lambda video: video["events"][0].update({field: value}))
    typed = (folder / "annotations.json").read_bytes()
    with pytest.raises(cinegauge.InputError, match=message):
        judged(until="events")
    assert (folder / "annotations.json").read_bytes() == typed


@pytest.mark.parametrize("service", ["openai", "gemini"])
def test_a_hosted_judge_writes_the_captions_and_is_paid_once(server, one_take, tmp_path, service):  # noqa: F811
    def reply(request):
        form = form_for(request)
        for line in (line for line in request.text.splitlines() if line[:1] == "q"):
            name, kind = line.split()[:2]
            if kind == "[write]":
                form[name] = {"reason": "", "start_s": None, "end_s": None, "text": "she walks"}
            else:
                form[name]["probability"] = float(any(words in line for words in CLEAR))
        return says(json.dumps(form))(request)

    server.usual = reply
    dataset = cinegauge.curate(one_take, tmp_path, limits=SMALL, judge=f"{service}:m1")
    again = cinegauge.curate(one_take, tmp_path, limits=SMALL, judge=f"{service}:m1")

    take = only_take(again)
    assert [event.entries["caption"].value for event in take.events] == ["She walks."] * 3
    assert take.entries["long_caption"].source.startswith(f"{service}:m1")
    assert (dataset.header.spent.calls, again.header.spent.calls) == (len(server.calls), 0)
    assert any("Before it: She walks." in call.text for call in server.calls)
    assert not any("walk.mp4" in call.text for call in server.calls)
