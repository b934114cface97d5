"""Sound with known truth: synthetic voices, backgrounds, knocks, and faults to plant in them."""

import json
import os
import subprocess
import unicodedata
from fractions import Fraction
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from huggingface_hub import hf_hub_download
from scipy.signal import butter, resample_poly, sosfilt

from cinegauge.media.reader import Channels, read_sound
from cinegauge.synthetic.encoding import SAMPLE_RATE as RATE
from cinegauge.synthetic.encoding import encode

_PIPER = {
    "ljspeech": "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
    "john": "en/en_US/john/medium/en_US-john-medium.onnx",
    "cori": "en/en_GB/cori/high/en_GB-cori-high.onnx",
}


@cache
def say(text: str, voice: str, pace: float = 1.0) -> np.ndarray:
    """In one of Piper's voices, or else one of eSpeak NG's. Either way it needs `espeak-ng`."""
    if voice in _PIPER:
        accent = _piper_voice(voice)[1]["espeak"]["voice"]
        clauses = _run_espeak("-q", "--ipa", "-v", accent, text).decode()
        return pronounce(", ".join(clauses.strip().splitlines()), voice, pace)
    wav = _run_espeak("-v", voice, "-s", str(round(160 * pace)), "--stdout", text)
    return _trimmed(np.frombuffer(wav[44:], np.int16), int.from_bytes(wav[24:28], "little"))


def _trimmed(wave: np.ndarray, rate: int) -> np.ndarray:
    wave = resample_poly(wave.astype(float), RATE, rate)
    loud = np.flatnonzero(np.abs(wave) > 0.01 * np.abs(wave).max())
    return at_level(wave[loud[0] : loud[-1]], -20)


def _run_espeak(*arguments: str) -> bytes:
    return subprocess.run(["espeak-ng", *arguments], capture_output=True, check=True).stdout


@cache
def _piper_voice(voice: str):
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.set_seed(0)
    files = [hf_hub_download("rhasspy/piper-voices", _PIPER[voice] + end) for end in ("", ".json")]
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(files[0], options), json.loads(Path(files[1]).read_bytes())


def pronounce(phonemes: str, voice: str, pace: float = 1.0, variety: float = 1.0) -> np.ndarray:
    """IPA in one of Piper's voices, at -20 dB of full scale. It needs no other program."""
    session, settings = _piper_voice(voice)
    sounds = unicodedata.normalize("NFD", phonemes + ".")
    known = settings["phoneme_id_map"]
    ids = [known[mark][0] for mark in "_".join(["^", *filter(known.get, sounds), "$"])]
    inputs = {
        "input": np.array([ids]),
        "input_lengths": np.array([len(ids)]),
        "scales": np.array([0.667 * variety, 1 / pace, 0.8 * variety], np.float32),
    }
    return _trimmed(session.run(None, inputs)[0].ravel(), settings["audio"]["sample_rate"])


def at_level(wave: np.ndarray, level_db: float) -> np.ndarray:
    return wave * 10 ** (level_db / 20) / wave.std()


def room(seed: int, duration_s: float, level_db: float, take: int = 0) -> np.ndarray:
    """A background whose colour the seed decides, drifting a decibel or two in level."""
    count, rng = round(duration_s * RATE), np.random.default_rng([seed, take])
    colour = np.random.default_rng(seed)
    shape_db = colour.normal(0, 7, 10) - colour.uniform(3, 7) * np.arange(10)
    octaves = np.log2(np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1) / 40)
    gains = 10 ** (np.interp(octaves, np.arange(10), shape_db) / 20)
    wave = np.fft.irfft(np.fft.rfft(rng.normal(size=count)) * gains, count)
    drift_db = rng.normal(0, 1.5, round(duration_s) + 2)
    drift = np.interp(np.linspace(0, len(drift_db) - 1, count), range(len(drift_db)), drift_db)
    return at_level(wave * 10 ** (drift / 20), level_db)


