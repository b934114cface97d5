"""Rendered films, decoded with PyAV alone, hold what their staging says."""

from dataclasses import replace

import av
import numpy as np
import pytest

from cinegauge.synthetic import render
from cinegauge.synthetic.render import render_film, render_frame
from cinegauge.synthetic.staging import Placement, Take, cut_times

SIZE = (128, 72)
PAD = Take("launch_pad", (Placement("astronaut"),), duration_s=0.5)
LAWN = Take("lawn", duration_s=0.75)
WALL = Take("brick_wall", duration_s=0.5)
SUFFIXES = ["mp4", "mov", "mkv", "webm", "gif"]


def decode(path):
    with av.open(str(path)) as film:
        frames = list(film.decode(video=0))
    pictures = np.array([frame.to_ndarray(format="rgb24") for frame in frames], float)
    return np.array([frame.time - frames[0].time for frame in frames]), pictures


def jumps(times, pictures):
    return list(times[1:][np.abs(np.diff(pictures, axis=0)).mean(axis=(1, 2, 3)) > 20])


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_every_container_cuts_on_time_and_keeps_the_picture(suffix, tmp_path):
    path, takes = tmp_path / f"film.{suffix}", [PAD, LAWN, WALL]
    render_film(takes, path, size=SIZE)
    times, pictures = decode(path)
    assert pictures.shape == (42, 72, 128, 3)
    assert cut_times(takes) == [0.5, 1.25]
    assert jumps(times, pictures) == pytest.approx([0.5, 1.25], abs=0.011)
    assert np.abs(pictures[0] - render_frame(PAD, 0, SIZE)).mean() < 8
    with av.open(str(path)) as film:
        assert not film.streams.audio


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_the_bytes_repeat(suffix, tmp_path):
    paths = [tmp_path / f"{name}.{suffix}" for name in "ab"]
    for path in paths:
        render_film([replace(PAD, tone_hz=440, pan=(0.1, 0)), LAWN], path, size=SIZE)
    assert paths[0].read_bytes() == paths[1].read_bytes()


@pytest.mark.parametrize("frame_rate", [8, 30000 / 1001, 60])
def test_the_frame_rate_does_not_move_a_cut(frame_rate, tmp_path):
    render_film([PAD, LAWN], tmp_path / "film.mp4", size=SIZE, frame_rate=frame_rate)
    times, pictures = decode(tmp_path / "film.mp4")
    assert np.diff(times) == pytest.approx(1 / frame_rate)
    assert jumps(times, pictures) == pytest.approx([0.5], abs=0.99 / frame_rate)


@pytest.mark.parametrize(("transition", "share"), [("dissolve", 0.5), ("fade", 0.0)])
def test_a_gradual_transition_is_centred_on_the_boundary(transition, share, tmp_path):
    render_film([PAD, replace(LAWN, transition=transition)], tmp_path / "film.mp4", size=SIZE)
    times, pictures = decode(tmp_path / "film.mp4")
    assert not jumps(times, pictures)
    assert np.abs(pictures[12] - share * (pictures[0] + pictures[-1])).mean() < 5


def test_without_a_transition_the_take_before_runs_on(tmp_path):
    takes = [PAD, replace(LAWN, transition="none"), WALL]
    render_film(takes, tmp_path / "film.mp4", size=SIZE)
    assert jumps(*decode(tmp_path / "film.mp4")) == cut_times(takes) == [1.25]


@pytest.mark.parametrize("suffix", SUFFIXES[:-1])
def test_a_tone_sounds_during_its_take_only(suffix, tmp_path):
    path = tmp_path / f"film.{suffix}"
    render_film([PAD, replace(LAWN, tone_hz=440)], path, size=SIZE)
    with av.open(str(path)) as film:
        rate = film.streams.audio[0].rate
        sound = np.concatenate([f.to_ndarray()[0] for f in film.decode(audio=0)]).astype(float)
    silence, tone = sound[: round(0.4 * rate)], sound[round(0.6 * rate) : round(1.1 * rate)]
    assert silence.std() < tone.std() / 100
    assert np.abs(np.fft.rfft(tone)).argmax() / 0.5 == 440


def test_an_interrupted_render_leaves_the_old_film(tmp_path, monkeypatch):
    path = tmp_path / "film.mp4"
    render_film([PAD], path, size=SIZE)
    before = path.read_bytes()

    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(render, "mix", interrupt)
    with pytest.raises(KeyboardInterrupt):
        render_film([LAWN, replace(WALL, transition="dissolve")], path, size=SIZE)
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("takes", "name", "options", "message"),
    [
        ([], "film.mp4", {}, "no takes"),
        ([PAD], "film.avi", {}, r"film\.avi.*\.mp4"),
        ([PAD], "film.mp4", {"size": (127, 72)}, "even"),
        ([PAD], "film.mp4", {"frame_rate": 0}, "frame_rate"),
    ],
)
def test_an_impossible_film_is_refused(takes, name, options, message, tmp_path):
    with pytest.raises(ValueError, match=message):
        render_film(takes, tmp_path / name, **options)
    assert not list(tmp_path.iterdir())
