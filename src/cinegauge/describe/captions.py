"""Short English phrases for a role, a place and an action, from a small image-text model.

The model is given the opening of its answer, so that what it writes fits into a script's sentence.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from cinegauge.models.hub import Checkpoint
from cinegauge.operators.picture import Picture
from cinegauge.store.memo import Memo

VERSION = 1
# Framing is measured. The model's guess at it would be read back as a direction.
_FILM_TALK = re.compile(
    r"\b(close-?up|close up|blurry|blurred|black and white|aerial|wide) "
    r"((view|shot|image|photo|photograph|picture) )?(of (an? |the )?)?",
    re.IGNORECASE,
)
_PAST_THE_LOOK = (
    r"who|that|which|but|, with|and (?:it|he|she|they)"
    r"|(?:and |is )?(?:stand|sitt|ly|walk|runn|look|hold|smil|fac|pos|appear|speak|talk)ing"
)
_NOT_PROSE = re.compile(r"[\"“”@\[\]<>:\n]")


@dataclass(frozen=True)
class Captioner:
    memo: Memo
    source: Checkpoint

    def look(self, portrait: Picture, noun: str) -> str:
        """Such as "a woman with curly hair and a hat"."""
        who = f"{'an' if noun[0] in 'aeiou' else 'a'} {noun} with"
        said = self._finish([portrait], f"What does this {noun} look like?", f"This is {who}")
        return _before(f"{who} {said}", _PAST_THE_LOOK).removesuffix(" with")

    def place(self, view: Picture) -> str:
        """Such as "a small, dimly lit room"."""
        said = self._finish([view], "Where does this take place?", "The scene is set in")
        return _before(said, "with|where|which|that|as|during|featuring|possibly|likely")

    def action(self, pictures: Sequence[Picture], who: str) -> str:
        """What "the woman" is doing, such as "opening a door"."""
        said = self._finish(pictures, f"What is {who} doing?", f"{who.capitalize()} is")
        return _before(said, "while|which|who|possibly|likely|seemingly")

    def happening(self, pictures: Sequence[Picture]) -> str:
        """For a shot with no role in it, such as "a train crossing a bridge"."""
        question = "Describe what happens in one short sentence."
        return self._finish(pictures, question, "The video shows")

    def _finish(self, pictures: Sequence[Picture], question: str, opening: str) -> str:
        def write() -> str:
            from cinegauge.models.vlm import frame_reader

            jpegs = tuple(picture.jpeg for picture in pictures)
            return frame_reader(self.source, "float32").finish(jpegs, question, opening)

        seen = [picture.digest for picture in pictures]
        key = ("caption", VERSION, self.source.identity, seen, question, opening)
        return tidied(self.memo.recall(key, str, write))


def tidied(said: str) -> str:
    """One phrase of plain prose. A sentence that was cut short loses its last clause."""
    if not said.endswith("."):
        joints = list(re.finditer(r", | (and|with|while|in|on) ", said))
        said = said[: joints[-1].start()] if joints else said
    return " ".join(_FILM_TALK.sub("", _NOT_PROSE.sub(" ", said)).split()).strip(" .,")


def _before(phrase: str, words: str) -> str:
    """The phrase up to the first of `words` that follows its noun."""
    head = re.match(rf"(\S+ .*?\S),? ({words})\b", phrase)
    return head[1].rstrip(",") if head else phrase
