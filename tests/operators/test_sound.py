import numpy as np
import pytest
from foley import RATE, bouncing, clipped, filmed, holed, knock, laid, muffled, noisy, room, tune
from listening import Listening, grade

from cinegauge.models.speech_detector import STEP, framed
from cinegauge.operators.breakdown import Reel
from cinegauge.operators.sound import OPERATOR, track
from cinegauge.operators.sound.sync import sync
from cinegauge.operators.viewing import Viewing
from cinegauge.store.memo import Memo

MUSIC = tune(0, 4) + room(0, 4, -60)
HITS_S = np.array([0.9, 1.5, 2.6, 3.3, 4.5])


@pytest.fixture
def heard(tmp_path):
    def listen(wave, shots=1, name="film.mp4"):
        return Listening(filmed(tmp_path / name, wave), [[]] * shots)

    return listen


def finding(film):
    return OPERATOR.measure(film.stretch(0))


def tone(amplitude, duration_s=2):
    return amplitude * np.sin(2 * np.pi * 997 * np.arange(duration_s * RATE) / RATE)


def test_loudness_agrees_with_the_standards_own_tone(heard):
    # ITU-R BS.1770 gives -3.01 for a full-scale sine of 997 Hz in one channel.
    found = finding(heard(tone(0.1), name="film.mkv"))
    assert found.measured["loudness_lufs"] == pytest.approx(-23.0, abs=0.1)
    assert found.measured["clipped_share"] == 0


def test_a_silent_track_is_no_sound(heard):
    film = heard(np.zeros(RATE))
    assert not film.breakdown.has_sound
    assert finding(film).labels == ["silent"]


def test_a_silent_shot_of_a_film_with_sound_is_silent(heard):
    film = heard(holed(MUSIC, [2], 2), shots=2)
    assert [OPERATOR.measure(film.stretch(i)).labels[0] for i in (0, 1)] == ["ambience", "silent"]


def test_a_film_of_one_frame_is_heard(tmp_path):
    picture = np.zeros((18, 32, 3), np.uint8)
    film = Listening(filmed(tmp_path / "film.mp4", MUSIC[: RATE // 24], [picture], 24))
    assert finding(film).labels[0] == "ambience"
    assert film.raw("sync") is None


@pytest.mark.parametrize("name", ["film.mp4", "film.webm", "film.mkv"])
def test_clean_music_has_no_fault_and_no_words(heard, name):
    found = finding(heard(MUSIC, name=name))
    assert (found.labels, found.measured["lines"]) == (["ambience"], [])


@pytest.mark.parametrize(
    ("label", "faulty"),
    [
        ("clipped", clipped(MUSIC, 0.1)),
        ("noisy", noisy(MUSIC, 12)),
        ("dropout", holed(MUSIC, [1.1, 2.6], 0.2)),
        ("muffled", muffled(MUSIC, 1500)),
    ],
)
def test_a_fault_is_named_and_lowers_fidelity(heard, label, faulty):
    clean, film = heard(MUSIC, name="clean.mp4"), heard(faulty)
    assert finding(film).labels == ["ambience", label]
    assert grade("fidelity", film.raw("fidelity")) <= 3 < grade("fidelity", clean.raw("fidelity"))


def test_a_dropout_is_timed_and_a_fade_is_none(heard):
    assert finding(heard(holed(MUSIC, [1.5], 0.3))).measured["dropouts_s"] == pytest.approx(
        [1.5], abs=0.05
    )
    fade = np.interp(np.arange(len(MUSIC)) / RATE, [1, 1.6, 2, 2.6], [1, 0, 0, 1]) ** 2
    assert finding(heard(MUSIC * fade)).measured["dropouts_s"] == []


def test_leaving_the_sound_out_does_not_make_it_clean(heard):
    assert grade("fidelity", heard(holed(MUSIC, [0.3], 4)).raw("fidelity")) <= 2


@pytest.mark.parametrize(
    ("after", "grades"),
    [
        (room(1, 3, -35, take=1), {5}),
        (room(1, 3, -50, take=1), {1, 2}),
        (room(4, 3, -35), {1, 2, 3}),
        (np.zeros(3 * RATE), {1}),
    ],
    ids=["same room", "quieter", "another room", "silence"],
)
def test_ambience_across_a_cut(heard, after, grades):
    film = heard(np.concatenate([room(1, 3, -35), after]), shots=2)
    assert grade("ambience", film.raw("ambience", 0, 1)) in grades


def test_a_knock_on_the_cut_is_no_change_of_ambience(heard):
    film = heard(laid(room(1, 6, -45), (3.0, knock(np.random.default_rng(0)))), shots=2)
    assert grade("ambience", film.raw("ambience", 0, 1)) == 5


def test_two_silences_are_no_continuity(heard):
    film = heard(holed(MUSIC, [1], 3), shots=4)
    assert film.raw("ambience", 2, 3) == 0


def knocked(path, knocks_s, hits_s=HITS_S, frame_rate=24):
    rng, grey = np.random.default_rng(0), np.full((72, 128, 3), 90, np.uint8)
    wave = laid(room(0, 5.5, -50), *[(time_s, knock(rng)) for time_s in knocks_s])
    pictures = [grey] * round(5.5 * frame_rate)
    pictures = pictures if hits_s is None else bouncing(pictures, hits_s, frame_rate)
    return Listening(filmed(path / "film.mp4", wave, pictures, frame_rate))


@pytest.mark.parametrize(
    ("slip_s", "frame_rate", "expected"), [(0, 24, 5), (0, 60, 5), (0.5, 16, 2), (-0.2, 24, 3)]
)
def test_a_slip_is_measured_with_its_sign(tmp_path, slip_s, frame_rate, expected):
    film = knocked(tmp_path, HITS_S + slip_s, frame_rate=frame_rate)
    assert sync(film.viewing, (0, 5.5)).offset_s == pytest.approx(slip_s, abs=0.05)
    assert grade("sync", film.raw("sync")) == expected


@pytest.mark.parametrize(
    ("knocks_s", "hits_s"),
    [([], HITS_S), (HITS_S, None), ([0.4, 1.9, 2.2, 3.9, 5.0], HITS_S)],
    ids=["no onsets", "a still picture", "unrelated"],
)
def test_sync_is_undecided_with_nothing_to_synchronise(tmp_path, knocks_s, hits_s):
    assert knocked(tmp_path, knocks_s, hits_s).raw("sync") is None


def test_a_repeat_decodes_no_sound(tmp_path, monkeypatch):
    records, reel = {}, Reel.of([filmed(tmp_path / "film.mp4", MUSIC)])
    first = OPERATOR.measure(Viewing(Memo(records, lambda record: None), reel).shots[0])
    monkeypatch.setattr(track, "read_sound", None)
    assert OPERATOR.measure(Viewing(Memo(records, None), reel).shots[0]) == first


def test_steps_run_on_from_block_to_block():
    samples = np.arange(600 * STEP + 7, dtype=np.float32)
    steps = np.concatenate(list(framed(samples, 64, 32)))
    assert steps.shape == (601, 64 + STEP + 32)
    assert (steps[:, 64] == samples[::STEP]).all()
    assert (steps[1:, 0] == samples[STEP::STEP] - 64).all()
