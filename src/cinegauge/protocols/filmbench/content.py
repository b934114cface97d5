"""Does a shot show what its text says: claims, scale and head count."""

from collections.abc import Sequence
from statistics import fmean, median_low

import numpy as np

from cinegauge.judges import Footage, Question
from cinegauge.operators.scale import SCALES, Scale, shot_scale
from cinegauge.operators.subjects import leads, subjects
from cinegauge.protocols.filmbench.bands import CALIBRATION
from cinegauge.protocols.filmbench.reading import Reading, UnreadableError
from cinegauge.protocols.filmbench.rules import Ask
from cinegauge.protocols.screening import Screening
from cinegauge.protocols.verdict import Exchange
from cinegauge.script import Language, language_of

_QUESTIONS: dict[Language, str] = {"en": "Does this video show: {}?", "zh": "画面中是否有：{}？"}


def read_claims(screening: Screening, ask: Ask) -> Reading:
    """The expected share of the claims that the shot shows."""
    return shows(screening, ask.shots[0], ask.items)


def shows(screening: Screening, index: int, statements: Sequence[str]) -> Reading:
    """By the judge where it reads the script's language, and else by multilingual embeddings."""
    language = language_of(screening.script.shots[index].text)
    judge = screening.judge
    if _judge_reads(screening, language):
        answers, source = _by_judge(screening, index, statements, language), None
    else:
        answers = _by_embeddings(screening, index, statements, language)
        source = "SigLIP 2 embeddings" + (
            ", as the judge does not read Chinese" if judge and language == "zh" else ""
        )
    likely = sum(probability > 0.5 for probability, _ in answers)
    return Reading(
        fmean(probability for probability, _ in answers),
        f"{likely} of {len(answers)} more likely shown than not",
        tuple(exchange for _, exchange in answers),
        source,
    )


def claims_blind_spot(screening: Screening, rule: str, ask: Ask) -> str | None:
    """Why these claims cannot be scored, if they cannot: noise is no score."""
    language, kind = language_of(screening.script.shots[ask.shots[0]].text), rule.partition(":")[2]
    blind = kind in CALIBRATION.embedding_curves[language].blind_to
    if blind and not _judge_reads(screening, language):
        return f"the judge does not read this language, and the embeddings cannot tell {kind} in it"
    return None


def _judge_reads(screening: Screening, language: Language) -> bool:
    profile = screening.judge.profile if screening.judge else None
    return profile is not None and not profile.grades and language in profile.languages


def _by_judge(
    screening: Screening, index: int, statements: Sequence[str], language: Language
) -> list[tuple[float, Exchange]]:
    footage = Footage(tuple(picture.jpeg for picture in screening.stretch(index).pictures))
    questions = [Question(_QUESTIONS[language].format(text)) for text in statements]
    answers = []
    for question, answer in zip(questions, screening.ask(footage, questions), strict=True):
        exchange = Exchange(question=question.text, reply=answer.reply)
        if answer.probability is None:
            raise UnreadableError(exchange)
        answers.append((answer.probability, exchange))
    return answers


def _by_embeddings(
    screening: Screening, index: int, statements: Sequence[str], language: Language
) -> list[tuple[float, Exchange]]:
    frames = screening.picture_meanings(screening.stretch(index).pictures)
    cosines = (frames @ screening.meanings(statements).T).mean(axis=0)
    curve = CALIBRATION.embedding_curves[language]
    probabilities = 1 / (1 + np.exp(-curve.slope * (cosines - curve.midpoint)))
    return [
        (float(p), Exchange(question=text, reply=f"probability {p:.2f} (cosine {cosine:.3f})"))
        for text, cosine, p in zip(statements, cosines, probabilities, strict=True)
    ]


def read_scale(screening: Screening, ask: Ask) -> Reading:
    shot, pictures = screening.script.shots[ask.shots[0]], screening.stretch(ask.shots[0]).pictures
    # A shot that is told to move in or out, or to cut, has its scale for only part of the time.
    reframes = shot.cuts or any(move.startswith(("dolly", "zoom")) for move in shot.camera)
    views = [[picture] for picture in pictures] if reframes else [pictures]
    steps = [SCALES.index(label) for label in ask.items]

    def steps_off(scale: Scale) -> float:
        # A shot that names two scales travels between them, so anywhere on the way is right.
        return max(min(steps) - scale.step, scale.step - max(steps), 0.0)

    scales = (shot_scale(screening.memo, screening.backbones.siglip, view) for view in views)
    found = min(scales, key=steps_off)
    off = steps_off(found)
    return Reading(1 - off / (len(SCALES) - 1), f"{found.label}, {off:.1f} steps from that asked")


def read_headcount(screening: Screening, ask: Ask) -> Reading:
    index, asked = ask.shots[0], int(ask.items[0])
    counts = []
    for picture in screening.stretch(index).pictures:
        found = subjects(screening.memo, screening.backbones.detector, picture)
        people = [subject for subject in found if subject.label == "person"]
        # A small figure may be one of those asked for, but is never one too many.
        counts.append(max(len(leads(people)), min(len(people), asked)))
    count = median_low(counts)
    seen = f"{count} (people in each frame: {', '.join(map(str, counts))})"
    return Reading(min(count, asked) / max(count, asked), seen)
