"""Every candidate through the stages. Only this driver writes."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from cinegauge.curation.clips import ClippingJob, clips_of
from cinegauge.curation.duplicates import Index
from cinegauge.curation.funnel import Example, funnel_of
from cinegauge.curation.gates import GATES, passes, told
from cinegauge.curation.hashing import HashingJob
from cinegauge.curation.ledger import Ledger
from cinegauge.curation.records import Candidate, Reading, Settings, Stage, Take
from cinegauge.curation.reviewing import ReviewJob
from cinegauge.curation.sifting import SiftingJob
from cinegauge.curation.sketches import SketchesJob
from cinegauge.curation.stills import StillsJob
from cinegauge.curation.store import DatasetStore
from cinegauge.evaluation.progress import Progress
from cinegauge.evaluation.relay import Relay
from cinegauge.judges import Judge
from cinegauge.models.segmenter_folder import Segmenter
from cinegauge.operators.breakdown import Reel
from cinegauge.operators.flow import Pixels
from cinegauge.operators.vitals import Still
from cinegauge.runner import Failure, Runner

log = logging.getLogger(__name__)

_MOST_LINES = 200  # Of progress through the quick stages, failures apart.
_TAKE_S = 10  # Writing up a take costs about as much as this much footage.
_STATISTICS = {gate.measure for gate in GATES if gate.stage == "statistics"}


@dataclass(frozen=True)
class Pipeline:
    root: Path
    settings: Settings
    ledger: Ledger
    runner: Runner
    store: DatasetStore

    def take_in(self, files: Sequence[str]) -> None:
        hashes = self.runner.map(HashingJob(self.root / file) for file in files if _is_text(file))
        for number, file in enumerate(files):
            found = Candidate(file=file.encode(errors="backslashreplace").decode())
            sha256 = next(hashes) if _is_text(file) else Failure("its name is not UTF-8")
            if isinstance(sha256, Failure):
                self._fail(found, "statistics", sha256)
            else:
                found.sha256 = sha256
            self.ledger[number] = found

    def sift(self) -> None:
        """`statistics`, `cuts` and `motion`."""
        numbers, index = self.ledger.readable(), Index()
        progress, stride = Progress(len(numbers), len(numbers)), 1 + len(numbers) // _MOST_LINES
        jobs = (SiftingJob(self._reel(self.ledger[number]), self.settings) for number in numbers)
        for done, (number, sifted) in enumerate(zip(numbers, self.runner.map(jobs), strict=True)):
            found = self.ledger[number]
            if isinstance(sifted, Failure):
                self._fail(found, "statistics", sifted)
            else:
                found.info, found.takes = sifted.info, sifted.takes
                self._settle(found, self.settings.until if self.settings.depth < 3 else "motion")
                if sifted.outline and any(map(_is_sound, found.takes)):
                    edited = any(self.store.edits(take.id) for take in found.kept)
                    index.add(number, found, sifted.outline, edited)
            self.ledger[number] = found
            line = progress.advance(1, f"{found.file}: {_outcome(found)}")
            if done % stride == 0 and not found.error:
                log.info("%s", line)
        self._drop_duplicates(index)

    def review(self, judge: Judge | None, relay: Relay, segmenter: Segmenter | None) -> None:
        """`content`, `events` and `annotate`."""
        numbers = self.ledger.kept()
        log.info("Videos left for the slow stages: %d.", len(numbers))
        progress = Progress(len(numbers), sum(_seconds(self.ledger[n]) for n in numbers))

        def job(found: Candidate) -> ReviewJob:
            edits = [edit for take in found.kept for edit in self.store.edits(take.id)]
            return ReviewJob(
                self._reel(found), found.kept, edits, self.settings, judge, segmenter=segmenter
            )

        outcomes = relay.outcomes(self.runner, (job(self.ledger[number]) for number in numbers))
        for number, reviewed in zip(numbers, outcomes, strict=True):
            found = self.ledger[number]
            seconds = _seconds(found)
            if isinstance(reviewed, Failure):
                self._fail(found, "content", reviewed)
            elif reviewed.error:
                self._fail(found, reviewed.stage, Failure(reviewed.error))
            else:
                done = {take.id: take for take in reviewed.takes}
                found.takes = [done.get(take.id, take) for take in found.takes]
                self._settle(found, self.settings.until)
            self.ledger[number] = found
            log.info("%s", progress.advance(seconds, f"{found.file}: {_outcome(found)}"))

    def cut_clips(self, folder: Path) -> None:
        def job(found: Candidate) -> ClippingJob:
            return ClippingJob(self.root / found.file, clips_of(found, folder.absolute()))

        numbers = self.ledger.kept()
        log.info("Videos to cut clips from: %d.", len(numbers))
        outcomes = self.runner.map(job(self.ledger[number]) for number in numbers)
        for number, outcome in zip(numbers, outcomes, strict=True):
            if isinstance(outcome, Failure):
                self.ledger[number] = self._fail(self.ledger[number], self.settings.until, outcome)

    def stills(self) -> dict[str, list[Still]]:
        """Of each take that the funnel page shows."""
        shown = {each.take.id: each for each in funnel_of(self.ledger, self.settings).examples}
        jobs = (StillsJob(self._reel(each), each.take) for each in shown.values())
        outcomes = zip(shown, self.runner.map(jobs), strict=True)
        return {take: own for take, own in outcomes if not isinstance(own, Failure)}

    def _drop_duplicates(self, index: Index) -> None:
        limit, dropped = self.settings.limits.get("min_difference", 0.0), count()
        for number, like in index.likenesses(self._sketches, limit).items():
            found = self.ledger[number]
            reading = Reading(value=like.difference, note=f"like {self.ledger[like.other].file}")
            # A copy byte for byte goes at any threshold, since it would have the same id.
            limits = {"min_difference": limit or float(like.is_copy)}
            for take in filter(_is_sound, found.takes):
                if not passes(take, {"difference": reading}, limits):
                    take.readings = {m: r for m, r in take.readings.items() if m in _STATISTICS}
            self.ledger[number] = self._settle(found, found.stage)
            if found.stage == "statistics" and found.rejection and next(dropped) < _MOST_LINES:
                log.info("%s: after all, %s", found.file, _outcome(found))

    def _sketches(self, number: int) -> Pixels | None:
        sketches = self.runner.run(SketchesJob(self._reel(found := self.ledger[number])))
        if isinstance(sketches, Failure):
            self.ledger[number] = self._fail(found, "statistics", sketches)
            return None
        return sketches

    def _reel(self, found: Candidate | Example) -> Reel:
        return Reel((self.root / found.file,), (found.sha256 or "",))

    def _settle(self, found: Candidate, reached: Stage) -> Candidate:
        found.stage = found.rejection.stage if found.rejection else reached
        return found

    def _fail(self, found: Candidate, stage: Stage, failure: Failure) -> Candidate:
        # The folder is left out, since a dataset is passed on.
        path = self.root / found.file
        found.stage, found.error = stage, failure.about([path]).replace(str(path), found.file)
        log.warning("failed: %s", found.error)
        return found


def _is_text(file: str) -> bool:
    return file.encode(errors="replace").decode() == file


def _is_sound(take: Take) -> bool:
    return take.rejection is None or take.rejection.stage != "statistics"


def _seconds(found: Candidate) -> int:
    return round(sum(_TAKE_S + take.duration_s for take in found.kept))


def _outcome(found: Candidate) -> str:
    if found.status != "kept":
        return told(found.furthest) if found.furthest else "failed"
    events = sum(len(take.events) for take in found.kept)
    return f"passed {found.stage}" + (f", events: {events}" if events else "")
