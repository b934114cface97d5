import os
import subprocess
import sys

import torch
from safetensors.torch import load_file
from wans import SMALL, save_takes, save_wan

import cinegauge

# PyTorch's usual meeting place listens on every interface, so these processes meet in a file.
ENTRY = """
import os, torch.distributed
from cinegauge.cli import app
meeting = "file://" + os.path.abspath("group")
torch.distributed.init_process_group("gloo", meeting, world_size=2, rank=int(os.environ["RANK"]))
app()
"""


def launch(folder, *arguments):
    (folder / "entry.py").write_text(ENTRY)
    environment = os.environ | {
        "ACCELERATE_USE_CPU": "true",
        "CINEGAUGE_CACHE": str(folder / "cache"),
        "GLOO_SOCKET_IFNAME": "lo" if sys.platform == "linux" else "lo0",
        "OMP_NUM_THREADS": "1",
        "PET_LOCAL_ADDR": "127.0.0.1",
        "PET_RDZV_ENDPOINT": str(folder / "rendezvous"),
        "TORCH_DISABLE_SHARE_RDZV_TCP_STORE": "1",
    }
    command = [
        *(sys.executable, "-m", "accelerate.commands.launch", "--multi_gpu", "--num_processes=2"),
        *("--rdzv_backend=c10d", "--rdzv_conf=store_type=file", "entry.py", *map(str, arguments)),
    ]
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, timeout=600
    )


def test_two_processes_learn_what_one_does(tmp_path, in_process):
    """Five takes and batches of three, so that neither is shared out evenly."""
    wan, takes = save_wan(tmp_path / "wan"), save_takes(tmp_path, 5)
    settings = SMALL | {"learn": "whole", "learning_rate": 1e-3, "micro_batch": 1}
    flags = [f"--set={name}={value}" for name, value in settings.items()]
    done = launch(tmp_path, "train", "mev-wan", *takes, "--base", wan, "--out", "two", *flags)
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("4 steps on 5 examples") == 1

    one = cinegauge.train_mev_wan(*takes, out=tmp_path / "one", base=wan, **settings)
    two = cinegauge.open_training(tmp_path / "two")
    assert (one.processes, two.processes) == (1, 2)
    assert two.inputs == one.inputs
    ours, theirs = (load_file(each.folder / "checkpoint.safetensors") for each in (one, two))
    torch.testing.assert_close(ours["log"], theirs["log"], rtol=1e-4, atol=0)
    torch.testing.assert_close(ours, theirs, rtol=1e-3, atol=1e-4)
