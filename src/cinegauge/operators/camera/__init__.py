"""Camera movement, by geometry alone: what the camera did in a shot, when, and how fast."""

from cinegauge.operators.camera.finding import finding
from cinegauge.operators.camera.tracking import TRACKS
from cinegauge.operators.interface import Finding, Operator
from cinegauge.operators.viewing import Excerpt

VERSION = 5


def measure(excerpt: Excerpt) -> Finding:
    viewing, start_s, end_s = excerpt.viewing, excerpt.start_s, excerpt.end_s
    cuts_s = [shot.start_s for shot in viewing.breakdown.shots if start_s < shot.start_s < end_s]
    edges_s = [start_s, *cuts_s, end_s]
    key = ("camera", VERSION, TRACKS.version, viewing.reel.digest, edges_s)
    return excerpt.memo.recall(key, Finding, lambda: finding(viewing.watched(TRACKS), edges_s))


OPERATOR = Operator("camera", measure, "corner tracks", str(VERSION), watches=(TRACKS,))
