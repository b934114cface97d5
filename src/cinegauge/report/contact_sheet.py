"""One picture of many shots: the middle frame of each, with its times and labels beneath."""

import textwrap
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, ImageOps

from cinegauge.errors import InputError
from cinegauge.evaluation.inspection import InspectedShot, Inspection

_FRAME = (384, 216)
_GAP, _LINE, _LETTERS = 12, 18, 54
_PAPER, _INK, _FAINT = "#16181d", "#f2f2f2", "#a9b0bc"


def contact_sheet(inspections: Sequence[Inspection]) -> Image.Image:
    cards = [
        _card(_title(found.file, place), number, shot)
        for place, found in enumerate(inspections, start=1)
        for number, shot in enumerate(found.shots, start=1)
    ]
    # A feature film's sheet grows both ways, or it would be too tall to save or to read.
    across = min(len(cards), max(4, round(len(cards) ** 0.5)))
    rows = [cards[start : start + across] for start in range(0, len(cards), across)]
    tops = list(accumulate((max(c.height for c in row) + _GAP for row in rows), initial=_GAP))
    sheet = Image.new("RGB", (_GAP + across * (_FRAME[0] + _GAP), tops[-1]), _PAPER)
    for row, top in zip(rows, tops, strict=False):
        for column, card in enumerate(row):
            sheet.paste(card, (_GAP + column * (_FRAME[0] + _GAP), top))
    return sheet


def _title(file: str, place: int) -> str:
    # Generators' files share names, so the folder is shown. Pillow's own font has no Chinese.
    name = "/".join(Path(file).parts[-2:])
    return name if name.isascii() else f"File {place}"


def _card(title: str, number: int, shot: InspectedShot) -> Image.Image:
    if shot.picture is None:
        raise InputError("A contact sheet needs inspections that were made with pictures=True.")
    entry = f", {shot.transition} in" if shot.transition not in (None, "cut") else ""
    heading = _wrapped(title, f"Shot {number}: {shot.start_s:.2f} to {shot.end_s:.2f} s{entry}")
    labels = _wrapped(*(f"{name}: {', '.join(f.labels)}" for name, f in shot.findings.items()))
    card = Image.new("RGB", (_FRAME[0], _FRAME[1] + _LINE * len(heading + labels) + 6), _PAPER)
    card.paste(ImageOps.pad(shot.picture.image(), _FRAME, color="black"))
    pen, font = ImageDraw.Draw(card), ImageFont.load_default(14)
    for row, line in enumerate(heading + labels):
        pen.text(
            (0, _FRAME[1] + 4 + row * _LINE), line, _INK if row < len(heading) else _FAINT, font
        )
    return card


def _wrapped(*texts: str) -> list[str]:
    return [line for text in texts for line in textwrap.wrap(text, _LETTERS)]
