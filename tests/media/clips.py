"""Write the small, awkward media files that the tests read."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from pathlib import Path

import av
import numpy as np

CONTAINERS = ("mp4", "mov", "webm", "mkv", "gif")
_CODECS = {"webm": "libvpx-vp9", "gif": "gif", "avi": "mpeg4"}
_TICK = Fraction(1, 1000)


def greys(count: int, width: int = 64, height: int = 48) -> list[np.ndarray]:
    """Plain pictures that get brighter, so that their order can be checked."""
    return [np.full((height, width, 3), 20 + 200 * i // count, np.uint8) for i in range(count)]


def noise(count: int) -> list[np.ndarray]:
    """Pictures that compress badly, so that most of the file is picture data."""
    return list(np.random.default_rng(0).integers(0, 256, (count, 48, 64, 3), np.uint8))


def marked(width: int = 64, height: int = 48) -> np.ndarray:
    """Black, with a white top left quarter."""
    picture = np.zeros((height, width, 3), np.uint8)
    picture[: height // 2, : width // 2] = 255
    return picture


def tone(duration_s: float, amplitude: float = 0.5, start_s: float = 0.0) -> np.ndarray:
    """440 Hz at 48 kHz, silent before `start_s`."""
    times_s = np.arange(round(duration_s * 48_000)) / 48_000
    return (amplitude * np.sin(2 * np.pi * 440 * times_s) * (times_s >= start_s)).astype(np.float32)


def write_clip(
    path: Path,
    pictures: Sequence[np.ndarray],
    *,
    rate: float = 10,
    times_s: Sequence[float] | None = None,
    sound: np.ndarray | None = None,
    muxer: dict[str, str] | None = None,
    prepare: Callable[[av.VideoStream], None] = lambda stream: None,
) -> Path:
    """Encode pictures in the container that the suffix names. Sound starts with the first."""
    kind = path.suffix[1:]
    times_s = times_s or [index / rate for index in range(len(pictures))]
    with av.open(str(path), "w", container_options=muxer or {}) as container:
        stream = container.add_stream(_CODECS.get(kind, "libx264"), Fraction(rate))
        stream.height, stream.width = pictures[0].shape[:2]
        stream.pix_fmt = "rgb8" if kind == "gif" else "yuv420p"
        stream.codec_context.time_base = _TICK
        stream.thread_count = 1
        stream.options = {"deadline": "realtime"} if kind == "webm" else {}
        prepare(stream)
        packets = [] if sound is None else _encode_sound(container, kind, sound, times_s[0])
        for picture, time_s in zip(pictures, times_s, strict=True):
            frame = av.VideoFrame.from_ndarray(picture).reformat(
                format=stream.pix_fmt,
                dst_color_range=stream.color_range,
                dst_colorspace="ITU709" if stream.colorspace == 1 else None,
            )
            frame.pts, frame.time_base = round(time_s / _TICK), _TICK
            packets += stream.encode(frame)
        for packet in packets + stream.encode(None):
            if packet.stream.type == "video":
                packet.duration = round(1 / (rate * packet.time_base))
            container.mux(packet)
    return path


def write_sound(path: Path, cover: bool = False) -> Path:
    """A file of sound alone, or with cover art."""
    with av.open(str(path), "w") as container:
        art = container.add_stream("png", width=64, height=48, pix_fmt="rgb24") if cover else None
        if art:
            art.disposition = av.stream.Disposition.attached_pic
        packets = _encode_sound(container, path.suffix[1:], tone(0.5), 0)
        if art:
            packets += art.encode(av.VideoFrame.from_ndarray(marked())) + art.encode(None)
        container.mux(packets)
    return path


def _encode_sound(container, kind: str, samples: np.ndarray, start_s: float) -> list[av.Packet]:
    stream = container.add_stream("libopus" if kind == "webm" else "aac", 48_000, layout="stereo")
    block = av.AudioFrame.from_ndarray(np.stack([samples, samples]), "fltp", "stereo")
    block.sample_rate, block.time_base = 48_000, Fraction(1, 48_000)
    block.pts = round(start_s * 48_000)
    return stream.encode(block) + stream.encode(None)
