import pytest
from clusters import cluster  # noqa: F401
from raw import SMALL, pictures, rush

import cinegauge
from cinegauge.synthetic.improvising import draw_long_take


@pytest.mark.models
def test_two_nodes_make_the_dataset_that_one_process_makes(cluster, tmp_path, monkeypatch):  # noqa: F811
    for seed in range(3):
        take = draw_long_take(seed, events=2, lengths_s=(2, 3))
        rush(tmp_path / "raw" / f"{seed}.mp4", pictures(take))
    (tmp_path / "raw/broken.mp4").write_bytes((tmp_path / "raw/0.mp4").read_bytes()[:9000])
    rush(tmp_path / "raw/again.mkv", pictures(take))
    monkeypatch.chdir(tmp_path)

    for name, ray in {"here": None, "there": cluster.address}.items():
        monkeypatch.setenv("CINEGAUGE_CACHE", str(tmp_path / f"cache {name}"))
        options = {"until": "events", "judge": "none", "clips": True, "ray": ray}
        dataset = cinegauge.curate("raw", name, limits=SMALL, **options)

    assert {found.status for found in dataset.candidates()} == {"kept", "rejected", "failed"}
    for file in ("videos.csv", "annotations.json"):
        assert (tmp_path / "there" / file).read_text() == (tmp_path / "here" / file).read_text()
    clips = [sorted(p.name for p in (tmp_path / n / "clips").iterdir()) for n in ("here", "there")]
    assert clips[0] == clips[1] != []
