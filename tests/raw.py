"""Raw videos for `curate`, and a judge whose answers a test decides."""

import csv
import json
from dataclasses import dataclass
from fractions import Fraction

from cinegauge.judges import Answer, JudgeProfile, Writing
from cinegauge.synthetic.blocking import LongTake, Pose, Swing
from cinegauge.synthetic.encoding import encode
from cinegauge.synthetic.improvising import beat
from cinegauge.synthetic.long_takes import long_take_pictures

SIZE, RATE = (256, 144), 8
SMALL = {"min_lines": 100}
TURNS_S = [2.0, 5.0]


def there_and_back(set="launch_pad", figure="astronaut"):
    """Three events in seven seconds."""
    moves = [
        ((0.0, 2.0), ("walk-right", Pose(x=0.5), Swing())),
        ((2.0, 5.0), ("walk-left", Pose(x=-0.5), Swing())),
        ((5.0, 7.0), ("approach", Pose(x=-0.5, size=0.85), Swing())),
    ]
    beats = tuple(beat(span, figure, move) for span, move in moves)
    return LongTake(set, {figure: Pose(x=-0.2)}, beats)


def pictures(take=None, size=SIZE, rate=RATE):
    return list(long_take_pictures(take or there_and_back(), size, rate))


def rush(path, frames=None, rate=RATE):
    frames = pictures() if frames is None else frames
    encode(frames, None, path, frames[0].shape[1::-1], Fraction(rate))
    return path


def rows(folder):
    with (folder / "videos.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["file"]: row for row in csv.DictReader(file)}


def annotations(folder):
    return json.loads((folder / "annotations.json").read_text("utf-8"))


@dataclass(frozen=True)
class Stringer:
    """A large judge. It says yes to a question with one of `yes` in it, and dates its captions."""

    yes: tuple = ("clear main subject", "distinct action")
    name: str = "stringer"
    mute_on: str | None = None
    writes: bool = True

    @property
    def profile(self):
        identity = f"{self.name} {self.yes} {self.mute_on}"
        return JudgeProfile(identity, ("en",), grades=True, writes=self.writes)

    def answer(self, footage, questions):
        return [self._answer(footage, question) for question in questions]

    def _answer(self, footage, question):
        if self.mute_on and self.mute_on in question.text:
            return Answer(reply="lost for words")
        if isinstance(question, Writing):
            return Answer(text=f"{self.name} sees {footage.times_s[0]:.0f} s on", reply="")
        likely = any(words in question.text for words in self.yes)
        return Answer(probability=0.9 if likely else 0.1, reply="scripted")
