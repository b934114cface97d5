import json
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

import cinegauge
from cinegauge.judges.toy.tracking import Track, disc_in
from cinegauge.synthetic.discs import DURATION_S, GROUND, DiscTake, draw_disc_take
from cinegauge.synthetic.encoding import encode

TIMES_S = (np.arange(48) + 0.5) / 6
ASKED = DiscTake("red", ("moves left", "grows", "rises"), (0, 1, 2.5, 8), (0.65, 0.65, 0.13))


def pictures(take, times_s=TIMES_S):
    return list(take.pictures(32, times_s))


def test_each_action_of_a_rendered_take_is_found_at_its_time():
    for take in map(draw_disc_take, range(60)):
        deeds = Track(TIMES_S, list(map(disc_in, pictures(take))), DURATION_S).deeds()
        assert [(d.colour, d.action) for d in deeds] == [(take.colour, a) for a in take.actions]
        np.testing.assert_allclose([d.start_s for d in deeds], take.edges_s[:-1], atol=0.45)


def test_nothing_and_two_discs_are_no_disc():
    one, other = pictures(replace(ASKED, start=(0.8, 0.8, 0.13)))[0], pictures(ASKED)[-1]
    assert disc_in(one).colour == "red"
    assert disc_in(np.maximum(one, other)).colour is None
    assert disc_in(np.full((32, 32, 3), GROUND, np.uint8)).colour is None


def test_no_order_of_events_is_both_learnt_and_tested():
    seen, unseen = ({draw_disc_take(n, side).actions for n in range(400)} for side in (False, True))
    assert len(unseen) > 50
    assert not seen & unseen


@pytest.mark.models
def test_mevs_scores_of_known_faults(tmp_path, in_process):
    waiting = np.interp(TIMES_S, [0, 2.5, 5, 8], [0, 2.5, 2.5, 8])
    films = {
        "true": (pictures(ASKED), [1, 1, 1, 1]),
        "late": (pictures(replace(ASKED, edges_s=(0, 3, 5, 8))), [1, 1, 2 / 3, 1]),
        "waiting": (pictures(ASKED, waiting), [1, 1, 1, 0.7]),
        "swapped": (
            pictures(replace(ASKED, actions=("grows", "moves left", "rises"))),
            [1, 2 / 3, 1 / 3, 0.4],
        ),
        "sinking": (
            pictures(
                replace(ASKED, actions=("moves left", "grows", "sinks"), start=(0.65, 0.4, 0.13))
            ),
            [2 / 3, 1 / 3, 2 / 3, 0.6],
        ),
        "blue": (pictures(replace(ASKED, colour="blue")), [0, 0, 0, 0.2]),
        "jumping": (
            pictures(ASKED, np.array([0, 1, 2.5, 8])[np.digitize(TIMES_S, [0.5, 2, 5])]),
            [0, 0, 0, 0.2],
        ),
        "still": (pictures(ASKED, TIMES_S * 0), [0, 0, 0, 0.2]),
    }
    for model, (film, _) in films.items():
        encode(film, None, tmp_path / "videos" / model / "a.mp4", (32, 32), Fraction(6))
    (tmp_path / "suite.json").write_text(json.dumps({"id": "a", "events": ASKED.events()}))
    run = cinegauge.evaluate(
        tmp_path / "suite.json", tmp_path / "videos", tmp_path / "run", judge="toy"
    )
    means = {(row.model, row.metric): row.mean for row in cinegauge.leaderboard(run)}
    for model, (_, expected) in films.items():
        found = [means[model, metric] for metric in ("eea", "eoa", "tga", "btc")]
        assert found == pytest.approx(expected, abs=1e-3), model


@pytest.mark.models
def test_an_event_from_outside_the_toy_gets_no_score(tmp_path, in_process):
    encode(pictures(ASKED), None, tmp_path / "videos" / "a.mp4", (32, 32), Fraction(6))
    (tmp_path / "suite.json").write_text('{"id": "a", "events": [{"text": "A baker smiles."}]}')
    run = cinegauge.evaluate(
        tmp_path / "suite.json", tmp_path / "videos", tmp_path / "run", judge="toy"
    )
    assert {v.status for v in run.films[0].verdicts if v.metric == "eea"} == {"failed"}
