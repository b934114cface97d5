"""The speech measures, through the real networks, on one film of synthetic voices."""

import numpy as np
import pytest
from films import LAWN, PAD, PAD_CLOSE, film
from foley import filmed, laid, pronounce, room, tune
from listening import Listening, grade

from cinegauge.media.reader import read_frames
from cinegauge.operators.breakdown import Reel
from cinegauge.operators.sound import OPERATOR, voice
from cinegauge.protocols.filmbench.grading import SoundCheck, grade_film
from cinegauge.protocols.filmbench.measures import MEASURES
from cinegauge.protocols.filmbench.rules import Ask
from cinegauge.protocols.filmbench.taxonomy import read_taxonomy
from cinegauge.protocols.screening import Screening
from cinegauge.script import Script, Shot
from cinegauge.store.memo import Memo

pytestmark = pytest.mark.models

LEAVE, MONEY, TABLE = (
    "We leave before the sun comes up.",
    "Nobody told me about the money.",
    "Put it down and step away from the table.",
)
# In IPA, so that no program has to work out the pronunciation.
SAID = [
    ("wiː lˈiːv bᵻfˌoːɹ ðə sˈʌn kˈʌmz ˈʌp", "john"),
    ("nˈoʊbɑːdi tˈoʊld mˌiː ɐbˌaʊt ðə mˈʌni", "ljspeech"),
    ("pˌʊt ɪt dˈaʊn ænd stˈɛp ɐwˈeɪ fɹʌmðə tˈeɪbəl", "john"),
]


@pytest.fixture(scope="module")
def spoken(tmp_path_factory):
    """Shots of 4 s: a man, a woman, the man again, and then only music."""
    cues = [(4 * index + 0.8, pronounce(*line, variety=0)) for index, line in enumerate(SAID)]
    wave = laid(room(0, 16, -55), *cues, (12, tune(0, 4)))
    path = filmed(tmp_path_factory.mktemp("spoken") / "film.mp4", wave)
    return lambda *lines: Listening(path, [*lines, *[[]] * (4 - len(lines))])


def test_the_transcript_has_its_times(spoken):
    found = [OPERATOR.measure(spoken().stretch(index)) for index in range(4)]
    assert [finding.labels for finding in found] == [["speech"]] * 3 + [["ambience"]]
    (line,) = found[1].measured["lines"]
    assert (line["text"], line["language"]) == (MONEY, "en")
    assert line["start_s"] == pytest.approx(4.8, abs=0.2)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([LEAVE], 5),
        ([LEAVE, "Mmm."], 5),
        (["We leave before the moon comes up."], 4),
        ([LEAVE, "Hurry."], 3),
        ([MONEY], 2),
        (["我们天亮之前出发。"], 2),
    ],
)
def test_dialogue_follows_the_anchors(spoken, lines, expected):
    assert grade("dialogue", spoken(lines).raw("dialogue", 0)) == expected


def test_a_missing_line_scores_lowest_on_all_three(spoken):
    heard = spoken([], [], [TABLE], ["Thank you."])
    assert heard.raw("dialogue", 3) == heard.raw("clarity", 3) == heard.raw("voice", 2, 3) == 0


def test_a_line_said_once_answers_one_shot(spoken):
    heard = spoken([], [], [TABLE], [TABLE])
    assert [heard.raw("dialogue", index) for index in (2, 3)] == [1, 0]


def test_words_left_out_are_not_clear(spoken):
    whole, half = (spoken([line]).raw("clarity", 0) for line in (LEAVE, f"{LEAVE} {TABLE}"))
    assert grade("clarity", whole) == 5
    assert grade("clarity", half) <= 2


def test_a_voice_is_compared_with_its_last_line(spoken):
    assert grade("voice", spoken([LEAVE], [], [TABLE]).raw("voice", 1, 2)) >= 4
    assert grade("voice", spoken([LEAVE], [MONEY]).raw("voice", 0, 1)) <= 2


def test_what_cannot_be_heard_is_a_blind_spot(spoken, monkeypatch):
    def blind(measure, ask):
        return MEASURES[measure].blind_spot(spoken([LEAVE], [MONEY]), "", ask)

    pair = Ask((0, 1), ("Ann",))
    assert blind("voice", pair) is blind("dialogue", Ask((0,), (LEAVE, "Mmm."))) is None
    assert "no words" in blind("dialogue", Ask((0,), ("Mmm.",)))
    assert "does not give Ann a line" in blind("voice", Ask((1, 2), ("Ann",)))
    monkeypatch.setattr(voice, "encoder", lambda: None)
    assert "pip install resemblyzer==" in blind("voice", pair).lower()


def test_a_scripted_change_of_scene_costs_no_ambience(tmp_path):
    pictures = film(tmp_path / "mute.mp4", PAD, PAD_CLOSE, LAWN)
    frames = [frame.thumbnail(384, 216) for frame in read_frames([pictures])]
    wave = np.concatenate([room(1, 2, -30), room(4, 1, -50)])
    reel, memo = Reel.of([filmed(tmp_path / "a.mp4", wave, frames, 12)]), Memo({}, lambda _: None)
    texts = ["A woman at a launch pad.", "Close-up of the woman.", "The woman on a green lawn."]

    def graded(*scenes):
        shots = [Shot(text=text, scene=scene) for text, scene in zip(texts, scenes, strict=True)]
        screening = Screening(memo, reel, Script(id="s", shots=shots))
        metrics = read_taxonomy().select(["ambience_continuity"])
        verdicts = grade_film(screening, metrics, SoundCheck("skip", True, True))
        return {verdict.part: verdict.value for verdict in verdicts}

    assert graded("pad", "pad", "lawn") == {2: 100}
    assert graded("pad", "pad", "pad")[3] <= 25
