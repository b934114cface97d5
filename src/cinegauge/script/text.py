"""A user's file as text."""

from pathlib import Path

import webencodings

from cinegauge.errors import InputError
from cinegauge.script.limits import FILE_BYTES


def read_bytes(path: Path) -> bytes:
    try:
        FILE_BYTES.check(path.stat().st_size, path)
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None


def read_text(path: Path, fix: str) -> str:
    """UTF-8, or UTF-16 with its byte-order mark. `fix` says how to save this kind of file."""
    try:
        # GBK has no mark, and a guess at it garbles short files and Western ones without a word.
        text: str = webencodings.decode(read_bytes(path), "utf-8", errors="strict")[0]
    except UnicodeDecodeError as error:
        line = _with_plain_newlines(error.object[: error.start].decode(error.encoding)).count("\n")
        raise InputError(
            f"{path}, line {line + 1}: not UTF-8 text, but perhaps GBK or Windows-1252; {fix}"
        ) from None
    text = _with_plain_newlines(text)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(f"{path}, line {line}: a NUL character, so not UTF-8 text; {fix}")
    return text


def _with_plain_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
