"""The stages that need no network, on one video. They share one pass over its frames."""

import uuid
from collections.abc import Iterator
from dataclasses import dataclass

from cinegauge.curation import statistics
from cinegauge.curation.cutting import cuts_of, long_shots
from cinegauge.curation.gates import passes
from cinegauge.curation.motion import motion_of
from cinegauge.curation.records import STAGES, Reading, Settings, Span, Take
from cinegauge.curation.sketches import outline_of
from cinegauge.curation.stills import poster
from cinegauge.media.info import VideoInfo
from cinegauge.operators.activity import ACTIVITY
from cinegauge.operators.breakdown import Reel, video_info
from cinegauge.operators.viewing import Viewing
from cinegauge.operators.vitals import VITALS
from cinegauge.store.memo import Memo

# Never changed: people's edits are kept under the ids that it gives.
_NAMESPACE = uuid.UUID("5b0e6f0c-7a0b-4f6e-9d55-0c1a9e6a3f21")
_TOO_SHORT = Reading(value=0, note="too few frames to show any movement")


@dataclass(frozen=True)
class Sifted:
    info: VideoInfo
    takes: list[Take]
    outline: list[float] | None = None
    """By which its near-duplicates are looked for. None if it was not decoded."""


@dataclass(frozen=True)
class SiftingJob:
    reel: Reel
    settings: Settings

    @property
    def shelves(self) -> tuple[str, ...]:
        return self.reel.shelves

    def __call__(self, memo: Memo) -> Sifted:
        info, limits = video_info(memo, self.reel), self.settings.limits
        poster(memo, self.reel)
        size, whole = statistics.size_of(info), (0.0, round(info.duration_s, 3))
        if not passes(take := self._take(whole, whole), size, limits):
            return Sifted(info, [take])
        # Whatever the last stage, so that no later one, and no new threshold, decodes it again.
        viewing = Viewing(memo, self.reel, [VITALS, ACTIVITY])
        spans = [whole]
        if self.settings.split_shots:
            spans = long_shots(viewing.breakdown, limits.get("min_shot_s", 0.0))
        takes = [self._take(span, whole) for span in spans]
        for take in takes:
            stages = zip(STAGES[: self.settings.depth], self._stages(viewing, take), strict=False)
            for _, readings in stages:
                if not passes(take, size | readings, limits):
                    break
        return Sifted(info, takes, outline_of(viewing))

    def _stages(self, viewing: Viewing, take: Take) -> Iterator[dict[str, Reading]]:
        yield statistics.picture_of(viewing.watched(VITALS), (take.start_s, take.end_s))
        if self.settings.split_shots:
            yield {"shot_s": Reading(value=take.duration_s)}
        else:
            yield {"cuts": cuts_of(viewing.breakdown)}
        yield motion_of(viewing, take.start_s, take.end_s) or {"speed": _TOO_SHORT}

    def _take(self, span: Span, whole: Span) -> Take:
        name = self.reel.sha256[0] + ("" if span == whole else " {:.3f} {:.3f}".format(*span))
        return Take(id=str(uuid.uuid5(_NAMESPACE, name)), start_s=span[0], end_s=span[1])
