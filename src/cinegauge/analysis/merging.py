"""Several runs as one, when they were scored alike."""

from collections.abc import Sequence
from itertools import combinations

from cinegauge.errors import InputError
from cinegauge.evaluation.check import missing_lines
from cinegauge.evaluation.run import Run, run_of
from cinegauge.script import Script
from cinegauge.store.run import FilmKey


def merged(runs: Sequence[Run]) -> Run:
    first, *others = runs
    if not others:
        return first
    require_alike(runs, "merged")
    headers = [run.header for run in runs]
    scripts, planned = list({s.id: s for h in headers for s in h.scripts}.values()), _planned(runs)
    models = list(dict.fromkeys(model for header in headers for model in header.models))
    present = {(model, script) for model, script, _ in planned}
    missing = [
        (m, script.id) for m in models for script in scripts if (m, script.id) not in present
    ]
    outdated = set(missing_lines([pair for header in headers for pair in header.missing]))
    findings = [f for header in headers for f in header.findings if f not in outdated]
    networks = {role: name for h in headers for role, name in h.setup.networks.items()}
    header = first.header.model_copy(
        update={
            "setup": first.header.setup.model_copy(update={"networks": networks}),
            "scripts": scripts,
            "applies": {id: ids for h in headers for id, ids in h.applies.items()},
            "also_applies": {
                name: {id: ids for h in headers for id, ids in h.applies_under(name).items()}
                for name in first.header.also_applies
            },
            "trials": [],
            "spent": None,
            "references": {script.id: _references(runs, script.id) for script in scripts},
            "models": models,
            "planned": planned,
            "missing": missing,
            "preface": "\n".join(dict.fromkeys(h.preface for h in headers if h.preface)),
            "findings": [*missing_lines(missing), *dict.fromkeys(findings)],
        }
    )
    return run_of(first.folder, header, [can for run in runs for can in run.films.cans])


def require_alike(runs: Sequence[Run], to_be: str) -> None:
    for first, other in combinations(runs, 2):
        if differences := _unlike_setups(first, other) or _unlike_scripts(first, other):
            raise InputError(
                f"{first.folder} and {other.folder} cannot be {to_be}: {'; '.join(differences)}."
            )


def _unlike_setups(first: Run, other: Run) -> list[str]:
    differences = list(first.header.setup.differences(other.header.setup).values())
    if first.header.setup.settings.no_sound == "skip-all":
        differences.append("--no-sound skip-all depends on which models share a run")
    if not differences and _unlike_protocols(first, other):
        differences.append("a script was scored on other protocols in each")
    return differences


def _unlike_protocols(first: Run, other: Run) -> bool:
    """By default a long take gets only `mev`, and with the same two named it gets both."""
    shared = first.header.applies.keys() & other.header.applies.keys()
    return any(bool(first.header.applies[id]) != bool(other.header.applies[id]) for id in shared)


def _unlike_scripts(first: Run, other: Run) -> list[str]:
    known = {script.id: script for script in first.header.scripts}
    for script in (script for script in other.header.scripts if script.id in known):
        # References count by their pictures: a suite's paths move with its folder.
        # A run holds the pictures only of the scripts that it has videos for.
        ours, theirs = (run.header.references.get(script.id, {}) for run in (first, other))
        alike = all(ours[slot] == theirs[slot] for slot in ours.keys() & theirs.keys())
        if not alike or _content(known[script.id]) != _content(script):
            return [f"they hold different scripts named {script.id!r}"]
    return []


def _content(script: Script) -> object:
    return script.model_dump(exclude={"references"}), sorted(script.references)


def _references(runs: Sequence[Run], id: str) -> dict[str, str]:
    """Each slot's picture in the first run that has it."""
    held = (run.header.references.get(id, {}) for run in reversed(runs))
    return {slot: name for pictures in held for slot, name in pictures.items()}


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
