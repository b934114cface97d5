import json
import unicodedata
from pathlib import Path

import pytest

from cinegauge.errors import InputError
from cinegauge.media.layout import Film, Layout, find_films


def lay_out(root: Path, names: str, ids: str = "a b") -> Layout:
    for name in names.split():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()
    return find_films(root, ids.split())


def keys(layout: Layout) -> list[tuple[str, str, int]]:
    return [(film.model, film.script, film.sample) for film in layout.films]


def test_films_missing_and_extra(tmp_path):
    layout = lay_out(tmp_path, "x/a.mp4 x/b.MOV y/a.gif y/c.webm z/other/1.mp4")
    assert layout.models == ["x", "y", "z"]
    assert layout.films[0] == Film("x", "a", 0, (tmp_path / "x/a.mp4",))
    assert keys(layout) == [("x", "a", 0), ("x", "b", 0), ("y", "a", 0)]
    assert layout.missing == [("y", "b"), ("z", "a"), ("z", "b")]
    assert layout.extra == [tmp_path / "y/c.webm", tmp_path / "z/other"]


def test_samples_are_files_or_folders(tmp_path):
    layout = lay_out(tmp_path, "x/a.mp4 x/a-10.mp4 x/a-2/1.mp4")
    assert keys(layout) == [("x", "a", 0), ("x", "a", 2), ("x", "a", 10)]


def test_an_exact_id_is_no_sample(tmp_path):
    layout = lay_out(tmp_path, "x/t2v-246.mp4 x/t2v-246-1.mp4 x/t2v-7.mp4", "t2v-246 t2v")
    assert keys(layout) == [("x", "t2v-246", 0), ("x", "t2v-246", 1), ("x", "t2v", 7)]


def test_ids_may_hold_dots(tmp_path):
    layout = lay_out(tmp_path, "kling3.0/v1.2.mp4 kling3.0/v1.3/1.mp4", "v1.2 v1.3")
    assert keys(layout) == [("kling3.0", "v1.2", 0), ("kling3.0", "v1.3", 0)]


def test_shots_sort_naturally(tmp_path):
    (film,) = lay_out(tmp_path, "x/a/shot10.mp4 x/a/Shot2.mkv x/a/shot1.mp4 x/a/notes.txt").films
    assert [path.stem for path in film.paths] == ["shot1", "Shot2", "shot10"]


@pytest.mark.parametrize("other", ["a-0.mp4", "a.webm", "a/1.mp4"])
def test_two_files_for_one_sample_are_ambiguous(tmp_path, other):
    with pytest.raises(InputError) as caught:
        lay_out(tmp_path, f"x/a.mp4 x/{other}")
    assert str(tmp_path / "x/a.mp4") in str(caught.value)
    assert f"{tmp_path / 'x' / Path(other).parts[0]} " in str(caught.value)


@pytest.mark.parametrize("names", ["a.mp4 b.mp4", "a/1.mp4 a/2.mp4 b/1.mp4", "a.mp4 b/1.mp4"])
def test_a_folder_of_films_is_one_model(tmp_path, monkeypatch, names):
    assert keys(lay_out(tmp_path / "veo", names)) == [("veo", "a", 0), ("veo", "b", 0)]
    monkeypatch.chdir(tmp_path / "veo")
    assert find_films(Path(), ["a"]).models == ["veo"]


def test_numbered_shots_of_numbered_scripts_are_one_model(tmp_path):
    layout = lay_out(tmp_path / "veo", "1/1.mp4 1/2.mp4 2/1.mp4 2/2.mp4 old/x.mp4", "1 2")
    assert keys(layout) == [("veo", "1", 0), ("veo", "2", 0)]


def test_videos_that_match_nothing_are_all_extra(tmp_path):
    layout = lay_out(tmp_path / "veo", "c.mp4")
    assert (layout.models, layout.films, layout.extra) == (["veo"], [], [tmp_path / "veo/c.mp4"])


@pytest.mark.parametrize("stray", ["reel.mp4", "a.mp4"])
def test_a_stray_video_does_not_hide_the_models(tmp_path, stray):
    layout = lay_out(tmp_path, f"{stray} x/a.mp4 y/a.mp4")
    assert (layout.models, layout.extra) == (["x", "y"], [tmp_path / stray])


def test_an_old_copy_does_not_hide_the_model(tmp_path):
    layout = lay_out(tmp_path / "veo", "a.mp4 b.mp4 old/a.mp4")
    assert (layout.models, layout.extra) == (["veo"], [tmp_path / "veo/old"])


def test_a_model_may_share_a_scripts_name(tmp_path):
    assert lay_out(tmp_path, "a/a.mp4 a/b.mp4 x/a.mp4").models == ["a", "x"]


def test_clutter_is_ignored(tmp_path):
    clutter = "x/._a.mp4 x/.b.mp4 x/a.txt x/b.png __MACOSX/x/a.mp4 .trash/a.mp4 logs/a.log"
    layout = lay_out(tmp_path, f"x/a.mp4 x/a/frame1.png {clutter}")
    assert (layout.models, keys(layout), layout.extra) == (["x"], [("x", "a", 0)], [])


