"""A still picture as operators and judges take it: a JPEG that knows its own digest."""

import hashlib
import io
from functools import cached_property
from pathlib import Path

from PIL import Image
from pydantic import BaseModel, ConfigDict

from cinegauge.errors import InputError, VideoError
from cinegauge.media.stills import read_still

MAX_SIDE = 640
_JPEG_QUALITY = 90

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, as shares of a picture."""
WHOLE: Box = (0.0, 0.0, 1.0, 1.0)


class Picture(BaseModel):
    model_config = ConfigDict(frozen=True, ser_json_bytes="base64", val_json_bytes="base64")

    jpeg: bytes

    @classmethod
    def of(cls, image: Image.Image, max_side: int = MAX_SIDE) -> "Picture":
        image = image.copy()
        image.thumbnail((max_side, max_side))
        buffer = io.BytesIO()
        image.save(buffer, "JPEG", quality=_JPEG_QUALITY)
        return cls(jpeg=buffer.getvalue())

    @classmethod
    def read(cls, path: Path) -> "Picture":
        try:
            return cls.of(read_still(path))
        except VideoError as error:
            raise InputError(str(error)) from error

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.jpeg).hexdigest()

    def image(self, box: Box = WHOLE) -> Image.Image:
        image = Image.open(io.BytesIO(self.jpeg))
        left, top = int(box[0] * image.width), int(box[1] * image.height)
        right, bottom = round(box[2] * image.width), round(box[3] * image.height)
        return image.crop((left, top, max(right, left + 1), max(bottom, top + 1)))
