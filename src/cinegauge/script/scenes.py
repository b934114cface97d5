"""Which shots share a place. A doubtful shot gets a scene of its own, which costs nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from cinegauge.script.characters import Character
from cinegauge.script.clauses import Clause
from cinegauge.script.phrases import is_head, phrase_start
from cinegauge.script.tokens import (
    BEINGS,
    DETERMINERS,
    FUNCTION_WORDS,
    PLACES,
    THINGS,
    Token,
    any_has,
    at,
    classes,
)


@dataclass
class Place:
    """A place as one phrase names it."""

    noun: Token
    phrase: list[Token]
    located: bool
    """Whether the shot is said to be in it."""

    @property
    def words(self) -> set[str]:
        plain = FUNCTION_WORDS - {"possessive"} | classes("same punct")
        return {t.key for t in self.phrase if t is not self.noun and not t.has(plain)}


@dataclass(eq=False)
class Scene:
    name: str
    places: list[Place] = field(default_factory=list)

    def is_named_by(self, place: Place) -> bool:
        if any_has(place.phrase, classes("other")):
            return False
        return any(_same_place(known, place) for known in self.places)


def name_scenes(
    story: list[Clause], shots: list[list[Clause]], present: list[set[Character]]
) -> list[str]:
    """The name of each shot's scene. `present` holds the characters of each shot."""
    scenes: list[Scene] = []
    told = list(find_places(story))
    setting = _slot(story)
    current = _scene_of_slot(setting, scenes) if setting else None
    if current or told:
        current = current or _new_scene(told, scenes)
        current.places += _own_places(told)
    opening = current
    chosen: list[Scene] = []
    for index, shot in enumerate(shots):
        met = [scene for scene, cast in zip(chosen, present, strict=False) if cast & present[index]]
        if met:
            current = met[-1]
        elif (
            current is not opening and not _is_established(present, index) and _starts_afresh(shot)
        ):
            current = None
        current = _scene_of(shot, current, scenes, first=not chosen)
        chosen.append(current)
    return [scene.name for scene in chosen]


def _is_established(present: list[set[Character]], index: int) -> bool:
    """Whether the shot brings someone into a place that the shot before showed without anyone."""
    return bool(present[index]) and all(character.group for character in present[index - 1])


def _starts_afresh(shot: list[Clause]) -> bool:
    """Whether the shot opens on something new, as "a rocket lifts off" does."""
    words = (t for c in shot for t in c.tokens if t.has(DETERMINERS) or "film" not in t.tags)
    lead = list(takewhile(lambda token: token.has(DETERMINERS), words))
    arrives = any(any_has(clause.tokens, classes("arrives")) for clause in shot)
    return any_has(lead[-1:], classes("a number")) and not (arrives or _says_same(shot))


def find_places(passage: list[Clause]) -> Iterator[Place]:
    """The places that a passage is set in, without those only seen or left from there."""
    for number, clause in enumerate(passage):
        tokens = clause.tokens
        labelled = (
            clause.after == ":" and number and any_has(passage[number - 1].tokens, classes("depth"))
        )
        for index, token in enumerate(tokens):
            inside = "vehicle" in token.tags
            if not (token.has(PLACES) or inside) or token.has(classes("verb film")) or labelled:
                continue
            following = at(tokens, index + 1)
            if following.key == "'s" or (
                following.has(PLACES | BEINGS | classes("clothing object vehicle"))
                and "verb" not in following.tags
            ):
                continue
            start = phrase_start(tokens, index)
            before = at(tokens, start - 1)
            if inside and not (
                before.key in ("in", "inside", "aboard", "back in", "back inside")
                or following.key in ("里", "内")
            ):
                continue
            if any_has(tokens[max(0, start - 1) : index], classes("toward")) or any_has(
                tokens[:start], classes("depth")
            ):
                continue
            located = (
                before.has(classes("within same"))
                or before.key in ("through", "into")
                or "locative" in following.tags
            )
            # The street of "a small street market" is not said to be small, or new.
            start = start if is_head(tokens, index) else index
            yield Place(
                token,
                tokens[start : index + 1],
                located or (start == 0 and not following.has(THINGS)),
            )


