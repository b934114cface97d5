"""Videos that Chrome, Firefox and Safari all play, on the same clock as the reader's."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import av

from cinegauge.errors import InputError, VideoError
from cinegauge.media.hdr import needs_mapping
from cinegauge.media.probe import picture_span, probe
from cinegauge.media.reader import read_frames
from cinegauge.media.source import Source, open_source
from cinegauge.media.tracks import decode_pictures
from cinegauge.media.transfer import MAX_SIDE, Reader, Span, transfer, transfer_spans

# QuickTime and 3GP files are read by the same demuxer, and only their brand tells them apart.
_MP4_BRANDS = ("iso", "mp4", "avc1", "M4V", "dash")
_PICTURE_PROFILES = {"Baseline", "Constrained Baseline", "Main", "High"}
_PIXEL_FORMATS = {"yuv420p", "yuvj420p"}
_MAX_SIDE, _MAX_PIXELS = 4096, 4096 * 2304  # H.264's level 5.2, where hardware decoders stop.
_AAC_PROFILES = {"LC", "HE-AAC", "HE-AACv2"}
_OVERHANG_S = 0.25  # Sound tracks commonly outlast the picture by a few blocks.


def is_playable(paths: Sequence[Path]) -> bool:
    """Whether this is one MP4 that needs no conversion. A doubtful or broken file is not.

    All its packets are read, but only its first picture is decoded.
    """
    if len(paths) != 1:
        return False
    try:
        with open_source(paths[0]) as source:
            common = _is_mp4(source) and _has_common_picture(source) and _has_common_sound(source)
        return common and _keeps_our_clock(paths[0])
    except VideoError:
        return False


def write_playable(
    paths: Sequence[Path],
    out: Path,
    size: tuple[int, int] | None = None,
    mute: bool = False,
    span: Span | None = None,
) -> None:
    """Convert a film to one MP4 that holds what the reader sees, and nothing else of the source.

    It is fitted into `size` with bars, and cut to `span` on the exact frame.
    Raises VideoError for a fault in the film, and InputError if `out` cannot be written.
    """
    info = probe(paths)
    width, height = size or (info.width, info.height)
    wanted = {"width": width, "height": height, "has_sound": info.has_sound and not mute}
    info, max_side = info.model_copy(update=wanted), max(size) if size else MAX_SIDE
    with _plain_faults(paths, out):
        if span:
            transfer_spans(paths, info, {span: out}, max_side)
        else:
            transfer(paths, info, out, max_side)


def write_clips(path: Path, outs: Mapping[Span, Path], read: Reader = read_frames) -> None:
    """Stretches of one file at its own size, from one decoding."""
    info = probe([path])
    with _plain_faults([path], next(iter(outs.values())).parent):
        transfer_spans([path], info, outs, max(info.width, info.height), read)


@contextmanager
def _plain_faults(paths: Sequence[Path], out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"Cannot write {out}: {error.strerror}.") from error
    except av.FFmpegError as error:
        names = ", ".join(map(str, paths))
        raise VideoError(f"{names} cannot be converted: {error.strerror}.") from error


def _is_mp4(source: Source) -> bool:
    brand = source.container.metadata.get("major_brand", "")
    return "mp4" in source.container.format.name and brand.startswith(_MP4_BRANDS)


def _has_common_picture(source: Source) -> bool:
    codec = source.picture.codec_context
    if (codec.name, codec.codec_tag) != ("h264", "avc1") or len(source.container.streams.video) > 1:
        return False
    first = next(decode_pictures(source))
    return (
        codec.profile in _PICTURE_PROFILES
        and first.format.name in _PIXEL_FORMATS
        and max(first.width, first.height) <= _MAX_SIDE
        and first.width * first.height <= _MAX_PIXELS
        # Browsers differ on tone mapping, fields, turning, mirroring and pixel shape.
        and not needs_mapping(first)
        and not first.interlaced_frame
        and first.side_data.get("DISPLAYMATRIX") is None
        and (source.picture.sample_aspect_ratio or 1) == 1
    )


def _has_common_sound(source: Source) -> bool:
    tracks = source.container.streams.audio
    if len(tracks) != 1:
        return not tracks  # Of several, a browser may choose another than the first.
    codec = tracks[0].codec_context
    if codec is None or codec.channels > 2:
        return False
    return codec.name.startswith("mp3") or (codec.name == "aac" and codec.profile in _AAC_PROFILES)


def _keeps_our_clock(path: Path) -> bool:
    """A player shows the file's own times, where the reader starts at 0 and mends repeats."""
    start_s, duration_s = picture_span(path)
    with open_source(path) as source:
        stated_s = (source.container.duration or 0) / av.time_base
        stamps = [(p.pts, p.is_discard) for p in source.packets(source.picture) if p.size]
    is_trimmed = any(discarded for _, discarded in stamps)
    repeats = len(set(stamps)) < len(stamps)
    return (
        start_s == 0 and abs(stated_s - duration_s) <= _OVERHANG_S and not (is_trimmed or repeats)
    )
