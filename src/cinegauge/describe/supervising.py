"""Taking notes of a film: who is in each shot, where, with what, doing and saying what."""

from collections.abc import Mapping, Sequence

import numpy as np

from cinegauge.describe import phrasebook
from cinegauge.describe.captions import Captioner
from cinegauge.describe.notes import Part, ShotNotes, Slot
from cinegauge.describe.props import follow_props
from cinegauge.models.hub import Checkpoint
from cinegauge.operators.cast import Role, follow_cast
from cinegauge.operators.interface import Operator
from cinegauge.operators.layout import Figure, figures_in
from cinegauge.operators.picture import Box, Picture
from cinegauge.operators.places import follow_places
from cinegauge.operators.repeats import is_blank
from cinegauge.operators.sound import lines_spoken
from cinegauge.operators.subjects import subjects
from cinegauge.operators.traits import chances
from cinegauge.operators.viewing import Excerpt, Viewing

_MOST_ROLES = 3  # In one shot. A small model cannot say what each of more is doing.
_PEOPLE = ["man", "woman", "boy", "girl"]
# A second name for one animal would halve its chance.
_ANIMALS = [n for n in phrasebook.ANIMALS if n not in ("animal", "bunny", "kitten", "puppy")]
_PLAINLY = 0.6
_ELBOW_ROOM = 0.08  # Of the frame, for what a figure holds.


def take_notes(
    viewing: Viewing, operators: Mapping[str, Operator], captions: Checkpoint
) -> list[ShotNotes]:
    supervisor = _Supervisor(viewing, Captioner(viewing.memo, captions))
    return [supervisor.notes(index, operators) for index in range(len(viewing.shots))]


class _Supervisor:
    """Slots are numbered as the script first meets them."""

    def __init__(self, viewing: Viewing, captioner: Captioner) -> None:
        self._viewing, self._captioner, self._shots = viewing, captioner, viewing.shots
        self._places, self._props = follow_places(viewing), follow_props(viewing)
        self._lines = lines_spoken(viewing)
        self._roles: dict[int, Slot] = {}
        self._scenes: dict[int, Slot] = {}

    def notes(self, index: int, operators: Mapping[str, Operator]) -> ShotNotes:
        shot = self._shots[index]
        lines = [
            line.text
            for line in self._lines
            if shot.start_s <= (line.start_s + line.end_s) / 2 < shot.end_s
        ]
        if is_blank(shot.memo, shot.keyframes):
            dark = np.asarray(shot.middle.picture.image()).mean() < 128
            return ShotNotes(lines=lines, blank="black" if dark else "white")
        parts = self._parts(index)
        return ShotNotes(
            findings={name: operator.measure(shot) for name, operator in operators.items()},
            scene=self._scene(self._places[index]),
            parts=parts,
            props=[
                Slot(f"prop{number}", prop.kind, prop.kind, _crop(prop.picture, prop.box))
                for number, prop in enumerate(self._props, start=1)
                if index in prop.shots
            ],
            happening="" if parts else self._captioner.happening(_ends(shot)),
            lines=lines,
        )

    def _parts(self, index: int) -> list[Part]:
        shot, cast = self._shots[index], _cast_in(self._viewing.once(follow_cast), index)
        roles = [self._role(role) for role, _ in cast]
        figures = figures_in(shot)
        parts = []
        for slot, (role, box) in zip(roles, cast, strict=True):
            figure = _figure_at(box, figures)
            place, facing = (figure.place, figure.facing) if figure else ("", "")
            # Shown several figures, a small model says the same of each.
            views = _ends(shot) if len(cast) == 1 else _singles(role, index)
            parts.append(
                Part(slot, self._captioner.action(views, f"the {slot.noun}"), place, facing)
            )
        return parts

    def _role(self, role: Role) -> Slot:
        if role.number not in self._roles:
            portrait, noun = _crop(role.portrait.picture, role.portrait.box), self._noun(role)
            look = self._captioner.look(portrait, noun)
            self._roles[role.number] = Slot(f"role{len(self._roles) + 1}", noun, look, portrait)
        return self._roles[role.number]

    def _noun(self, role: Role) -> str:
        """The detector knows few animals, and the captioner calls most people a person."""
        figures = [(seen.picture, seen.box) for seen in role.appearances]
        person = role.kind == "person"
        # A small or blurred figure looks a little like anything, and then the detector stands.
        for nouns in (_PEOPLE + _ANIMALS, _PEOPLE if person else _ANIMALS):
            likely = chances(self._viewing.memo, figures, [f"a {n}" for n in nouns]).mean(axis=0)
            if likely.max() >= _PLAINLY:
                return nouns[int(likely.argmax())]
        return "person" if person else "animal"

    def _scene(self, place: int) -> Slot:
        if place not in self._scenes:
            there = (s for s, p in zip(self._shots, self._places, strict=True) if p == place)
            view = min((p for shot in there for p in shot.pictures), key=self._hidden)
            name = f"scene{len(self._scenes) + 1}"
            self._scenes[place] = Slot(name, "", self._captioner.place(view), view)
        return self._scenes[place]

    def _hidden(self, picture: Picture) -> float:
        """How much of the set the figures cover."""
        return sum(s.area for s in subjects(self._viewing.memo, picture) if s.is_creature)


def _cast_in(roles: Sequence[Role], shot: int) -> list[tuple[Role, Box]]:
    """The roles most seen in a shot, from left to right, each with its box halfway through."""
    seen = [
        (role, own) for role in roles if (own := [a for a in role.appearances if a.shot == shot])
    ]
    seen.sort(key=lambda pair: -sum((a.box[2] - a.box[0]) * (a.box[3] - a.box[1]) for a in pair[1]))
    cast = [(role, own[len(own) // 2].box) for role, own in seen[:_MOST_ROLES]]
    return sorted(cast, key=lambda pair: pair[1][0] + pair[1][2])


def _figure_at(box: Box, figures: Sequence[Figure]) -> Figure | None:
    """The layout's figure that stands where a role does, if any is within a tenth of the frame."""
    gaps = [float(np.abs(np.subtract(figure.box, box)).mean()) for figure in figures]
    return figures[int(np.argmin(gaps))] if min(gaps, default=1.0) < 0.1 else None


def _ends(shot: Excerpt) -> list[Picture]:
    return list({p.digest: p for p in (shot.pictures[0], shot.pictures[-1])}.values())


def _singles(role: Role, shot: int) -> list[Picture]:
    """The role alone, when it is first and last seen in the shot."""
    own = [seen for seen in role.appearances if seen.shot == shot]
    room = _ELBOW_ROOM * np.array([-1, -1, 1, 1])
    ends = own if len(own) == 1 else [own[0], own[-1]]
    return [_crop(s.picture, tuple(np.clip(s.box + room, 0, 1).tolist())) for s in ends]


def _crop(picture: Picture, box: Box) -> Picture:
    return Picture.of(picture.image(box))
