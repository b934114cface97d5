"""Studies made of real files: a dataset's takes, and drafted scripts through to a new suite."""

import json
import shutil

import pytest
import yaml
from films import LAWN, PAD, film
from hall import Hall, grey_film
from PIL import Image
from studies import curated, take

import cinegauge
from cinegauge.api.applying import apply_study
from cinegauge.curation.records import Reading, Rejection
from cinegauge.curation.store import read_dataset
from cinegauge.study.annotation.takes import from_dataset
from cinegauge.study.prints import frame_times_s
from cinegauge.study.store import frames_of, require_servable

FIRST = "Full shot, static camera. The scene is a pad @scene1. There is a woman @role1."
SECOND = "The scene is a lawn @scene2. There is a dog @role2."
DRAFTS = [
    {
        "id": "pad",
        "tags": ["genre-guessed"],
        "references": {"role1": "pictures/1.jpg", "role2": "pictures/2.jpg"},
        "shots": [
            {"text": FIRST, "characters": ["role1"], "scene": "scene1", "props": []},
            {"text": SECOND, "characters": ["role2"], "scene": "scene2", "camera": ["pan-left"]},
        ],
    },
    {"id": "wall", "shots": [{"text": "Stripes slide."}, {"text": "They stop."}]},
    {"id": "unfilmed", "shots": [{"text": "Nothing."}]},
]


def rejected(each):
    each.rejection = Rejection(stage="motion", measure="speed", reason="still", value=0, limit=1)
    each.readings["speed"] = Reading(value=0)
    return each


def pieces_of(study):
    with study.register() as register:
        return {piece.id: piece for piece in register.ledger.pieces()}


def test_kept_takes_are_cut_out_and_bad_files_named(tmp_path, cli):
    videos = tmp_path / "videos"
    for name in ("long", "changed"):
        grey_film(videos / f"{name}.mp4", 120, frames=20)
    (videos / "broken.mp4").write_text("no film")
    takes = {f"{name}.mp4": [take(name)] for name in ("changed", "broken", "gone")}
    takes["long.mp4"] = [
        take("early", [], 0, 0.5),
        rejected(take("dull", [], 0.5, 1.2)),
        take("late", [0.3], 1.2, 2.0),
    ]
    dataset = curated(tmp_path / "dataset", takes)
    grey_film(videos / "changed.mp4", 60)

    result = cli("study", "create", dataset, "--task", "boundaries", "--out", tmp_path / "study")

    study = cinegauge.open_study(tmp_path / "study")
    late = pieces_of(study)["late"]
    assert (result.exit_code, sorted(pieces_of(study))) == (1, ["early", "late"])
    for cause in ("changed.mp4 has changed since", "broken.mp4", "gone.mp4: No such file"):
        assert cause in result.stdout
    assert (late.name, late.boundaries_s) == ("long.mp4 (1.2–2 s)", [0.3])
    assert frame_times_s(study.clip_path(late.clip)) == pytest.approx([n / 10 for n in range(8)])
    frames_of(study.clip_path(late.clip)).unlink()
    with pytest.raises(cinegauge.InputError, match="must be copied whole"):
        require_servable(study)


def test_a_draw_goes_by_its_seed(tmp_path):
    takes = {f"{number}.mp4": [take(f"t{number}")] for number in range(20)}
    dataset = read_dataset(curated(tmp_path / "dataset", takes))

    def drawn(count, seed):
        return [n.piece.id for n in from_dataset(dataset, "boundaries", count, seed).negatives]

    assert drawn(5, 1) == drawn(None, 1)[:5] != drawn(5, 2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("dataset", "is a dataset. Its --task is boundaries or corrections"),
        ("dataset videos --task corrections", "knows its own videos"),
        ("dataset --task boundaries --draw 2", "Cannot draw 2 takes"),
        ("dataset --task boundaries --attention 1", "--attention is for comparing models"),
        ("dataset --task boundaries", "No video of"),
        ("empty --task boundaries", "has no kept take"),
        ("nowhere --task boundaries", "does not exist"),
        ("suite.jsonl videos --task boundaries", "is not a dataset"),
        ("suite.jsonl --task corrections", "or a drafted suite and then its clips"),
        ("suite.jsonl videos --task corrections", "Choose one with --models"),
    ],
)
def test_what_cannot_be_annotated_is_refused(tmp_path, monkeypatch, cli, arguments, cause):
    monkeypatch.chdir(tmp_path)
    curated(tmp_path / "dataset", {"a.mp4": [take("a")]})
    curated(tmp_path / "empty", {"a.mp4": [rejected(take("a"))]})
    (tmp_path / "suite.jsonl").write_text(json.dumps(DRAFTS[1]))
    for model in ("one", "two"):
        (tmp_path / "videos" / model).mkdir(parents=True)
        (tmp_path / "videos" / model / "wall.mp4").touch()

    result = cli("study", "create", *arguments.split(), "--out", "study")

    assert (result.exit_code, cause in result.output) == (2, True), result.output
    assert not (tmp_path / "study" / "study.sqlite").exists()


