"""One film's verdicts on VBench's dimensions. The script plays no part."""

import math
from collections.abc import Sequence
from functools import partial
from statistics import fmean

from cinegauge.operators import taste
from cinegauge.operators.breakdown import Breakdown
from cinegauge.operators.embeddings import features
from cinegauge.operators.flicker import FLICKER, Step
from cinegauge.operators.flow import motion_watch
from cinegauge.operators.keyframes import Keyframe, keyframe_times_s, spread
from cinegauge.protocols.examiner import FlatExaminer, Needs
from cinegauge.protocols.quality import formulas
from cinegauge.protocols.quality.backbones import Backbones
from cinegauge.protocols.scorecard import Scorecard
from cinegauge.protocols.screening import Screening
from cinegauge.protocols.verdict import Evidence, Verdict, unscored
from cinegauge.script import Script

_NOT_COMPARABLE = "not comparable with VBench's leaderboard"
_TOO_SHORT = "no shot has frames enough to compare"
_FRAMES_SHOWN = 3


class Quality(FlatExaminer):
    card = Scorecard.beside(__file__)

    def __init__(self, chosen: Sequence[str] = (), backbones: Backbones | None = None) -> None:
        super().__init__(chosen)
        self._backbones = own = backbones or Backbones()
        self._motion = motion_watch(own.flow)
        self._networks = {
            "subject_consistency": own.subject,
            "background_consistency": own.background,
            "aesthetic_quality": own.taste,
            "imaging_quality": own.taste,
        }

    def needs(self, script: Script) -> Needs:
        watched = [id for id in self.metrics if id not in self._networks]
        return Needs(
            networks=tuple(self._networks[id] for id in self.metrics if id in self._networks),
            watches=tuple(
                FLICKER if id == "temporal_flickering" else self._motion for id in watched
            ),
        )

    def times_s(self, script: Script, breakdown: Breakdown) -> list[float]:
        return [time_s for shot in _times_s(breakdown) for time_s in shot]

    def score(self, screening: Screening) -> list[Verdict]:
        return self.each(screening.written, lambda metric: [self._verdict(screening, metric)])

    def _verdict(self, screening: Screening, metric: str) -> Verdict:
        if metric.endswith("_consistency"):
            return self._consistency(screening, metric)
        if metric.endswith("_quality"):
            return self._taste(screening, metric)
        viewing, flow = screening.viewing, f"{self._backbones.flow} optical flow"
        if metric == "temporal_flickering":
            steps, source = viewing.watched(FLICKER), "VBench's formula, within shots"
        elif metric == "temporal_flickering_8fps":
            steps, source = viewing.watched(self._motion).differences, _on("8 frames a second")
        elif metric == "motion_smoothness":
            steps, source = viewing.watched(self._motion).misfits, _on(flow)
        else:
            steps, source = viewing.watched(self._motion).speeds, _on(flow)
        return self._from_steps(screening, metric, steps, source)

    def _from_steps(
        self, screening: Screening, metric: str, steps: list[Step], source: str
    ) -> Verdict:
        verdict = partial(self._scored, metric, source)
        inside = formulas.within_shots(steps, screening.viewing.as_cut.shots)
        if not inside:
            too_short = self._too_short(metric)
            return (
                verdict(0.0, Evidence(seen=_TOO_SHORT)) if metric == "dynamic_degree" else too_short
            )
        most = max(inside, key=lambda step: step.amount)
        counted = f"{len(inside)} readings, and {len(steps) - len(inside)} left out at cuts"
        if metric != "dynamic_degree":
            seen = f"{counted}; the worst is {most.amount:.1f} levels, at {most.end_s:.2f} s"
            evidence = screening.evidence_in(most.start_s, most.end_s, seen)
            return verdict(formulas.steadiness(inside), evidence)
        speed = formulas.sustained_px(inside)
        seen = f"{counted}; a quarter reach {speed:.1f} pixels, against {formulas.DYNAMIC_PX:g}"
        evidence = screening.evidence_in(most.start_s, most.end_s, seen)
        dynamic = verdict(speed / (speed + formulas.DYNAMIC_PX), evidence)
        dynamic.value = float(speed > formulas.DYNAMIC_PX)
        return dynamic

    def _consistency(self, screening: Screening, metric: str) -> Verdict:
        network, readings = self._networks[metric], []
        for shot in _frames(screening):
            vectors = features(screening.memo, [frame.picture for frame in shot], network)
            alike = formulas.consistencies(vectors)
            readings += [(alike[i], shot[0], shot[i], shot[i + 1]) for i in range(len(alike))]
        if not readings:
            return self._too_short(metric)
        least, *frames = min(readings, key=lambda reading: reading[0])
        seen = f"{len(readings)} frames; the least alike is {least:.3f}, at {frames[-1].time_s:g} s"
        mean = fmean(alike for alike, *_ in readings)
        return self._scored(metric, _on(network), mean, _showing(frames, seen))

    def _taste(self, screening: Screening, metric: str) -> Verdict:
        network = self._networks[metric]
        frames = [frame for shot in _frames(screening) for frame in shot]
        rate = taste.beauty if metric == "aesthetic_quality" else taste.cleanness
        ratings = rate(screening.memo, [frame.picture for frame in frames], network)
        seen = f"{len(frames)} frames, from {min(ratings):.2f} to {max(ratings):.2f}"
        evidence = _showing(spread(frames, _FRAMES_SHOWN), seen)
        return self._scored(metric, _on(network), fmean(ratings), evidence)

    def _too_short(self, metric: str) -> Verdict:
        verdict = unscored(self.card.protocol, metric, "unmeasured", _TOO_SHORT)
        verdict.evidence = Evidence(seen=_TOO_SHORT)
        return verdict

    def _scored(self, metric: str, source: str, raw: float, evidence: Evidence) -> Verdict:
        return Verdict.scored(self.card.protocol, metric, raw, raw, source, evidence)


def _on(backbone: str) -> str:
    return f"VBench's formula on {backbone}; {_NOT_COMPARABLE}"


def _times_s(breakdown: Breakdown) -> list[list[float]]:
    """The keyframes' times, without their limit on a long shot."""
    return [keyframe_times_s(shot, most=math.inf) for shot in breakdown.shots]


def _frames(screening: Screening) -> list[list[Keyframe]]:
    return list(map(screening.viewing.frames_at, _times_s(screening.viewing.as_cut)))


def _showing(frames: Sequence[Keyframe], seen: str) -> Evidence:
    times_s = sorted({frame.time_s for frame in frames})
    return Evidence(seen=seen, start_s=times_s[0], end_s=times_s[-1], frames_s=times_s)
