"""One film of three shots, and the many odd ways in which a file can hold it."""

from fractions import Fraction
from functools import cache, partial
from pathlib import Path

import av
import cv2
import numpy as np
from media.clips import tone
from PIL import Image

WIDTH, HEIGHT, SHOT_S = 128, 72, 1
_TINTS = [(225, 40, 35), (35, 70, 215), (45, 175, 60)]
LENGTH_S = SHOT_S * len(_TINTS)
PQ, HLG = 16, 18
_TICK = Fraction(1, 24_000)
# BT.2087's matrix, from BT.709's primaries to BT.2020's.
_TO_BT2020 = np.array(
    [[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.0880, 0.8956]]
)
_FAST = {
    "libx264": {"preset": "veryfast", "crf": "16"},
    "libx265": {"preset": "ultrafast", "crf": "6", "x265-params": "log-level=none:pools=none"},
    "libvpx": {"deadline": "realtime", "b": "2M", "auto-alt-ref": "0"},
    "libvpx-vp9": {"deadline": "realtime", "b": "2M"},
    "libsvtav1": {"preset": "12", "crf": "15", "svtav1-params": "lp=1"},
    "mpeg4": {"b": "2M"},
    "mpeg2video": {"b": "4M"},
}


@cache
def _set(shot: int) -> np.ndarray:
    grain = np.random.default_rng(shot).uniform(0.35, 1, (6, 14))
    light = cv2.resize(grain, (WIDTH + 24, HEIGHT))
    return (light[..., None] * _TINTS[shot]).astype(np.uint8)


def picture_at(time_s: float) -> np.ndarray:
    """A slow pan over a red set, then a blue one, then a green one."""
    shot, into_s = divmod(max(time_s, 0) + 1e-6, SHOT_S)
    left = int(24 * into_s)
    return _set(int(shot))[:, left : left + WIDTH]


def steady(rate=24, start_s=0.0, end_s=LENGTH_S) -> list[float]:
    return [start_s + index / rate for index in range(round((end_s - start_s) * rate))]


def as_hdr(nits: np.ndarray, transfer: int) -> np.ndarray:
    """BT.709 light as a 16-bit BT.2100 signal, by the standard's inverse EOTFs."""
    nits = nits @ _TO_BT2020.T
    if transfer == PQ:
        power = (nits / 10_000) ** (2610 / 16384)
        signal = ((3424 / 4096 + 2413 / 128 * power) / (1 + 2392 / 128 * power)) ** (2523 / 32)
    else:
        luminance = np.maximum(nits @ [0.2627, 0.6780, 0.0593] / 1000, 1e-9)[..., None]
        scene, a = nits / 1000 * luminance ** ((1 - 1.2) / 1.2), 0.17883277
        upper = a * np.log(np.maximum(12 * scene - (1 - 4 * a), 1e-9)) + 0.5 - a * np.log(4 * a)
        signal = np.where(scene <= 1 / 12, np.sqrt(3 * scene), upper)
    return (signal.clip(0, 1) * 65535).round().astype(np.uint16)


def nits_of(picture) -> np.ndarray:
    return 203 * (np.asarray(picture) / 255) ** 2.4


def write_film(
    path: Path,
    codec="libx264",
    pixels="yuv420p",
    *,
    times_s=None,
    shift_s=0.0,
    change=lambda picture: picture,
    sound=("aac", "stereo", LENGTH_S),
    muxer=None,
    options=None,
    prepare=lambda stream: None,
    **tags,
) -> Path:
    """`change` alters each picture, and `tags` are set on the encoder."""
    times_s = times_s or steady()
    with av.open(str(path), "w", container_options=muxer or {}) as container:
        stream = container.add_stream(codec, 24, _FAST.get(codec, {}) | (options or {}))
        stream.height, stream.width = change(picture_at(0)).shape[:2]
        stream.pix_fmt, stream.thread_count = pixels, 1
        if "mpeg" not in codec and path.suffix != ".avi":
            stream.codec_context.time_base = _TICK
        for name, value in tags.items():
            setattr(stream.codec_context, name, value)
        prepare(stream)
        packets = _sound_packets(container, *sound, times_s[0] + shift_s) if sound else []
        for time_s in times_s:
            frame = _frame(change(picture_at(time_s)), pixels, tags)
            frame.pts, frame.time_base = round((time_s + shift_s) / _TICK), _TICK
            packets += stream.encode(frame)
        for packet in sorted(packets + stream.encode(None), key=lambda p: p.dts * p.time_base):
            if packet.stream is stream:
                packet.duration = round(1 / (24 * packet.time_base))
            container.mux(packet)
    return path


