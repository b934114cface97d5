"""Tell a whole file from one that was cut short, by the lengths that its own structure gives.

FFmpeg plays whatever it can and then reports an ordinary end of file, so half a download would
pass as a short film. Comparing durations cannot replace this: a GIF or a streamed WebM states
none, and a sound track may rightly outlast the picture.
"""

import os
from collections.abc import Callable
from functools import partial
from typing import BinaryIO

_MP4_ESSENTIAL_BOXES = (b"mdat", b"moov", b"moof")
_EBML_SEGMENT, _EBML_CLUSTER = 0x18538067, 0x1F43B675
_TS_PACKET_BYTES = 188  # Each packet of an MPEG transport stream starts with a G.
_M2TS_CLOCK_BYTES = 4  # What camcorders and Blu-ray put before each.
_AVI_ENTRY_BYTES = 16
_GIF_EXTENSION, _GIF_IMAGE, _GIF_TRAILER = b"!", b",", b";"


def is_whole(file: BinaryIO) -> bool:
    """Whether the file holds all that it announces. True for a format not known here."""
    size = file.seek(0, os.SEEK_END)
    file.seek(0)
    check = _check_for(file.read(2 * _TS_PACKET_BYTES))
    file.seek(0)
    whole = check is None or check(file, size)
    file.seek(0)
    return whole


def _check_for(head: bytes) -> Callable[[BinaryIO, int], bool] | None:
    if head[4:8] in (b"ftyp", b"moov", b"mdat", b"wide", b"free"):
        return _mp4_is_whole
    checks = {b"\x1aE\xdf\xa3": _matroska_is_whole, b"GIF8": _gif_is_whole, b"RIFF": _riff_is_whole}
    if head[:4] in checks:
        return checks[head[:4]]
    for lead in (0, _M2TS_CLOCK_BYTES):
        if head[lead :: lead + _TS_PACKET_BYTES] == b"GG":
            return partial(_transport_stream_is_whole, lead=lead)
    return None


def _transport_stream_is_whole(file: BinaryIO, size: int, lead: int) -> bool:
    """It states no length, but its packets are all of one size."""
    file.seek(size - _TS_PACKET_BYTES)
    return size % (lead + _TS_PACKET_BYTES) == 0 and file.read(1) == b"G"


def _mp4_is_whole(file: BinaryIO, size: int) -> bool:
    """MP4 and MOV are a row of boxes, each led by its length and its name."""
    start, names = 0, set[bytes]()
    while start + 8 <= size:
        file.seek(start)
        length, name = int.from_bytes(file.read(4)), file.read(4)
        if length == 1:
            length = int.from_bytes(file.read(8))
        length = length or size - start
        if length < 8 or start + length > size:
            # Cameras append notes of their own, which only look like a box that overruns.
            return name not in _MP4_ESSENTIAL_BOXES and _mp4_may_end(names)
        if name == bytes(4):
            return _mp4_may_end(names)
        if name == b"sidx" and start + length + _indexed_bytes(file) > size:
            return False
        if name == b"moof":
            names.discard(b"mdat")  # Each fragment needs data of its own.
        names.add(name)
        start += length
    return names >= {b"moov", b"mdat"} if start == size else _mp4_may_end(names)


def _mp4_may_end(names: set[bytes]) -> bool:
    """Whether stray bytes may follow these boxes. After a fragment, they were the next one."""
    return names >= {b"moov", b"mdat"} and (b"moof" not in names or b"mfra" in names)


def _indexed_bytes(file: BinaryIO) -> int:
    """How much must follow a streamed MP4's index of its fragments."""
    field = 8 if file.read(12)[:1] == b"\1" else 4
    gap = int.from_bytes(file.read(2 * field)[field:])
    count = int.from_bytes(file.read(4)[2:])
    return gap + sum(int.from_bytes(file.read(12)[:4]) & 0x7FFFFFFF for _ in range(count))


def _matroska_is_whole(file: BinaryIO, size: int) -> bool:
    """WebM and MKV nest elements. A streamed file gives lengths only for the innermost."""
    end = size
    while file.tell() < end:
        name, length = _read_ebml_number(file), _read_ebml_number(file)
        if name is None or length is None:
            return False
        marker = 1 << (length.bit_length() - 1)
        length -= marker
        if length == marker - 1:  # All ones means "unknown".
            continue
        if file.tell() + length > end:
            return False
        if name == _EBML_SEGMENT:
            end = file.tell() + length
        elif name != _EBML_CLUSTER:
            file.seek(length, os.SEEK_CUR)
    return True


def _read_ebml_number(file: BinaryIO) -> int | None:
    """A number, marker bit included, whose leading zeros count its further bytes."""
    first = file.read(1)
    if first in (b"", b"\0"):
        return None
    further = 8 - first[0].bit_length()
    rest = file.read(further)
    return int.from_bytes(first + rest) if len(rest) == further else None


def _gif_is_whole(file: BinaryIO, size: int) -> bool:
    """A GIF is a row of blocks that ends with a trailer."""
    file.seek(10)
    _skip_gif_palette(file, bytes_before=2)
    while (kind := file.read(1)) in (_GIF_EXTENSION, _GIF_IMAGE, b"\0"):
        if kind == b"\0":  # Padding, which some writers leave between blocks.
            continue
        if kind == _GIF_IMAGE:
            file.seek(8, os.SEEK_CUR)
            _skip_gif_palette(file, bytes_before=0)
        file.seek(1, os.SEEK_CUR)
        while length := int.from_bytes(file.read(1)):
            file.seek(length, os.SEEK_CUR)
    return kind == _GIF_TRAILER


def _skip_gif_palette(file: BinaryIO, bytes_before: int) -> None:
    flags = int.from_bytes(file.read(1))
    palette_bytes = 3 * 2 ** ((flags & 7) + 1) if flags & 0x80 else 0
    file.seek(bytes_before + palette_bytes, os.SEEK_CUR)


def _riff_is_whole(file: BinaryIO, size: int) -> bool:
    """AVI and WebP give their length up front, unless they were written to a pipe."""
    while (head := file.read(12)).startswith(b"RIFF"):  # A large AVI is several in a row.
        length = int.from_bytes(head[4:8], "little")
        if length == 0xFFFFFFFF:
            return True
        end = file.tell() - 4 + length
        if len(head) < 12 or end > size:
            return False
        while file.tell() + 8 <= end:
            name, length = file.read(4), int.from_bytes(file.read(4), "little")
            after = file.tell() + length + length % 2
            if name == b"idx1" and length:  # The index follows the frames. See its last entry.
                file.seek(after - _AVI_ENTRY_BYTES)
                name = file.read(4)
            if name == bytes(4):
                return False
            file.seek(after)
    return True