@pytest.fixture(scope="module")
def drafted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("drafted")
    (folder / "pictures").mkdir()
    for number in (1, 2):
        Image.new("RGB", (8, 8), (90 * number, 0, 0)).save(folder / "pictures" / f"{number}.jpg")
    (folder / "draft.yaml").write_text(yaml.safe_dump(DRAFTS))
    film(folder / "clips" / "pad.mp4", PAD, LAWN)
    grey_film(folder / "clips" / "wall.mp4", 120)
    cinegauge.create_study(
        folder / "draft.yaml", folder / "clips", out=folder / "study", task="corrections"
    )
    return folder


@pytest.fixture
def corrected(drafted, tmp_path):
    """A copy in which the first script is corrected, and the second let stand."""
    folder = shutil.copytree(drafted, tmp_path / "copy")
    rater = Hall(cinegauge.open_study(folder / "study")).rater()
    values = {
        "1/text": FIRST.replace("Full shot", "Close-up"),
        "2/text": "The scene is a lawn @scene2. The woman @role1 sits.",
        "2/camera": "static",
    }
    rater.correct(values).raise_for_status()
    rater.correct().raise_for_status()
    return folder


def apply_in(folder, out):
    return apply_study(folder / "study", source=folder / "draft.yaml", out=folder / out)


def test_a_drafts_shots_stand_beside_their_stretches_and_pictures(drafted, tmp_path):
    study = cinegauge.open_study(shutil.copytree(drafted / "study", tmp_path / "study"))
    pad, wall = pieces_of(study).values()
    rater = Hall(study).rater()
    rater.look()

    assert [part.span for part in pad.parts] == [(0, 1), (1, 2)]
    assert [part.span for part in wall.parts] == [None, None]
    assert rater.keys == ["1/text", "2/text", "2/camera"]
    assert rater.get(f"{rater.sheet}/references/1").headers["content-type"] == "image/jpeg"
    assert study.design.findings == ["missing: clips/unfilmed"]


@pytest.mark.parametrize("out", ["done.yaml", "elsewhere/done.jsonl"])
def test_the_corrected_suite_asks_for_what_people_wrote(corrected, out):
    applied = apply_in(corrected, out)

    pad, wall, unfilmed = cinegauge.read_suite(corrected / out)
    assert (applied.changed, applied.confirmed) == (3, 2)
    assert (pad.shots[0].scale, pad.shots[1].camera) == (["close-up"], ["static"])
    assert [shot.characters for shot in pad.shots] == [["role1"], ["role1"]]
    pictures = {slot: (corrected / path).read_bytes() for slot, path in pad.references.items()}
    assert pictures == {"role1": (corrected / "pictures" / "1.jpg").read_bytes()}
    assert str(corrected) not in (corrected / out).read_text("utf-8")
    assert [each.tags for each in (pad, wall, unfilmed)] == [
        ["genre-guessed", "corrected-by-person"],
        ["checked-by-person"],
        [],
    ]


def test_no_file_is_written_over(corrected):
    apply_in(corrected, "done.yaml")
    again = apply_in(corrected, "done.yaml")

    assert (again.changed, again.confirmed, again.before) == (0, 0, 5)
    with pytest.raises(cinegauge.InputError, match="exists and may hold edits"):
        apply_in(corrected, "draft.yaml")
    with pytest.raises(cinegauge.InputError, match="Name the corrected suite with --out"):
        apply_study(corrected / "study")
    assert yaml.safe_load((corrected / "draft.yaml").read_text()) == DRAFTS


def test_a_draft_that_its_owner_edited_since_is_left_as_it_is(corrected):
    draft = corrected / "draft.yaml"
    draft.write_text(draft.read_text().replace("a dog", "a fox"))

    applied = apply_in(corrected, "done.yaml")

    pad, *_ = cinegauge.read_suite(corrected / "done.yaml")
    assert ("a fox" in pad.shots[1].text, pad.tags) == (True, ["genre-guessed"])
    assert applied.unplaced == ["pad: it was edited after people saw it, and is left so"]
