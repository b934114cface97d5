"""Writing people's boundaries and corrections back to where the drafts came from."""

from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.evaluation.options import PathText
from cinegauge.study.annotation.applied import Applied
from cinegauge.study.annotation.editing import apply_to_dataset
from cinegauge.study.annotation.redrafting import apply_to_suite
from cinegauge.study.store import Study, opened


def apply_study(
    study: Study | PathText, *, source: PathText | None = None, out: PathText | None = None
) -> Applied:
    """Lays what is finished over the study's dataset, or writes its corrected suite to `out`.

    `source` is the dataset or the drafted suite, if it has moved. Applying twice changes nothing.
    """
    study = opened(study)
    if (origin := study.design.origin) is None:
        raise InputError(
            f"{study.folder} is a {study.design.task} study, which has nothing to write back. "
            "`cinegauge study analyze` gives its results."
        )
    path = Path(source or origin.path)
    if not path.exists():
        raise InputError(f"{path} does not exist. Give the {origin.kind}'s place with --source.")
    if origin.kind == "dataset":
        if out is not None:
            raise InputError(f"--out is for drafted scripts. {study.folder} writes to {path}.")
        return apply_to_dataset(study, path)
    if out is None:
        raise InputError(f"{path} is left as it is. Name the corrected suite with --out.")
    return apply_to_suite(study, path, Path(out))
