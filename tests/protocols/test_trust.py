import html
import json

from films import LAWN, ON_THE_LAWN, film

import cinegauge
from cinegauge.evaluation.record import Settings
from cinegauge.evaluation.vouching import trust_under
from cinegauge.protocols.filmbench.taxonomy import read_taxonomy
from cinegauge.protocols.trust import NOT_VALIDATED

SHIPPED = {(row.protocol, row.metric): row for row in cinegauge.trust_table()}


def test_a_metric_without_evidence_says_so():
    assert all(row.evidence or row.standing == NOT_VALIDATED for row in SHIPPED.values())
    assert all(row.measured_by for row in SHIPPED.values())


def test_a_report_shows_the_evidence_beside_the_score(cli, tmp_path):
    (tmp_path / "suite.jsonl").write_text(json.dumps({"id": "a", "prompt": ON_THE_LAWN}))
    film(tmp_path / "videos/m/a.mp4", LAWN)
    inputs = tmp_path / "suite.jsonl", tmp_path / "videos", "--out", tmp_path / "run"
    result = cli("eval", *inputs, "--protocol", "quality", "--metrics", "temporal_flickering")
    row = SHIPPED["quality", "temporal_flickering"]
    page = html.unescape((tmp_path / "run/report.html").read_text(encoding="utf-8"))
    assert row.standing != NOT_VALIDATED
    assert row.standing in page and row.evidence[0] in page
    assert row.standing in " ".join(result.stdout.split())


def vouched(*protocols, **options):
    defaults = {"metrics": [], "judge": "local", "precision": "float32", "no_sound": "skip"}
    settings = Settings(protocols=list(protocols), **defaults | options)
    return {(row.protocol, row.metric): row for row in trust_under(settings, read_taxonomy())}


def test_the_local_judges_evidence_is_not_lent_to_another_judge():
    rows = vouched("mev", "quality", judge="gemini:any")
    assert SHIPPED["mev", "eea"].evidence and not rows["mev", "eea"].evidence
    assert rows["mev", "eea"].standing == NOT_VALIDATED
    assert rows["quality", "dynamic_degree"] == SHIPPED["quality", "dynamic_degree"]


def test_a_means_evidence_is_not_lent_to_a_part_of_it():
    rows = vouched("filmbench", metrics=["instruction_following", "sharpness"])
    for whole in ("instruction_following", "sharpness"):
        assert rows["filmbench", whole] == SHIPPED["filmbench", whole]
    for part in ("overall", "aesthetic_quality"):
        assert SHIPPED["filmbench", part].evidence and not rows["filmbench", part].evidence
    assert vouched("filmbench")["filmbench", "overall"] == SHIPPED["filmbench", "overall"]
