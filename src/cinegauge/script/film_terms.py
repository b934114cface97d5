"""The film terms of a shot. Everyday words count only where they are said of the picture."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

from cinegauge.script.clauses import Clause
from cinegauge.script.lexicon import Term, lexicon
from cinegauge.script.tokens import BEINGS, NOUNS, PRONOUNS, Token, any_has, at, classes

FIELDS = ("scale", "angle", "camera", "composition", "color", "focus")
Labels = dict[str, list[str]]

_FILM = classes("term cue")
_TALK = _FILM | classes(
    "glue the a prep and link adverb direction negation of particle number punct narration show"
)
_LIGHTING = _TALK | classes("light time adjective")
_ACTORS = BEINGS | PRONOUNS | classes("slot name")
_MOVES = {
    "pan": {"left": "pan-left", "right": "pan-right", "up": "tilt-up", "down": "tilt-down"},
    "tilt": {"up": "tilt-up", "down": "tilt-down"},
    "roll": {"cw": "roll-cw", "ccw": "roll-ccw"},
    "zoom": {"in": "zoom-in", "out": "zoom-out"},
    "travel": {
        "left": "truck-left",
        "right": "truck-right",
        "up": "pedestal-up",
        "down": "pedestal-down",
        "in": "dolly-in",
        "out": "dolly-out",
    },
}
_TRAVELS = ("truck", "pedestal", "dolly")
_PLAIN_MOVES = ("moves", "moving", "glides", "slides", "drifts", "移动")


@dataclass
class _Run:
    """A stretch of a clause in which every word could be film talk."""

    tokens: list[Token]
    clauses: list[Clause]
    index: int
    of_camera: bool
    """Whether the camera is the subject that its verbs have."""
    of_actor: bool

    @property
    def clause(self) -> Clause:
        return self.clauses[self.index]

    @property
    def fills_clause(self) -> bool:
        return len(self.tokens) == len(self.clause.tokens)


def read_film_terms(clauses: list[Clause]) -> Labels:
    """The labels asked for, by field. Tokens that are film talk are marked `film`."""
    labels: Labels = defaultdict(list)
    for run in _runs(clauses):
        for term in _terms_in(run):
            labels[term.field].append(term.label)
    if any(t.key == "deep focus composition" for clause in clauses for t in clause.tokens):
        labels["focus"].append("deep")
    return {field: _distinct(labels[field]) for field in FIELDS}


def _runs(clauses: list[Clause]) -> Iterator[_Run]:
    of_camera = of_actor = False
    for index, clause in enumerate(clauses):
        tokens = clause.tokens
        if clause.opens_sentence:
            of_camera = of_actor = False
        if _labels_a_layer(clauses, index):
            continue
        runs = [list(run) for talk, run in groupby(tokens, _is_talk) if talk]
        opens = bool(runs) and runs[0][0] is tokens[0]
        if opens and _names_camera(runs[0]):
            of_camera, of_actor = True, False
        elif not opens or not any_has(runs[0], classes("verb term")):
            of_camera, of_actor = False, of_actor or any_has(tokens, _ACTORS | {"verb"})
        for run in runs:
            goes_on = "and" in run[0].tags and any_has(run, _FILM | {"verb"})
            opening = run[0] is tokens[0] and not (
                len(tokens) > len(run) == 1 and "colour" in run[0].tags
            )
            leads = of_camera and (opening or (goes_on and not any_has(tokens, _ACTORS)))
            if leads or any_has(run, _FILM):
                yield _Run(run, clauses, index, leads, of_actor)


def _labels_a_layer(clauses: list[Clause], index: int) -> bool:
    """After 前景：, the label 中景： is the middle ground and no medium shot."""
    labels = [c.tokens for c, following in pairwise(clauses[: index + 2]) if following.after == ":"]
    own = clauses[index].tokens
    in_depth = any(any_has(label, classes("depth")) for label in labels)
    return in_depth and labels[-1] is own and "layer" in own[0].tags


def shared_terms(story: list[Clause]) -> Labels:
    """A story's terms that hold for every shot: its colour, and directions about nothing else."""
    colour = read_film_terms(story)["color"]
    general = [
        c for c in story if not any_has(c.tokens, _ACTORS | classes("place object narration jump"))
    ]
    terms = {
        field: labels if len(labels) == 1 else []
        for field, labels in read_film_terms(general).items()
    }
    return terms | {"color": colour}


def with_story_terms(shot: Labels, story: Labels) -> Labels:
    """A shot's own terms win. In colour, hue and temperature are apart from saturation."""
    merged = {field: shot[field] or story[field] for field in FIELDS}
    said = {label.endswith("saturation") for label in shot["color"]}
    inherited = [label for label in story["color"] if label.endswith("saturation") not in said]
    return merged | {"color": shot["color"] + inherited}


def _is_talk(token: Token) -> bool:
    return token.has(_TALK) or token.key in _PLAIN_MOVES


def _is_camera(run: list[Token], index: int) -> bool:
    """Whether a word means the camera that films, not one that is looked at or held."""
    if "cue:camera" not in run[index].tags:
        return False
    lead = next((t for t in reversed(run[:index]) if "the" not in t.tags), at(run, -1))
    return lead.key not in (
        "at",
        "to",
        "toward",
        "towards",
        "into",
        "from",
        "of",
        "向",
        "对",
        "朝",
        "着",
    )


def _names_camera(run: list[Token]) -> bool:
    terms = lexicon().terms
    return any(
        _is_camera(run, i) or (token.key in terms and terms[token.key].sure)
        for i, token in enumerate(run)
    )


