"""The largest picture and the longest film that are read. Past them a file is refused by name."""

from fractions import Fraction
from pathlib import Path

from cinegauge.errors import VideoError

MAX_PIXELS = 8192 * 8192
"""Of a frame, a still or a reference: nearly twice 8K, and more than a 64-megapixel photograph."""
MAX_SIDE = 32_768
MAX_PIXEL_ASPECT = 10
"""Wide or tall. No standard goes past 3."""
MAX_DURATION_S = 6 * 3600
MAX_FRAMES = 1_500_000
"""Six hours at 60 frames a second, and some to spare."""

DECODER_MAX_PIXELS = MAX_PIXELS + 128 * MAX_SIDE
"""What FFmpeg may allocate for one frame. It counts the padding of each row too."""


def check_size(path: Path, width: int, height: int) -> None:
    if width * height > MAX_PIXELS or max(width, height) > MAX_SIDE:
        raise VideoError(
            f"{path} has a picture of {width}×{height} pixels, and the limit is "
            f"{MAX_PIXELS:,} pixels, with at most {MAX_SIDE:,} on a side. Scale it down."
        )


def check_pixel_aspect(path: Path, aspect: Fraction) -> None:
    if max(aspect, 1 / aspect) > MAX_PIXEL_ASPECT:
        raise VideoError(
            f"{path} has pixels of shape {aspect.numerator}:{aspect.denominator}, and the limit is "
            f"{MAX_PIXEL_ASPECT}:1 either way. Convert it to square pixels."
        )


def check_length(path: Path, duration_s: float, frames: int) -> None:
    """`duration_s` and `frames` are the film's so far, with those of its earlier files."""
    if duration_s > MAX_DURATION_S:
        raise VideoError(
            f"{path} runs to {duration_s:,.0f} s by its timestamps, and the limit is "
            f"{MAX_DURATION_S:,} s ({MAX_DURATION_S / 3600:g} hours). Split it, or mend its times."
        )
    if frames > MAX_FRAMES:
        raise VideoError(
            f"{path} runs to {frames:,} frames, and the limit is {MAX_FRAMES:,}. Split it."
        )