def laid(bed: np.ndarray, *cues: tuple[float, np.ndarray]) -> np.ndarray:
    """The bed with each sound added from its time."""
    mix = bed.copy()
    for time_s, wave in cues:
        if time_s >= 0:
            place = mix[round(time_s * RATE) :][: len(wave)]
            place += wave[: len(place)]
    return mix


def knock(rng: np.random.Generator) -> np.ndarray:
    decay = np.exp(-np.arange(RATE // 4) / (RATE * rng.uniform(0.01, 0.05)))
    return rng.normal(0, rng.uniform(0.05, 0.2), len(decay)) * decay


def tune(seed: int, duration_s: float) -> np.ndarray:
    """Notes with overtones and vibrato, in the range of a voice."""
    rng, time_s = np.random.default_rng(seed), np.arange(RATE) / RATE
    notes = []
    for start_s in np.arange(0, duration_s, rng.uniform(0.25, 0.5)):
        hertz = 196 * 2 ** (rng.choice([0, 2, 4, 7, 9, 12]) / 12)
        phase = 2 * np.pi * hertz * time_s + 0.6 * np.sin(2 * np.pi * 5.5 * time_s)
        wave = sum(np.sin(k * phase) / k**1.5 for k in range(1, 40))
        notes.append((start_s, wave * np.minimum(time_s / 0.02, 1) * np.exp(-5 * time_s)))
    return at_level(laid(np.zeros(round(duration_s * RATE)), *notes), -22)


def bouncing(backdrop: list[np.ndarray], hits_s, frame_rate: int) -> list[np.ndarray]:
    """A ball that strikes the ground at those times, over the pictures given."""
    height, width, _ = backdrop[0].shape
    edges_s = np.array([-1, *hits_s, len(backdrop) / frame_rate + 1])
    pictures = []
    for number, picture in enumerate(backdrop):
        flight = np.interp(number / frame_rate, edges_s, range(len(edges_s))) % 1
        centre = width // 2, round(height * (0.8 - 2.4 * flight * (1 - flight)))
        pictures.append(cv2.circle(picture.copy(), centre, height // 8, (240, 230, 60), -1))
    return pictures


def clipped(wave: np.ndarray, share: float) -> np.ndarray:
    """Then turned down, so that no sample is near full scale."""
    ceiling = np.quantile(np.abs(wave), 1 - share)
    return wave.clip(-ceiling, ceiling) * 0.4 / ceiling


def noisy(wave: np.ndarray, snr_db: float) -> np.ndarray:
    noise = np.random.default_rng(0).normal(0, wave.std() * 10 ** (-snr_db / 20), len(wave))
    return (wave + noise) * min(1, 0.9 / np.abs(wave + noise).max())


def holed(wave: np.ndarray, starts_s, length_s: float) -> np.ndarray:
    wave = wave.copy()
    for start_s in starts_s:
        wave[round(start_s * RATE) : round((start_s + length_s) * RATE)] = 0
    return wave


def muffled(wave: np.ndarray, hertz: float) -> np.ndarray:
    return sosfilt(butter(10, hertz, fs=RATE, output="sos"), wave)


def sound_of(path: Path) -> np.ndarray:
    stored = [item for item in read_sound([path]) if isinstance(item, Channels)]
    if not stored:
        return np.zeros(0)
    wave = np.concatenate([item.samples.mean(axis=0) for item in stored])
    return resample_poly(wave, RATE, stored[0].rate_hz)


def filmed(path: Path, wave: np.ndarray, pictures=None, frame_rate: int = 2) -> Path:
    """As AAC in an MP4, under a grey picture unless others are given."""
    if pictures is None:
        pictures = [np.full((18, 32, 3), 128, np.uint8)] * round(len(wave) / RATE * frame_rate)
    size = pictures[0].shape[1], pictures[0].shape[0]
    encode(pictures, wave.astype(np.float32), path, size, Fraction(frame_rate))
    return path
