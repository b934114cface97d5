"""VBench's six quality scores for a stretch, as `eval --protocol quality` measures them."""

from collections.abc import Sequence
from statistics import fmean

from cinegauge.curation.frames import Stretch
from cinegauge.curation.records import Entry
from cinegauge.operators import taste
from cinegauge.operators.embeddings import features
from cinegauge.operators.flicker import FLICKER, Step
from cinegauge.operators.flow import motion_watch
from cinegauge.protocols.quality import formulas
from cinegauge.protocols.quality.backbones import Backbones

_BACKBONES = Backbones()
_MOTION = motion_watch(_BACKBONES.flow)
WATCHES = (FLICKER, _MOTION)
SCORES = (
    *("subject_consistency", "background_consistency", "temporal_flickering"),
    *("motion_smoothness", "aesthetic_quality", "imaging_quality"),
)


def quality_of(stretch: Stretch) -> Entry:
    """A score is None where the stretch has too few frames to compare."""
    viewing, pictures = stretch.viewing, [frame.picture for frame in stretch.sparse]

    def consistency(network: str) -> float | None:
        alike = formulas.consistencies(features(viewing.memo, pictures, network))
        return fmean(alike) if alike else None

    def steadiness(steps: Sequence[Step]) -> float | None:
        own = [s for s in steps if stretch.start_s <= s.start_s and s.end_s < stretch.end_s - 1e-3]
        return formulas.steadiness(own) if own else None

    scores = {
        "subject_consistency": consistency(_BACKBONES.subject),
        "background_consistency": consistency(_BACKBONES.background),
        "temporal_flickering": steadiness(viewing.watched(FLICKER)),
        "motion_smoothness": steadiness(viewing.watched(_MOTION).misfits),
        "aesthetic_quality": fmean(taste.beauty(viewing.memo, pictures)),
        "imaging_quality": fmean(taste.cleanness(viewing.memo, pictures)),
    }
    return Entry(
        value={name: score and round(score, 4) for name, score in scores.items()},
        source="VBench's formulas on our backbones",
    )
