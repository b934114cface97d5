"""However oddly a file holds a film, `inspect` and `check` give the clean file's result."""

import json
import shutil

import numpy as np
import pytest
from media import oddities
from media.oddities import BETWEEN_BARS, HLG, PQ, SILENT, WITH_SOUND, write_film, write_hdr
from PIL import Image

import cinegauge
from cinegauge.media.reader import read_frames

pytestmark = pytest.mark.usefixtures("in_process")
ODD = WITH_SOUND | SILENT | BETWEEN_BARS


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return write_film(tmp_path_factory.mktemp("clean") / "clean.mp4")


@pytest.fixture(scope="module")
def barred(clean):
    return write_film(clean.with_name("barred.mp4"), change=oddities.letterboxed)


def inspected(path):
    (found,) = cinegauge.inspect_videos([path], only=["cuts", "color"])
    assert found.error is None
    return found


def checked(folder, ids):
    (folder / "suite.jsonl").write_text(
        "".join(json.dumps({"id": name, "prompt": "A wall."}) + "\n" for name in ids)
    )
    return cinegauge.check(folder / "suite.jsonl", folder / "videos")


def pixels_at(path, time_s):
    frame = min(read_frames([path]), key=lambda frame: abs(frame.time_s - time_s))
    return frame.thumbnail(32, 18).astype(int)


def test_the_clean_film_is_found_as_it_was_made(clean, barred):
    for path in (clean, barred):
        shots = inspected(path).shots
        assert [(shot.start_s, shot.end_s) for shot in shots] == [(0, 1), (1, 2), (2, 3)]
        assert [shot.color[0] for shot in shots] == ["red", "blue", "green"]


@pytest.mark.parametrize("name", ODD)
def test_an_odd_file_gives_the_clean_result(tmp_path, clean, barred, name):
    plain = barred if name in BETWEEN_BARS else clean
    path = ODD[name](tmp_path / name)
    found, wanted = inspected(path), inspected(plain)
    less = int(name.startswith("odd size"))
    assert (found.width, found.height) == (wanted.width - less, wanted.height - less)
    assert found.has_sound == (name in WITH_SOUND)
    assert [(s.transition, s.color) for s in found.shots] == [
        (s.transition, s.color) for s in wanted.shots
    ]
    edges_s = [shot.start_s for shot in found.shots] + [found.shots[-1].end_s, found.duration_s]
    assert edges_s == pytest.approx([0, 1, 2, 3, 3], abs=0.01)
    assert np.abs(pixels_at(path, 2.5) - pixels_at(plain, 2.5)).mean() < 3

    # `check` looks for neither .avi nor .ts, but the content decides the format.
    (tmp_path / "videos").mkdir()
    path.rename(tmp_path / "videos" / "a.mp4")
    (film,) = checked(tmp_path, ["a"]).films
    facts = {"width", "height", "duration_s", "frame_rate", "has_sound"}
    assert film.info.model_dump(include=facts) == found.model_dump(include=facts)


def test_odd_names_are_found_and_a_macs_litter_is_not(tmp_path, clean):
    names = ["第 1 幕.mp4", "take: two.MP4", "http:clip.MOV", "-dash.Mp4", "100% [a].mp4"]
    folder = tmp_path / "videos" / "模型 A: v1.5"
    folder.mkdir(parents=True)
    for name in names:
        shutil.copy(clean, folder / name)
        (folder / f"._{name}").write_bytes(b"\0\5\x16\7")
        assert inspected(folder / name).shots == inspected(clean).shots
    for place in (folder, folder.parent):
        (place / ".DS_Store").write_bytes(b"\0\0\0\1Bud1")
    check = checked(tmp_path, [name.rpartition(".")[0] for name in names])
    assert (check.models, len(check.films), check.findings) == ([folder.name], len(names), [])


@pytest.mark.parametrize("kind", ["mp4", "gif"])
def test_one_frame_is_one_shot(tmp_path, clean, kind):
    path = tmp_path / f"a.{kind}"
    if kind == "gif":
        Image.fromarray(oddities.picture_at(0)).save(path)
    else:
        write_film(path, times_s=[0], sound=None)
    (shot,) = inspected(path).shots
    assert shot.color == inspected(clean).shots[0].color


@pytest.mark.parametrize("size", [(1, 1), (2, 2), (3, 400), (2000, 1)])
def test_a_sliver_of_a_picture_is_read(tmp_path, size):
    path = write_film(tmp_path / "a.mov", "png", "rgb24", change=oddities.resized(*size))
    found = inspected(path)
    assert (found.width, found.height, found.duration_s) == (*size, 3)


@pytest.mark.parametrize("transfer", [PQ, HLG])
def test_hdr_keeps_colours_below_white_and_the_order_of_highlights(tmp_path, transfer):
    colours = [(0, 0, 0), (30, 30, 30), (128, 128, 128), (220, 120, 20), (20, 60, 200)]
    whites = [(nits,) * 3 for nits in (203, 300, 1000)]
    patches = np.array([*oddities.nits_of(colours), *whites, (600, 150, 150)])
    chart = patches[None].repeat(16, 0).repeat(16, 1)
    path = write_hdr(tmp_path / "a.mp4", "libx264", transfer, lambda _: chart, times_s=[0])
    seen = next(read_frames([path])).rgb()[8, 8::16].astype(int)
    assert np.abs(seen[:5] - colours).max() <= 4
    assert 235 < seen[5, 0] < seen[6, 0] < seen[7, 0] <= 255
    red, green, blue = oddities.nits_of(seen[8])
    assert [red / green, red / blue] == pytest.approx([4, 4], rel=0.1)


@pytest.mark.parametrize("kind", ["png", "webp", "gif"])
def test_a_page_shows_through_a_still_or_a_gif(tmp_path, kind):
    picture = oddities.picture_at(0)
    Image.fromarray(oddities.cut_out(picture)).save(tmp_path / f"a.{kind}", exact=True)
    wanted = np.pad(picture[14:-14], ((14, 14), (0, 0), (0, 0)), constant_values=255)
    (frame,) = read_frames([tmp_path / f"a.{kind}"])
    assert np.abs(frame.rgb().astype(int) - wanted).mean() < 3
    # A shrunk row that straddles the edge holds white and red, and none of the hidden yellow.
    edge = frame.thumbnail(8, 6)[1].astype(int)
    assert np.abs(edge[:, 1] - edge[:, 2]).max() < 10


def test_a_half_transparent_pixel_is_half_the_ground(tmp_path):
    Image.new("RGBA", (8, 8), (200, 0, 0, 128)).save(tmp_path / "a.png")
    assert next(read_frames([tmp_path / "a.png"])).rgb()[0, 0].tolist() == [227, 127, 127]


@pytest.mark.parametrize("disposal", [1, 2, 3])
def test_a_gif_disposes_of_its_frames_as_pillow_does(tmp_path, disposal):
    sprites = [Image.new("RGBA", (32, 16)) for _ in range(4)]
    for index, sprite in enumerate(sprites):
        sprite.paste((200, 60 * index, 0, 255), (8 * index, 4, 8 * index + 8, 12))
    path = tmp_path / "a.gif"
    sprites[0].save(path, save_all=True, append_images=sprites[1:], disposal=[1] + [disposal] * 3)
    frames = list(read_frames([path]))
    with Image.open(path) as gif:
        assert len(frames) == gif.n_frames == 4
        for index, frame in enumerate(frames):
            gif.seek(index)
            page = Image.alpha_composite(Image.new("RGBA", gif.size, "white"), gif.convert("RGBA"))
            np.testing.assert_array_equal(frame.rgb(), page.convert("RGB"))
