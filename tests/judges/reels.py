"""Tiny films that tell the time: they brighten by 100 levels a second."""

import io
from fractions import Fraction

import numpy as np
from PIL import Image

from cinegauge.judges import Question
from cinegauge.synthetic.encoding import encode

ANCHORS = ("absent", "barely there", "half there", "nearly right", "exactly as asked")
QUESTIONS = (Question("Is the light as asked?", ANCHORS), Question("Does the sun rise?"))


def grey_film(path, seconds, sound=None, size=(64, 36), rate=10):
    levels = [round(100 * index / rate) for index in range(round(seconds * rate))]
    pictures = (np.full((size[1], size[0], 3), level, np.uint8) for level in levels)
    encode(pictures, sound, path, size, Fraction(rate))
    return path


def jpeg():
    buffer = io.BytesIO()
    Image.new("RGB", (16, 16), "red").save(buffer, "JPEG")
    return buffer.getvalue()
