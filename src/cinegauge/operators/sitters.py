"""Three photographs with their parts marked, by which the parts of any figure are named.

They ship with scikit-image: Eileen Collins (NASA, public domain), a photographer in profile
(Lav Varshney, CC0) and a cat (Stefan van der Walt, CC0). The marks are model-labelled.
"""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageOps

PARTS = ("ground", "body", "hair", "skin", "ear", "eye", "nose", "mouth")

_Corners = tuple[int, ...]


class _Sitter(NamedTuple):
    photograph: str
    views: tuple[tuple[int, int, int, int], ...]
    """From far to near, since a part looks different at each size."""
    body: _Corners = ()
    """A polygon, as x, y pairs."""
    ovals: tuple[tuple[str, int, int, int, int], ...] = ()
    """A part, its middle and its radii. Later ones cover earlier ones."""


# fmt: off
_SITTERS = (
    _Sitter(
        "astronaut",
        ((0, 0, 512, 512), (80, 0, 380, 300), (135, 10, 315, 190), (170, 70, 280, 180)),
        (160, 150, 255, 170, 304, 236, 353, 290, 365, 351, 449, 359, 509, 512, 37, 512, 20, 405,
         53, 268, 114, 206, 128, 168),
        (("hair", 226, 78, 74, 62), ("skin", 224, 122, 46, 55), ("ear", 176, 115, 6, 14),
         ("ear", 273, 122, 6, 14), ("eye", 203, 100, 14, 9), ("eye", 247, 103, 14, 9),
         ("nose", 224, 121, 13, 13), ("mouth", 223, 146, 23, 10)),
    ),
    _Sitter(
        "camera",
        ((0, 0, 512, 512), (60, 40, 360, 340), (130, 50, 300, 220)),
        (160, 107, 243, 190, 250, 245, 275, 190, 330, 180, 297, 290, 246, 311, 207, 293, 140, 381,
         150, 512, 0, 512, 0, 265, 62, 159, 113, 126),
        (("hair", 213, 108, 54, 44), ("skin", 222, 160, 35, 36), ("ear", 189, 141, 10, 15),
         ("eye", 241, 144, 12, 8), ("nose", 249, 163, 9, 11), ("mouth", 238, 181, 10, 7)),
    ),
    _Sitter(
        "chelsea",
        ((-100, -100, 500, 500), (60, 0, 360, 300)),
        (0, 0, 380, 0, 380, 300, 0, 300),
        (("skin", 205, 150, 165, 150), ("ear", 55, 10, 38, 38), ("ear", 360, 15, 28, 45),
         ("eye", 172, 115, 40, 33), ("eye", 318, 136, 26, 28), ("nose", 262, 232, 34, 34),
         ("mouth", 255, 282, 55, 16)),
    ),
    _Sitter("coffee", ((100, 0, 500, 400),)),
    _Sitter("rocket", ((100, 0, 527, 427),)),
)
# fmt: on


def sittings() -> Iterator[tuple[Image.Image, Image.Image]]:
    """Each view and its mirror image, with a mask that holds each pixel's place in `PARTS`."""
    from skimage import data

    for sitter in _SITTERS:
        photograph = Image.fromarray(getattr(data, sitter.photograph)()).convert("RGB")
        mask = _marked(sitter, photograph.size)
        for view in sitter.views:
            seen, marks = photograph.crop(view), mask.crop(view)
            yield seen, marks
            if sitter.ovals:
                yield ImageOps.mirror(seen), ImageOps.mirror(marks)


def _marked(sitter: _Sitter, size: tuple[int, int]) -> Image.Image:
    mask = Image.new("L", size)
    pen = ImageDraw.Draw(mask)
    if sitter.body:
        pen.polygon(sitter.body, fill=PARTS.index("body"))
    for part, x, y, across, down in sitter.ovals:
        pen.ellipse((x - across, y - down, x + across, y + down), fill=PARTS.index(part))
    return mask
