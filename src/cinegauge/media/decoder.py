"""Choose the decoder for a file's pictures, and tell a frame that is too large from a bad one."""

import re
from contextlib import suppress
from typing import Any, cast

import av
import av.logging

from cinegauge.media.limits import check_size
from cinegauge.media.source import DECODER_OPTIONS, Source

# WebM keeps transparency beside the frames, where FFmpeg's own decoders do not look.
_WITH_ALPHA = {"vp8": "libvpx", "vp9": "libvpx-vp9"}
_COLOUR_TAGS = ("color_range", "colorspace", "color_trc", "color_primaries")
_REFUSED_SIZE = re.compile(r"(?:Picture|Frame) size (\d+)x(\d+) (?:exceeds|is invalid)")


def decoder_of(source: Source) -> av.VideoCodecContext:
    usual = source.picture.codec_context
    tags = {name.lower(): value for name, value in source.picture.metadata.items()}
    if usual.name not in _WITH_ALPHA or tags.get("alpha_mode") != "1":
        return usual
    decoder = _new_decoder(_WITH_ALPHA[usual.name])
    for tag in _COLOUR_TAGS:
        setattr(decoder, tag, getattr(usual, tag))
    return decoder


def refuse_if_too_large(source: Source, packet: "av.Packet[Any]") -> None:
    """For a packet that failed. Only FFmpeg's log says which size it refused, so try it again."""
    usual = source.picture.codec_context
    check_size(source.path, usual.width, usual.height)
    decoder = _new_decoder(usual.name)
    decoder.extradata = usual.extradata
    level, skips_repeats = av.logging.get_level(), av.logging.get_skip_repeated()
    av.logging.set_level(av.logging.ERROR)
    av.logging.set_skip_repeated(False)
    try:
        with av.logging.Capture() as log, suppress(av.FFmpegError):
            decoder.decode(packet)
    finally:
        av.logging.set_level(level)
        av.logging.set_skip_repeated(skips_repeats)
    if size := _REFUSED_SIZE.search("".join(message for _, _, message in log)):
        check_size(source.path, int(size[1]), int(size[2]))


def _new_decoder(name: str) -> av.VideoCodecContext:
    decoder = cast(av.VideoCodecContext, av.CodecContext.create(name, "r"))
    decoder.options, decoder.thread_count = dict(DECODER_OPTIONS), 1
    return decoder
