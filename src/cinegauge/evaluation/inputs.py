"""The reference pictures of the scripts that have videos."""

from collections.abc import Sequence
from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.evaluation.check import Check
from cinegauge.operators.picture import Picture
from cinegauge.script import Script, fetch_reference, fetched_reference, is_remote
from cinegauge.store.cache import cache_folder


def read_references(
    scripts: Sequence[Script], check: Check, download: bool
) -> tuple[dict[str, dict[str, Picture]], list[str]]:
    """Each script's reference pictures by slot, and warnings. One with no video needs none."""
    filmed = {probed.film.script for probed in check.films}
    files, warnings = _files([script for script in scripts if script.id in filmed], download)
    return {s.id: _pictures(s.id, files.get(s.id, {})) for s in scripts}, warnings


def _files(
    scripts: Sequence[Script], download: bool
) -> tuple[dict[str, dict[str, Path]], list[str]]:
    """Each script's reference files by slot, and a warning for those that could not be had."""
    files: dict[str, dict[str, Path]] = {script.id: {} for script in scripts}
    warnings, skipped = [], 0
    folder = cache_folder() / "references"
    for script in scripts:
        for slot, reference in script.references.items():
            if not is_remote(reference):
                files[script.id][slot] = Path(reference)
            elif saved := fetched_reference(reference, folder):
                files[script.id][slot] = saved
            elif not download:
                skipped += 1
            else:
                try:
                    files[script.id][slot] = fetch_reference(reference, folder)
                except InputError as error:
                    warnings.append(f"script {script.id}: {error}")
    if skipped:
        warnings.append(
            f"remote references left unmeasured: {skipped} (--download-references fetches them)"
        )
    return files, warnings


def _pictures(script_id: str, files: dict[str, Path]) -> dict[str, Picture]:
    pictures = {}
    for slot, path in files.items():
        try:
            pictures[slot] = Picture.read(path)
        except InputError as error:
            raise InputError(f"The reference {slot} of script {script_id!r}: {error}") from error
    return pictures
