"""Opening a training, whichever trainer made it."""

from pathlib import Path

from cinegauge.evaluation.options import PathText
from cinegauge.training.record import Training, read_training


def open_training(folder: PathText) -> Training:
    """What a training folder was made from, how far it has come, and its results."""
    return read_training(Path(folder))
