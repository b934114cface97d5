"""A vector for how a voice sounds, from Resemblyzer's speaker encoder (GE2E)."""

from functools import cache

import numpy as np
import torch
from numpy.typing import NDArray
from transformers.audio_utils import mel_filter_bank

from cinegauge.models.hub import Checkpoint

# What the network was trained on: 1.6 s of 40 mel bands of power, 10 ms apart, at -30 dBFS.
_RATE_HZ, _WINDOW, _HOP, _BANDS, _SPAN = 16_000, 400, 160, 40, 160
_RMS = 10 ** (-30 / 20)
_WIDTH = 256


@cache
def _network(source: Checkpoint) -> torch.nn.ModuleDict:
    network = torch.nn.ModuleDict(
        {
            "lstm": torch.nn.LSTM(_BANDS, _WIDTH, 3, batch_first=True),
            "linear": torch.nn.Linear(_WIDTH, _WIDTH),
        }
    )
    saved = torch.load(source.folder / "pretrained.pt", "cpu", weights_only=True)["model_state"]
    network.load_state_dict({name: saved[name] for name in network.state_dict()})
    return network.eval()


@torch.inference_mode()
def voiceprint(source: Checkpoint, speech: NDArray[np.float32]) -> NDArray[np.float32]:
    """Of unit length, from mono speech at 16 kHz without its pauses."""
    mels, network = _mels(speech), _network(source)
    span = min(_SPAN, len(mels))
    starts = np.linspace(0, len(mels) - span, 1 + round((len(mels) - span) / (span / 4)))
    _, (hidden, _) = network["lstm"](torch.stack([mels[int(s) : int(s) + span] for s in starts]))
    each = torch.nn.functional.normalize(network["linear"](hidden[-1]).relu())
    return torch.nn.functional.normalize(each.mean(0), dim=0).numpy()


def _mels(speech: NDArray[np.float32]) -> torch.Tensor:
    wave = torch.from_numpy(speech)
    wave = wave * _RMS / wave.square().mean().sqrt().clamp(min=1e-9)
    window = torch.hann_window(_WINDOW)
    spectra = torch.stft(
        wave, _WINDOW, _HOP, window=window, pad_mode="constant", return_complex=True
    )
    bank = mel_filter_bank(_WINDOW // 2 + 1, _BANDS, 0, _RATE_HZ / 2, _RATE_HZ, "slaney", "slaney")
    return spectra.abs().square().T @ torch.from_numpy(bank).float()
