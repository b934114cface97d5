"""One film's verdicts on FilmBench's sub-metrics, shot by shot and pair by pair."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from cinegauge.judges import Answer, JudgeProfile, Question
from cinegauge.protocols.absences import absence, is_stalled
from cinegauge.protocols.briefing import ask_of_film
from cinegauge.protocols.filmbench.bands import CALIBRATION, LOWEST_GRADE, score
from cinegauge.protocols.filmbench.measures import MEASURES
from cinegauge.protocols.filmbench.reading import Measure, Reading, UndecidedError, by_rubric
from cinegauge.protocols.filmbench.rules import RULES, Ask
from cinegauge.protocols.filmbench.taxonomy import PROTOCOL, SubMetric
from cinegauge.protocols.screening import Screening
from cinegauge.protocols.verdict import Evidence, Status, UnansweredError, Verdict, unscored
from cinegauge.script import Script

SoundPolicy = Literal["skip", "skip-all", "lowest"]
Instrument = Literal["measure", "rubric"]
SILENCE = "sound level"
"""The source of a sound verdict for which nothing had to listen."""
STILLNESS = "frame differences"
"""The source of a verdict on the motion of a frozen picture."""


@dataclass(frozen=True)
class SoundCheck:
    """What decides the sound sub-metrics before anything listens."""

    policy: SoundPolicy
    model_has_sound: bool
    every_model_has_sound: bool

    @property
    def reason_to_skip(self) -> str | None:
        if self.policy == "skip-all" and not self.every_model_has_sound:
            return "left out for all models, since one makes no sound"
        if self.policy != "lowest" and not self.model_has_sound:
            return "left out, since this model makes no sound"
        return None


def asks_of(metric: SubMetric, script: Script) -> list[Ask]:
    return list(RULES[metric.scope][metric.applies](script))


def measures_of(metrics: Iterable[SubMetric]) -> list[Measure]:
    return [MEASURES[metric.measure] for metric in metrics if metric.measure]


def instrument(metric: SubMetric, judge: JudgeProfile | None) -> Instrument | None:
    """What can be measured is measured; the judge is asked only the rest."""
    measure = MEASURES[metric.measure] if metric.measure else None
    if _can_grade(metric, judge) and (not measure or measure.needs_judge or measure.stands_in):
        return "rubric"
    return "measure" if measure and (judge or not measure.needs_judge) else None


def _can_grade(metric: SubMetric, judge: JudgeProfile | None) -> bool:
    return judge is not None and judge.grades and (judge.hears or not metric.sound)


def why_unmeasured(metric: SubMetric) -> str:
    if metric.measure:
        return "needs a judge"
    judge = "needs a judge that hears" if metric.sound else "needs a judge that can grade a rubric"
    return f"{judge}: {metric.needs}" if metric.needs else judge


def without_grade(metric: str, status: Status, why: str, part: int | None = None) -> Verdict:
    return unscored(PROTOCOL, metric, status, why, part)


def grade_film(
    screening: Screening, metrics: Sequence[SubMetric], sound: SoundCheck
) -> list[Verdict]:
    """A verdict for each ask, or a single one for a sub-metric that is `na` or `unmeasured`."""
    verdicts: list[Verdict] = []
    queues: dict[Instrument, list[tuple[SubMetric, Ask]]] = {"measure": [], "rubric": []}
    judge = screening.judge.profile if screening.judge else None
    for metric in metrics:
        asks, tool = asks_of(metric, screening.script), instrument(metric, judge)
        if settled := _settled(screening, metric, asks, sound):
            verdicts += settled
        elif tool is None:
            verdicts += _without_instrument(screening, metric, asks)
        else:
            for ask in asks:
                # Blind spots come first, or a sub-metric would hold only its missing shots.
                blind = tool == "measure" and _blind_spot(screening, metric, ask)
                if blind and not _can_grade(metric, judge):
                    verdicts.append(_unmeasured(screening, metric, ask, blind))
                elif lowest := _left_out(screening, metric, ask):
                    verdicts.append(lowest)
                else:
                    queues["rubric" if blind else tool].append((metric, ask))
    # Shot by shot, so that the judge reads each shot's frames once for all its questions.
    for metric, ask in sorted(queues["measure"], key=lambda item: _viewing_order(item[1])):
        verdict = _measured(screening, metric, ask)
        if verdict.status == "unmeasured" and _can_grade(metric, judge):
            queues["rubric"].append((metric, ask))
        else:
            verdicts.append(verdict)
    answers = ask_of_film(screening, [_question(*item) for item in queues["rubric"]])
    graded = zip(queues["rubric"], answers, strict=True)
    return verdicts + [_graded(screening, *item, answer) for item, answer in graded]


def _question(metric: SubMetric, ask: Ask) -> Question:
    where = f"Shot {ask.part}. " if len(ask.shots) == 1 else ""
    asked = f" Asked: {ask}" if str(ask) else ""
    return Question(f"{where}{metric.question}{asked}", metric.anchors)


def _viewing_order(ask: Ask) -> tuple[int, int]:
    return ask.part or 0, len(ask.shots)


def _settled(
    screening: Screening, metric: SubMetric, asks: list[Ask], sound: SoundCheck
) -> list[Verdict]:
    """The verdicts that take no looking or listening, if there are any."""
    if not asks:
        return [without_grade(metric.id, "na", "the script does not ask for it")]
    if metric.sound and sound.reason_to_skip:
        return [without_grade(metric.id, "unmeasured", sound.reason_to_skip)]
    if metric.sound and not screening.breakdown.has_sound:
        return [_lowest(screening, metric, a, "the video is silent", SILENCE) for a in asks]
    if metric.applies.startswith("reference:") and any(
        ask.items[0] not in screening.references for ask in asks
    ):
        why = "its reference picture was not downloaded (see --download-references)"
        return [without_grade(metric.id, "unmeasured", why)]
    return []


def _blind_spot(screening: Screening, metric: SubMetric, ask: Ask) -> str | None:
    assert metric.measure is not None
    measure: Measure = MEASURES[metric.measure]
    return measure.blind_spot(screening, metric.applies, ask)


def _left_out(screening: Screening, metric: SubMetric, ask: Ask) -> Verdict | None:
    if lacking := absence(screening, ask.shots):
        return _lowest(screening, metric, ask, lacking, "shot alignment")
    if metric.moving and any(is_stalled(screening, index) for index in ask.shots):
        return _lowest(screening, metric, ask, "nothing moves", STILLNESS)
    return None


def _without_instrument(screening: Screening, metric: SubMetric, asks: list[Ask]) -> list[Verdict]:
    """It takes no judge to see that a film of stills has no motion to grade."""
    shots = range(len(screening.script.shots))
    found = [index for index in shots if not absence(screening, (index,))] if metric.moving else []
    if found and all(is_stalled(screening, index) for index in found):
        return [_lowest(screening, metric, ask, "nothing moves", STILLNESS) for ask in asks]
    return [without_grade(metric.id, "unmeasured", why_unmeasured(metric))]


def _lowest(screening: Screening, metric: SubMetric, ask: Ask, seen: str, source: str) -> Verdict:
    return _verdict(screening, metric, ask, Reading(0.0, seen), LOWEST_GRADE, source)


def _measured(screening: Screening, metric: SubMetric, ask: Ask) -> Verdict:
    assert metric.measure is not None
    try:
        reading = MEASURES[metric.measure].read(screening, ask)
    except UnansweredError as error:
        return _failed(screening, metric, ask, error)
    except UndecidedError as error:
        return _unmeasured(screening, metric, ask, str(error))
    bands = CALIBRATION.measures[metric.measure]
    grade = bands.grade(reading.raw)
    return _verdict(screening, metric, ask, reading, grade, reading.source or bands.source)


def _graded(screening: Screening, metric: SubMetric, ask: Ask, answer: Answer) -> Verdict:
    try:
        reading = by_rubric(_question(metric, ask), answer)
    except UnansweredError as error:
        return _failed(screening, metric, ask, error)
    assert answer.grade is not None and reading.source
    return _verdict(screening, metric, ask, reading, answer.grade, reading.source)


def _unmeasured(screening: Screening, metric: SubMetric, ask: Ask, why: str) -> Verdict:
    verdict = without_grade(metric.id, "unmeasured", why, ask.part)
    verdict.evidence = _evidence(screening, ask, Reading(0.0, ""))
    return verdict


def _failed(screening: Screening, metric: SubMetric, ask: Ask, error: UnansweredError) -> Verdict:
    verdict = without_grade(metric.id, "failed", str(error), ask.part)
    verdict.evidence = _evidence(screening, ask, Reading(0.0, "", (error.exchange,)))
    return verdict


def _verdict(
    screening: Screening, metric: SubMetric, ask: Ask, reading: Reading, grade: int, source: str
) -> Verdict:
    evidence = _evidence(screening, ask, reading)
    return Verdict.scored(
        PROTOCOL, metric.id, score(grade), reading.raw, source, evidence, ask.part
    )


def _evidence(screening: Screening, ask: Ask, reading: Reading) -> Evidence:
    return screening.evidence(ask.shots, str(ask), reading.seen, reading.exchanges)
