"""A user's file as text."""

from pathlib import Path

from cinegauge.errors import InputError


def read_text(path: Path, fix: str) -> str:
    """`fix` says how to save this kind of file as UTF-8."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise InputError(f"{path}, line {line}: not UTF-8 text; {fix}") from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(f"{path}, line {line}: a NUL character, so not UTF-8 text; {fix}")
    return text
