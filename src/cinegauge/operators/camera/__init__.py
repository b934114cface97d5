"""Camera movement, by geometry alone: what the camera did in a shot, when, and how fast."""

from cinegauge.operators.camera.finding import finding
from cinegauge.operators.camera.tracking import TRACKS
from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.viewing import Excerpt

VERSION = 1


def measure(excerpt: Excerpt) -> Finding:
    span_s = excerpt.start_s, excerpt.end_s
    key = ("camera", VERSION, TRACKS.version, excerpt.viewing.reel.digest, span_s)
    return excerpt.memo.recall(
        key, Finding, lambda: finding(excerpt.viewing.watched(TRACKS), *span_s)
    )


OPERATOR = Operator("camera", measure, "corner tracks", str(VERSION), watches=(TRACKS,))
