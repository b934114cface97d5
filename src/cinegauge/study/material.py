"""What a study is made from: a suite with its video folders, or a run."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.evaluation.check import Check, Probed, probe_film
from cinegauge.evaluation.inputs import read_references
from cinegauge.evaluation.run import Run
from cinegauge.media.layout import Film, find_films
from cinegauge.operators.picture import Picture
from cinegauge.protocols.filmbench.taxonomy import Taxonomy, read_taxonomy
from cinegauge.runner import LocalRunner
from cinegauge.script import Script, mev_aliases
from cinegauge.store.run import frame_path
from cinegauge.study.design import LETTERS


@dataclass(frozen=True)
class Material:
    scripts: Sequence[Script]
    check: Check
    pictures: dict[str, dict[str, Picture]]
    """Each script's references, by slot."""
    taxonomy: Taxonomy
    warnings: list[str]


def from_folders(
    scripts: Sequence[Script],
    videos: Path,
    models: Sequence[str],
    download: bool,
    runner: LocalRunner,
) -> Material:
    layout = find_films(videos, [script.id for script in scripts], mev_aliases(scripts))
    chosen = _chosen(layout.models, models, videos)
    films = [probe_film(film, runner) for film in layout.films if film.model in chosen]
    check = _check(chosen, films, layout.missing)
    pictures, warnings = read_references(scripts, check, download)
    return Material(scripts, check, pictures, read_taxonomy(), warnings)


def from_run(run: Run, models: Sequence[str], runner: LocalRunner) -> Material:
    header, films = run.header, []
    chosen = _chosen(header.models, models, run.folder)
    for scored in (film for film in run.films if film.model in chosen):
        paths = tuple(Path(file.path) for file in scored.files)
        probed = probe_film(Film(*scored.key, paths), runner)
        if probed.reel and probed.reel.sha256 != tuple(file.sha256 for file in scored.files):
            probed = replace(probed, info=None, error=f"{paths[0]} has changed since it was scored")
        films.append(probed)
    pictures = {
        script: {slot: Picture.read(frame_path(run.folder, name)) for slot, name in slots.items()}
        for script, slots in header.references.items()
    }
    unscored = [(model, script) for model, script, _ in run.pending]
    check = _check(chosen, films, [*header.missing, *unscored])
    return Material(header.scripts, check, pictures, header.taxonomy, [])


def _check(models: list[str], films: list[Probed], missing: Sequence[tuple[str, str]]) -> Check:
    return Check(models, films, [pair for pair in missing if pair[0] in models], [], [])


def _chosen(found: Sequence[str], wanted: Sequence[str], place: Path) -> list[str]:
    there = f"{place} has {', '.join(found)}"
    for name in (name for name in wanted if name not in found):
        raise InputError(f"--models names {name!r}, and {there}.")
    chosen = list(wanted or found)
    if not 2 <= len(chosen) <= len(LETTERS):
        fix = " Choose with --models." if len(found) > 1 else ""
        raise InputError(
            f"A study compares 2 to {len(LETTERS)} models, not {len(chosen)}: {there}.{fix}"
        )
    return chosen
