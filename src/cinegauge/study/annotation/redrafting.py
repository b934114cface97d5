"""People's corrections of drafted scripts, written as a new suite."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cinegauge.analysis.study.corrections import Proofed
from cinegauge.analysis.study.rewording import labels_in
from cinegauge.errors import InputError
from cinegauge.media.writing import in_one_piece
from cinegauge.script import Script, is_remote
from cinegauge.script.writing import require_suite_suffix, suite_text
from cinegauge.store.memo import file_digest
from cinegauge.store.outputs import require_savable, save
from cinegauge.study.annotation.applied import Applied
from cinegauge.study.annotation.drafts import CHECKED, CORRECTED, lines_of, read_drafts
from cinegauge.study.annotation.returns import headway_of, proofed
from cinegauge.study.store import Study

_SLOT = re.compile(r"@([A-Za-z]+\d+)")
_Record = dict[str, Any]


def apply_to_suite(study: Study, suite: Path, out: Path) -> Applied:
    require_suite_suffix(out)
    require_savable(out)
    with study.register() as register:
        ledger = register.ledger
        applied = Applied(out, headway_of(study.design, ledger))
        lines = {piece.id: list(proofed(ledger, piece)) for piece in ledger.pieces("finished")}
    if not lines:
        raise InputError(f"{study.folder}: nobody has corrected a script yet.")
    drafts = read_drafts(suite)
    if not lines.keys() & {draft.id for draft in drafts}:
        raise InputError(f"{suite} has none of the scripts that {study.folder} showed.")
    records = [_redrafted(draft, lines.pop(draft.id, []), applied) for draft in drafts]
    applied.unplaced += [f"{id}: it is no longer in {suite}" for id in lines]
    text = suite_text([_moved(record, out) for record in records], out.suffix.lower())
    _write_new(out, text.encode(), applied)
    return applied


def _redrafted(draft: Script, lines: Sequence[Proofed], applied: Applied) -> _Record:
    record = {
        k: v for k, v in draft.model_dump(exclude_unset=True).items() if v != {} or k == "cast"
    }
    if not lines:
        return record
    now = [(n, line.field, line.was) for n, s in enumerate(draft.shots, 1) for line in lines_of(s)]
    if now != [(line.part, line.field, line.was) for line in lines]:
        applied.unplaced.append(f"{draft.id}: it was edited after people saw it, and is left so")
        return record
    applied.count([line.is_changed for line in lines])
    for line in (line for line in lines if line.is_changed):
        value = labels_in(line.value) if line.kind == "labels" else line.value
        record["shots"][line.part - 1][line.field] = value
    _follow_slots(draft, record)
    is_corrected = any(line.is_changed or line.by_person for line in lines)
    tags = [tag for tag in draft.tags if tag not in (CORRECTED, CHECKED)]
    tags.append(CORRECTED if is_corrected else CHECKED)
    return {"id": draft.id, "tags": tags} | record | {"tags": tags}


def _follow_slots(draft: Script, record: _Record) -> None:
    """A draft lists each shot's slots beside its text, and would go on asking for a struck one."""
    for before, shot in zip(draft.shots, record["shots"], strict=True):
        had, has = (set(_SLOT.findall(text)) for text in (before.text, shot["text"]))
        for field, kind in (("characters", "role"), ("props", "prop")):
            if field in shot:
                added = sorted(slot for slot in has - had if slot.startswith(kind))
                kept = [slot for slot in shot[field] if slot not in had - has]
                shot[field] = list(dict.fromkeys([*kept, *added]))
        scenes = sorted(slot for slot in has - had if slot.startswith("scene"))
        if "scene" in shot and (shot["scene"] is None or shot["scene"] in had - has):
            shot["scene"] = next(iter(scenes), None)
    had = {slot for shot in draft.shots for slot in _SLOT.findall(shot.text)}
    has = set(_SLOT.findall(" ".join([draft.story, *(shot["text"] for shot in record["shots"])])))
    for slot in had - has:
        record.get("references", {}).pop(slot, None)


def _moved(record: _Record, out: Path) -> _Record:
    """A suite finds its pictures only in its own folder, so those elsewhere are copied."""
    folder = out.resolve().parent
    for slot, path in record.get("references", {}).items():
        if not is_remote(path):
            record["references"][slot] = _inside(Path(path), folder).relative_to(folder).as_posix()
    return record


def _inside(picture: Path, folder: Path) -> Path:
    if picture.is_relative_to(folder):
        return picture
    if not picture.is_file():
        raise InputError(f"The reference {picture} is gone, so it cannot be copied to {folder}.")
    copy = folder / "references" / f"{file_digest(picture)[:16]}{picture.suffix}"
    save(copy, picture.read_bytes())
    return copy


def _write_new(out: Path, content: bytes, applied: Applied) -> None:
    if not os.path.lexists(out):
        with in_one_piece(out) as file:
            file.write_bytes(content)
    elif out.read_bytes() == content:
        applied.before, applied.changed, applied.confirmed = (
            applied.changed + applied.confirmed,
            0,
            0,
        )
    else:
        raise InputError(f"{out} exists and may hold edits. Choose another name (--out).")
