"""Slips of the edit that a script asks for, and that are therefore no faults."""

import re

from cinegauge.operators.cuts import Slip
from cinegauge.operators.watching import CLOCK_SLACK_S
from cinegauge.protocols.screening import Screening

_REFUSAL = re.compile(
    r"(?:\b(?:no|not|never|without|avoid\w*|free of)\b(?:[ ,]+[\w-]+){0,4}[ ,]+"
    r"|(?:不|无|没有|避免|禁止|杜绝)[^，。；]{0,6})$",
    re.IGNORECASE,
)
_ASKS = {
    "jump-cut": r"\bjump[ -]?cut|\bstop[ -]motion|\btime[ -]?lapse|跳[切接剪]|定格动画|延时摄影",
    "flash-frame": r"\bflash[ -]?(?:frame|cut)|\bsubliminal|\bstrob[ei]|闪帧|闪切|频闪|夹帧",
    "still": (
        r"\bfreeze[ -]?frame|\b(?:still|static|frozen) (?:image|photo\w*|picture|frame)"
        r"|\b(?:title|end|credits?) card|\bslide ?show"
        r"|定格(?!动画)|静[止态](?:画面|图)|字幕卡|幻灯片"
    ),
    # A script that gives sides or directions has chosen them, whatever the rule says.
    "direction-break": (
        r"\b(?:left|right|reverse|opposite|other (?:way|side)|from behind|returns?|returning)\b"
        r"|\b(?:turn|walk|run|head|go|com)\w* (?:back|a?round)\b|\bcross\w* the (?:line|axis)"
        r"|\b(?:swap|switch|chang|trad)\w* (?:places|sides|direction)"
        r"|左|右|反打|反向|反方向|对面|背后|转身|掉头|折返|返回|越轴|换位|交换位置"
    ),
}


def is_intended(screening: Screening, slip: Slip) -> bool:
    """Whether the story asks for it, or a scripted shot on either side of it does."""
    sides = (scripted_at(screening, slip.time_s + way * CLOCK_SLACK_S) for way in (-1, 1))
    shots = [screening.script.shots[index] for side in sides for index in side]
    if slip.kind == "direction-break" and len({shot.scene for shot in shots}) > 1:
        return True  # Another scene has a line of its own.
    texts = [screening.script.story, *(shot.text for shot in shots)]
    return any(asks_for(slip.kind, text) for text in texts)


def asks_for(kind: str, text: str) -> bool:
    """Whether the text names it other than to refuse it."""
    mentions = re.finditer(_ASKS[kind], text, re.IGNORECASE)
    return any(not _REFUSAL.search(text[: mention.start()]) for mention in mentions)


def scripted_at(screening: Screening, time_s: float) -> tuple[int, ...]:
    """The scripted shot that began last, or all of those that were merged into that footage."""
    starts_s = {
        index: screening.breakdown.shots[match.found[0]].start_s
        for index, match in enumerate(screening.alignment.matches)
        if match.found
    }
    begun_s = [start_s for start_s in starts_s.values() if start_s <= time_s]
    latest_s = max(begun_s, default=min(starts_s.values(), default=None))
    return tuple(index for index, start_s in starts_s.items() if start_s == latest_s)
