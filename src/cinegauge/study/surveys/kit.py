"""The kit: a folder to hand out, and beside it the key."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.script import Language
from cinegauge.study.blinding import giveaways
from cinegauge.study.design import Design
from cinegauge.study.records import Version
from cinegauge.study.store import MEDIA, Study
from cinegauge.study.surveys.forms import Form
from cinegauge.study.surveys.key import key_csv
from cinegauge.study.surveys.questionnaire import picture_names, questionnaire
from cinegauge.study.surveys.versions import (
    deal_version,
    forms_of,
    require_ranking,
    versions_to_balance,
    versions_to_cover,
)

_HANDOUT, _KEY = "handout", "key.csv"


@dataclass(frozen=True)
class Kit:
    """What `export_kit` wrote."""

    handout: Path
    """It has a folder for each version."""
    key: Path
    versions: int
    warnings: list[str]


def write_kit(study: Study, out: Path, count: int | None, language: Language | None) -> Kit:
    require_ranking(study)
    if count is not None and count < 1:
        raise InputError(f"--versions must be 1 or more, not {count}.")
    if out.exists() and not (out.is_dir() and not any(out.iterdir())):
        raise InputError(f"{out} is in use. Give --out a new or empty folder.")
    design = study.design
    with study.register() as register:
        kept = register.versions()
    count = count or len(kept) or 1
    versions = kept[:count] + [deal_version(design, n + 1) for n in range(len(kept), count)]
    forms = forms_of(design, versions)
    texts = [questionnaire(design, form, language or design.language) for form in forms]
    try:
        out.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=out) as name:
            _write(study, forms, texts, Path(name))
            with study.register(writing=True) as register:
                for version in versions[len(register.versions()) :]:
                    register.keep_version(version)
            for part in (_KEY, _HANDOUT):
                Path(name, part).rename(out / part)
    except OSError as error:
        raise InputError(
            f"No kit was written: {error.filename or out}: {error.strerror}."
        ) from None
    return Kit(out / _HANDOUT, out / _KEY, count, list(_warnings(design, versions)))


def _write(study: Study, forms: Sequence[Form], texts: Sequence[str], out: Path) -> None:
    for form, text in zip(forms, texts, strict=True):
        folder = out / _HANDOUT / f"version{form.version}"
        folder.mkdir(parents=True)
        (folder / "questionnaire.txt").write_text(text, encoding="utf-8")
        for page in form.pages:
            # Bytes alone, and from A on: a file's time would tell in what order it was made.
            for entry, name in zip(page.entries, form.video_names(page), strict=True):
                shutil.copyfile(study.clip_path(entry.clip), folder / name)
            story = study.design.story[page.script]
            for slot, name in picture_names(form, page, story).items():
                shutil.copyfile(study.folder / MEDIA / story.references[slot], folder / name)
    (out / _KEY).touch(mode=0o600)
    (out / _KEY).write_text(key_csv(forms), encoding="utf-8", newline="")


def _warnings(design: Design, versions: Sequence[Version]) -> Iterator[str]:
    count = len(versions)
    if count < (covering := versions_to_cover(design)):
        yield f"Some stories are in no version. It takes --versions {covering} to show them all."
    if count % (balanced := versions_to_balance(design)):
        yield (
            f"Position is not balanced. With --versions {balanced}, or a multiple, "
            "each model takes each letter equally often."
        )
    shown = {id for version in versions for ids in version.lineups.values() for id in ids}
    dealt = {script for version in versions for script in version.lineups}
    if unseen := sum(c.id not in shown for id in dealt for c in design.story[id].clips):
        yield f"Samples that are in no version: {unseen}. More --versions would show them."
    yield from giveaways(design)