@pytest.mark.parametrize(("on_disk", "in_suite"), [("NFD", "NFC"), ("NFC", "NFD")])
def test_unicode_form_does_not_matter(tmp_path, on_disk, in_suite):
    script = unicodedata.normalize(in_suite, "café")
    layout = lay_out(tmp_path, unicodedata.normalize(on_disk, "x/café.mp4"), script)
    assert keys(layout) == [("x", script, 0)]


def test_unusable_folders(tmp_path):
    with pytest.raises(InputError, match="does not exist"):
        find_films(tmp_path / "absent", ["a"])
    with pytest.raises(InputError, match="holds no videos"):
        lay_out(tmp_path, "x/a.txt")
    with pytest.raises(InputError, match="not a folder"):
        find_films(tmp_path / "x/a.txt", ["a"])


RECORD = "0a1b_e1-e4_v5"
TAKE = "0a1b_e1-e4_v05_some_name_seed0042"
SIDECAR = {"uuid": "0a1b", "event_range": "e1-e4", "prompt_variant_id": 5, "seed": 7}


def test_a_mev_name_gives_the_seed_as_the_sample(tmp_path):
    other = TAKE.replace("e4", "e3")
    layout = lay_out(tmp_path, f"x/{TAKE}.mp4 x/{other}.mp4", RECORD)
    assert keys(layout) == [("x", RECORD, 42)]
    assert layout.extra == [tmp_path / f"x/{other}.mp4"]


@pytest.mark.parametrize("name", [TAKE, "renamed", RECORD, "ffff_e1-e2_v01_other_seed0001"])
def test_a_sidecar_wins_over_the_name(tmp_path, name):
    (tmp_path / f"{name}.json").write_text(json.dumps(SIDECAR))
    assert keys(lay_out(tmp_path, f"{name}.mp4", RECORD)) == [(tmp_path.name, RECORD, 7)]


@pytest.mark.parametrize("name", [TAKE, RECORD])
def test_a_sidecar_of_other_events_makes_the_video_extra(tmp_path, name):
    (tmp_path / f"{name}.json").write_text(json.dumps(SIDECAR | {"event_range": "e2-e3"}))
    assert lay_out(tmp_path, f"{name}.mp4", RECORD).extra == [tmp_path / f"{name}.mp4"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"uuid": ', "Invalid JSON"),
        ("[]", "should be an object"),
        ("{}", "it has no 'uuid'"),
        (json.dumps(SIDECAR | {"seed": "many"}), "'seed' is 'many'"),
    ],
)
def test_a_broken_sidecar(tmp_path, text, cause):
    (tmp_path / f"{TAKE}.json").write_text(text)
    with pytest.raises(InputError, match=f"{TAKE}.json cannot be used: .*{cause}"):
        lay_out(tmp_path, f"{TAKE}.mp4", RECORD)


@pytest.mark.parametrize("text", ['{"seed": 3, "uuid": "job-9"}', "seed=3"])
def test_another_generator_s_notes_are_no_sidecar(tmp_path, text):
    (tmp_path / f"{RECORD}.json").write_text(text)
    assert keys(lay_out(tmp_path, f"{RECORD}.mp4", RECORD)) == [(tmp_path.name, RECORD, 0)]


def test_two_wordings_of_one_annotated_video_clash(tmp_path):
    lay_out(tmp_path, f"{TAKE}.mp4 {TAKE.replace('v05', 'v03')}.mp4")
    with pytest.raises(InputError, match=r"both sample 42 .* against MEV's records"):
        find_films(tmp_path, ["0a1b"], {"0a1b_e1-e4": "0a1b"})


def test_a_model_s_films_may_be_sorted_by_category(tmp_path):
    layout = lay_out(tmp_path, "x/ads/a.mp4 x/news/b.mp4 x/pets/c.mp4 y/a.mp4 y/old/b.mp4")
    assert keys(layout) == [("x", "a", 0), ("x", "b", 0), ("y", "a", 0)]
    assert layout.extra == [tmp_path / "x/pets", tmp_path / "y/old"]


def test_a_numbered_shot_is_not_the_film_of_a_numbered_script(tmp_path):
    layout = lay_out(tmp_path, "x/03/01.mp4 y/videos/01/01.mp4", "01")
    assert keys(layout) == [("y", "01", 0)]


@pytest.mark.parametrize(
    ("story", "shots", "others"),
    [
        ("bees", "01_01 01_02 02_01", "bees motion_frames"),
        ("02", "01 02", "complete_video 02_complete"),
        ("bees", "bees mission_complete", ""),
    ],
)
def test_a_joined_film_beside_numbered_clips_is_no_shot(tmp_path, story, shots, others):
    names = " ".join(f"x/{story}/{name}.mp4" for name in f"{shots} {others}".split())
    (film,) = lay_out(tmp_path, names, story).films
    assert [path.stem for path in film.paths] == shots.split()
