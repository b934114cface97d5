"""Write pictures and sound to a file, with the same bytes for the same input."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import cast

import av
import numpy as np
from av.container import OutputContainer
from numpy.typing import NDArray
from PIL import Image

from cinegauge.media.writing import new_film
from cinegauge.synthetic.darkroom import Pixels
from cinegauge.synthetic.staging import Size

SAMPLE_RATE = 48_000
Samples = NDArray[np.float32]


@dataclass(frozen=True)
class _Format:
    video: str
    audio: str | None
    options: dict[str, str] = field(default_factory=dict)
    pixels: str = "yuv420p"


_X264 = {"preset": "superfast", "crf": "18"}
_VP8 = {"deadline": "realtime", "cpu-used": "-8", "crf": "8", "qmax": "20", "b": "4M"}
_FORMATS = {
    ".mp4": _Format("libx264", "aac", _X264),
    ".mov": _Format("libx264", "aac", _X264),
    ".mkv": _Format("libx264", "flac", _X264),
    ".webm": _Format("libvpx", "libopus", _VP8),
    ".gif": _Format("gif", None, pixels="pal8"),
}


def encode(
    pictures: Iterable[Pixels], sound: Samples | None, path: Path, size: Size, frame_rate: Fraction
) -> None:
    """Write a film in the format that the suffix names. Sound is one channel, or two rows."""
    form = _format_for(path, size)
    with new_film(path) as film:
        video = _add_video(film, form, size, frame_rate)
        if sound is not None and form.audio:
            _add_sound(film, form.audio, sound)
        for index, picture in enumerate(pictures):
            frame = _video_frame(picture, form)
            frame.pts, frame.time_base = index, 1 / frame_rate
            film.mux(video.encode(frame))
        film.mux(video.encode(None))


def exact_rate(frame_rate: float) -> Fraction:
    if frame_rate <= 0:
        raise ValueError(f"frame_rate must be above 0, not {frame_rate}")
    return Fraction(frame_rate).limit_denominator(1001)


def _format_for(path: Path, size: Size) -> _Format:
    form = _FORMATS.get(path.suffix.lower())
    if form is None:
        raise ValueError(f"cannot render {path.name}; end its name in one of {', '.join(_FORMATS)}")
    if form.video == "libx264" and (size[0] % 2 or size[1] % 2):
        raise ValueError(f"{path.name} needs an even width and height, not {size}")
    return form


def _add_video(film: OutputContainer, form: _Format, size: Size, rate: Fraction) -> av.VideoStream:
    stream = cast(av.VideoStream, film.add_stream(form.video, rate, dict(form.options)))
    stream.width, stream.height = size
    stream.pix_fmt = form.pixels
    # The bytes would otherwise depend on the number of cores.
    stream.codec_context.thread_count = 1
    return stream


def _add_sound(film: OutputContainer, codec: str, sound: Samples) -> None:
    channels = np.ascontiguousarray(np.atleast_2d(sound))
    layout = "mono" if len(channels) == 1 else "stereo"
    stream = cast(av.AudioStream, film.add_stream(codec, SAMPLE_RATE, layout=layout))
    frame = av.AudioFrame.from_ndarray(channels, format="fltp", layout=layout)
    frame.sample_rate, frame.pts, frame.time_base = SAMPLE_RATE, 0, Fraction(1, SAMPLE_RATE)
    film.mux(stream.encode(frame))
    film.mux(stream.encode(None))


def _video_frame(picture: Pixels, form: _Format) -> av.VideoFrame:
    if form.pixels != "pal8":
        return av.VideoFrame.from_ndarray(picture, format="rgb24")
    # FFmpeg's own fixed palette would spoil faces and skies.
    indexed = Image.fromarray(picture).quantize(method=Image.Quantize.FASTOCTREE)
    colours = np.array(indexed.getpalette(), np.uint8).reshape(-1, 3)
    argb = np.full((256, 4), 255, np.uint8)
    argb[: len(colours), 1:] = colours
    # PyAV's stubs leave out the pair that it takes for a palette.
    return av.VideoFrame.from_ndarray(cast(Pixels, (np.asarray(indexed), argb)), format="pal8")
