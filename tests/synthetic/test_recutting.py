"""What is planted is what was declared, and nothing else."""

from fractions import Fraction

import av
import numpy as np
import pytest

from cinegauge.operators.breakdown import Reel
from cinegauge.operators.viewing import Viewing
from cinegauge.store.memo import Memo
from cinegauge.synthetic import tampering
from cinegauge.synthetic.encoding import SAMPLE_RATE, encode
from cinegauge.synthetic.recutting import Piece, Recut

RATE, FRAMES = Fraction(30), 60


@pytest.fixture
def recut(tmp_path):
    """Of two seconds in which frame n has the level 4n, with a click at 0.5 s."""
    source = tmp_path / "source.mkv"
    click = np.zeros((1, 2 * SAMPLE_RATE), np.float32)
    click[0, SAMPLE_RATE // 2] = 0.9
    pictures = (np.full((36, 64, 3), 4 * n, np.uint8) for n in range(FRAMES))
    encode(pictures, click, source, (64, 36), RATE)
    info = Viewing(Memo({}, lambda record: None), Reel.of([source]), ()).breakdown

    def write(*spans, play="forward", **changes):
        path = tmp_path / "recut.mkv"
        Recut(info, [Piece((source,), *span, play) for span in spans], **changes).write(path)
        return read(path)

    write.source = source
    return write


def read(path):
    """The number of each frame, and the time of the click."""
    with av.open(path) as film:
        numbers = [round(f.to_ndarray(format="rgb24").mean() / 4) for f in film.decode(video=0)]
    with av.open(path) as film:
        sound = np.hstack([f.to_ndarray()[0] for f in film.decode(audio=0)]).astype(float)
    return numbers, round(float(np.abs(sound).argmax()) / SAMPLE_RATE, 2)


def test_a_plain_copy_keeps_every_frame_and_the_sound_in_place(recut):
    assert recut((0, 2)) == (list(range(FRAMES)), 0.5)


def test_pieces_take_their_sound_with_them(recut):
    assert recut((1, 2), (0, 1)) == ([*range(30, 60), *range(30)], 1.5)


def test_backwards_is_whole_across_the_stretches_held_in_memory(recut):
    assert recut((0, 2), play="backward") == (list(range(FRAMES))[::-1], 1.5)


def test_a_held_shot_is_its_middle_frame_and_the_sound_plays_on(recut):
    assert recut((0, 1), (1, 2), play="held") == ([15] * 30 + [45] * 30, 0.5)


def test_a_doubled_rate_keeps_the_length(recut):
    assert recut((0, 2), repeats=2) == ([n // 2 for n in range(2 * FRAMES)], 0.5)


def test_shifted_sound_leaves_the_picture(recut):
    assert recut((0, 2), sound=tampering.delayed) == (list(range(FRAMES)), 0.9)


def test_noise_is_as_loud_as_what_it_replaces():
    tone = 0.2 * np.sin(np.arange(SAMPLE_RATE, dtype=np.float32))[None]
    noise = tampering.noise_for(tone)
    assert noise.std() == pytest.approx(tone.std(), rel=0.02)
    assert abs(np.corrcoef(noise, tone)[0, 1]) < 0.05
