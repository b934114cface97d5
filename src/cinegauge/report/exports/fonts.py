"""A font for the labels that Matplotlib's own cannot set, made of glyphs from installed ones.

Handing Matplotlib an installed font would not do. Its list of fonts is cached and goes stale, it
reads a collection's Japanese face, and it embeds PostScript outlines in a PDF as if TrueType.
"""

import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import matplotlib
from fontTools.fontBuilder import FontBuilder  # type: ignore[import-untyped]
from fontTools.pens.cu2quPen import Cu2QuPen  # type: ignore[import-untyped]
from fontTools.pens.recordingPen import DecomposingRecordingPen  # type: ignore[import-untyped]
from fontTools.pens.transformPen import TransformPen  # type: ignore[import-untyped]
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore[import-untyped]
from fontTools.ttLib import TTCollection, TTFont  # type: ignore[import-untyped]
from matplotlib import font_manager
from matplotlib.ft2font import FT2Font

REGULAR = Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans.ttf")
BOLD = REGULAR.with_name("DejaVuSans-Bold.ttf")

_EM = 2048
# How the files of Chinese sans-serif fonts begin: those of Linux, then macOS, then Windows.
_PREFERRED = (
    *("notosanscjk-regular", "notosanscjksc-regular", "notosanssc-regular"),
    *("sourcehansanssc-regular", "sourcehansans-regular", "wqy-microhei", "wqy-zenhei"),
    *("pingfang", "hiragino sans gb", "stheiti", "arial unicode"),
    *("msyh.", "deng.", "simhei", "msjh.", "simsun"),
)

_Glyph = tuple[Any, int]
"""A TrueType outline and its advance."""


class Fonts:
    def __init__(self, labels: Iterable[str], folder: Path) -> None:
        """`folder` holds the font that is made, and must outlive the figures."""
        self._own = set(map(chr, FT2Font(str(REGULAR)).get_charmap()))
        wanted = {char for label in labels if not self._own.issuperset(label) for char in label}
        glyphs = _gather(wanted)
        self._made = _build(glyphs, folder) if glyphs else REGULAR
        self.missing = wanted - set(glyphs)

    def file(self, text: str) -> Path:
        return REGULAR if self._own.issuperset(text) else self._made


def _gather(wanted: set[str]) -> dict[str, _Glyph]:
    glyphs: dict[str, _Glyph] = {}
    for path in _candidates():
        if not (lacking := wanted - set(glyphs)):
            break
        try:
            glyphs |= _glyphs(path, lacking)
        except Exception:  # A damaged or exotic font fails in any way, and the next may serve.
            continue
    return glyphs


def _candidates() -> Iterator[Path]:
    def rank(path: Path) -> tuple[int, Path]:
        matches = (i for i, start in enumerate(_PREFERRED) if path.name.lower().startswith(start))
        return next(matches, len(_PREFERRED)), path

    yield REGULAR
    installed = sorted(map(Path, font_manager.findSystemFonts()), key=rank)
    yield from (path for path in installed if "lastresort" not in path.name.lower())  # All boxes.


def _glyphs(path: Path, wanted: set[str]) -> dict[str, _Glyph]:
    quick = FT2Font(str(path))
    if not any(quick.get_char_index(ord(char)) for char in wanted):
        return {}
    with _face(path) as font:
        names = font.getBestCmap()
        shapes = font.getGlyphSet(location={"wght": 400} if "fvar" in font else None)
        scale = _EM / font["head"].unitsPerEm
        found = {c: _outline(shapes, names[ord(c)], scale) for c in wanted if ord(c) in names}
    # A colour font keeps its pictures elsewhere, and leaves the outlines empty.
    return {c: glyph for c, glyph in found.items() if glyph[0].numberOfContours or c == " "}


def _face(path: Path) -> Any:
    if path.suffix.lower() not in (".ttc", ".otc"):
        return TTFont(path, lazy=True)
    faces = TTCollection(path, lazy=True).fonts
    simplified = (face for face in faces if face["name"].getBestFamilyName().endswith(" SC"))
    return next(simplified, faces[0])


def _outline(shapes: Any, name: str, scale: float) -> _Glyph:
    strokes, pen = DecomposingRecordingPen(shapes), TTGlyphPen(None)
    shapes[name].draw(strokes)
    strokes.replay(TransformPen(Cu2QuPen(pen, max_err=1), (scale, 0, 0, scale, 0, 0)))
    return pen.glyph(), round(shapes[name].width * scale)


def _build(glyphs: dict[str, _Glyph], folder: Path) -> Path:
    names = {char: f"u{ord(char):04X}" for char in sorted(glyphs)}
    drawn = {".notdef": (TTGlyphPen(None).glyph(), _EM)} | {names[c]: glyphs[c] for c in names}
    # Figures that meet in one document must not share a font's name unless they share the font.
    family = "Labels" + hashlib.sha256("".join(names).encode()).hexdigest()[:8]
    builder = FontBuilder(_EM)
    builder.updateHead(created=0x7C25B080, modified=0x7C25B080)  # 1970, for reproducible bytes.
    builder.setupGlyphOrder(list(drawn))
    builder.setupCharacterMap({ord(char): name for char, name in names.items()})
    builder.setupGlyf({name: outline for name, (outline, _) in drawn.items()})
    builder.setupHorizontalMetrics(
        {name: (advance, outline.xMin) for name, (outline, advance) in drawn.items()}
    )
    builder.setupHorizontalHeader(ascent=1901, descent=-483)  # As in DejaVu Sans.
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family})
    builder.setupOS2(sTypoAscender=1556, sTypoDescender=-492, fsType=0)
    builder.setupPost()
    builder.save(path := folder / f"{family}.ttf")
    return path