def _jumps(shot: list[Clause]) -> bool:
    """Whether the shot opens with a jump in time or place: "later", "she then ..."."""
    for clause in shot:
        lead = clause.tokens[: clause.verb]
        of_camera = any_has(lead, classes("cue:camera"))
        if clause.tokens[0].has(classes("outdoors")) or any_has(lead, classes("time_jump")):
            return not any_has(lead, classes("brief"))
        if any_has(lead, classes("jump")) and not of_camera:
            return True
        if not all(token.has(classes("film punct")) for token in clause.tokens):
            break
    return False


def _scene_of(shot: list[Clause], current: Scene | None, scenes: list[Scene], first: bool) -> Scene:
    places = list(find_places(shot))
    if slot := _slot(shot):
        scene = _scene_of_slot(slot, scenes)
        scene.places += _own_places(places)
        return scene
    if not places:
        stays = first or _says_same(shot) or not (_jumps(shot) or _opens_elsewhere(shot))
        return current if current and stays else _new_scene([], scenes)
    main = _main(places)
    if first and current and any(p.noun.lemma == main.noun.lemma for p in current.places):
        current.places += _own_places(places)
        return current
    known = next(
        (s for s in [*filter(None, [current]), *reversed(scenes)] if s.is_named_by(main)), None
    )
    if known is None and current and _stays_in(current, main, shot):
        known = current
    if known is None:
        return _new_scene(places, scenes)
    known.places += _own_places(places)
    return known


def _opens_elsewhere(shot: list[Clause]) -> bool:
    """Whether the shot opens with a place that is in no list: "In a cannery, ..."."""
    tokens = next((c.tokens for c in shot if not any_has(c.tokens, classes("film"))), [])
    placed = "within" in at(tokens, 0).tags and "a" in at(tokens, 1).tags
    return placed and not tokens[-1].tags and not any_has(tokens, classes("verb"))


def _stays_in(current: Scene, place: Place, shot: list[Clause]) -> bool:
    if any_has(place.phrase, classes("other")):
        return False
    if any(t.key.startswith(("same", "同")) for t in place.phrase):
        return True
    if _says_same(shot) and not current.places:
        return True
    # "The room" is wherever we were.
    return (
        "anyplace" in place.noun.tags
        and not place.words
        and not any_has(place.phrase, classes("a"))
        and not _jumps(shot)
    )


def _says_same(shot: list[Clause]) -> bool:
    opening = [token for clause in shot[:2] for token in clause.tokens[:4]]
    return any(
        "same" in t.tags and "time" not in at(opening, i + 1).key for i, t in enumerate(opening)
    )


def _main(places: list[Place]) -> Place:
    return min(places, key=lambda p: (not p.located, "anyplace" in p.noun.tags))


def _own_places(places: list[Place]) -> list[Place]:
    """The main place, and the parts of it: a station's platform, a house's hall."""
    if not places:
        return []
    main = _main(places)
    whole = (
        [p for p in places if "place" in p.noun.tags][:1] if "place" not in main.noun.tags else []
    )
    return [main, *whole, *(p for p in places if p is not main and "part" in p.noun.tags)]


def _same_place(known: Place, place: Place) -> bool:
    a, b = known.noun.lemma, place.noun.lemma
    if not (a == b or (place.noun.chinese and a.endswith(b)) or a.endswith(" " + b)):
        return False
    for kind in ("possessive", "colour"):
        mine, theirs = ({t.key for t in p.phrase if kind in t.tags} for p in (known, place))
        if mine and theirs and not mine & theirs:
            return False
    # "The break room" is a kind of room, and so no other room.
    specific = "anyplace" in place.noun.tags and "adjective" not in at(place.phrase[-2:], 0).tags
    introduced = specific or any_has(place.phrase[:1], classes("a"))
    return not (introduced and known.words and place.words and not known.words & place.words)


def _slot(passage: list[Clause]) -> str | None:
    return next((t.text for c in passage for t in c.tokens if "scene_slot" in t.tags), None)


def _scene_of_slot(slot: str, scenes: list[Scene]) -> Scene:
    if not any(scene.name == slot for scene in scenes):
        scenes.append(Scene(slot))
    return next(scene for scene in scenes if scene.name == slot)


def _new_scene(places: list[Place], scenes: list[Scene]) -> Scene:
    noun = _main(places).noun.lemma if places else "place"
    count = 1 + sum(scene.name.rstrip("0123456789 ") == noun for scene in scenes)
    scenes.append(Scene(noun if count == 1 and places else f"{noun} {count}", _own_places(places)))
    return scenes[-1]
