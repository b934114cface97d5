"""Making a blind study, and putting it before people."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from cinegauge.errors import InputError
from cinegauge.evaluation.options import PathText, SuiteOptions, listed, optional_path, scripts_of
from cinegauge.evaluation.run import Run, read_run
from cinegauge.runner import DEFAULT_TIMEOUT_S, LocalRunner
from cinegauge.store.cache import open_cache
from cinegauge.store.run import STORE
from cinegauge.study import creating, material
from cinegauge.study.brief import Brief, require_link
from cinegauge.study.design import Task
from cinegauge.study.store import Study, opened, read_study, require_servable

log = logging.getLogger(__name__)


def create_study(
    source: Run | PathText,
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
    """From a run, or a suite and its videos. A broken video is in `Study.design.unreadable`."""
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
    creating.require_room(Path(out))
    place, chosen = source.folder if isinstance(source, Run) else Path(source), listed(models)
    if videos is None and not (place / STORE).is_file():
        cause = (
            "is not a run. After a suite, give its videos" if place.exists() else "does not exist"
        )
        raise InputError(f"{place} {cause}.")
    if videos is not None and (place / STORE).is_file():
        raise InputError(f"{place} is a run, which knows its own videos. Leave out {videos}.")
    if videos is None and (options.get("draw") is not None or options.get("annotations")):
        raise InputError(f"{place} has its own scripts, so it takes no --draw or --annotations.")
    with open_cache() as cache, LocalRunner(cache, timeout_s) as runner:
        if videos is None:
            found = material.from_run(read_run(place), chosen, runner)
        else:
            scripts = scripts_of(place, options)
            found = material.from_folders(
                scripts, Path(videos), chosen, download_references, runner
            )
        return creating.create(found, brief, options.get("language"), Path(out), runner)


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
