"""Each take as the model will see it. Videos are decoded in the worker, as `curate` does."""

from dataclasses import dataclass
from pathlib import Path

from cinegauge.curation.changes import SHORTEST_S, change_points
from cinegauge.curation.frames import grid_s
from cinegauge.curation.hashing import HashingJob
from cinegauge.curation.moments import Moment, moments_of
from cinegauge.curation.records import Take
from cinegauge.errors import VideoError
from cinegauge.models.segmenter_folder import Prompt
from cinegauge.operators.activity import ACTIVITY
from cinegauge.operators.breakdown import Reel, video_info
from cinegauge.operators.keyframes import Keyframe, frames_at
from cinegauge.operators.viewing import Viewing, shelves
from cinegauge.runner import Failure, Runner
from cinegauge.stats.segmentation import TOLERANCE_S
from cinegauge.store.memo import Memo
from cinegauge.training.segmenter.references import Reference


@dataclass(frozen=True)
class Footage:
    reference: Reference
    reel: Reel
    moments: list[Moment]

    @property
    def sha256(self) -> str:
        return self.reel.sha256[0]

    @property
    def content(self) -> tuple[str, float, float]:
        """The same for the same frames, whatever the file is called."""
        return self.sha256, self.reference.start_s, self.reference.end_s


def read_footage(runner: Runner, root: Path, prompt: Prompt, take: Reference) -> Footage | str:
    """Or why the take cannot be used."""
    path = root / take.file
    sha256 = runner.run(HashingJob(path))
    if isinstance(sha256, Failure):
        return sha256.about([path])
    if take.timeline.sha256 not in ("", sha256):
        return f"{path}: it has changed since it was curated"
    reel = Reel((path,), (sha256,))
    moments = runner.run(_MomentsJob(reel, take, prompt))
    return moments.about([path]) if isinstance(moments, Failure) else Footage(take, reel, moments)


def built_in_boundaries_s(runner: Runner, footage: Footage) -> list[float] | str:
    """Or why there are none."""
    found = runner.run(_ChangesJob(footage.reel, footage.reference))
    return found.about(footage.reel.paths) if isinstance(found, Failure) else found


@dataclass(frozen=True)
class _TakeJob:
    reel: Reel
    take: Reference

    @property
    def shelves(self) -> tuple[str, ...]:
        return shelves(self.reel)

    def frames(self, memo: Memo) -> list[Keyframe]:
        span = Take(id="", start_s=self.take.start_s, end_s=self.take.end_s)
        return frames_at(memo, self.reel, grid_s(span))


@dataclass(frozen=True)
class _MomentsJob(_TakeJob):
    prompt: Prompt

    def __call__(self, memo: Memo) -> list[Moment]:
        length_s = video_info(memo, self.reel).duration_s
        if self.take.end_s > length_s + TOLERANCE_S:
            raise VideoError(
                f"it lasts {length_s:g} s, and its events run to {self.take.end_s:g} s"
            )
        shelf = memo.on(self.reel.digest)
        return moments_of(shelf, self.frames(memo), self.take.start_s, self.prompt)


class _ChangesJob(_TakeJob):
    def __call__(self, memo: Memo) -> list[float]:
        viewing, take = Viewing(memo, self.reel, [ACTIVITY]), self.take
        found = change_points(viewing, take.start_s, take.end_s, self.frames(memo), SHORTEST_S)
        return [proposal.time_s for proposal in found]
