import pytest

import cinegauge

pytestmark = pytest.mark.models


def test_the_faithful_film_wins_and_each_fault_shows(cli, tmp_path, monkeypatch):
    # The judge would double this test's time, and has tests of its own.
    monkeypatch.setattr("cinegauge.evaluation.evaluate.judge_from", lambda *_: None)
    result = cli("demo", "--out", tmp_path)
    assert result.exit_code == 0
    assert "rendered stand-ins" in result.stdout
    assert "rendered stand-ins" in (tmp_path / "report.html").read_text(encoding="utf-8")
    board = cinegauge.leaderboard(cinegauge.open_run(tmp_path))
    assert (board[0].metric, board[0].model) == ("overall", "faithful")
    assert board[0].mean > board[1].mean
    means = {(row.metric, row.model): row.mean for row in board}
    for metric, model in [
        ("identity_consistency", "recast"),
        ("temporal_continuity", "no-cuts"),
        ("editing_fluency", "dropped-shot"),
        ("sharpness", "blurred"),
    ]:
        assert means[metric, model] < means[metric, "faithful"]
