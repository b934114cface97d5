"""Read an image file as a page would show it, within the limit on pixels."""

import warnings
from pathlib import Path

from PIL import Image, ImageOps

from cinegauge.errors import VideoError
from cinegauge.media.limits import MAX_PIXELS, check_size
from cinegauge.media.source import require_file
from cinegauge.media.transparency import flattened

# Not all that Pillow knows: it hands PostScript to Ghostscript, and that can open other files.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")


def read_still(path: Path) -> Image.Image:
    """Upright RGB, with white behind what is transparent. Raises VideoError."""
    require_file(path)
    try:
        with (
            warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
            Image.open(path, formats=_FORMATS) as image,
        ):
            check_size(path, *image.size)
            return flattened(_in_8_bits(ImageOps.exif_transpose(image)).convert("RGBA"), "white")
    except Image.DecompressionBombError as error:  # Pillow's own, higher limit came first.
        size = str(error).partition(" exceeds")[0].lower()
        raise VideoError(f"{path}: {size} is past the limit of {MAX_PIXELS:,} pixels.") from error
    except (OSError, SyntaxError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "not a picture that can be read"
        raise VideoError(f"{path}: {cause}") from error


def _in_8_bits(image: Image.Image) -> Image.Image:
    """Pillow scales 16-bit colour, but clips 16-bit grey, to white."""
    is_deep = image.mode.startswith("I;16")
    return image.convert("I").point(lambda level: level / 256) if is_deep else image
