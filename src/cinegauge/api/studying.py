"""Making a blind study, and putting it before people."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from cinegauge.curation.store import Dataset, is_dataset, read_dataset
from cinegauge.errors import InputError
from cinegauge.evaluation.options import PathText, SuiteOptions, listed, optional_path, scripts_of
from cinegauge.evaluation.run import Run, read_run
from cinegauge.runner import DEFAULT_TIMEOUT_S, LocalRunner
from cinegauge.store.cache import open_cache
from cinegauge.store.outputs import claimed
from cinegauge.store.run import STORE
from cinegauge.study import creating, material
from cinegauge.study.annotation import creating as annotating
from cinegauge.study.annotation.drafts import from_suite
from cinegauge.study.annotation.takes import from_dataset
from cinegauge.study.brief import Brief, require_link
from cinegauge.study.design import Task
from cinegauge.study.store import Study, opened, read_study, require_servable

log = logging.getLogger(__name__)


def create_study(
    source: Run | Dataset | PathText,
    videos: PathText | None = None,
    *,
    out: PathText,
    task: Task = "ranking",
    title: str = "",
    models: Sequence[str] = (),
    dimensions: PathText | None = None,
    metrics: Sequence[str] = (),
    stories_per_rater: int | None = None,
    size: tuple[int, int] | None = None,
    mute: bool = False,
    attention: int = 0,
    consent: PathText | None = None,
    invitations: int = 0,
    completion_url: str = "",
    download_references: bool = False,
    timeout_s: float = DEFAULT_TIMEOUT_S,
    **options: Unpack[SuiteOptions],
) -> Study:
    """From a run, or a suite and its videos. A broken video is in `Study.design.unreadable`.

    The task `boundaries` takes a dataset, and `corrections` a dataset, or drafts and their clips.
    """
    brief = Brief(
        task=task,
        title=title,
        dimensions=optional_path(dimensions),
        metrics=tuple(listed(metrics)),
        stories_per_rater=stories_per_rater,
        size=size,
        mute=mute,
        attention=attention,
        consent=optional_path(consent),
        invitations=invitations,
        completion_url=completion_url,
    )
    place = source.folder if isinstance(source, Run | Dataset) else Path(source)
    chosen, language = listed(models), options.get("language")
    _require_source(place, videos, brief, chosen, options)
    with claimed(Path(out)), open_cache() as cache, LocalRunner(cache, timeout_s) as runner:
        creating.require_room(Path(out))
        if videos is None and brief.annotates:
            draw, seed = options.get("draw"), options.get("seed", 0)
            stock = from_dataset(read_dataset(place), task, draw, seed)
            return annotating.create(stock, brief, language, Path(out), runner)
        if videos is None:
            found = material.from_run(read_run(place), chosen, runner)
            return creating.create(found, brief, language, Path(out), runner)
        filmed = scripts_of(place, options), Path(videos), chosen, download_references, runner
        if brief.annotates:
            return annotating.create(from_suite(place, *filmed), brief, language, Path(out), runner)
        return creating.create(material.from_folders(*filmed), brief, language, Path(out), runner)


def _require_source(
    place: Path, videos: PathText | None, brief: Brief, models: Sequence[str], options: SuiteOptions
) -> None:
    if is_dataset(place):
        if not brief.annotates:
            raise InputError(f"{place} is a dataset. Its --task is boundaries or corrections.")
        if videos is not None or models or options.get("annotations"):
            raise InputError(
                f"{place} is a dataset, which knows its own videos. "
                "It takes no other, and no --models or --annotations."
            )
    elif not brief.annotates:
        _require_suite_or_run(place, videos, options)
    elif not place.exists():
        raise InputError(f"{place} does not exist.")
    elif brief.task == "boundaries" or videos is None or place.is_dir():
        drafts = ", or a drafted suite and then its clips" * (brief.task == "corrections")
        raise InputError(
            f"{place} is not a dataset. --task {brief.task} takes a folder from `curate`{drafts}."
        )


def _require_suite_or_run(place: Path, videos: PathText | None, options: SuiteOptions) -> None:
    if videos is None and not (place / STORE).is_file():
        cause = (
            "is not a run. After a suite, give its videos" if place.exists() else "does not exist"
        )
        raise InputError(f"{place} {cause}.")
    if videos is not None and (place / STORE).is_file():
        raise InputError(f"{place} is a run, which knows its own videos. Leave out {videos}.")
    if videos is None and (options.get("draw") is not None or options.get("annotations")):
        raise InputError(f"{place} has its own scripts, so it takes no --draw or --annotations.")


def open_study(folder: PathText) -> Study:
    """A stored study. It needs neither the cache nor the original videos."""
    return read_study(Path(folder))


def invite_raters(study: Study | PathText, count: int = 0, *, url: str) -> list[str]:
    """The links of `count` new invitations or, with none, of all that there are."""
    require_link(url, "--url")
    if count < 0:
        raise InputError(f"The number of invitations must be 0 or more, not {count}.")
    study = opened(study)
    if not study.design.by_invitation:
        log.warning(
            "%s was made without --invitations, so anyone else is let in too.", study.folder
        )
    with study.register(writing=True) as register:
        codes = register.invite(count) or register.invitations()
    return [f"{url.rstrip('/')}/?invite={code}" for code in codes]


def serve_study(
    study: Study | PathText,
    *,
    host: str = "127.0.0.1",
    port: int = 8000,
    url: str = "",
    completion_url: str = "",
) -> None:
    """Serves until it is stopped. `url` is the address that raters use, if a proxy is between."""
    from cinegauge.study.web.server import listening, server_of
    from cinegauge.study.web.site import Site

    require_link(url, "--url")
    require_link(completion_url, "--completion-url")
    study = opened(study)
    require_servable(study)
    with listening(host, port) as socket:
        named = f"[{host}]" if ":" in host else host
        url = url.rstrip("/") or f"http://{named}:{socket.getsockname()[1]}"
        invited = " (by invitation: the links are on the owner's page)"
        log.info("Raters: %s/%s", url, invited * study.design.by_invitation)
        log.info("Owner:  %s/owner/?token=%s", url, study.token)
        server_of(Site(study, completion_url or study.design.completion_url)).run([socket])