def _frame(picture: np.ndarray, pixels: str, tags: dict) -> av.VideoFrame:
    form = "rgb48le" if picture.dtype == np.uint16 else {3: "rgb24", 4: "rgba"}[picture.shape[2]]
    return av.VideoFrame.from_ndarray(np.ascontiguousarray(picture), form).reformat(
        format=pixels,
        dst_color_range=tags.get("color_range"),
        dst_colorspace={1: "ITU709", 9: "BT2020"}.get(tags.get("colorspace")),
    )


def _sound_packets(container, codec: str, layout: str, length_s: float, start_s: float) -> list:
    stream = container.add_stream(codec, 48_000, layout=layout)
    samples = np.zeros((stream.channels, round(length_s * 48_000)), np.float32)
    samples[2 if layout.startswith("5.1") else 0] = tone(length_s)  # Speech is in the centre.
    block = av.AudioFrame.from_ndarray(samples, "fltp", layout)
    block.sample_rate, block.time_base = 48_000, Fraction(1, 48_000)
    block.pts = round(start_s * 48_000)
    return stream.encode(block) + stream.encode(None)


def write_hdr(path: Path, codec: str, transfer: int, light=nits_of, **more) -> Path:
    tags = {"color_trc": transfer, "color_primaries": 9, "colorspace": 9, "color_range": 1}
    return write_film(
        path, codec, "yuv420p10le", change=lambda p: as_hdr(light(p), transfer), **tags, **more
    )


def resized(width: int, height: int):
    return lambda picture: cv2.resize(picture, (width, height), interpolation=cv2.INTER_AREA)


def letterboxed(picture: np.ndarray) -> np.ndarray:
    return np.pad(picture[14:-14], ((14, 14), (0, 0), (0, 0)))


def cut_out(picture: np.ndarray) -> np.ndarray:
    """Transparent where `letterboxed` is black, with yellow hidden there."""
    rgba = np.full((HEIGHT, WIDTH, 4), (255, 230, 0, 0), np.uint8)
    rgba[14:-14, :, :3], rgba[14:-14, :, 3] = picture[14:-14], 255
    return rgba


def write_gif(path: Path, times_s: list[float], stated=True, **options) -> Path:
    first, *rest = (Image.fromarray(picture_at(time_s)) for time_s in times_s)
    delays = [round(1000 * step) * stated for step in np.diff([*times_s, LENGTH_S])]
    first.save(path, save_all=True, append_images=rest, duration=delays, **options)
    return path


def write_joined(path: Path, restart: bool, second=(64, 36)) -> Path:
    """Two transport streams end to end, as a stream's recorder saves them."""
    halves = [
        write_film(path, times_s=steady(end_s=1.5), sound=None, shift_s=1).read_bytes(),
        write_film(
            path,
            times_s=steady(start_s=1.5),
            sound=None,
            shift_s=-0.5 if restart else 1,
            change=resized(*second),
            muxer={"mpegts_flags": "initial_discontinuity"},
        ).read_bytes(),
    ]
    path.write_bytes(b"".join(halves))
    return path


def write_cover_first(path: Path) -> Path:
    """FFmpeg writes cover art last. Taggers may put it ahead of the tracks, so it is moved."""
    plain = write_film(path.with_name("plain.mp4"))
    with av.open(str(plain)) as old, av.open(str(path), "w") as new:
        streams = [new.add_stream_from_template(stream) for stream in old.streams]
        art = new.add_stream("png", width=32, height=32, pix_fmt="rgb24")
        art.disposition = av.stream.Disposition.attached_pic
        new.mux(art.encode(av.VideoFrame.from_ndarray(np.zeros((32, 32, 3), np.uint8))))
        for packet in (p for p in old.demux() if p.size):
            packet.stream = streams[packet.stream.index]
            new.mux(packet)
    plain.unlink()
    data = path.read_bytes()
    tracks = data.index(b"trak", data.rindex(b"moov")) - 4
    notes = data.rindex(b"udta") - 4
    path.write_bytes(data[:tracks] + data[notes:] + data[tracks:notes])
    with av.open(str(path)) as container:
        assert container.streams[0].disposition & av.stream.Disposition.attached_pic
    return path


