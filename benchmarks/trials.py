"""Rendered trials: one film each, whose shots differ from the first in one known way."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from arithmetic import ARITHMETIC

from cinegauge.judges import Judge
from cinegauge.operators.alignment import Alignment, Match
from cinegauge.operators.breakdown import Reel, break_down
from cinegauge.operators.keyframes import keyframes
from cinegauge.operators.picture import Picture
from cinegauge.protocols.filmbench.rules import Ask
from cinegauge.protocols.screening import Screening, shelves
from cinegauge.script import Script, Shot
from cinegauge.store.cache import open_cache
from cinegauge.store.memo import Memo
from cinegauge.synthetic.assets import FIGURES, SETS, save_reference
from cinegauge.synthetic.render import render_film
from cinegauge.synthetic.staging import Placement, Take

BLURS = (0.008, 0.004, 0.003, 0.002)
_CHARACTERS, _PROPS = ("astronaut", "photographer"), ("cup", "rocket")


@dataclass
class Trial:
    character: str
    prop: str
    place: str
    takes: dict[str, Take]
    screening: Screening

    def index(self, name: str) -> int:
        return list(self.takes).index(name)

    def ask(self, *names: str, item: str = "") -> Ask:
        return Ask(tuple(map(self.index, names)), (item,))


def trials(count: int, judge: Judge | None = None) -> Iterator[Trial]:
    with open_cache() as cache, TemporaryDirectory() as scratch:
        for number in range(count):
            character, prop = _CHARACTERS[number % 2], _PROPS[number // 2 % 2]
            place = list(SETS)[number % len(SETS)]
            takes = _takes(random.Random(number), character, prop, place)
            reel, script = _reel(takes, Path(scratch)), _script(number, takes)
            slots = {"character1": character, "prop1": prop, "scene1": place}
            references = {slot: _reference(name, Path(scratch)) for slot, name in slots.items()}
            memo = Memo(cache.records(shelves(reel, script)), cache.keep, arithmetic=ARITHMETIC)
            screening = Screening(memo, reel, script, judge, references)
            # The measures are on trial here, so the shots and their alignment are given.
            screening.viewing.breakdown = screening.breakdown = break_down(memo, reel)
            screening.keyframes = keyframes(memo, reel, screening.breakdown)
            screening.viewing.keyframes = screening.keyframes
            matches = tuple(Match("found", (index,)) for index in range(len(takes)))
            screening.alignment = Alignment(matches, ())
            yield Trial(character, prop, place, takes, screening)


def _takes(rng: random.Random, character: str, prop: str, place: str) -> dict[str, Take]:
    def framed(set_name: str, sizes: tuple[float, float] = (0.6, 1.7)) -> Take:
        size, zoom = rng.uniform(*sizes), rng.uniform(1.0, 1.8)
        figure = Placement(character, rng.uniform(0.25, 0.4), size, mirrored=rng.random() < 0.5)
        return Take(
            set_name,
            (figure,),
            duration_s=1.0,
            zoom=(zoom, zoom),
            view=rng.uniform(-0.5, 0.5),
            exposure=rng.uniform(0.9, 1.1),
            warmth=rng.uniform(-0.1, 0.1),
        )

    def changed(take: Take, **change: object) -> Take:
        return replace(take, figures=(replace(take.figures[0], **change),))

    def joined(take: Take, figure: str, size: float) -> Take:
        return replace(take, figures=(*take.figures, Placement(figure, 0.8, size)))

    stranger, other_prop = _other(character, _CHARACTERS), _other(prop, _PROPS)
    first, again, wide = framed(place), framed(place), framed(place, (0.6, 0.9))
    elsewhere = framed(rng.choice([name for name in SETS if name != place]))
    grades = [{"warmth": 0.8}, {"warmth": -0.8}, {"exposure": 0.5}, {"exposure": 1.8}]
    prop_size = rng.uniform(0.3, 0.6)
    return {
        "first": first,
        "again": again,
        "elsewhere": elsewhere,
        "recast": changed(again, figure=stranger),
        "recostumed": changed(elsewhere, costume_hue=rng.uniform(90, 270)),
        "regraded": replace(again, **rng.choice(grades)),
        "prop": joined(wide, prop, prop_size),
        "other prop": joined(wide, other_prop, prop_size),
        "two people": joined(wide, stranger, wide.figures[0].size),
        **{f"blur {blur}": replace(again, blur=blur) for blur in BLURS},
    }


def _other(name: str, pair: tuple[str, str]) -> str:
    return pair[1 - pair.index(name)]


def _reel(takes: dict[str, Take], folder: Path) -> Reel:
    """A file for each shot, so that every cut is certain, and one frame in each."""
    paths = [folder / f"{index}.mp4" for index in range(len(takes))]
    for take, path in zip(takes.values(), paths, strict=True):
        render_film([take], path, frame_rate=1)
    return Reel.of(paths)


def _script(number: int, takes: dict[str, Take]) -> Script:
    """Every shot asks for the first one's character, on its own set."""
    who = FIGURES[takes["first"].figures[0].figure].english
    shots = [
        Shot(text=f"{who.capitalize()}. Behind: {SETS[take.set].english}.", characters=["lead"])
        for take in takes.values()
    ]
    return Script(id=f"trial {number}", shots=shots)


def _reference(name: str, folder: Path) -> Picture:
    save_reference(name, folder / "reference.png")
    return Picture.read(folder / "reference.png")
