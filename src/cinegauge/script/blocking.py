"""The wording of blocking that a picture can bear out: a place, a facing or a path.

Left and right are the screen's. A side of the body or of the furniture asks for nothing.
A clause is read in outline, where @ is a character and # is any other thing.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

_FRAME = r"(?:the )?(?:frame|screen|shot|image|picture|composition)"
_CAMERA = r"(?:the )?(?:camera|lens|viewer)"
_MOVES = (
    r"\b(?:walk|run|cross|mov|rid|strid|head|dash|sprint|fl[iy]|swim|exit|leav|pass|step)\w*"
    r"(?: [\w#]+){0,3}?"
)
_FACES = r"\b(?:fac(?:es?|ing)|turn(?:s|ed|ing)? to face)"


def _sided(side: str, zh: str, other: str, zh_other: str) -> dict[str, str]:
    """The patterns that come in mirrored pairs, for one side."""
    of_frame = (
        rf"(?:the )?(?:screen |frame )?(?:far )?{side}(?: hand)?(?: (?:side|edge|third|half))?"
    )
    ends = rf"(?: of {_FRAME}|\b(?!(?: hand)?(?: \w+)? of\b| [#@]))"
    zh_side = rf"{zh}[侧边方]"
    return {
        f"travels {side}": (
            rf"\b{other}(?: side)?(?: of {_FRAME})? to {of_frame}\b"
            rf"|{_MOVES} (?:to|towards?) {of_frame}{ends}"
            rf"|\bexit\w* (?:screen|frame) {side}|\benter\w* from (?:the|screen|frame) {other}\b"
            rf"|[从由自](?:画面)?{zh_other}.{{0,4}}?[向到至往](?:画面)?{zh}[侧边]?"
            rf"|[走跑移飞](?:动)?[向到往]画面{zh_side}|从画面{zh_other}[侧边](?:走|跑)?[入进]"
        ),
        f"faces {side}": (
            rf"{_FACES} (?:to |towards? )?{of_frame}{ends}"
            rf"|(?:面[向朝对]|朝向)(?:画面)?{zh}[侧边方]?(?![侧边方]|的?[#@])"
        ),
        f"{side} of center": (
            rf"\b{side}(?: of(?: the)?)? cent(?:er|re)\b|(?:中央|中心|中间|画面)偏{zh}"
        ),
        f"{side} of another": (
            rf"\b(?:to|on) the {side}(?: side)? of (?=@)|(?<=@)的?{zh_side}(?!的?#)"
        ),
        side: (
            rf"\b(?:on|at|in) {of_frame}{ends}"
            rf"|\b(?:screen|frame) {side}\b|\b{side} (?:side|edge|third|half) of {_FRAME}"
            rf"|画面的?{zh_side}|(?:在|于|^){zh_side}(?!的?#)"
        ),
    }


def _layer(english: str, chinese: str) -> str:
    return rf"(?:\bin the (?:\w+ )?|^)(?:{english})\b|(?:在|于|^)(?:画面的?)?(?:{chinese})(?!的?#)"


_LEFT, _RIGHT = _sided("left", "左", "right", "右"), _sided("right", "右", "left", "左")

# Words are spent on the first demand that they fit, so "from the left to the right" is no place.
_PATTERNS = {
    **{
        demand: pattern
        for pair in zip(_LEFT.items(), _RIGHT.items(), strict=True)
        for demand, pattern in pair
    },
    "center": (
        rf"\b(?:cent(?:er|re)|middle) of {_FRAME}|\bcent(?:er|re)d in {_FRAME}"
        r"|\bcent(?:er|re) frame\b|画面的?正?(?:中央|中心|中间)"
    ),
    "foreground": _layer("foreground", "前景"),
    "midground": _layer("(?:mid|middle|medium) ?ground", "中间层"),
    "background": _layer("background", "背景|后景"),
    "faces away": (
        r"\b(?:seen|shown|viewed|filmed|shot|framed) from behind(?! (?:an? |the )?[#@])"
        rf"|\bback(?: turned)? to {_CAMERA}|\b(?:fac|turn)\w+ away from {_CAMERA}|背[对向朝]着?镜头"
    ),
    "faces camera": rf"{_FACES} (?:towards? )?{_CAMERA}|(?:面[向对朝]|正对)着?镜头",
    "in profile": r"\bin profile\b|侧[对向]着?镜头",
    "face to face": rf"\bface to face\b|{_FACES} (?:each other|one another)|面对面|相对而[坐立]",
    "back to back": r"\bback to back\b|背对背|背靠背",
    "faces another": r"\bfac(?:es|ing) (?:off against )?(?=@)|面[向对朝]着?(?=@)",
    "side by side": r"\bside by side\b|并[肩排]",
    "beside another": r"\b(?:beside|next to|alongside) (?=@)|(?<=@)的?(?:身旁|身边|旁边)",
}
MUTUAL = ("face to face", "back to back", "side by side")
# What follows these words is said of a thing, or of where the eyes go.
_ASIDE = re.compile(
    r"\b(?:with|and|while|as|against) (?!@|(?:his|her|its|their) back|back)[^@]*#[^@]*"
    r"|\b(?:look|glanc|gaz|star|point|gestur)\w+(?: \w+){0,3}? (?:left|right)\b"
    r"|[看望指][向着](?:画面)?[左右][侧边方](?!的@)"
)
_DENIED = re.compile(r"\b(?:not|never|no longer)\b|n't|不再|没有|并未|不[在面背]")


class Demand(NamedTuple):
    name: str
    before: str
    after: str
    """The outline on either side of its words."""


def demands_in(outline: str) -> Iterator[Demand]:
    if _DENIED.search(outline):
        return
    outline = _ASIDE.sub("_", outline)
    for name, pattern in _PATTERNS.items():
        for found in re.finditer(pattern, outline):
            yield Demand(name, outline[: found.start()], outline[found.end() :])
        outline = re.sub(pattern, "_", outline)
