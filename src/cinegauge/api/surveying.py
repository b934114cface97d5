"""Running a ranking study in another survey tool."""

from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from cinegauge.errors import InputError
from cinegauge.evaluation.options import PathText, listed, many
from cinegauge.script import Language, require_language
from cinegauge.study.store import STORE, Study, opened
from cinegauge.study.surveys.intake import Intake, into_study, into_table, read_files, study_forms
from cinegauge.study.surveys.key import read_key
from cinegauge.study.surveys.kit import Kit, write_kit
from cinegauge.study.surveys.layouts import Cells
from cinegauge.study.surveys.naming import dimensions_named


def export_kit(
    study: Study | PathText,
    out: PathText,
    *,
    versions: int | None = None,
    language: Language | None = None,
) -> Kit:
    """Write a ranking study's blinded videos and questionnaires, and its key, to a new folder.

    By default there are as many `versions` as were exported before, or one.
    """
    require_language(language)
    return write_kit(opened(study), Path(out), versions, language)


def import_survey(
    study: Study | PathText,
    files: Sequence[PathText],
    *,
    out: PathText | None = None,
    version: int | Sequence[int] = (),
    dimensions: Sequence[str] = (),
    cells: Cells | None = None,
    allow_alike: bool = False,
    dry_run: bool = False,
) -> list[Intake]:
    """Store a survey tool's responses in a study: those of all the files, or none.

    In place of the study give a key, and the ratings are written to `out`, with `dimensions` as
    the ids of each story's questions. `version`, one to a file, is for files whose titles have no
    tags, and `cells` for those whose headers do not tell ranks from videos.
    """
    if cells not in (None, *get_args(Cells)):
        raise InputError(f"cells is ranks or videos, not {cells!r}.")
    if not (paths := list(map(Path, many(files)))):
        raise InputError("Give at least one file of responses.")
    versions = [version] if isinstance(version, int) else version
    if not isinstance(study, Study) and Path(study).is_file() and Path(study).name != STORE:
        forms = read_key(Path(study), dimensions_named(listed(dimensions)))
        if out is None and not dry_run:
            raise InputError(f"{study} is a key, which stores nothing. Add --out ratings.csv.")
        readings = read_files(paths, forms, versions, cells)
        return into_table(Path(out) if out else None, readings, dry_run, allow_alike)
    stored = opened(study)
    if out is not None or dimensions:
        raise InputError("--out and --dimensions go with a key. A study holds its own.")
    readings = read_files(paths, study_forms(stored), versions, cells)
    return into_study(stored, readings, dry_run, allow_alike)
