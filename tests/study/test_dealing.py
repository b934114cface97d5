"""Each rater's letters and stories: balanced over raters, whoever gives up."""

from collections import Counter
from itertools import pairwise

import pytest
from studies import MODELS, stored_study, story

from cinegauge.study.dealing import LAPSE_S, has_finished, next_sheet
from cinegauge.study.design import AttentionCheck, Clip
from cinegauge.study.lineups import lineup
from cinegauge.study.records import Rater


def take_part(study, now=0.0, gives_up=False):
    """The sheets of one more rater."""
    with study.register(writing=True) as register:
        rater = register.enrol(Rater())
        while (sheet := next_sheet(study.design, register, rater, now)) and not gives_up:
            assert not has_finished(study.design, register.sheets(rater))
            register.keep(sheet.model_copy(update={"answers": {}}))
        assert has_finished(study.design, register.sheets(rater)) != gives_up
        return register.sheets(rater)


def places(study, sheets):
    return Counter(
        (sheet.story, study.design.clip[id].model, sheet.first + place)
        for sheet in sheets
        for place, id in enumerate(sheet.clips)
    )


@pytest.mark.parametrize("size", range(2, 11))
def test_each_model_takes_each_letter_and_follows_each_other_equally(tmp_path, size):
    study = stored_study(tmp_path, [story("only", [f"m{n}" for n in range(size)])])
    rows = [
        [clip.model for clip in lineup(study.design, study.design.stories[0], turn)]
        for turn in range(2 * size)
    ]

    assert (
        len({(model, place) for row in rows[:size] for place, model in enumerate(row)}) == size**2
    )
    neighbours = Counter(pair for row in rows for pair in pairwise(row))
    assert len(neighbours) == size * (size - 1)
    assert set(neighbours.values()) == {2}


def test_a_letter_is_not_the_same_model_in_every_story(tmp_path):
    study = stored_study(tmp_path, [story(f"s{n}") for n in range(8)])

    firsts = {study.design.clip[sheet.clips[0]].model for sheet in take_part(study)}

    assert len(firsts) > 2


@pytest.mark.parametrize("task", ["ranking", "rating"])
def test_shares_of_the_stories_cover_them_evenly(tmp_path, task):
    stories = [story(f"s{n}") for n in range(5)]
    study = stored_study(tmp_path, stories, stories_per_rater=2, task=task)

    shares = [take_part(study) for _ in range(15)]

    assert all(len({sheet.story for sheet in share}) == 2 for share in shares)
    seen = places(study, [sheet for share in shares for sheet in share])
    assert (len(seen), set(seen.values())) == (5 * 6 * 6, {1})


def test_the_turns_of_raters_who_gave_up_go_to_others(tmp_path):
    study = stored_study(tmp_path, [story("a"), story("b")], stories_per_rater=1)
    answered = []
    for hour in range(12):
        take_part(study, 2 * hour * LAPSE_S, gives_up=True)
        answered += take_part(study, 2 * hour * LAPSE_S + (hour % 2 or hour == 11) * 1.5 * LAPSE_S)

    seen = places(study, answered)
    assert (len(seen), set(seen.values())) == (2 * 6 * 6, {1})


def test_a_story_that_was_graded_in_part_is_dealt_again(tmp_path):
    study = stored_study(tmp_path, [story("a")], task="rating")
    first, *_ = take_part(study, gives_up=True)
    with study.register(writing=True) as register:
        register.keep(first.model_copy(update={"answers": {}}))

    later = [sheet for _ in MODELS for sheet in take_part(study, 2 * LAPSE_S)]

    assert (later[0].turn, len(places(study, later))) == (first.turn, 36)


def test_raters_at_work_together_get_different_turns(tmp_path):
    study = stored_study(tmp_path, [story("a")])

    dealt = [take_part(study, gives_up=True)[0] for _ in MODELS]

    assert len(places(study, dealt)) == 36


def test_samples_are_shown_equally_and_in_every_place(tmp_path):
    study = stored_study(tmp_path, [story("a", MODELS[:2], samples=(1, 2))])

    dealt = [take_part(study)[0] for _ in range(4)]

    assert len({(id, place) for sheet in dealt for place, id in enumerate(sheet.clips)}) == 8
    pairs = {frozenset(take_part(study)[0].clips) for _ in range(120)}
    assert len(pairs) == 4, "each sample meets both of its rival's"


@pytest.mark.parametrize(
    ("stories", "checks", "expected"), [(1, 2, "scc"), (4, 1, "sscss"), (3, 2, "scscs")]
)
def test_checks_are_spread_among_the_stories(tmp_path, stories, checks, expected):
    dimension = stored_study(tmp_path / "other").design.dimensions[0]
    copies = [Clip(id=name, model=name, duration_s=1) for name in ("intact", "blur", "frozen")]
    check = AttentionCheck(story="s0", clips=copies, dimension=dimension)
    study = stored_study(
        tmp_path, [story(f"s{n}") for n in range(stories)], checks=[check] * checks
    )

    assert "".join("s" if s.check is None else "c" for s in take_part(study)) == expected
