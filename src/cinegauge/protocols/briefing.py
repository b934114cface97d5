"""What a judge that grades is shown: the whole film, its script, and what the operators found."""

from collections.abc import Sequence

from cinegauge.judges import Answer, Footage, Question
from cinegauge.protocols.editing import edit_of
from cinegauge.protocols.screening import Screening


def ask_of_film(
    screening: Screening, questions: Sequence[Question], briefing: str | None = None
) -> list[Answer]:
    """Every question in one call."""
    if not questions:
        return []
    frames = [frame for shot in screening.keyframes for frame in shot]
    footage = Footage(
        frames=tuple(frame.picture.jpeg for frame in frames),
        times_s=tuple(frame.time_s for frame in frames),
        files=screening.reel.paths,
        references=tuple((slot, picture.jpeg) for slot, picture in screening.references.items()),
        briefing=briefing or _shot_by_shot(screening),
    )
    return screening.ask(footage, questions)


def story_lines(screening: Screening) -> list[str]:
    return [f"Story: {screening.script.story}"] if screening.script.story else []


def _shot_by_shot(screening: Screening) -> str:
    lines, edit = story_lines(screening), edit_of(screening)
    for number, (shot, placed) in enumerate(zip(screening.script.shots, edit.shots, strict=True)):
        span = f"{placed.start_s} to {placed.end_s} s" if placed.found else "missing"
        lines.append(f"Shot {number + 1} ({span}): {shot.text}")
        for name in screening.operators if placed.found else ():
            lines.append(f"  Measured {name}: {screening.finding(name, number)}")
    lines.append(f"Cutting, as measured: {'; '.join(edit.faults) or 'as scripted'}")
    return "\n".join(lines)
