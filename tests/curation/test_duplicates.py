import cv2
import numpy as np
import pytest
from films import viewed
from raw import pictures, rush

from cinegauge.curation.duplicates import Index
from cinegauge.curation.gates import limits_of
from cinegauge.curation.records import Candidate, Take
from cinegauge.curation.sketches import difference, sketches_of
from cinegauge.media.info import VideoInfo
from cinegauge.synthetic.improvising import draw_long_take
from cinegauge.synthetic.tampering import letterboxed

LIMIT = limits_of("default", {}, False)["min_difference"]
TAKE = draw_long_take(3, events=3, lengths_s=(2, 3), conditions="drifting")


def stamped(frame):
    return cv2.rectangle(frame.copy(), (220, 6), (250, 20), (255, 255, 255), -1)


COPIES = {
    "another rate": lambda frames: (pictures(TAKE, rate=25), 25),
    "trimmed": lambda frames: (frames[5:-3], 8),
    "graded": lambda frames: ([(255 * (f / 255) ** 1.3).astype(np.uint8) for f in frames], 8),
    "with a logo": lambda frames: (list(map(stamped, frames)), 8),
    "with bars": lambda frames: ([letterboxed(frame, 0) for frame in frames], 8),
}
OTHERS = {
    "backwards": lambda frames: (frames[::-1], 8),
    "another ending": lambda frames: (frames[:36] + frames[36 : len(frames) - 36 : -1][:20], 8),
    "half of it": lambda frames: (frames[: len(frames) // 2], 8),
}


@pytest.mark.parametrize("kind", [*COPIES, *OTHERS])
def test_a_copy_differs_little_and_other_action_in_the_same_place_much(tmp_path, kind):
    frames = pictures(TAKE)
    paths = rush(tmp_path / "a.mp4", frames), tmp_path / "b.mp4"
    rush(paths[1], *(COPIES | OTHERS)[kind](frames))
    levels = difference(*(sketches_of(viewed(path)) for path in paths))
    assert (levels < LIMIT) == (kind in COPIES), levels


def test_many_copies_leave_the_largest_and_few_pairs_are_compared():
    lot, index, looks = np.random.default_rng(0), Index(), []
    films = lot.integers(0, 256, (10, 16, 18, 32), np.uint8)
    for number in range(300):
        width = 999 if number // 10 == 17 else 100
        info = VideoInfo(
            width=width, height=9, duration_s=2, frame_rate=8, has_sound=False, is_still=False
        )
        takes = [Take(id="", start_s=0, end_s=2)]
        found = Candidate(file="", sha256=str(number), info=info, takes=takes)
        index.add(number, found, [number % 10, *lot.normal(0, 0.01, 32)])

    found = index.likenesses(lambda number: looks.append(number) or films[number % 10], LIMIT)

    assert {number: like.other for number, like in found.items()} == {
        number: 170 + number % 10 for number in range(300) if number // 10 != 17
    }
    assert len(looks) <= 2 * 4 * 300