def _terms_in(run: _Run) -> Iterator[Term]:
    tokens = run.clause.tokens
    film = run.of_camera or (run.fills_clause and any_has(tokens, classes("cue")))
    negated = False
    for position, token in enumerate(run.tokens, tokens.index(run.tokens[0])):
        negated = "negation" in token.tags or (negated and token.key not in ("but", "with", "只"))
        term = lexicon().terms.get(token.key) or _plain_move(tokens, position)
        is_meant = _is_camera_move if term and term.field == "camera" else _is_picture_term
        if term and (term.sure or is_meant(term, position, run)):
            film = True
            if not negated:
                yield _directed(term, tokens, position)
    for token in run.tokens if film else ():
        token.mark("film")


def _plain_move(tokens: list[Token], position: int) -> Term | None:
    if tokens[position].key not in _PLAIN_MOVES:
        return None
    label = _MOVES["travel"].get(_direction(tokens, position) or "")
    return Term("camera", label, sure=False) if label else None


def _is_camera_move(term: Term, position: int, run: _Run) -> bool:
    tokens = run.clause.tokens
    token = tokens[position]
    if term.label in ("pan", "tilt", "roll") and at(tokens, position + 1).has(
        classes("a possessive")
    ):
        return False
    here = run.tokens.index(token)
    deed = run.of_actor and "verb" in token.tags and run.clause.after != "("
    reach = here if deed else min(here + 3, len(run.tokens))
    if run.of_camera or any(_is_camera(run.tokens, i) for i in range(reach)):
        return True
    if run.fills_clause and _is_bare_move(token, run.tokens):
        return True
    return not deed and (
        _beside_sure_term(run.tokens)
        or (run.fills_clause and _among_film_talk(run.clauses, run.index))
    )


def _is_picture_term(term: Term, position: int, run: _Run) -> bool:
    tokens = run.clause.tokens
    following = at(tokens, position + 1)
    if following.has(NOUNS) and not following.has(classes("cue light time")):
        return False
    if _is_cued(term, tokens[position], run.tokens):
        # A cold tone of voice, or hair of a brown colour.
        return term.field != "color" or not any_has(tokens, classes("speak looks clothing"))
    if term.label in ("warm", "cool") and any_has(tokens, classes("light")):
        return all(token.has(_LIGHTING) for token in tokens)
    if term.field != "color" and _beside_sure_term([following]):
        return True
    listed = all(t.has(classes("term and punct adverb")) or t.key == "in" for t in tokens)
    return listed and _among_film_talk(run.clauses, run.index)


def _is_bare_move(token: Token, run: list[Token]) -> bool:
    """A direction in note form: "slow pan left", "handheld"."""
    word = token.key.split()[0]
    if word in ("static", "handheld", "zoom", "zooms", "zooming", "pans", "dolly"):
        return True
    noted = not word.endswith(("s", "ing")) and not token.chinese
    return noted and any_has((t for t in run if t is not token), classes("direction glue"))


def _beside_sure_term(run: list[Token]) -> bool:
    terms = lexicon().terms
    return any(terms[t.key].sure and terms[t.key].field != "color" for t in run if t.key in terms)


def _is_cued(term: Term, token: Token, run: list[Token]) -> bool:
    """Whether the field's cue follows the word ("warm golden tones") or leads it ("tones of")."""
    here = run.index(token)
    cue = f"cue:{term.field}"
    for other in run[here + 1 : here + 5]:
        if cue in other.tags:
            return True
        if other.has(classes("prep the a")):
            break
    return term.field in ("color", "composition") and any(cue in t.tags for t in run[:here])


def _among_film_talk(clauses: list[Clause], index: int) -> bool:
    before = clauses[index - 1].tokens if index and not clauses[index].opens_sentence else []
    after = [c for c in clauses[index + 1 : index + 2] if not c.opens_sentence]
    if before and "film" in before[-1].tags:
        return True
    return any(all(map(_is_talk, c.tokens)) and _is_direction(c.tokens) for c in after)


def _is_direction(tokens: list[Token]) -> bool:
    moves = (t for t in tokens if t.key in lexicon().terms)
    return _beside_sure_term(tokens) or any(_is_bare_move(move, tokens) for move in moves)


def _directed(term: Term, tokens: list[Token], position: int) -> Term:
    moves = _MOVES.get("travel" if term.label in _TRAVELS else term.label, {})
    label = moves.get(_direction(tokens, position) or "") if moves else None
    return term._replace(label=label) if label else term


def _direction(tokens: list[Token], position: int) -> str | None:
    """The direction of the move at `position`. "From left to right" is to the right."""
    directions = lexicon().directions
    if tokens[position].chinese:
        before = [t for t in tokens[max(0, position - 3) : position] if "adverb" not in t.tags]
        if before and before[-1].key in directions:
            return directions[before[-1].key]
    origin = False
    for index in range(position + 1, min(position + 7, len(tokens))):
        token = tokens[index]
        if token.key in directions and not origin:
            idle = token.key == "in" and at(tokens, index + 1).has(classes("a the"))
            return None if idle else directions[token.key]
        origin = token.key in ("from", "从") or (origin and token.key not in directions)
        if not (
            origin
            or token.key in directions
            or token.has(classes("adverb the"))
            or token.key in ("to", "向", "到", "toward", "towards")
        ):
            break
    return (
        directions.get(at(tokens, position - 1).key)
        if at(tokens, position - 1).key.endswith(("ward", "wise"))
        else None
    )


def _distinct(labels: list[str]) -> list[str]:
    """Each label once, and a bare move only where no direction is given for it."""
    directed = {label.split("-")[0] for label in labels if "-" in label}
    return [
        label
        for label in dict.fromkeys(labels)
        if not (label in directed and (label in _MOVES or label in _TRAVELS))
    ]
