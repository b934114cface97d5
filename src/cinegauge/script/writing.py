"""Writing records as a suite in one of our own forms."""

import json
from pathlib import Path
from typing import Any

import yaml

from cinegauge.errors import InputError

_SUFFIXES = (".jsonl", ".json", ".yaml", ".yml")


def require_suite_suffix(out: Path) -> None:
    if out.suffix.lower() not in _SUFFIXES:
        raise InputError(f"{out}: a suite is written as one of {', '.join(_SUFFIXES)}.")


def suite_text(records: list[dict[str, Any]], suffix: str) -> str:
    if suffix == ".jsonl":
        return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    if suffix == ".json":
        return json.dumps(records, ensure_ascii=False, indent=2) + "\n"
    return yaml.safe_dump(records, allow_unicode=True, sort_keys=False, width=100)
