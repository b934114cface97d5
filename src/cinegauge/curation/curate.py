"""One curation from start to end."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from cinegauge.curation import camerawork, changes, moments, motion, sketches
from cinegauge.curation.clips import outdated_clips
from cinegauge.curation.edits import unplaced
from cinegauge.curation.handwork import adopt_handwork
from cinegauge.curation.intake import find_videos
from cinegauge.curation.interview import SCRIPT
from cinegauge.curation.ledger import Ledger, open_ledger
from cinegauge.curation.pipeline import Pipeline
from cinegauge.curation.records import Header, Settings
from cinegauge.curation.store import FORMAT, Dataset, DatasetStore, write_dataset_store
from cinegauge.errors import InputError
from cinegauge.evaluation.relay import open_relay
from cinegauge.judges import HostedOptions, Judge, judge_from, validate_spec
from cinegauge.models import hub
from cinegauge.models.segmenter_folder import Segmenter
from cinegauge.operators import cuts
from cinegauge.operators.activity import ACTIVITY
from cinegauge.operators.vitals import VITALS
from cinegauge.runner import open_runner
from cinegauge.store.cache import open_cache
from cinegauge.store.memo import digest
from cinegauge.version import __version__

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Commission:
    videos: Path
    out: Path
    settings: Settings
    hosted: HostedOptions
    timeout_s: float
    ray: str | None
    replace: bool
    segmenter: Segmenter | None = None


def run_curation(commission: Commission, publish: Callable[[Dataset], None]) -> Dataset:
    """`publish` writes the dataset's files, while no other command can change it."""
    settings, out = commission.settings, commission.out
    validate_spec(settings.judge)
    root, files = find_videos(commission.videos, out)
    with write_dataset_store(out) as store, open_cache() as cache, open_ledger() as ledger:
        _guard_earlier(store, root, commission)
        adopt_handwork(store)
        judge = _judge(settings, commission.hosted)
        header = Header(
            format=FORMAT,
            package_version=__version__,
            videos=str(root),
            settings=settings,
            instruments=_instruments(settings, judge, commission.segmenter),
        )
        with (
            open_runner(cache, commission.timeout_s, commission.ray) as runner,
            open_relay(judge, commission.hosted) as relay,
        ):
            log.info("Videos found: %d.", len(files))
            pipeline = Pipeline(root, settings, ledger, runner, store)
            pipeline.take_in(files)
            pipeline.sift()
            if settings.runs("content"):
                pipeline.review(judge, relay, commission.segmenter)
            if settings.clips:
                pipeline.cut_clips(out)
            header.spent = relay.spent
            outdated = outdated_clips(out, store.candidates(), ledger) if settings.clips else ()
            store.replace(header, ledger, pipeline.stills())
        for path in outdated:
            path.unlink()
        _warn_of_idle_edits(store, ledger)
        publish(dataset := Dataset(out, header))
    return dataset


def _guard_earlier(store: DatasetStore, root: Path, commission: Commission) -> None:
    earlier = store.header()
    if earlier and commission.settings.depth < earlier.settings.depth:
        log.warning(
            "%s was made up to %s, and will now end at %s. The cache keeps the rest.",
            *(commission.out, earlier.settings.until, commission.settings.until),
        )
    if earlier is None or commission.replace or earlier.videos == str(root):
        return
    if Path(earlier.videos).is_dir():  # Otherwise they have only moved.
        raise InputError(
            f"{commission.out} was made from {earlier.videos}, not {root}. Choose another "
            "folder, or add --replace. People's edits are kept either way."
        )


def _judge(settings: Settings, hosted: HostedOptions) -> Judge | None:
    if not settings.runs("content"):
        return None
    judge = judge_from(settings.judge, settings.precision, hosted)
    if judge is None:
        log.warning("With no judge, content is not checked, and no event is merged or captioned.")
    elif settings.runs("events") and not judge.profile.writes:
        raise InputError(
            f"The judge {settings.judge!r} writes no captions. Choose another, or --until content."
        )
    return judge


def _instruments(
    settings: Settings, judge: Judge | None, segmenter: Segmenter | None
) -> dict[str, str]:
    """Networks are fetched here, so that a download does not count against a video's time."""
    versions: dict[str, object] = {
        **{watch.name: watch.version for watch in (VITALS, ACTIVITY)},
        **{"duplicates": sketches.VERSION, "cuts": cuts.VERSION, "motion": motion.VERSION},
    }
    networks = []
    if judge:
        versions |= {"judge": judge.profile.identity, "questions": digest(SCRIPT)[:16]}
    if settings.runs("events") and segmenter:
        versions |= {"moments": moments.VERSION, "segmenter": segmenter.adapter.identity}
        versions |= {"segmenter's base": segmenter.base.identity}
        versions |= {"segmenter's threshold": segmenter.card.threshold}
    elif settings.runs("events"):
        versions["change points"], networks = changes.VERSION, [hub.DINO]
    if settings.runs("annotate"):
        versions |= {operator.name: operator.version for operator in camerawork.OPERATORS}
        networks = [hub.DINO, hub.SIGLIP, hub.DETR]
    versions |= {name: hub.checkpoint(name).revision for name in networks}
    return {name: str(version) for name, version in versions.items()}


def _warn_of_idle_edits(store: DatasetStore, ledger: Ledger) -> None:
    if not (idle := len(store.edits())):
        return
    for take in (take for found in ledger for take in found.kept):
        edits = store.edits(take.id)
        idle -= len(edits) - len(unplaced(take, edits))
    if idle:
        log.warning("Edits whose take or event is not in the dataset now: %d. They are kept.", idle)
