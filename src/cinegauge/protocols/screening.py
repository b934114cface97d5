"""One film held against its script: the shots found, lined up with the shots asked for."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import Any, TypeVar

import numpy as np

from cinegauge.judges import Answer, Footage, Judge, Question
from cinegauge.operators import scale, viewing
from cinegauge.operators.alignment import Alignment, Matrix, align
from cinegauge.operators.breakdown import Breakdown, Reel
from cinegauge.operators.catalogue import BUILT_IN
from cinegauge.operators.embeddings import Vectors, picture_meanings, text_meanings
from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.picture import WHOLE, Picture
from cinegauge.operators.repeats import is_blank
from cinegauge.operators.viewing import Excerpt, Viewing
from cinegauge.operators.watching import Watch
from cinegauge.protocols.consulting import Consultation
from cinegauge.protocols.verdict import Evidence, Exchange
from cinegauge.script import Script, asks_for_blank, claims
from cinegauge.script.parse import in_shots
from cinegauge.store.memo import Memo

_Result = TypeVar("_Result")


def shelves(reel: Reel, script: Script) -> tuple[str, ...]:
    """Where the cache keeps all that a screening can ask for."""
    return *viewing.shelves(reel), _script_shelf(script)


def _script_shelf(script: Script) -> str:
    return f"script {script.id}"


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
        also_s: Callable[[Breakdown], list[float]] = lambda breakdown: [],
        replies: Mapping[str, Answer] | None = None,
    ) -> None:
        self.reel, self.judge, self.operators = reel, judge, operators
        self.written, self.script = script, in_shots(script)
        """A long take is `written` in events, and is one shot of `script`."""
        self.references = references or {}
        self.consultation = Consultation(judge, replies or {}) if judge else None
        self._findings: dict[tuple[str, int], Finding] = {}
        self._done: dict[object, Any] = {}
        self.memo = memo.on(reel.digest)
        self.script_memo = memo.on(_script_shelf(script))
        self.viewing = film = Viewing(memo, reel, watches)
        film.join_repeats(also_s(film.breakdown))
        self.breakdown, self.keyframes = film.breakdown, film.keyframes

    @cached_property
    def shot_meanings(self) -> Vectors:
        return np.array([self._shot_meaning(i) for i in range(len(self.script.shots))])

    @cached_property
    def alignment(self) -> Alignment:
        cosines = [self.cosines([frame.picture for frame in shot]) for shot in self.keyframes]
        return align(cosines, [shot.cuts for shot in self.script.shots], self._blanks())

    @property
    def has_grading_judge(self) -> bool:
        return self.judge is not None and self.judge.profile.grades

    def once(self, work: Callable[..., _Result], *options: object) -> _Result:
        """Work on this screening that several metrics, or several protocols, share."""
        if (work, options) not in self._done:
            self._done[work, options] = work(self, *options)
        return self._done[work, options]  # type: ignore[no-any-return]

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

    def evidence(
        self, shots: Sequence[int], asked: str, seen: str, exchanges: Sequence[Exchange] = ()
    ) -> Evidence:
        """On these scripted shots or, given none, on the whole video."""
        stretches = [self.stretch(index) for index in shots if self.alignment.matches[index].found]
        frames_s = [frame.time_s for stretch in stretches for frame in stretch.frames]
        if not shots:
            frames_s = [shot[len(shot) // 2].time_s for shot in self.keyframes]
        return Evidence(
            asked=asked,
            seen=seen,
            start_s=min((stretch.start_s for stretch in stretches), default=0.0),
            end_s=max((s.end_s for s in stretches), default=self.breakdown.duration_s),
            frames_s=frames_s,
            exchanges=list(exchanges),
        )

    def evidence_in(
        self, start_s: float, end_s: float, seen: str, exchanges: Sequence[Exchange] = ()
    ) -> Evidence:
        """On a stretch of time, with the keyframes that show it best."""
        frames = Excerpt(self.viewing, start_s, end_s).frames
        return Evidence(
            seen=seen,
            start_s=start_s,
            end_s=end_s,
            frames_s=[frame.time_s for frame in frames],
            exchanges=list(exchanges),
        )

    def ask(self, footage: Footage, questions: Sequence[Question]) -> list[Answer]:
        """The judge's answers. Only those not cached are asked, and failures are not kept."""
        assert self.consultation, "only a measure that needs the judge may ask it"
        return self.consultation.ask(self.memo, self.reel, footage, questions)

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
