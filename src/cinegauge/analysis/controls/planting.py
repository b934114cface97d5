"""How each control alters a video. A function gives None where its control does not apply."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from cinegauge.analysis.controls.subjects import Subject
from cinegauge.protocols.filmbench.rules import RULES
from cinegauge.script import Script
from cinegauge.synthetic import tampering
from cinegauge.synthetic.darkroom import Pixels
from cinegauge.synthetic.encoding import Samples
from cinegauge.synthetic.recutting import Piece, Recut


@dataclass(frozen=True)
class Company:
    """What a control may borrow from."""

    subjects: Sequence[Subject]
    scripts: Sequence[Script]


@dataclass(frozen=True)
class Planted:
    write: Callable[[Path], None] | None = None
    suffix: str = ".mkv"
    """Its sound is lossless here, so that only what was planted differs."""
    borrows: tuple[str, ...] = ()
    """The hashes of any other video in it."""
    script: Script | None = None
    """To score it against, in place of its own."""


Plant = Callable[[Subject, Company], Planted | None]


def _pieces(subject: Subject, spans: Sequence[tuple[float, float]]) -> list[Piece]:
    return [Piece(subject.film.paths, *span) for span in spans]


def _whole(subject: Subject) -> Recut:
    return Recut(subject.breakdown, _pieces(subject, [(0.0, subject.breakdown.duration_s)]))


def _cut(subject: Subject, pieces: Sequence[Piece]) -> Planted:
    return Planted(Recut(subject.breakdown, pieces).write)


def _later_beat(subject: Subject, *rules: str) -> int | None:
    """The first shot that shares something with an earlier one, by the first rule that has any."""
    pairs = (ask for rule in rules for ask in RULES["pair"][rule](subject.script))
    return next((ask.shots[1] for ask in pairs), None)


def _texts(script: Script) -> list[str]:
    return [shot.text for shot in script.shots] or [event.text for event in script.events]


def _is_unlike(script: Script, other: Script) -> bool:
    return set(_texts(script)).isdisjoint(_texts(other))


def frozen(subject: Subject, company: Company) -> Planted | None:
    held = [replace(piece, play="held") for piece in _pieces(subject, subject.shots)]
    return _cut(subject, held) if subject.moves else None


def played_backwards(subject: Subject, company: Company) -> Planted | None:
    backwards = [replace(piece, play="backward") for piece in _whole(subject).pieces]
    return _cut(subject, backwards) if len(subject.beats) > 1 and subject.moves else None


def shuffled(subject: Subject, company: Company) -> Planted | None:
    pieces = _pieces(subject, subject.beats)
    return _cut(subject, [pieces[-1], *pieces[:-1]]) if len(pieces) > 1 else None


def dropped(subject: Subject, company: Company) -> Planted | None:
    pieces = _pieces(subject, subject.beats)
    return _cut(subject, [pieces[0], *pieces[2:]]) if len(pieces) > 1 else None


def swapped(subject: Subject, company: Company) -> Planted | None:
    donors = [other for other in company.subjects if _is_unlike(subject.script, other.script)]
    pieces = _pieces(subject, subject.beats)
    if len(pieces) < 2 or not donors:
        return None
    # The same generator's footage is the harder to tell apart.
    donor = max(donors, key=lambda other: other.film.model == subject.film.model)
    index = _later_beat(subject, "shares:character", "shares:scene") or 1
    start_s, end_s = max(donor.shots, key=lambda span: span[1] - span[0])
    length_s = pieces[index].end_s - pieces[index].start_s
    pieces[index] = Piece(
        donor.film.paths, start_s, min(end_s, start_s + length_s), lasts_s=length_s
    )
    return replace(_cut(subject, pieces), borrows=donor.reel.sha256)


def misprompted(subject: Subject, company: Company) -> Planted | None:
    own, scripts = subject.script, list(company.scripts)
    after = scripts.index(own) + 1
    others = [
        other
        for other in scripts[after:] + scripts[:after]
        if _is_unlike(own, other) and bool(other.events) == bool(own.events)
    ]
    # With another number of shots, counting them would be enough to catch it.
    other = min(others, key=lambda s: abs(len(_texts(s)) - len(_texts(own))), default=None)
    return Planted(script=other.model_copy(update={"references": {}})) if other else None


def mirrored(subject: Subject, company: Company) -> Planted | None:
    return seen_through(tampering.mirrored)(subject, company) if subject.makes_sided_move else None


def regraded(subject: Subject, company: Company) -> Planted | None:
    index = _later_beat(subject, "shares:light")
    if index is None:
        start_s, end_s = max(subject.shots, key=lambda span: span[1] - span[0])
        span = (start_s + end_s) / 2, end_s
    elif subject.beats:
        span = subject.beats[index]
    else:
        return None
    return seen_through(partial(tampering.regraded, span))(subject, company)


def seen_through(alter: Callable[[Pixels, float], Pixels]) -> Plant:
    return lambda subject, _: Planted(replace(_whole(subject), picture=alter).write)


def heard_through(alter: Callable[[Samples], Samples]) -> Plant:
    def plant(subject: Subject, company: Company) -> Planted | None:
        recut = replace(_whole(subject), sound=alter)
        return Planted(recut.write) if subject.breakdown.has_sound else None

    return plant


def reencoded(subject: Subject, company: Company) -> Planted | None:
    return Planted(_whole(subject).write, ".mp4")


def rewrapped(subject: Subject, company: Company) -> Planted | None:
    path, *more = subject.film.paths
    suffix = path.suffix.lower()
    if more or suffix == ".gif":
        return None
    return Planted(partial(tampering.rewrap, path), ".mp4" if suffix == ".mkv" else ".mkv")


def doubled(subject: Subject, company: Company) -> Planted | None:
    return Planted(replace(_whole(subject), repeats=2).write)
