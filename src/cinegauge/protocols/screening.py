"""One film held against its script: the shots found, lined up with the shots asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from itertools import product
from typing import Any

import numpy as np

from cinegauge.errors import ModelError
from cinegauge.judges import Answer, Footage, Judge, Question
from cinegauge.operators import scale, viewing
from cinegauge.operators.alignment import Alignment, Matrix, align
from cinegauge.operators.breakdown import Reel
from cinegauge.operators.catalogue import BUILT_IN
from cinegauge.operators.embeddings import Vectors, picture_meanings, text_meanings
from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.picture import WHOLE, Picture
from cinegauge.operators.repeats import is_blank
from cinegauge.operators.viewing import Excerpt, Viewing
from cinegauge.operators.watching import Watch
from cinegauge.script import Script, asks_for_blank, claims
from cinegauge.store.memo import Memo, digest


def shelves(reel: Reel, script: Script) -> tuple[str, ...]:
    """Where the cache keeps all that a screening can ask for."""
    return *viewing.shelves(reel), _script_shelf(script)


def _script_shelf(script: Script) -> str:
    return f"script {script.id}"


def _answers(judge: Judge, footage: Footage, questions: Sequence[Question]) -> list[Answer]:
    try:
        return judge.answer(footage, questions)
    except ModelError:
        raise
    except Exception as error:  # It fails these verdicts, and the measured ones stand.
        return [Answer(reply=f"{type(error).__name__}: {error}")] * len(questions)


class Screening:
    def __init__(
        self,
        memo: Memo,
        reel: Reel,
        script: Script,
        judge: Judge | None = None,
        references: Mapping[str, Picture] | None = None,
        operators: Mapping[str, Operator] = BUILT_IN,
        watches: Sequence[Watch[Any]] = (),
    ) -> None:
        self.reel, self.script, self.judge, self.operators = reel, script, judge, operators
        self.references = references or {}
        self._findings: dict[tuple[str, int], Finding] = {}
        self.memo = memo.on(reel.digest)
        self.script_memo = memo.on(_script_shelf(script))
        self.viewing = film = Viewing(memo, reel, watches)
        film.join_repeats()
        self.breakdown, self.keyframes = film.breakdown, film.keyframes
        self.shot_meanings = np.array([self._shot_meaning(i) for i in range(len(script.shots))])
        cosines = [self.cosines([frame.picture for frame in shot]) for shot in self.keyframes]
        self.alignment: Alignment = align(cosines, [s.cuts for s in script.shots], self._blanks())

    def meanings(self, texts: Sequence[str]) -> Vectors:
        return text_meanings(self.script_memo, texts)

    def picture_meanings(self, pictures: Sequence[Picture]) -> Vectors:
        regions = [(picture, WHOLE) for picture in pictures]
        return picture_meanings(self.memo, regions)

    def cosines(self, pictures: Sequence[Picture]) -> Matrix:
        """How well each picture fits each scripted shot."""
        return np.asarray(self.picture_meanings(pictures) @ self.shot_meanings.T)

    def stretch(self, index: int) -> Excerpt:
        """The footage of a scripted shot that is not missing."""
        match = self.alignment.matches[index]
        frames = [frame for found in match.found for frame in self.keyframes[found]]
        start_s = self.breakdown.shots[match.found[0]].start_s
        end_s = self.breakdown.shots[match.found[-1]].end_s
        if match.frames:
            first, last = match.frames
            step_s = (end_s - start_s) / len(frames)
            start_s, end_s = start_s + first * step_s, start_s + last * step_s
        return Excerpt(self.viewing, round(start_s, 3), round(end_s, 3))

    def finding(self, operator: str, index: int) -> Finding:
        if (operator, index) not in self._findings:
            self._findings[operator, index] = self.operators[operator].measure(self.stretch(index))
        return self._findings[operator, index]

    def ask(self, footage: Footage, questions: Sequence[Question]) -> list[Answer]:
        """The judge's answers. Only those not cached are asked, and failures are not kept."""
        judge = self.judge
        assert judge is not None, "only a measure that needs the judge may ask it"
        content = asdict(footage) | {"files": self.reel.sha256 if footage.files else ()}
        key = ("answer", judge.profile.identity, digest(content))
        return self.memo.recall_each(
            questions,
            lambda question: (key, question),
            Answer,
            lambda lacking: _answers(judge, footage, lacking),
            keep=lambda answer: answer.usable,
        )

    def _blanks(self) -> list[tuple[int, int]]:
        """A blank screen answers only a shot that asks for one."""
        blank = [found for found, shot in enumerate(self.keyframes) if is_blank(self.memo, shot)]
        asked = [i for i in range(len(self.script.shots)) if not asks_for_blank(self.script, i)]
        return list(product(blank, asked))

    def _shot_meaning(self, index: int) -> Vectors:
        shot = self.script.shots[index]
        texts = [claim.text for claim in claims(self.script, index) if claim.kind != "sound"]
        # Scale is often all that tells a wide shot from the close-up that follows it.
        texts += [scale.DESCRIPTIONS[label] for label in shot.scale]
        return np.asarray(self.meanings(list(dict.fromkeys(texts)) or [shot.text]).mean(axis=0))
