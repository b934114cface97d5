"""Making a dataset of long takes, and checking what its captions are worth."""

from collections.abc import Mapping
from pathlib import Path

from pydantic import ValidationError

from cinegauge.analysis.retrieval import DEFAULT_DRAW, Retrieval, check_retrieval
from cinegauge.curation.curate import Commission, run_curation
from cinegauge.curation.gates import limits_of
from cinegauge.curation.records import Settings, Stage
from cinegauge.curation.store import Dataset, read_dataset
from cinegauge.evaluation.options import PathText, bad_option
from cinegauge.judges import HostedOptions
from cinegauge.models.hub import Precision
from cinegauge.models.segmenter_folder import read_segmenter
from cinegauge.report.dataset.files import write_dataset_files
from cinegauge.runner import DEFAULT_TIMEOUT_S, open_runner
from cinegauge.store.cache import open_cache


def curate(
    videos: PathText,
    out: PathText,
    *,
    until: Stage = "annotate",
    preset: str = "default",
    limits: Mapping[str, float | None] | None = None,
    split_shots: bool = False,
    judge: str = "local",
    precision: Precision = "float32",
    hosted: HostedOptions | None = None,
    segmenter: PathText | None = None,
    clips: bool = False,
    test_share: float = 0.2,
    seed: int = 0,
    timeout_s: float = DEFAULT_TIMEOUT_S,
    ray: str | None = None,
    replace: bool = False,
) -> Dataset:
    """Writes the dataset to `out`. A broken video raises nothing: its candidate has an `error`."""
    trained = None if segmenter is None else read_segmenter(Path(segmenter))
    try:
        settings = Settings(
            until=until,
            preset=preset,
            limits=limits_of(preset, limits or {}, split_shots, judge),
            split_shots=split_shots,
            judge=judge,
            precision=precision,
            clips=clips,
            test_share=test_share,
            seed=seed,
            segmenter=trained.name if trained else None,
        )
    except ValidationError as error:
        raise bad_option(error) from None
    hosted = hosted or HostedOptions()
    commission = Commission(
        Path(videos), Path(out), settings, hosted, timeout_s, ray, replace, trained
    )
    return run_curation(commission, write_dataset_files)


def open_dataset(folder: PathText) -> Dataset:
    """A stored dataset. It needs neither the cache nor the videos."""
    return read_dataset(Path(folder))


def caption_retrieval(
    dataset: Dataset | PathText,
    *,
    draw: int = DEFAULT_DRAW,
    seed: int = 0,
    timeout_s: float = DEFAULT_TIMEOUT_S,
) -> list[Retrieval]:
    """How often each layer of the captions finds its own video first, and the other way round."""
    opened = dataset if isinstance(dataset, Dataset) else open_dataset(dataset)
    with open_cache() as cache, open_runner(cache, timeout_s) as runner:
        return check_retrieval(opened, runner, draw, seed)
