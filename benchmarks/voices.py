"""The speech figures of `sound.py`: dialogue, clarity and voice. They need `espeak-ng`."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from pathlib import Path

import numpy as np
from figures import Figure, auc, separation, share, with_interval
from foley import RATE, at_level, filmed, knock, laid, room, say, sound_of, tune
from listening import Listening, grade
from pypinyin import Style, lazy_pinyin

from cinegauge.models import hub
from cinegauge.models.transcriber import transcribe
from cinegauge.operators.sound import OPERATOR, lines_spoken
from cinegauge.operators.sound.speech import text_of
from cinegauge.operators.sound.track import samples_of
from cinegauge.protocols.filmbench.delivery import deliveries

PIPERS = ("ljspeech", "john", "cori")
# None of these was heard while the bands were set.
ENGLISH = (
    "The last train leaves in twenty-five minutes.",
    "You were never meant to find that key.",
    "I've counted them, and there are 14 missing.",
    "Tell the captain we're turning back.",
    "Why is the kitchen window open?",
    "My brother sold the farm in 1987.",
    "Don't move until I give the signal.",
    "She owes me forty dollars and an apology.",
    "Someone has been sleeping in the attic.",
    "Take the second door on your left.",
    "It wasn't the storm that sank the boat.",
    "Bring the lantern and follow me closely.",
)
CHINESE = (
    "火车还有二十五分钟就开了。",
    "你從來沒有說過這件事。",
    "她已经等了你三年。",
    "外面下雨了，快点回家。",
    "我们只剩下12个小时。",
    "這封信是誰寫給你的？",
    "别害怕，我马上就来。",
    "今天晚上不要开门。",
)
_CONFIDENCES = (("a confidence below 0.9", 0, 0.9), ("0.9 or more", 0.9, 2))
_AVGEN = {"tea": "A tasty cup of green tea... Delicious", "trailer": "Eighty-seven seconds, move."}
_SHOT_S, _ROOM_DB, _SPEECH_DB = 4.0, -45, -20


def figures(data: Path, scratch: Path) -> Iterator[Figure]:
    english = [say(line, PIPERS[i % len(PIPERS)]) for i, line in enumerate(ENGLISH)]
    chinese = [say(_pinyin(line), "cmn-latn-pinyin", 0.9) for line in CHINESE]
    real = sorted(data.glob("avgen/videos/*/*"))
    sets = {
        "English": _staged("en", ENGLISH, english, scratch),
        "Chinese": _staged("zh", CHINESE, chinese, scratch),
        "generated clips": [_real(path, scratch) for path in real],
    }
    for name, takes in sets.items():
        yield from _lines(name, takes, CHINESE if name == "Chinese" else ENGLISH)
    yield from _sureness([film for takes in sets.values() for take in takes for film in take])
    yield from _voices(sets["English"][0][0])
    yield from _activity([film for takes in sets.values() for film in takes], scratch)


def _pinyin(line: str) -> str:
    """eSpeak NG reads characters with their tone numbers in English, and pinyin rightly."""
    syllables = lazy_pinyin(line.replace("12", "十二"), Style.TONE3, neutral_tone_with_five=True)
    return " ".join(syllables)


def _din(wave: np.ndarray, level_db: float) -> np.ndarray:
    """Noise with the sound's own spectrum, which masks every band of it alike."""
    phases = np.exp(2j * np.pi * np.random.default_rng(0).random(len(wave) // 2 + 1))
    return at_level(np.fft.irfft(np.fft.rfft(wave) * phases, len(wave)), level_db)


def _staged(name: str, lines: Sequence[str], waves: list[np.ndarray], scratch: Path) -> list:
    """A line a shot, in a quiet room and under a din as loud as the speech."""
    cues = [(_SHOT_S * i + 0.4, wave) for i, wave in enumerate(waves)]
    wave = laid(room(100, _SHOT_S * len(lines), _ROOM_DB), *cues)
    mixes = {"clear": wave, "masked": (wave + _din(wave, _SPEECH_DB)) / 2}
    paths = [filmed(scratch.with_stem(f"{name}-{kind}"), mix) for kind, mix in mixes.items()]
    return [tuple(Listening(path, [[line] for line in lines]) for path in paths)]


def _real(path: Path, scratch: Path) -> tuple[Listening, Listening]:
    lines, wave = [[_AVGEN[path.stem]]], sound_of(path)
    clear = Listening(path, lines)
    words = [word for line in lines_spoken(clear.viewing) for word in line.words]
    speech = np.concatenate([wave[round(w.start_s * RATE) : round(w.end_s * RATE)] for w in words])
    din = _din(np.resize(speech, len(wave)), 20 * np.log10(speech.std()))
    masked = scratch.with_stem(f"{path.parent.name}-{path.stem}")
    return clear, Listening(filmed(masked, (wave + din) / np.abs(wave + din).max() / 2), lines)


def _lines(name: str, takes: list, others: Sequence[str]) -> Iterator[Figure]:
    said, verbatim, clarity = [], [], []
    for clear, masked in takes:
        shots = range(len(clear.script.shots))
        wrong = Listening(clear.viewing.reel.paths[0], [[others[i - 3]] for i in shots])
        for i in shots:
            said.append((clear.raw("dialogue", i), wrong.raw("dialogue", i)))
            clarity.append((clear.raw("clarity", i), masked.raw("clarity", i)))
            line = deliveries(clear, i)[0]
            verbatim.append(_letters(line.line) == _letters(text_of(line.words)))
    n, top = len(said), share([grade("dialogue", raw) == 5 for raw, _ in said])
    beside = f"the same letters: {share(verbatim)}"
    yield Figure(f"`dialogue`, {name}: the line gets grade 5", n, top, beside)
    for what, pairs in (
        (f"`dialogue`, {name}, against another line", said),
        (f"`dialogue_clarity`, {name}, under a din", clarity),
    ):
        yield Figure(what, n, separation([[pair] for pair in pairs]), "chance: AUC 0.50")


def _sureness(films: list[Listening]) -> Iterator[Figure]:
    said = [deliveries(film, i)[0] for film in films for i in range(len(film.script.shots))]
    heard = [(np.mean([w.confidence for w in d.words]), d.share > 0.95) for d in said if d.words]
    blind = f"at any confidence: {np.mean([right for _, right in heard]):.2f}"
    for name, low, high in _CONFIDENCES:
        lot = [right for confidence, right in heard if low <= confidence < high]
        yield Figure(f"A line's transcript is right, at {name}", len(lot), share(lot), blind)


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.lower())


def _voices(film: Listening) -> Iterator[Figure]:
    """Every two lines of the English film, as if one character were scripted to say both."""
    path, cases = film.viewing.reel.paths[0], []
    for i, j in combinations(range(len(ENGLISH)), 2):
        lines = [[line] * (k in (i, j)) for k, line in enumerate(ENGLISH)]
        cases.append((i, (j - i) % len(PIPERS) == 0, Listening(path, lines).raw("voice", i, j)))
    cases = [case for case in cases if case[2] is not None]

    def area(lot: list) -> float:
        return auc(*([raw for _, same, raw in lot if same == kind] for kind in (True, False)))

    groups = [[case for case in cases if case[0] == i] for i in range(len(ENGLISH) - 1)]
    ours = f"AUC {with_interval(area, groups)}"
    yield Figure("`voice_consistency`, pairs of lines", len(cases), ours, "chance: AUC 0.50")
    for what, kind, grades in (("one voice: 4 or 5", True, (4, 5)), ("two: 1 or 2", False, (1, 2))):
        right = [grade("voice", raw) in grades for _, same, raw in cases if same == kind]
        yield Figure(f"`voice_consistency`, {what}", len(right), share(right))


def _activity(takes: list, scratch: Path) -> Iterator[Figure]:
    """The operator's first label on shots with and without speech, and Whisper with no gate."""
    rng = np.random.default_rng(100)
    wordless = [tune(seed, 6) for seed in range(100, 110)]
    wordless += [
        laid(room(seed, 6, -40), *[(s, knock(rng)) for s in rng.uniform(0, 6, 5)])
        for seed in range(100, 110)
    ]
    found, invented = [], []
    for number, wave in enumerate(wordless):
        film = Listening(filmed(scratch, wave))
        found.append((OPERATOR.measure(film.stretch(0)), "ambience"))
        if number % 7 == 0:
            heard = transcribe(hub.checkpoint(hub.WHISPER), samples_of(film.viewing, (0, 6)))
            invented.append(any(_letters(piece.text) for piece in heard.pieces))
    ours = share([finding.labels[0] == "speech" for finding, _ in found])
    beside = f"Whisper alone: {sum(invented)} of {len(invented)}"
    yield Figure("Words heard in music or knocks", len(found), ours, beside)
    for film in (film for take in takes for film in take):
        shots = map(film.stretch, range(len(film.script.shots)))
        found += [(OPERATOR.measure(shot), "speech") for shot in shots]
    for name, low, high in _CONFIDENCES:
        lot = [(f.labels[0], truth) for f, truth in found if low <= f.confidence < high]
        speech = np.mean([truth == "speech" for _, truth in lot])
        ours, blind = share([a == b for a, b in lot]), f"majority: {max(speech, 1 - speech):.2f}"
        yield Figure(f"Speech or ambience, at {name}", len(lot), ours, blind)
