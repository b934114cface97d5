"""A film's sound, decoded at most once, and the small readings that the cache keeps of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from tempfile import TemporaryFile

import numpy as np
from pydantic import BaseModel

from cinegauge.media.reader import SAMPLE_RATE_HZ, Channels, read_sound
from cinegauge.models import speech_detector
from cinegauge.operators.sound import meters
from cinegauge.operators.sound.dropouts import find_dropouts
from cinegauge.operators.sound.meters import STEP_S, Samples, Span, Values
from cinegauge.operators.viewing import Viewing

VERSION = 5
SILENT_DB = -60.0  # As for a whole track.
# Vorbis's timestamps stray by over 20 ms, and to follow them would make dropouts of our own.
_JITTER = SAMPLE_RATE_HZ // 25

Stretch = tuple[float, float, float, float, float]
"""A tenth of a second as stored: its middle, loudness, clipped share, bandwidth and air."""


class _Readings(BaseModel):
    stretches: list[Stretch]
    bands_db: list[list[float]]
    speech: list[float]
    dropouts: list[Span]


@dataclass(frozen=True)
class Track:
    stretches: Values
    """Of shape (stretches, 5): see `Stretch`."""
    bands_db: Values
    """Of shape (steps, bands). Steps are `STEP_S` long."""
    speech: Values
    """The probability of speech at each step."""
    dropouts: list[Span]

    @cached_property
    def level_db(self) -> Values:
        return meters.decibels(meters.powers(self.bands_db).sum(axis=1))

    @cached_property
    def programme_db(self) -> float:
        """The level of the film's louder passages, against which its quiet ones are heard."""
        audible = self.level_db[self.level_db > SILENT_DB]
        return float(np.percentile(audible, 90)) if audible.size else SILENT_DB

    def steps(self, span: Span) -> slice:
        """At least one."""
        first = min(max(round(span[0] / STEP_S), 0), len(self.speech) - 1)
        return slice(first, max(round(span[1] / STEP_S), first + 1))

    def stored(self, span: Span) -> Values:
        """Four rows: the loudness, clipped share, bandwidth and air of each stretch."""
        times_s = self.stretches[:, 0]
        return np.asarray(self.stretches[(span[0] <= times_s) & (times_s < span[1]), 1:].T)

    def is_silent(self, span: Span) -> bool:
        # The ends are left out, since the sound of a neighbouring shot reaches into them.
        margin_s = min(0.1, (span[1] - span[0]) / 4)
        inner = self.steps((span[0] + margin_s, span[1] - margin_s))
        return bool(self.level_db[inner].max() <= SILENT_DB)


def track_of(viewing: Viewing) -> Track:
    """Of a film that has sound."""
    return viewing.once(_track)


def samples_of(viewing: Viewing, span: Span) -> Samples:
    """Mono at 16 kHz. It may decode, so call it only inside `Memo.recall`."""
    first, last = (max(round(time_s * SAMPLE_RATE_HZ), 0) for time_s in span)
    return viewing.once(_decoded)[0][first:last]


def _track(viewing: Viewing) -> Track:
    key = ("sound", VERSION, speech_detector.weights().identity, viewing.reel.digest)
    read = viewing.memo.recall(key, _Readings, lambda: _readings(*viewing.once(_decoded)))
    stretches = np.array(read.stretches).reshape(-1, 5)
    return Track(stretches, np.array(read.bands_db), np.array(read.speech), read.dropouts)


def _readings(samples: Samples, stretches: list[Stretch]) -> _Readings:
    speech = speech_detector.speech_probabilities(samples).astype(float)
    return _Readings(
        stretches=stretches,
        bands_db=meters.band_levels(samples).round(1).tolist(),
        speech=speech.round(2).tolist(),
        dropouts=find_dropouts(samples, speech),
    )


def _decoded(viewing: Viewing) -> tuple[Samples, list[Stretch]]:
    length = max(round(viewing.breakdown.duration_s * SAMPLE_RATE_HZ), 1)
    with TemporaryFile() as file:  # An hour is 230 MB. The map outlives the file's name.
        samples: Samples = np.asarray(np.memmap(file, np.float32, "w+", shape=length))
    cursor = 0

    def stored() -> Iterator[Channels]:
        """Fills in the mix on the way, so that no more than a second is held as stored."""
        nonlocal cursor
        for sound in read_sound(viewing.reel.paths):
            if isinstance(sound, Channels):
                yield sound
                continue
            stated = round(sound.time_s * SAMPLE_RATE_HZ)
            cursor = cursor if abs(stated - cursor) < _JITTER else stated
            room = samples[cursor : cursor + len(sound.samples)]
            room[:] = np.nan_to_num(sound.samples[: len(room)])
            cursor += len(room)

    seconds = groupby(stored(), lambda sound: (int(sound.time_s), len(sound.samples)))
    return samples, [stretch for _, second in seconds for stretch in _stretches(list(second))]


def _stretches(second: list[Channels]) -> Iterator[Stretch]:
    waves = [np.nan_to_num(sound.samples) for sound in second]
    clipped = meters.clipped_share(np.concatenate(waves, axis=1))
    for sound, channels in zip(second, waves, strict=True):
        yield (
            round(sound.time_s + channels.shape[1] / sound.rate_hz / 2, 3),
            round(meters.loudness_lufs(channels, sound.rate_hz), 1),
            round(clipped, 3),
            round(meters.bandwidth_hz(channels, sound.rate_hz)),
            round(meters.air_db(channels, sound.rate_hz), 1),
        )
