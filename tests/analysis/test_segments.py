import json

import pytest

from cinegauge.api.segmenting import score_segmentation
from cinegauge.curation.records import Candidate, Event, Header, Settings, Take
from cinegauge.curation.store import FORMAT, write_dataset_store
from cinegauge.errors import InputError

HEADER = "video,start_s,end_s\n"
TRUTH = HEADER + "man,0,2\nman,2,10\n"


@pytest.fixture
def write(tmp_path):
    def written(text, name="found.csv"):
        (tmp_path / name).write_text(text if isinstance(text, str) else json.dumps(text))
        return tmp_path / name

    return written


@pytest.fixture
def truth(write):
    return write(TRUTH, "truth.csv")


def take(name, boundary_s, start_s=0.0):
    events = [Event(start_s=0, end_s=boundary_s), Event(start_s=boundary_s, end_s=10)]
    return Take(id=name, start_s=start_s, end_s=start_s + 10, events=events)


def dataset(folder, files):
    header = Header(format=FORMAT, package_version="0", videos="/videos", settings=Settings())
    folder.mkdir()
    with write_dataset_store(folder) as store:
        store.replace(header, [Candidate(file=file, takes=takes) for file, takes in files.items()])
    return folder


def annotations(*spans):
    events = [
        {"event_id": i, "caption": "x", "start_time": a, "end_time": b}
        for i, (a, b) in enumerate(spans, 1)
    ]
    return {"total_videos": 1, "videos": [{"uuid": "man", "events": events}]}


def f1s(result):
    return {video.found: video.scores["f1"] for video in result.videos}


def test_the_command_sets_the_scores_beside_equal_slices(cli, write):
    truth = write(HEADER + "a,0,3\na,3,9\n", "truth.csv")
    found = write(HEADER + "a,0,3.2\na,3.2,5\na,5,9\n")
    result = json.loads(cli("segments", found, truth, "--json").stdout)
    assert result["found"]["precision"] == {"mean": 0.5, "low": None, "high": None, "n": 1}
    assert result["slices_true_count"]["recall"]["mean"] == 0  # At 4.5.
    assert result["slices_found_count"]["recall"]["mean"] == 1  # At 3 and 6.
    lines = cli("segments", found, truth, "--tolerance", 0.1).stdout.splitlines()
    row = next(line.split() for line in lines if "Boundary F1" in line)
    assert row[2:] == ["1", "0.00", "0.00", "0.67", "0.00"]


def test_a_missing_video_is_named_and_cannot_raise_the_score(cli, write):
    rows = [f"v{i},0,2\nv{i},2,10\n" for i in range(12)]
    truth = write(HEADER + "".join(rows), "truth.csv")
    done = cli("segments", write(HEADER + "".join(rows[3:]) + "other,0,5\n"), truth, "--json")
    result = json.loads(done.stdout)
    assert (result["missing"], result["extra"]) == (["v0", "v1", "v2"], ["other"])
    assert result["found"]["f1"]["low"] < result["found"]["f1"]["mean"] == 0.75
    assert "3 (v0, v1, v2)" in done.stderr and done.exit_code == 0


def test_mevs_gaps_are_not_closed(write):
    reference = write(annotations((1, 3), (5, 7), (7, 12)), "mev.json")
    found = write(HEADER + "man.mp4,0,4\nman.mp4,4,7\nman.mp4,7,12\n")
    assert f1s(score_segmentation(found, reference)) == {"man.mp4": 1}


def test_files_that_share_a_stem_are_each_held_against_its_script(write, tmp_path):
    events = [{"text": "He waits.", "start_s": 0, "end_s": 2}]
    events.append({"text": "He goes.", "start_s": 2, "end_s": 10})
    suite = write({"id": "man", "events": events}, "suite.jsonl")
    found = dataset(tmp_path / "d", {"a/man.mp4": [take("x", 2.2)], "b/man.mp4": [take("y", 6)]})
    assert f1s(score_segmentation(found, suite)) == {"a/man.mp4": 1, "b/man.mp4": 0}
    by_path = score_segmentation(found, write(TRUTH.replace("man", "b/man"), "path.csv"))
    assert (f1s(by_path), by_path.extra) == ({"b/man.mp4": 0}, ["a/man.mp4"])
    assert f1s(score_segmentation(found, found)) == {"a/man.mp4": 1, "b/man.mp4": 1}


def test_a_takes_id_counts_from_the_take_and_its_files_name_from_the_file(write, tmp_path):
    split = dataset(tmp_path / "d", {"man.mp4": [take("x", 7), take("y", 2, start_s=10)]})
    by_id = write(TRUTH.replace("man", "y"), "id.csv")
    by_file = write(HEADER + "man,0,7\nman,7,10\nman,10,12\nman,12,20\n", "file.csv")
    for found, reference in (split, by_id), (split, by_file), (by_file, split):
        result = score_segmentation(found, reference)
        assert result.found["f1"].mean == result.found["segment_f1"].mean == 1


def test_a_table_from_a_spreadsheet_reads_the_same(write, truth):
    found = write("Events\n\nVideo;End s;Start s\r\nman;10;2,25\r\nman;2,25;0\r\nman;2,25;0\r\n")
    assert score_segmentation(found, truth).videos[0].scores["count_error"] == 0


def test_names_that_may_be_slips_are_pointed_out_and_accents_match_in_any_form(cli, write):
    truth = write(HEADER + "caf\u00e9,0,2\ncafe\u0301,2,10\n", "truth.csv")
    found = write(HEADER + "cafe\u0301,0,2\ncaf\u00e9,2,10\nman,0,1\nMan.,1,2\nTotal,3,15\n")
    done = cli("segments", found, truth, "--json")
    assert json.loads(done.stdout)["found"]["recall"]["mean"] == 1
    assert "'man' and 'Man.' count as two" in done.stderr and "'Total' counts as" in done.stderr


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("f.csv", "video,start_s\nman,0\n", "f.csv, row 1: the header has no end_s"),
        ("f.csv", HEADER, "f.csv holds no events"),
        ("f.csv", HEADER + "man,0,\n", "f.csv, row 2: an event needs both"),
        ("f.csv", HEADER + "man,0,1:30\n", "f.csv, row 2: end_s is '1:30'. Give seconds"),
        ("f.csv", HEADER + "man,0,yes\n", "f.csv, row 2: end_s is 'yes'"),
        ("f.csv", HEADER + "man,5,2\n", "f.csv, row 2: an event runs from 5 to 2 s"),
        ("f.csv", HEADER + "man,0,5\nman,4,9\n", "f.csv, row 3: .* overlaps .* in row 2"),
        (
            "f.csv",
            HEADER + "boy,0,5\n",
            "no video in common: the first has boy, and the second man",
        ),
        ("f.json", annotations((0, 5), (4, 9)), r"f.json, video 1 \(man\): .* overlaps"),
        ("f.json", annotations((0, None)), r"f.json, video 1 \(man\): an event needs both"),
        ("f.json", {"id": "man", "events": [{"text": "He goes."}]}, "f.json holds no events"),
    ],
)
def test_bad_input_names_the_file_and_the_cause(write, truth, name, text, cause):
    with pytest.raises(InputError, match=cause):
        score_segmentation(write(text, name), truth)


@pytest.mark.parametrize("flags", [("--iou", 50), ("--tolerance", -1), ("--tolerance", "nan")])
def test_a_senseless_limit_is_refused(cli, truth, flags):
    done = cli("segments", truth, truth, *flags)
    assert done.exit_code == 2 and flags[0] in done.stderr
