import pytest
import torch
from torch import nn

from cinegauge.models.onednn import lay_out, speed_up


@pytest.mark.parametrize("change", [speed_up, lay_out])
def test_the_faster_layers_give_the_same_numbers(monkeypatch, change):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"cpu_name": "AMD"}, raising=False)
    network = nn.Sequential(nn.Linear(64, 96), nn.GELU(), nn.Linear(96, 8, bias=False))
    inputs = torch.randn(3, 64, 40).transpose(1, 2)
    with torch.inference_mode():
        before = network(inputs)
        change(network)
        torch.testing.assert_close(network(inputs), before, atol=1e-5, rtol=1e-4)