_OPUS = ("libopus", "stereo", LENGTH_S)
_UNEVEN = steady(48, end_s=1) + steady(10, 1, 2) + steady(24, 2)


def _film(*arguments, **options):
    return lambda path: write_film(path, *arguments, **options)


WITH_SOUND = {
    "variable rate.mp4": _film(times_s=_UNEVEN),
    "variable rate.mkv": _film(times_s=_UNEVEN),
    "23.976 fps.mp4": _film(times_s=steady(24_000 / 1001)),
    "late start.mp4": _film(shift_s=7),
    "a day's start.mkv": _film(shift_s=86_400),
    "edit list.mp4": _film(times_s=steady(start_s=-0.5)),
    "rotated.mp4": _film(change=np.rot90, prepare=lambda s: s.set_display_rotation(-90)),
    "wide pixels.mp4": _film(change=resized(96, HEIGHT), sample_aspect_ratio=Fraction(4, 3)),
    "10-bit.mp4": _film(pixels="yuv420p10le"),
    "pq.mp4": partial(write_hdr, codec="libx265", transfer=PQ),
    "hlg.mov": partial(write_hdr, codec="libx265", transfer=HLG),
    "pq.webm": partial(write_hdr, codec="libsvtav1", transfer=PQ, sound=_OPUS),
    "full range.mp4": _film(color_range=2, colorspace=1),
    "interlaced.mp4": _film(options={"flags": "+ildct+ilme"}),
    "av1.mp4": _film("libsvtav1"),
    "no frame count.webm": _film("libvpx-vp9", sound=_OPUS, muxer={"live": "1"}),
    "fragmented.mp4": _film(muxer={"movflags": "delay_moov", "frag_duration": "500000"}),
    "cover art first.mp4": write_cover_first,
    "long sound.mp4": _film(sound=("aac", "stereo", 2 * LENGTH_S)),
    "5.1 aac.mp4": _film(sound=("aac", "5.1", LENGTH_S)),
    "5.1 ac3.mkv": _film(sound=("ac3", "5.1(side)", LENGTH_S)),
    "mpeg4.avi": _film("mpeg4", sound=("ac3", "stereo", LENGTH_S)),
    "h264.avi": _film(sound=("ac3", "stereo", LENGTH_S)),
    "broadcast.ts": _film("mpeg2video", options={"flags": "+ildct+ilme"}),
    "camcorder.m2ts": _film(),
}
SILENT = {
    "odd size.webm": _film("libvpx-vp9", change=resized(WIDTH - 1, HEIGHT - 1), sound=None),
    "odd size.mp4": _film(pixels="yuv444p", change=resized(WIDTH - 1, HEIGHT - 1), sound=None),
    "delays.gif": partial(write_gif, times_s=steady(25, end_s=1) + steady(10, 1)),
    "zero delays.gif": partial(write_gif, times_s=steady(10), stated=False),
    "cleared.gif": partial(write_gif, times_s=steady(10), disposal=2),
    "size changes.ts": partial(write_joined, restart=False),
    "clock restarts.ts": partial(write_joined, restart=True),
}
BETWEEN_BARS = {
    "10-bit bars.mp4": _film(pixels="yuv420p10le", change=letterboxed, sound=None),
    "prores alpha.mov": _film("prores_ks", "yuva444p10le", change=cut_out, sound=None),
    "png alpha.mov": _film("png", "rgba", change=cut_out, sound=None),
    "vp9 alpha.webm": _film("libvpx-vp9", "yuva420p", change=cut_out, sound=None),
    "vp8 alpha.webm": _film("libvpx", "yuva420p", change=cut_out, sound=None),
}
