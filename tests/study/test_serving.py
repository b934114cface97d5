"""`study serve`, as a process of its own."""

import re
import socket
import subprocess
import sys

import httpx
from studies import stored_study, story

from cinegauge.study.returns import returns_of


def test_it_listens_on_loopback_and_an_answer_outlives_a_kill(tmp_path):
    study = stored_study(tmp_path, stories=[story("a", duration_s=0.0)])
    command = [sys.executable, "-m", "cinegauge", "study", "serve", tmp_path, "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as p:
        try:
            address, owners = (p.stderr.readline().split()[1] for _ in range(2))
            assert address.startswith("http://127.0.0.1:")
            options = {"follow_redirects": True, "trust_env": False, "timeout": 60}
            with httpx.Client(base_url=address, **options) as client:
                assert "Raters: 0." in client.get(owners).text
                sheet = re.search(r'data-base="(.*?)"', client.post("consent").text)[1]
                for place in range(6):
                    client.get(f"{sheet}/videos/{place}")
                    client.post(f"{sheet}/watched/{place}", json={"played": []})
                answers = {dimension: [*range(6)] for dimension in study.design.dimension}
                client.post(f"{sheet}/answers", json={"answers": answers}).raise_for_status()
        finally:
            p.kill()
        assert p.communicate() == ("", ""), "nothing is logged of a visit"

    assert len(returns_of(study).ratings) == 30


def test_a_port_in_use_is_named(cli, tmp_path):
    stored_study(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = cli("study", "serve", tmp_path, "--port", port)

    assert (result.exit_code, f"port {port}" in result.stderr) == (2, True)


def test_a_study_that_lost_a_video_is_not_served(cli, tmp_path):
    study = stored_study(tmp_path)
    study.clip_path(next(iter(study.design.clip))).unlink()

    assert "copied whole" in cli("study", "serve", tmp_path).stderr
    assert "is not a study" in cli("study", "serve", tmp_path / "media").stderr
