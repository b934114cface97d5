"""Where a sound holds speech, from Silero's voice activity detector."""

import os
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


def speech_probabilities(samples: NDArray[np.float32]) -> NDArray[np.float32]:
    """One for each `STEP` of mono sound at 16 kHz."""
    padded = np.pad(samples, (_LEAD_IN, -len(samples) % STEP))
    steps = sliding_window_view(padded, _LEAD_IN + STEP)[::STEP]
    hidden = cell = np.zeros((1, 1, 128), np.float32)
    found = []
    for first in range(0, len(steps), _STEPS_AT_ONCE):
        block = np.ascontiguousarray(steps[first : first + _STEPS_AT_ONCE])
        inputs = {"input": block, "h": hidden, "c": cell}
        probabilities, hidden, cell = _session().run(["speech_probs", "hn", "cn"], inputs)
        found.append(probabilities.ravel())
    return np.concatenate(found)
