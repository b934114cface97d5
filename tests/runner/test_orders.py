"""What a job finds on a node whose files are not the driver's."""

from pathlib import Path

import pytest
from huggingface_hub import constants
from jobs import job

from cinegauge.errors import InputError
from cinegauge.models import hub
from cinegauge.runner.cluster.orders import Order


def test_a_node_loads_the_drivers_revision_from_its_own_cache(tmp_path, monkeypatch):
    old, new, shelf = "a" * 40, "b" * 40, tmp_path / "models--maker--net"
    for revision in (old, new):
        (shelf / "snapshots" / revision).mkdir(parents=True)
        (shelf / "snapshots" / revision / "model.safetensors").touch()
    (shelf / "refs").mkdir()
    (shelf / "refs/main").write_text(new)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    drivers = hub.Checkpoint("maker/net", old, tmp_path / "elsewhere" / old)
    monkeypatch.setattr(hub, "_in_use", {"maker/net": drivers})
    order = Order.of(job(), {})

    monkeypatch.setattr(hub, "_in_use", {})
    assert hub.checkpoint("maker/net").revision == new
    order.settle_in()
    assert hub.checkpoint("maker/net").folder == shelf / "snapshots" / old


def test_another_video_at_the_same_path_is_refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.mp4").write_bytes(b"a film")
    order = Order.of(job(holding={"deep": [Path("a.mp4")]}), {})
    order.settle_in()
    Path("a.mp4").write_bytes(b"another film")
    with pytest.raises(InputError, match=f"does not have {tmp_path / 'a.mp4'}"):
        order.settle_in()
