"""The commands that make a study and serve it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import cinegauge
from cinegauge.api.applying import apply_study
from cinegauge.cli.display import say
from cinegauge.cli.flags import Timeout, suite_flags
from cinegauge.cli.shell import plain_errors, study_app, with_flags
from cinegauge.errors import InputError
from cinegauge.evaluation.options import SuiteOptions
from cinegauge.runner import DEFAULT_TIMEOUT_S
from cinegauge.study.annotation.applied import Applied
from cinegauge.study.design import PEOPLE_PER_PIECE, Design, Task
from cinegauge.study.effort import minutes_for

_Study = Annotated[Path, Argument(help="A folder from `study create`.")]
_OfRaters = partial(Option, rich_help_panel="The raters")
_OfVideos = partial(Option, rich_help_panel="The videos")
_COMPLETION = "Where raters go when they have finished, such as Prolific's."


@study_app.command()
@with_flags(suite_flags)
def create(
    source: Annotated[Path, Argument(help="A suite, a run, or a dataset.")],
    options: SuiteOptions,
    out: Annotated[Path, Option(help="The study's folder.")],
    videos: Annotated[
        Path | None, Argument(help="With a suite: a folder of <model>/<script id>.mp4.")
    ] = None,
    task: Annotated[
        Task,
        Option(
            help="Rank the videos, rate each from 1 to 5, or fill in MEV's checklist. "
            "Or mark a dataset's event boundaries, or correct its captions or drafted scripts."
        ),
    ] = "ranking",
    title: Annotated[str, Option(help="Raters see it.")] = "",
    dimensions: Annotated[Path | None, Option(help="Your own questions, as YAML.")] = None,
    metrics: Annotated[str, Option(help="Only these dimensions or axes: ID,ID,...")] = "",
    models: Annotated[str, _OfVideos(help="Only these, from 2 to 10: NAME,NAME,...")] = "",
    size: Annotated[str, _OfVideos(metavar="WxH", help="Fit all to one size, with bars.")] = "",
    mute: Annotated[bool, _OfVideos("--mute", help="Take the sound out.")] = False,
    download_references: Annotated[
        bool, _OfVideos("--download-references", help="Fetch reference images given as URLs.")
    ] = False,
    stories_per_rater: Annotated[int | None, _OfRaters(help="By default, all.")] = None,
    attention: Annotated[int, _OfRaters(help="Attention checks for each rater.")] = 0,
    consent: Annotated[Path | None, _OfRaters(help="Your own consent text.")] = None,
    invitations: Annotated[int, _OfRaters(help="Admit only by this many personal links.")] = 0,
    completion_url: Annotated[str, _OfRaters(help=_COMPLETION)] = "",
    timeout: Timeout = DEFAULT_TIMEOUT_S,
) -> None:
    """Make a blind study from a suite and its videos or a run, or have people annotate."""
    design = cinegauge.create_study(
        source,
        videos,
        out=out,
        task=task,
        title=title,
        models=models,
        dimensions=dimensions,
        metrics=metrics,
        stories_per_rater=stories_per_rater,
        size=_size(size) if size else None,
        mute=mute,
        attention=attention,
        consent=consent,
        invitations=invitations,
        completion_url=completion_url,
        download_references=download_references,
        timeout_s=timeout,
        **options,
    ).design
    say(*design.findings)
    if any(finding.startswith(("size differs", "sound differs")) for finding in design.findings):
        say("Raters may tell models apart by size or sound. --size and --mute make them alike.")
    say(*_made(design, out), "`cinegauge study serve` starts it.")
    raise typer.Exit(1 if design.unreadable else 0)


@study_app.command()
def serve(
    study: _Study,
    host: Annotated[str, Option(help="0.0.0.0 lets in other machines.")] = "127.0.0.1",
    port: Annotated[int, Option(help="0 takes any that is free.")] = 8000,
    url: Annotated[str, Option(help="The address that raters use, behind a proxy.")] = "",
    completion_url: Annotated[str, Option(help=_COMPLETION)] = "",
) -> None:
    """Put a study before its raters, until Ctrl-C."""
    with plain_errors(), suppress(KeyboardInterrupt):
        cinegauge.serve_study(study, host=host, port=port, url=url, completion_url=completion_url)


@study_app.command()
def invite(
    study: _Study,
    count: Annotated[int, Argument(help="How many to add. With none, all are listed.")] = 0,
    url: Annotated[str, Option(help="The address that raters use.")] = "http://127.0.0.1:8000",
) -> None:
    """Print personal links, one for each rater."""
    with plain_errors():
        say(*cinegauge.invite_raters(study, count, url=url))


@study_app.command()
def apply(
    study: Annotated[Path, Argument(help="A study of boundaries or corrections.")],
    source: Annotated[
        Path | None,
        Option("--source", "--dataset", help="The dataset or the drafted suite, if it has moved."),
    ] = None,
    out: Annotated[Path | None, Option(help="For drafted scripts: the corrected suite.")] = None,
) -> None:
    """Write people's boundaries and corrections back to the dataset, or to a new suite."""
    with plain_errors():
        say(*_account(apply_study(study, source=source, out=out)))


def _made(design: Design, out: Path) -> tuple[str, str]:
    if origin := design.origin:
        return (
            f"Made {out}, a {design.task} study of {origin.path}.",
            f"{'Takes' if origin.kind == 'dataset' else 'Scripts'}: {origin.pieces}. "
            f"People for each: {PEOPLE_PER_PIECE[design.task]}, "
            f"who may need {minutes_for(design)} min for it.",
        )
    return (
        f"Made {out}, a {design.task} study of {', '.join(design.models)}.",
        f"Stories: {len(design.stories)}. Each rater gets {design.stories_per_rater}, "
        f"which may take {minutes_for(design)} min.",
    )


def _account(applied: Applied) -> Iterator[str]:
    headway = applied.headway
    pieces = "Scripts" if headway.of_scripts else "Takes"
    yield f"{pieces} finished: {headway.finished}."
    if applied.changed or applied.confirmed:
        yield (
            f"Applied to {applied.path}. "
            f"Fields changed: {applied.changed}. Confirmed: {applied.confirmed}."
        )
    else:
        yield f"Nothing new for {applied.path}."
    if applied.before:
        yield f"Fields applied before: {applied.before}."
    if headway.open:
        yield f"{pieces} that wait for people: {headway.open}."
    if headway.disputed:
        yield f"Takes that wait for you to settle them on the owner's page: {headway.disputed}."
    yield from (f"not placed: {line}" for line in applied.unplaced)
    if applied.uncaptioned:
        yield (
            f"Events with no caption yet: {applied.uncaptioned}. "
            "Run the dataset's `curate` command again, with a judge and to its last stage. "
            "It captions them, cuts their clips if asked to, and keeps every edit."
        )


def _size(text: str) -> tuple[int, int]:
    if not (sides := re.fullmatch(r"\s*(\d{1,5})\s*[xX×*,]\s*(\d{1,5})\s*", text)):
        raise InputError(f"--size is a width and a height, as in 1280x720, not {text!r}.")
    return int(sides[1]), int(sides[2])
