"""A film's vital signs over time: is there a picture, does it change, is it sharp and well lit.

It also keeps a strip of small stills, so that a video can be shown without decoding it again.
"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from pydantic import BaseModel

from cinegauge.media.frame import Frame
from cinegauge.operators.bars import without_bars
from cinegauge.operators.exposure import measure_tones, name_exposure
from cinegauge.operators.photometry import edge_loss
from cinegauge.operators.picture import MAX_SIDE, Picture
from cinegauge.operators.watching import Metronome, Watch

STILL_SIDE = 160
_PULSE_HZ, _LOOK_HZ = 4, 1
_CELLS = (96, 54)
_PEAK_CELLS = 5
_MOST_STILLS = 24


class Pulse(BaseModel):
    """In levels of 255, each for the few cells that have most."""

    time_s: float
    brightness: float
    change: float
    """Until the next pulse."""


class Look(BaseModel):
    time_s: float
    brightness: float
    sharpness: float
    exposure: str
    """The lighting operator's first label."""


class Still(BaseModel):
    time_s: float
    picture: Picture


class Vitals(BaseModel):
    pulses: list[Pulse] = []
    looks: list[Look] = []
    strip: list[Still] = []


class _Monitor:
    def __init__(self) -> None:
        self._vitals = Vitals()
        self._cells: NDArray[np.float32] | None = None
        self._pulsing, self._looking = Metronome(_PULSE_HZ), Metronome(_LOOK_HZ)
        self._stride = 1

    def see(self, frame: Frame) -> None:
        if self._pulsing.picks(frame):
            self._pulse(frame)
        if self._looking.picks(frame):
            self._look(frame)

    def result(self) -> Vitals:
        return self._vitals

    def _pulse(self, frame: Frame) -> None:
        cells, pulses = frame.thumbnail(*_CELLS).astype(np.float32), self._vitals.pulses
        if self._cells is not None:
            pulses[-1].change = _peak(np.abs(cells - self._cells).mean(axis=2))
        self._cells = cells
        pulses.append(Pulse(time_s=round(frame.time_s, 3), brightness=_peak(cells), change=0.0))

    def _look(self, frame: Frame) -> None:
        rgb, vitals, time_s = without_bars(frame.rgb(MAX_SIDE)), self._vitals, frame.time_s
        if len(vitals.looks) % self._stride == 0:
            vitals.strip.append(Still(time_s=time_s, picture=small(Image.fromarray(rgb))))
        if len(vitals.strip) > _MOST_STILLS:
            vitals.strip, self._stride = vitals.strip[::2], 2 * self._stride
        look = Look(
            time_s=round(time_s, 3),
            brightness=vitals.pulses[-1].brightness,
            sharpness=round(edge_loss(rgb), 3),
            exposure=name_exposure([measure_tones(rgb)]).labels[0],
        )
        vitals.looks.append(look)


def small(image: Image.Image) -> Picture:
    return Picture.of(image, STILL_SIDE)


def _peak(cells: NDArray[np.float32]) -> float:
    return round(float(np.partition(cells, -_PEAK_CELLS, axis=None)[-_PEAK_CELLS:].mean()), 1)


VITALS = Watch("vitals", 1, Vitals, _Monitor)
