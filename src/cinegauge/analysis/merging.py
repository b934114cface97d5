"""Several runs as one, when they were scored alike."""

from collections.abc import Sequence

from cinegauge.errors import InputError
from cinegauge.evaluation.check import missing_lines
from cinegauge.evaluation.record import Run
from cinegauge.script import Script
from cinegauge.store.run import FilmKey


def merged(runs: Sequence[Run]) -> Run:
    first, *others = runs
    if not others:
        return first
    for other in others:
        _require_same_setup(first, other)
    headers = [run.header for run in runs]
    scripts, planned = _scripts(runs), _planned(runs)
    models = list(dict.fromkeys(model for header in headers for model in header.models))
    present = {(model, script) for model, script, _ in planned}
    missing = [
        (m, script.id) for m in models for script in scripts if (m, script.id) not in present
    ]
    outdated = set(missing_lines([pair for header in headers for pair in header.missing]))
    findings = [f for header in headers for f in header.findings if f not in outdated]
    header = first.header.model_copy(
        update={
            "scripts": scripts,
            "applies": {id: ids for h in headers for id, ids in h.applies.items()},
            "references": {id: slots for h in headers for id, slots in h.references.items()},
            "models": models,
            "planned": planned,
            "missing": missing,
            "preface": "\n".join(dict.fromkeys(h.preface for h in headers if h.preface)),
            "findings": [*missing_lines(missing), *dict.fromkeys(findings)],
        }
    )
    return Run(folder=first.folder, header=header, films=[f for run in runs for f in run.films])


def _require_same_setup(first: Run, other: Run) -> None:
    differences = list(first.header.setup.differences(other.header.setup).values())
    if first.header.setup.settings.no_sound == "skip-all":
        differences.append("--no-sound skip-all depends on which models share a run")
    if differences:
        raise InputError(
            f"{first.folder} and {other.folder} cannot be merged: {'; '.join(differences)}."
        )


def _scripts(runs: Sequence[Run]) -> list[Script]:
    seen: dict[str, tuple[Run, Script, object]] = {}
    for run in runs:
        for script in run.header.scripts:
            # References count by their pictures: a suite's paths move with its folder.
            content = script.model_dump(exclude={"references"}), run.header.references[script.id]
            owner, _, known = seen.setdefault(script.id, (run, script, content))
            if known != content:
                raise InputError(
                    f"{owner.folder} and {run.folder} cannot be merged: "
                    f"they hold different scripts named {script.id!r}."
                )
    return [script for _, script, _ in seen.values()]


def _planned(runs: Sequence[Run]) -> list[FilmKey]:
    owners: dict[FilmKey, Run] = {}
    for run in runs:
        for key in run.header.planned:
            if key in owners:
                raise InputError(
                    f"{owners[key].folder} and {run.folder} cannot be merged: "
                    f"both hold {key[0]}/{key[1]}."
                )
            owners[key] = run
    return list(owners)
