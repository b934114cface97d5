import json

import pytest


@pytest.fixture
def saved(tmp_path):
    """Writes a value as a JSON file, or a list as JSON Lines, and gives the path."""

    def saved(value, name="suite.json"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        values = value if name.endswith(".jsonl") else [value]
        path.write_text("\n".join(map(json.dumps, values)), encoding="utf-8")
        return path

    return saved
