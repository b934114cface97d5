"""Does a shot show a statement: asked of the judge, or else of the embeddings."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np

from cinegauge.judges import Footage, Question
from cinegauge.operators.picture import Picture
from cinegauge.protocols.filmbench.bands import CALIBRATION
from cinegauge.protocols.filmbench.reading import Reading
from cinegauge.protocols.filmbench.rules import Ask
from cinegauge.protocols.screening import Screening
from cinegauge.protocols.verdict import Exchange, UnansweredError
from cinegauge.script import Language, language_of

_QUESTIONS: dict[Language, str] = {"en": "Does this video show: {}?", "zh": "画面中是否有：{}？"}


def shows(screening: Screening, index: int, statements: Sequence[str]) -> Reading:
    language = language_of(screening.script.shots[index].text)
    answers, source = chances(screening, screening.stretch(index).pictures, statements, language)
    likely = sum(probability > 0.5 for probability, _ in answers)
    return Reading(
        fmean(probability for probability, _ in answers),
        f"{likely} of {len(answers)} more likely shown than not",
        tuple(exchange for _, exchange in answers),
        source,
    )


def chances(
    screening: Screening, pictures: Sequence[Picture], statements: Sequence[str], language: Language
) -> tuple[list[tuple[float, Exchange]], str | None]:
    """By the judge where it reads the language, and else by embeddings, which are then named."""
    if judge_reads(screening, language):
        return by_judge(screening, pictures, [*map(_QUESTIONS[language].format, statements)]), None
    why = ", as the judge does not read Chinese" if screening.judge and language == "zh" else ""
    return _by_embeddings(screening, pictures, statements, language), f"SigLIP 2 embeddings{why}"


def claims_blind_spot(screening: Screening, rule: str, ask: Ask) -> str | None:
    """Why these claims cannot be scored, if they cannot: noise is no score."""
    language, kind = language_of(screening.script.shots[ask.shots[0]].text), rule.partition(":")[2]
    blind = kind in CALIBRATION.embedding_curves[language].blind_to
    if blind and not judge_reads(screening, language):
        return f"the judge does not read this language, and the embeddings cannot tell {kind} in it"
    return None


def judge_reads(screening: Screening, language: Language) -> bool:
    profile = screening.judge.profile if screening.judge else None
    return profile is not None and not profile.grades and language in profile.languages


def by_judge(
    screening: Screening, pictures: Sequence[Picture], texts: Sequence[str]
) -> list[tuple[float, Exchange]]:
    footage = Footage(tuple(picture.jpeg for picture in pictures))
    questions = list(map(Question, texts))
    answers = []
    for question, answer in zip(questions, screening.ask(footage, questions), strict=True):
        exchange = Exchange.of(question, answer)
        if answer.probability is None:
            raise UnansweredError(exchange)
        answers.append((answer.probability, exchange))
    return answers


def _by_embeddings(
    screening: Screening, pictures: Sequence[Picture], statements: Sequence[str], language: Language
) -> list[tuple[float, Exchange]]:
    frames = screening.picture_meanings(pictures)
    cosines = (frames @ screening.meanings(statements).T).mean(axis=0)
    curve = CALIBRATION.embedding_curves[language]
    probabilities = 1 / (1 + np.exp(-curve.slope * (cosines - curve.midpoint)))
    return [
        (float(p), Exchange(question=text, reply=f"probability {p:.2f} (cosine {cosine:.3f})"))
        for text, cosine, p in zip(statements, cosines, probabilities, strict=True)
    ]
