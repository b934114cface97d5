"""Small fonts for the figures, made of the glyphs they use: DejaVu's, then any installed font's.

Handing Matplotlib an installed font would not do. Its list of fonts is cached and goes stale, it
reads a collection's Japanese face, it embeds PostScript outlines in a PDF as if they were
TrueType, and it spends most of a figure's time cutting a large font down.
"""

import hashlib
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import matplotlib
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from matplotlib import font_manager
from matplotlib.ft2font import FT2Font

from cinegauge.report.exports.text import DAGGER, MISSING

_REGULAR = Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans.ttf")
_BOLD = _REGULAR.with_name("DejaVuSans-Bold.ttf")
_NUMBERS = f"0123456789.−+e{MISSING}{DAGGER}"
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
        """`folder` holds the fonts that are made, and must outlive the figures."""
        wanted = set(_NUMBERS).union(*labels)
        glyphs = _gather(wanted)
        self.missing = wanted - set(glyphs)
        self.bold = _build(_glyphs(_BOLD, set(_NUMBERS)), "Bold", folder)
        """It has only what numbers need."""
        self._regular = _build(glyphs, "Regular", folder)
        self._dejavu = set(map(chr, FT2Font(str(_REGULAR)).get_charmap()))

    def file(self, text: str) -> Path:
        # Joined letters and loose accents need the rules that only the whole font has.
        shaped = any(unicodedata.bidirectional(char) in ("AL", "NSM") for char in text)
        return _REGULAR if shaped and self._dejavu.issuperset(text) else self._regular


def _gather(wanted: set[str]) -> dict[str, _Glyph]:
    glyphs: dict[str, _Glyph] = {}
    for path in _candidates():
        try:
            glyphs |= _glyphs(path, wanted - set(glyphs))
        except Exception:  # A damaged or exotic font fails in any way, and the next may serve.
            continue
        if len(glyphs) == len(wanted):
            break
    return glyphs


def _candidates() -> Iterator[Path]:
    def rank(path: Path) -> tuple[int, Path]:
        matches = (i for i, start in enumerate(_PREFERRED) if path.name.lower().startswith(start))
        return next(matches, len(_PREFERRED)), path

    yield _REGULAR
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


def _build(glyphs: dict[str, _Glyph], weight: str, folder: Path) -> Path:
    names = {char: f"u{ord(char):04X}" for char in sorted(glyphs)}
    drawn = {".notdef": (TTGlyphPen(None).glyph(), _EM)} | {names[c]: glyphs[c] for c in names}
    # Figures that meet in one document must not share a font's name unless they share the font.
    family = f"Cinegauge{weight}" + hashlib.sha256("".join(names).encode()).hexdigest()[:8]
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
