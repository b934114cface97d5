"""`run.json`: a run's account of itself."""

import json
from pathlib import Path

from cinegauge.evaluation.run import Run, slates
from cinegauge.store.run import FORMAT

DESCRIPTION = "run.json"


def holds_report(folder: Path) -> bool:
    described = folder / DESCRIPTION
    return described.is_file() and b'"rubric_hash"' in described.read_bytes()


def description(run: Run) -> str:
    header = run.header
    fields = {
        "format_version": FORMAT,
        **header.setup.model_dump(),
        "notice": " ".join(card.notice for card in header.cards),
        "preface": header.preface,
        "complete": not run.pending and all(trial.done for trial in header.trials),
        "spent": header.spent and header.spent.model_dump(),
        "controls": [trial.model_dump(exclude={"cases"}) for trial in header.trials],
        "trust": [row.model_dump() for row in header.trust],
        "heads": [{"id": card.id, **card.model_dump()} for card in header.heads],
        "models": header.models,
        "scripts": [script.id for script in header.scripts],
        "missing": [{"model": model, "script": script} for model, script in header.missing],
        "findings": header.findings,
        "videos": [
            dict(zip(("model", "script", "sample"), slate.key, strict=True))
            | {
                "files": [file.model_dump() for file in slate.files],
                "status": "failed" if slate.error else "ok",
                "error": slate.error,
                "cutting": slate.cutting.faults if slate.cutting else None,
            }
            for slate in slates(run)
        ],
    }
    return json.dumps(fields, ensure_ascii=False, indent=2) + "\n"
