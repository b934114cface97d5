"""Does a shot show a statement: asked of the judge, or else of the embeddings."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np

from cinegauge.judges import Footage, Question
from cinegauge.protocols.filmbench.bands import CALIBRATION
from cinegauge.protocols.filmbench.reading import Reading, UnreadableError
from cinegauge.protocols.filmbench.rules import Ask
from cinegauge.protocols.screening import Screening
from cinegauge.protocols.verdict import Exchange
from cinegauge.script import Language, language_of

_QUESTIONS: dict[Language, str] = {"en": "Does this video show: {}?", "zh": "画面中是否有：{}？"}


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
