"""A survey tool shows everyone the same page, so balance comes from several questionnaires."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from math import gcd, lcm

from cinegauge.errors import InputError
from cinegauge.study.design import Design
from cinegauge.study.lineups import by_lot, lineup
from cinegauge.study.records import Version
from cinegauge.study.store import Study
from cinegauge.study.surveys.forms import Entry, Form, Page


def require_ranking(study: Study) -> None:
    if study.design.task != "ranking":
        raise InputError(
            f"{study.folder} is a {study.design.task} study, and only a ranking can go through "
            "another survey tool. Run it with `cinegauge study serve`."
        )


def deal_version(design: Design, number: int) -> Version:
    """The stories are dealt round and round, and each round takes their next lineups."""
    share, count = _share(design), len(design.stories)
    dealt = sorted((n % count, n // count) for n in range((number - 1) * share, number * share))
    stories = [(design.stories[index], turn) for index, turn in dealt]
    lineups = {s.script.id: [clip.id for clip in lineup(design, s, turn)] for s, turn in stories}
    return Version(number=number, lineups=lineups)


def versions_to_cover(design: Design) -> int:
    return -(-len(design.stories) // _share(design))


def versions_to_balance(design: Design) -> int:
    """The fewest in which each model of each story takes every letter equally often."""
    pages = len(design.stories) * lcm(*(len(story.models) for story in design.stories))
    return pages // gcd(pages, _share(design))


def forms_of(design: Design, versions: Sequence[Version]) -> list[Form]:
    """`versions` are the study's, from the first on."""
    # A hash, because the id itself seeds the lineups.
    kit = "k" + hashlib.sha256(f"kit {design.id}".encode()).hexdigest()[:4]
    forms, turns = [], Counter[str]()
    for version in versions:
        forms.append(Form(kit, version.number, _pages(design, version, turns)))
        turns.update(list(version.lineups))
    return forms


def _share(design: Design) -> int:
    return min(design.stories_per_rater, len(design.stories))


def _pages(design: Design, version: Version, turns: Counter[str]) -> list[Page]:
    running: list[str | int] = list(version.lineups)
    for check in range(len(design.checks)):  # Spread out, and never first.
        stories_before = 1 + (check + 1) * len(version.lineups) // (len(design.checks) + 1)
        running.insert(stories_before + check, check)
    return [
        _story_page(design, number, each, version.lineups[each], turns[each])
        if isinstance(each, str)
        else _check_page(design, number, each, version.number)
        for number, each in enumerate(running, start=1)
    ]


def _story_page(design: Design, number: int, script: str, ids: list[str], turn: int) -> Page:
    clips = [design.clip[id] for id in ids]
    asked = [design.dimension[q.dimension] for q in design.asked(design.story[script], clips)]
    return Page(number, script, [Entry(c.model, c.sample, c.id) for c in clips], asked, turn)


def _check_page(design: Design, number: int, index: int, version: int) -> Page:
    check = design.checks[index]
    entries = {c.id: Entry(c.model, c.sample, c.id, c is check.clips[0]) for c in check.clips}
    shown = [entries[id] for id in by_lot(list(entries), design.id, version)]
    return Page(number, check.story, shown, [check.dimension], check=index)
