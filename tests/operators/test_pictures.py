from dataclasses import replace

import numpy as np
import pytest
from films import LAWN, PAD, film
from PIL import Image

from cinegauge.errors import InputError
from cinegauge.operators.bars import without_bars
from cinegauge.operators.breakdown import Reel, break_down
from cinegauge.operators.keyframes import keyframes
from cinegauge.operators.photometry import edge_loss, light_outside
from cinegauge.operators.picture import Picture
from cinegauge.store.memo import Memo
from cinegauge.synthetic.render import render_frame
from cinegauge.synthetic.tampering import enlarged


def keyframes_of(path):
    memo, reel = Memo({}, lambda record: None), Reel.of([path])
    return keyframes(memo, reel, break_down(memo, reel))


def test_keyframes_are_chosen_by_time_whatever_the_frame_rate(tmp_path):
    slow, fast = (
        keyframes_of(film(tmp_path / f"{rate}.mp4", PAD, LAWN, frame_rate=rate)) for rate in (8, 60)
    )
    times_s = [[frame.time_s for frame in shot] for shot in slow]
    assert times_s == [[0.167, 0.5, 0.833], [1.167, 1.5, 1.833]]
    assert times_s == [[frame.time_s for frame in shot] for shot in fast]


def test_each_keyframe_comes_from_its_own_shot(tmp_path):
    shots = keyframes_of(film(tmp_path / "a.mp4", PAD, LAWN))
    for take, shot in zip((PAD, LAWN), shots, strict=True):
        truth = render_frame(take, size=(384, 216)).astype(float)
        assert all(abs(np.asarray(frame.picture.image()) - truth).mean() < 12 for frame in shot)


def test_letterbox_bars_go_and_a_dark_sky_stays():
    picture = np.full((100, 160, 3), 120, np.uint8)
    assert without_bars(np.pad(picture, [(20, 20), (0, 0), (0, 0)])).min() == 120
    assert without_bars(np.pad(picture, [(40, 0), (0, 0), (0, 0)])).shape == (140, 160, 3)


def test_bars_go_with_a_subtitle_in_them_and_around_a_dim_picture():
    boxed = np.pad(np.full((100, 160, 3), 14, np.uint8), [(20, 20), (30, 30), (0, 0)])
    boxed[126:132, 70:150:3] = 255
    assert np.unique(without_bars(boxed)).tolist() == [14]
    assert without_bars(boxed).shape[:2] == pytest.approx((100, 160), abs=4)


def test_a_pillarboxed_picture_keeps_its_resolution(tmp_path):
    boxed = np.pad(np.full((720, 720, 3), 120, np.uint8), [(0, 0), (280, 280), (0, 0)])
    Image.fromarray(boxed).save(tmp_path / "boxed.png")
    [[frame, *_]] = keyframes_of(tmp_path / "boxed.png")
    assert frame.picture.image().size == pytest.approx((640, 640), abs=6)


def test_a_title_on_black_is_not_cropped():
    card = np.zeros((100, 160, 3), np.uint8)
    card[45:55, 40:120] = 255
    assert without_bars(card).shape == card.shape


def test_sharpness_falls_with_blur_and_not_with_size():
    sharp, soft, softer = (
        edge_loss(render_frame(replace(PAD, blur=blur))) for blur in (0, 0.004, 0.008)
    )
    assert sharp > soft > softer
    larger = edge_loss(render_frame(replace(PAD, blur=0.004), size=(1280, 720)))
    assert larger == pytest.approx(soft, abs=0.04)


def test_an_enlarged_copy_of_a_small_picture_is_as_sharp():
    small = render_frame(PAD, size=(320, 192))
    assert edge_loss(enlarged(small, 0)) == pytest.approx(edge_loss(small), abs=0.02)


def test_a_dark_object_in_view_moves_the_light_less_than_a_warm_lamp():
    def light(rgb):
        picture = Picture.of(Image.fromarray(rgb.astype(np.uint8)))
        return np.array(light_outside(Memo({}, lambda record: None), picture, []))

    room = np.full((96, 160, 3), 200)
    with_table = room.copy()
    with_table[48:] = 110, 60, 20
    table, lamp = (light(rgb) - light(room) for rgb in (with_table, room * (1.1, 1, 0.9)))
    assert np.hypot(*table[1:]) < 2 < 10 < np.hypot(*lamp[1:])


def test_a_figures_clothes_do_not_colour_the_set():
    rgb = np.full((96, 160, 3), 119, np.uint8)
    rgb[:, :80] = 255, 0, 0
    picture, memo = Picture.of(Image.fromarray(rgb)), Memo({}, lambda record: None)
    assert light_outside(memo, picture, [(0, 0, 0.55, 1)]) == pytest.approx([50, 0, 0], abs=1)
    assert light_outside(memo, picture, [(0, 0, 1, 1)])[1] > 30


def test_a_blank_picture_is_not_sharp():
    assert edge_loss(np.zeros((90, 160, 3), np.uint8)) == 0


def test_a_cut_out_reference_lies_on_white(tmp_path):
    Image.new("RGBA", (8, 8), (255, 0, 0, 0)).save(tmp_path / "prop.png")
    assert np.asarray(Picture.read(tmp_path / "prop.png").image()).min() > 250


def test_a_file_that_is_no_picture_is_named(tmp_path):
    (tmp_path / "prop.png").write_text("<html>")
    with pytest.raises(InputError, match=r"prop\.png: not a picture"):
        Picture.read(tmp_path / "prop.png")
