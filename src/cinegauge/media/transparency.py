"""What a viewer sees through transparent pixels, in place of the colour hidden under them."""

from functools import cache

import av
import numpy as np
from PIL import Image


@cache
def may_be_transparent(pixel_format: str) -> bool:
    layout = av.VideoFormat(pixel_format)
    return layout.has_palette or any(component.is_alpha for component in layout.components)


def laid_on(ground: str, picture: av.VideoFrame, rgba: av.VideoFrame) -> av.VideoFrame:
    """The picture over a plain colour, given the same picture as RGBA."""
    pixels = rgba.to_ndarray()
    if pixels[..., 3].min() == 255:
        return picture
    seen = av.VideoFrame.from_ndarray(np.asarray(flattened(Image.fromarray(pixels), ground)))
    seen.color_trc, seen.color_primaries = picture.color_trc, picture.color_primaries
    return seen


def flattened(rgba: Image.Image, ground: str) -> Image.Image:
    seen = Image.new("RGB", rgba.size, ground)
    seen.paste(rgba, mask=rgba)
    return seen
