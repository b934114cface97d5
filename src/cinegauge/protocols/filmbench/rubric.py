"""Putting every rubric question about a film to a grading judge, in one call."""

from collections.abc import Sequence

from cinegauge.judges import Answer, Footage, Question
from cinegauge.protocols.editing import edit_of
from cinegauge.protocols.filmbench.rules import Ask
from cinegauge.protocols.filmbench.taxonomy import SubMetric
from cinegauge.protocols.screening import Screening


def grade_all(
    screening: Screening, asks: Sequence[tuple[SubMetric, Ask]]
) -> list[tuple[Question, Answer]]:
    if not asks:
        return []
    frames = [frame for shot in screening.keyframes for frame in shot]
    footage = Footage(
        frames=tuple(frame.picture.jpeg for frame in frames),
        times_s=tuple(frame.time_s for frame in frames),
        files=screening.reel.paths,
        references=tuple((slot, picture.jpeg) for slot, picture in screening.references.items()),
        briefing=_briefing(screening),
    )
    questions = [_question(metric, ask) for metric, ask in asks]
    return list(zip(questions, screening.ask(footage, questions), strict=True))


def _question(metric: SubMetric, ask: Ask) -> Question:
    where = f"Shot {ask.part}. " if len(ask.shots) == 1 else ""
    asked = f" Asked: {ask}" if str(ask) else ""
    return Question(f"{where}{metric.question}{asked}", metric.anchors)


def _briefing(screening: Screening) -> str:
    lines = [f"Story: {screening.script.story}"] if screening.script.story else []
    edit = edit_of(screening)
    for number, (shot, placed) in enumerate(zip(screening.script.shots, edit.shots, strict=True)):
        span = f"{placed.start_s} to {placed.end_s} s" if placed.found else "missing"
        lines.append(f"Shot {number + 1} ({span}): {shot.text}")
        for name in screening.operators if placed.found else ():
            lines.append(f"  Measured {name}: {screening.finding(name, number)}")
    lines.append(f"Cutting, as measured: {'; '.join(edit.faults) or 'as scripted'}")
    return "\n".join(lines)
