"""A decoded picture and a stretch of sound, each with its time."""

from dataclasses import dataclass, field
from fractions import Fraction

import av
import numpy as np
from av.video.reformatter import Interpolation, VideoReformatter
from numpy.typing import NDArray

from cinegauge.errors import VideoError
from cinegauge.media import hdr
from cinegauge.media.limits import check_pixel_aspect, check_size
from cinegauge.media.source import Source
from cinegauge.media.transparency import laid_on, may_be_transparent

SAMPLE_RATE_HZ = 16_000
# The scaler's fast paths darken a picture by a level or two and halve its colour detail.
_EXACT_AREA = Interpolation.AREA | Interpolation.ACCURATE_RND | Interpolation.FULL_CHR_H_INT


class Display:
    """How one file's stored pictures are turned, stretched and coloured for showing."""

    def __init__(self, source: Source, first: av.VideoFrame) -> None:
        self._path = source.path
        # A page is white behind a still or a GIF, and a player is black behind a video.
        self._ground = "white" if source.is_image or source.is_gif else "black"
        self._transposed, self._row_step, self._column_step = _orientation(first)
        pixel_aspect = source.picture.sample_aspect_ratio or Fraction(1)
        check_pixel_aspect(source.path, pixel_aspect)
        width = max(1, round(first.width * pixel_aspect))
        self.width, self.height = self._turned(width, first.height)
        check_size(source.path, self.width, self.height)
        # Setting up a scaler costs more than using it, so each size keeps its own.
        self._scalers: dict[tuple[int, int, str], VideoReformatter] = {}

    def render(self, picture: av.VideoFrame, width: int, height: int) -> NDArray[np.uint8]:
        """The picture upright, as RGB of shape (height, width, 3)."""
        if may_be_transparent(picture.format.name):
            # At full size, since shrinking first would mix the hidden colour in.
            rgba = self._scaled(picture, picture.width, picture.height, "rgba")
            picture = laid_on(self._ground, picture, rgba)
        size = self._turned(width, height)
        if hdr.needs_mapping(picture):
            # Planar, since the scaler's packed 16-bit RGB has wrong colours at some sizes.
            signal = np.asarray(self._scaled(picture, *size, "gbrp16le").to_ndarray(), np.uint16)
            pixels = hdr.as_sdr(signal, picture.color_trc, picture.color_primaries)
        else:
            pixels = np.asarray(self._scaled(picture, *size, "rgb24").to_ndarray(), np.uint8)
        if self._transposed:
            pixels = pixels.swapaxes(0, 1)
        # Always a copy: with nothing to convert, `pixels` is the decoder's own memory.
        return np.array(pixels[:: self._row_step, :: self._column_step], np.uint8, order="C")

    def _scaled(self, picture: av.VideoFrame, width: int, height: int, form: str) -> av.VideoFrame:
        scaler = self._scalers.setdefault((width, height, form), VideoReformatter())
        try:
            return scaler.reformat(
                picture, width, height, form, interpolation=_EXACT_AREA, threads=1
            )
        except av.FFmpegError as error:
            raise VideoError(f"{self._path} has colours that cannot be read as RGB.") from error

    def _turned(self, width: int, height: int) -> tuple[int, int]:
        return (height, width) if self._transposed else (width, height)


def _orientation(picture: av.VideoFrame) -> tuple[bool, int, int]:
    """Whether to transpose, then the step along rows and columns: any quarter turn or mirror."""
    matrix = picture.side_data.get("DISPLAYMATRIX")
    if matrix is None:
        return False, 1, 1
    # A stored point (x, y) is shown at (a x + c y, b x + d y).
    a, b, _, c, d = np.frombuffer(bytes(matrix), np.int32)[:5].tolist()
    transposed = abs(b) > abs(a)
    down, across = (b, c) if transposed else (d, a)
    return transposed, -1 if down < 0 else 1, -1 if across < 0 else 1


@dataclass(frozen=True, eq=False)
class Frame:
    """One picture. Its pixels are converted only on request, and outlive the reader."""

    time_s: float
    duration_s: float
    part: int
    """Index of the file that it comes from."""
    _picture: av.VideoFrame = field(repr=False)
    _display: Display = field(repr=False)
    _sizes: dict[tuple[int, int], NDArray[np.uint8]] = field(default_factory=dict, repr=False)

    @property
    def width(self) -> int:
        return self._display.width

    @property
    def height(self) -> int:
        return self._display.height

    def rgb(self, max_side: int | None = None) -> NDArray[np.uint8]:
        """The picture as displayed, shrunk if need be so that no side exceeds `max_side`."""
        scale = 1.0 if max_side is None else min(1.0, max_side / max(self.width, self.height))
        return self.thumbnail(max(1, round(self.width * scale)), max(1, round(self.height * scale)))

    def thumbnail(self, width: int, height: int) -> NDArray[np.uint8]:
        """The upright picture squashed to exactly this size. Watchers share it: do not write."""
        if (width, height) not in self._sizes:
            self._sizes[width, height] = self._display.render(self._picture, width, height)
        return self._sizes[width, height]


@dataclass(frozen=True, eq=False)
class Sound:
    """A short stretch of mono sound at `SAMPLE_RATE_HZ`, on the same clock as the frames."""

    time_s: float
    samples: NDArray[np.float32]

    @property
    def duration_s(self) -> float:
        return len(self.samples) / SAMPLE_RATE_HZ
