"""Training an event segmenter."""

from pathlib import Path

from cinegauge.curation.store import Dataset
from cinegauge.evaluation.options import PathText, optional_path
from cinegauge.models.hub import SMOLVLM
from cinegauge.training import require_extra
from cinegauge.training.recipe import read_recipe
from cinegauge.training.record import Training
from cinegauge.training.segmenter.recipe import SegmenterRecipe
from cinegauge.training.segmenter.references import read_references


def train_segmenter(
    boundaries: Dataset | PathText,
    videos: PathText | None = None,
    *,
    out: PathText,
    base: PathText = SMOLVLM,
    config: PathText | None = None,
    replace: bool = False,
    **settings: object,
) -> Training:
    """Tunes an image-text model on accepted boundaries, for `curate(segmenter=out)`.

    `boundaries` is a dataset, MEV's annotations, a suite with event times, or a CSV. The scores
    before and after are in `Training.results`, and an unusable video is in `Training.failed`.
    """
    require_extra("train segmenter")
    recipe = read_recipe(SegmenterRecipe, optional_path(config), settings)
    source = boundaries if isinstance(boundaries, Dataset) else Path(boundaries)
    references = read_references(source, optional_path(videos), Path(out), recipe)

    from cinegauge.training.segmenter.training import tune_segmenter

    return tune_segmenter(references, str(base), Path(out), recipe, replace)
