"""Small pictures of a take for the funnel page, all from what the stages have cached."""

from dataclasses import dataclass

from PIL import Image

from cinegauge.curation.frames import grid_s
from cinegauge.curation.records import Take
from cinegauge.media.reader import read_frames
from cinegauge.operators.breakdown import Reel
from cinegauge.operators.keyframes import frames_at
from cinegauge.operators.picture import Picture
from cinegauge.operators.viewing import Viewing
from cinegauge.operators.vitals import STILL_SIDE, VITALS, Still, small
from cinegauge.store.memo import Memo


def poster(memo: Memo, reel: Reel) -> Still:
    """The first frame: all that is seen of a video that is rejected for its size or length."""

    def first() -> Picture:
        return small(Image.fromarray(next(read_frames(reel.paths)).rgb(STILL_SIDE)))

    picture = memo.on(reel.info_shelf).recall(("poster", reel.digest), Picture, first)
    return Still(time_s=0.0, picture=picture)


@dataclass(frozen=True)
class StillsJob:
    reel: Reel
    take: Take

    @property
    def shelves(self) -> tuple[str, ...]:
        return self.reel.shelves

    def __call__(self, memo: Memo) -> list[Still]:
        take = self.take
        if take.rejection and take.rejection.measure in ("lines", "length_s"):
            return [poster(memo, self.reel)]
        strip = Viewing(memo, self.reel).watched(VITALS).strip
        middles_s = [take.start_s + (event.start_s + event.end_s) / 2 for event in take.events]
        times_s = [min(grid_s(take), key=lambda time_s: abs(time_s - own)) for own in middles_s]
        stills = [still for still in strip if take.start_s <= still.time_s < take.end_s] + [
            Still(time_s=frame.time_s, picture=small(frame.picture.image()))
            for frame in frames_at(memo, self.reel, times_s)
        ]
        return sorted(stills, key=lambda still: still.time_s)
