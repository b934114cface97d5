"""Where a sound holds speech, from Silero's voice activity detector."""

import math
import os
from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from cinegauge.models import hub

STEP = 512
"""Samples at 16 kHz for each probability."""
_LEAD_IN = 64
_STEPS_AT_ONCE = 512
_FAINTEST_PEAK = 0.01


def weights() -> hub.Checkpoint:
    return hub.packaged("silero-vad", "silero_vad/data")


@cache
def _session() -> Any:
    # The variable is read on import. Older releases know only the call.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    file = weights().folder / "silero_vad_16k_sequence.onnx"
    return onnxruntime.InferenceSession(str(file), options, ["CPUExecutionProvider"])


def framed(samples: NDArray[np.float32], before: int, after: int) -> Iterator[NDArray[np.float32]]:
    """Each step's samples with some on either side, a few hundred steps at a time."""
    for first in range(0, len(samples), _STEPS_AT_ONCE * STEP):
        steps = min(_STEPS_AT_ONCE, math.ceil((len(samples) - first) / STEP))
        start, end = first - before, first + steps * STEP + after
        beyond = max(-start, 0), max(end - len(samples), 0)
        block = np.pad(samples[max(start, 0) : end], beyond, "reflect")
        yield sliding_window_view(block, before + STEP + after)[::STEP]


def speech_probabilities(samples: NDArray[np.float32]) -> NDArray[np.float32]:
    """One for each `STEP` of mono sound at 16 kHz."""
    # The detector is less sure of quiet speech, and a film's level is no measure of its words.
    peak = max(float(samples.max()), -float(samples.min()), _FAINTEST_PEAK)
    hidden = cell = np.zeros((1, 1, 128), np.float32)
    found = []
    for steps in framed(samples, _LEAD_IN, 0):
        inputs = {"input": steps / peak, "h": hidden, "c": cell}
        probabilities, hidden, cell = _session().run(["speech_probs", "hn", "cn"], inputs)
        found.append(probabilities.ravel())
    return np.concatenate(found)
