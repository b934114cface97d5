"""Which of the words heard answer each of a shot's scripted lines."""

from dataclasses import dataclass

from cinegauge.operators.sound.speech import Word, lines_spoken
from cinegauge.operators.sound.wording import Match, best_match, is_wordless, spoken_units
from cinegauge.protocols.screening import Screening

_SPILL_S = 0.75  # A line belongs to any shot that it comes this near.
_RECOGNISED = 0.5

_Cue = tuple[int, int]
"""A scripted shot, and a line of it."""


@dataclass(frozen=True)
class Delivery:
    line: str
    share: float
    """Of the line's words, those that were said."""
    words: list[Word]
    """Those that say it, or else whatever the shot says in its place. Empty if nothing is."""

    @property
    def length(self) -> int:
        """Of the line, in words or syllables."""
        return max(len(spoken_units(self.line)), 1)


def deliveries(screening: Screening, index: int) -> dict[int, Delivery]:
    """For each of a scripted shot's lines that has words, by its place. No word answers two."""
    free = dict(enumerate(w for line in lines_spoken(screening.viewing) for w in line.words))
    shots, matches = screening.script.shots, screening.alignment.matches
    near = [i for i in (index, index - 1, index + 1) if 0 <= i < len(shots) and matches[i].found]
    reach = {i: _within_reach(screening, i) for i in near}
    waiting = {(i, n): line for i in near for n, line in enumerate(shots[i].dialogue)}
    said: dict[_Cue, Delivery] = {}

    def nearest(cue: _Cue) -> tuple[Match, list[int]]:
        places = [place for place in reach[cue[0]] if place in free]
        match = best_match(waiting[cue], [free[place].text for place in places])
        return match, [places[word] for word in match.words]

    while waiting:
        found = {cue: nearest(cue) for cue in waiting}
        cue = max(found, key=lambda c: (found[c][0].share, _inside(screening, c[0], found[c][1])))
        match, places = found[cue]
        if match.share < _RECOGNISED:
            break
        said[cue] = Delivery(waiting.pop(cue), match.share, [free.pop(place) for place in places])

    stretch = screening.stretch(index)
    rest = [word for word in free.values() if stretch.start_s <= word.middle_s < stretch.end_s]
    unsaid = [cue for cue in waiting if cue[0] == index and not is_wordless(waiting[cue])]
    for turn, cue in enumerate(unsaid):
        words = rest[turn * len(rest) // len(unsaid) : (turn + 1) * len(rest) // len(unsaid)]
        share = best_match(waiting[cue], [word.text for word in words]).share
        said[cue] = Delivery(waiting[cue], share, words)
    lines = enumerate(shots[index].dialogue)
    return {number: said[index, number] for number, line in lines if not is_wordless(line)}


def _within_reach(screening: Screening, index: int) -> list[int]:
    """The places, among all the words heard, of the lines that touch a shot."""
    stretch, lines = screening.stretch(index), lines_spoken(screening.viewing)
    of_words = enumerate(line for line in lines for _ in line.words)
    start_s, end_s = stretch.start_s - _SPILL_S, stretch.end_s + _SPILL_S
    return [place for place, line in of_words if line.start_s < end_s and start_s < line.end_s]


def _inside(screening: Screening, index: int, places: list[int]) -> int:
    """When two shots ask for one line and it is said once, the shot that holds more of it wins."""
    stretch = screening.stretch(index)
    words = [word for line in lines_spoken(screening.viewing) for word in line.words]
    return sum(stretch.start_s <= words[place].middle_s < stretch.end_s for place in places)
