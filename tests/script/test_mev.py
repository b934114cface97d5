import pytest
from script.samples import CAPTIONS, UUID, annotated, annotations, mev_record

from cinegauge.errors import InputError
from cinegauge.media.layout import find_films
from cinegauge.script import MevId, mev_aliases, mev_identity, read_suite


def times(script):
    return [(event.start_s, event.end_s) for event in script.events]


def test_annotations_lay_events_end_to_end(saved):
    (script,) = read_suite(saved(annotations(annotated(event_ids=(2, 1, 4)))))
    assert (script.id, script.story, script.tags[0]) == (UUID, "A pottery.", "camera-motion")
    assert [event.text for event in script.events] == [CAPTIONS[0], CAPTIONS[1], CAPTIONS[3]]
    assert times(script) == [(0, 3.46), (3.46, 9.016), (9.016, 15.037)]


def test_annotations_may_be_a_bare_list_with_no_caption_or_duration(saved):
    event = {"event_id": 1, "start_time": 2, "end_time": 5, "caption": "Rain falls."}
    (script,) = read_suite(saved([{"uuid": UUID, "events": [event]}]))
    assert (script.story, times(script)) == ("", [(0, 3)])


def test_records_have_no_times_of_their_own(saved):
    (script,) = read_suite(saved([mev_record()]))
    assert (script.id, script.story, script.tags) == (f"{UUID}_e1-e4_v5", "A pottery.", ["blocks"])
    assert [(e.text, e.start_s) for e in script.events] == [(text, None) for text in CAPTIONS]


def test_records_give_the_published_regions(saved):
    (script,) = read_suite(saved([mev_record()]), annotations=saved(annotations(), "mev.json"))
    ends = [round(event.end_s / script.events[-1].end_s, 4) for event in script.events]
    assert ends == [0.1238, 0.3226, 0.7845, 1]


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"event_ids": None},
        {"event_range": None, "id": None},
        {"global_caption": None, "event_captions": None},
        {"event_captions": None, "prompt": None, "text": mev_record(2, 3)["prompt"]},
    ],
)
def test_a_sub_range_starts_at_zero_however_it_is_stated(saved, changes):
    records = saved([mev_record(2, 3, **changes)])
    (script,) = read_suite(records, annotations=saved(annotations(), "mev.json"))
    assert (script.id, script.story) == (f"{UUID}_e2-e3_v5", "A pottery.")
    assert [event.text for event in script.events] == CAPTIONS[1:3]
    assert times(script) == [(0, 5.556), (5.556, 18.464)]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (
            annotations(annotated("other")),
            rf"suite.json, line 1: the uuid '{UUID}' is not in .*mev",
        ),
        (annotations(annotated(event_ids=(1, 2))), "event 3 of .* is not in .*, which has 1, 2"),
        (annotations(annotated(), annotated()), "mev.json, video 2 .*the same uuid"),
        ([mev_record()], "mev.json is not a file of MEV annotations"),
    ],
)
def test_annotations_that_do_not_fit(saved, given, message):
    with pytest.raises(InputError, match=message):
        read_suite(saved([mev_record()]), annotations=saved(given, "mev.json"))


@pytest.mark.parametrize("suite", [annotations(), {"id": "a", "events": ["Rain."]}])
def test_only_records_take_annotations(saved, suite):
    with pytest.raises(InputError, match=r"suite\.json is not a file of MEV records"):
        read_suite(saved(suite), annotations=saved(annotations(), "mev.json"))


def with_event(**changes):
    video = annotated()
    video["events"][1] |= changes
    return annotations(video)


@pytest.mark.parametrize(
    ("suite", "message"),
    [
        (with_event(duration=0), rf"video 1 \({UUID}\): event 2 lasts 0 s"),
        (with_event(duration="long"), "video 1 .*events 2 duration: .*number.*'long'"),
        (with_event(duration=None, end_time=None), "video 1 .*event 2 has no duration"),
        (with_event(event_id=1), "video 1 .*2 events have the event_id 1"),
        (with_event(caption=""), "video 1 .*event 2 has no text"),
        (annotations(annotated(event_ids=())), "video 1 .*no events"),
        ([mev_record(uuid=None)], "line 1: uuid is missing"),
        ([mev_record(event_range="1 to 4")], "line 1: the event_range '1 to 4' is not like"),
        ([mev_record(event_range="e1-e3")], "line 1: .* do not span e1-e3"),
        ([mev_record(event_ids=[1, 3, 2, 4])], "line 1: .* must rise"),
        ([mev_record(event_captions=["Rain."])], "line 1: .*4 events, but has captions for 1"),
        ([mev_record(event_captions=None, prompt="Rain.")], "line 1: .*no 'event_captions'"),
        ([mev_record(), mev_record(id="other")], "line 1: .*would have the same names"),
    ],
)
def test_errors_name_file_place_and_cause(saved, suite, message):
    with pytest.raises(InputError, match=rf"suite\.json, {message}"):
        read_suite(saved(suite))


def test_identity():
    assert mev_identity(f"{UUID}_e2-e4_v5") == MevId(UUID, "e2-e4", 5)
    assert mev_identity(UUID) == MevId(UUID, None, None)
    assert mev_identity("t2v-246") is None


@pytest.mark.parametrize(
    ("suite", "seeds"),
    [
        ([mev_record()], [1]),
        ([mev_record(1, 2)], [2]),
        ([mev_record(1, 2, id=17)], [2]),
        ([mev_record(prompt_variant_id=3)], [4]),
        (annotations(), [1, 4]),
        (annotations(annotated(event_ids=(2, 3))), [3]),
    ],
)
def test_video_names_match_before_and_after_the_native_form(saved, tmp_path, suite, seeds):
    (tmp_path / "wan").mkdir()
    for seed, take in enumerate(["e1-e4_v05", "e1-e2_v05", "e2-e3_v05", "e1-e4_v03"], 1):
        (tmp_path / "wan" / f"{UUID}_{take}_some_name_seed{seed:04d}.mp4").touch()
    scripts = read_suite(saved(suite))
    again = read_suite(saved([script.model_dump() for script in scripts], "native.jsonl"))
    layout = find_films(tmp_path, [script.id for script in again], mev_aliases(again))
    assert again == scripts
    assert [film.sample for film in layout.films] == seeds
    assert len(layout.extra) == 4 - len(seeds)
