"""Answers to MEV-Eval's questions and to `curate`'s, read off the disc's path in the pixels.

It knows those questions by their wording, and gives no answer to any other.
"""

import io
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PIL import Image

from cinegauge.judges.interface import Answer, Footage, JudgeProfile, Question
from cinegauge.judges.toy.tracking import Deed, Disc, Track, disc_in, progress_between
from cinegauge.media.reader import read_frames
from cinegauge.synthetic.discs import ACTIONS, COLOURS, SIDE, caption_of

_KNOWN = {caption_of(colour, action) for colour in COLOURS for action in ACTIONS}
_LAPSES = (0.05, 0.1, 0.2)  # Shares of the take between two events, each of which costs a grade.
_VISIBLE = 0.1  # Of an action's whole change.


class ToyJudge:
    profile = JudgeProfile("toy checker v1", ("en",), grades=True, writes=True)

    def answer(self, footage: Footage, questions: Sequence[Question]) -> list[Answer]:
        return list(map(_Viewing(footage).answer, questions))


class _UnknownEventError(Exception):
    pass


@dataclass
class _Viewing:
    footage: Footage

    def answer(self, question: Question) -> Answer:
        for pattern, reply in _REPLIES.items():
            if asked := re.match(pattern, question.text):
                try:
                    return reply(self, *asked.groups())
                except _UnknownEventError as error:
                    return Answer(reply=f"The toy judge knows only the toy's events, not {error}")
        return Answer(reply="The toy judge cannot answer this. With `curate`, stop at `events`.")

    def executed(self, event: str) -> Answer:
        if (deed := self._deed(event)) is None:
            return Answer(probability=0, reply=f"Seen: {self._seen}")
        reply = f"{deed.progress:.0%} of the change is made. Seen: {self._seen}"
        return Answer(probability=1, reply=reply, start_s=deed.start_s, end_s=deed.end_s)

    def ordered(self, first: str, second: str) -> Answer:
        earlier, later = self._deed(first), self._deed(second)
        holds = bool(earlier and later and earlier.start_s < later.start_s)
        return Answer(probability=holds, reply=f"Seen: {self._seen}")

    def grounded(self, start: str, end: str, event: str) -> Answer:
        start_s, end_s = float(start), float(end)
        overlaps_s = (min(end_s, d.end_s) - max(start_s, d.start_s) for d in self._deeds_of(event))
        share = sum(max(overlap_s, 0.0) for overlap_s in overlaps_s) / (end_s - start_s)
        return Answer(probability=share > 0.5, reply=f"It fills {share:.0%}. Seen: {self._seen}")

    def bridged(self, first: str, second: str) -> Answer:
        earlier, later = self._deed(first), self._deed(second)
        if not (earlier and later and earlier.start_s < later.start_s):
            return Answer(grade=1, reply=f"The one does not follow the other. Seen: {self._seen}")
        between_s = later.start_s - earlier.end_s
        lapses = sum(between_s > share * self._track.duration_s for share in _LAPSES)
        return Answer(grade=5 - lapses, reply=f"{between_s:.2f} s lie between them.")

    def caption(self) -> Answer:
        first, last = self._stills[0], self._stills[-1]
        gains = progress_between(first, last)
        action = max(gains, key=gains.__getitem__)
        if first.colour is None:
            return Answer(reply="No disc is seen.")
        told = caption_of(first.colour, action if gains[action] >= _VISIBLE else "is there")
        return Answer(text=told, reply=f"{gains[action]:.0%} of the change is made.")

    def has_disc(self, wanted: bool = True) -> Answer:
        holds = all(disc.colour for disc in self._stills)
        return Answer(probability=holds == wanted, reply=f"One disc throughout: {holds}")

    def has_action(self) -> Answer:
        most = max(max(progress_between(self._stills[0], d).values()) for d in self._stills)
        return Answer(probability=most > _VISIBLE, reply=f"{most:.0%} of an action is made.")

    def goes_on(self) -> Answer:
        sides = re.search(r"Before it: (.*) After it: (.*)", self.footage.briefing)
        return Answer(probability=bool(sides and sides[1] == sides[2]), reply="By the captions.")

    def _deed(self, event: str) -> Deed | None:
        return max(self._deeds_of(event), key=lambda deed: deed.progress, default=None)

    def _deeds_of(self, event: str) -> list[Deed]:
        line = re.search(rf"^Event {event}\b[^:]*: (.*)", self.footage.briefing, re.MULTILINE)
        if (text := line[1] if line else "") not in _KNOWN:
            raise _UnknownEventError(repr(text))
        return [deed for deed in self._deeds if caption_of(deed.colour, deed.action) == text]

    @cached_property
    def _track(self) -> Track:
        times_s, discs = [], []
        for frame in read_frames(self.footage.files):
            times_s.append(round(frame.time_s + frame.duration_s / 2, 3))
            discs.append(disc_in(frame.thumbnail(SIDE, SIDE)))
        return Track(times_s, discs, frame.time_s + frame.duration_s)

    @cached_property
    def _deeds(self) -> list[Deed]:
        return self._track.deeds()

    @cached_property
    def _seen(self) -> str:
        told = (f"{d.colour} {d.action}, {d.start_s:.1f} to {d.end_s:.1f} s" for d in self._deeds)
        return "; ".join(told) or "no action"

    @cached_property
    def _stills(self) -> list[Disc]:
        pictures = (Image.open(io.BytesIO(jpeg)).convert("RGB") for jpeg in self.footage.frames)
        return [disc_in(np.asarray(p.resize((SIDE, SIDE), Image.Resampling.BOX))) for p in pictures]


_REPLIES: dict[str, Callable[..., Answer]] = {
    r"Is event (\d+) carried out": _Viewing.executed,
    r"Does event (\d+) happen before event (\d+)": _Viewing.ordered,
    r"From (\S+) to (\S+) s, does the video mostly show event (\d+)": _Viewing.grounded,
    r"How well does event (\d+) lead into event (\d+)": _Viewing.bridged,
    "Is this mainly a crowd": lambda viewing: viewing.has_disc(False),
    "Is there a clear main subject": _Viewing.has_disc,
    "Does a subject perform at least one": _Viewing.has_action,
    "Say in one sentence who does what": _Viewing.caption,
    # A disc's action goes on under the same caption or not at all, whichever rule asks.
    "Does one event go on|Are the two sides|Is it only the camera|Is the change": _Viewing.goes_on,
}
