"""The commands that make a dataset, and check its captions."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import cinegauge
from cinegauge.analysis.retrieval import DEFAULT_DRAW, Retrieval
from cinegauge.cli.flags import Json, JudgePrecision, JudgeSpec, Ray, Timeout, hosted_flags
from cinegauge.cli.shell import app, plain_errors, with_flags
from cinegauge.curation.funnel import Funnel, funnel_of
from cinegauge.curation.gates import PRESETS, THRESHOLDS
from cinegauge.curation.records import Stage
from cinegauge.curation.store import PAGES
from cinegauge.errors import InputError
from cinegauge.evaluation.options import Options
from cinegauge.runner import DEFAULT_TIMEOUT_S
from cinegauge.stats.resampling import Estimate

_LIMIT_HELP = f"Move a threshold, or give it `off`. Repeatable. One of: {', '.join(THRESHOLDS)}."


@app.command()
@with_flags(hosted_flags)
def curate(
    videos: Annotated[Path, Argument(help="A folder of videos, at any depth.")],
    out: Annotated[Path, Option(help="The dataset folder. The same command again resumes it.")],
    options: Options,
    until: Annotated[Stage, Option(help="The last stage to run.")] = "annotate",
    preset: Annotated[str, Option(help=f"Of thresholds: {' or '.join(PRESETS)}.")] = "default",
    limit: Annotated[list[str] | None, Option(metavar="NAME=VALUE", help=_LIMIT_HELP)] = None,
    split_shots: Annotated[
        bool, Option("--split-shots", help="Keep the long shots of an edited video.")
    ] = False,
    judge: JudgeSpec = "local",
    precision: JudgePrecision = "float32",
    segmenter: Annotated[
        Path | None, Option(help="A folder from `train segmenter`, to propose the boundaries.")
    ] = None,
    clips: Annotated[
        bool, Option("--clips", help="Also cut out each take and each event, on the exact frame.")
    ] = False,
    test_share: Annotated[float, Option(help="The chance that a video is held out.")] = 0.2,
    seed: Annotated[int, Option(help="Of the train and test split.")] = 0,
    timeout: Timeout = DEFAULT_TIMEOUT_S,
    ray: Ray = None,
    replace: Annotated[
        bool, Option("--replace", help="Write over a dataset that was made from another folder.")
    ] = False,
) -> None:
    """Sift raw videos for long takes, cut them into events, and caption them."""
    dataset = cinegauge.curate(
        videos,
        out,
        until=until,
        preset=preset,
        limits=dict(map(_limit, limit or ())),
        split_shots=split_shots,
        judge=judge,
        precision=precision,
        hosted=options["hosted"],
        segmenter=segmenter,
        clips=clips,
        test_share=test_share,
        seed=seed,
        timeout_s=timeout,
        ray=ray,
        replace=replace,
    )
    _show(funnel := funnel_of(dataset.candidates(), dataset.header.settings))
    typer.echo(f"The funnel: {out / PAGES['en']}")
    raise typer.Exit(1 if funnel.failed else 0)


@app.command()
def retrieval(
    dataset: Annotated[Path, Argument(help="A folder from `curate`.")],
    draw: Annotated[int, Option(help="The most takes to search among.")] = DEFAULT_DRAW,
    seed: Annotated[int, Option(help="Of the draw.")] = 0,
    json: Json = False,
    timeout: Timeout = DEFAULT_TIMEOUT_S,
) -> None:
    """Check what each layer of a dataset's captions adds, by text-video retrieval."""
    with plain_errors():
        rows = cinegauge.caption_retrieval(dataset, draw=draw, seed=seed, timeout_s=timeout)
        for line in (row.model_dump_json() for row in rows) if json else _table(rows):
            typer.echo(line)


def _table(rows: list[Retrieval]) -> Iterator[str]:
    def told(estimate: Estimate, sign: str = "") -> str:
        ends = " to ".join(f"{end:{sign}.2f}" for end in estimate.interval or ())
        return f"{estimate.value:{sign}.2f}" + (f" ({ends})" if ends else "")

    yield f"Recall at 1 among {rows[0].n} takes, where chance is {rows[0].chance:.3f}."
    for direction, own in groupby(rows, lambda row: row.direction):
        yield f"\n{direction:<21}{'recall':<22}{'gain over short':<25}with borrowed layers"
        for row in own:
            borrowed = "" if row.borrowed is None else f"{row.borrowed:.2f}"
            yield f"{row.text:<21}{told(row.recall):<22}{told(row.gain, '+'):<25}{borrowed}".strip()
    yield "\nSigLIP 2 sees single frames, so it can credit neither order nor camera movement."


def _limit(pair: str) -> tuple[str, float | None]:
    name, _, value = (part.strip() for part in unicodedata.normalize("NFKC", pair).partition("="))
    try:
        return name.replace("-", "_"), None if value.lower() == "off" else float(value)
    except ValueError:
        raise InputError(
            f"--limit takes a name and a number, as in min_length_s=7.5, not {pair!r}."
        ) from None


def _show(funnel: Funnel) -> None:
    for step in funnel.steps:
        lost = [*step.rejected.most_common(), *([("failed", step.failed)] if step.failed else [])]
        why = ", ".join(f"{reason} {count}" for reason, count in lost)
        typer.echo(f"{step.stage:<11}{step.passed:>7} of {step.entered:<7}{why}".rstrip())
    typer.echo(f"Kept takes: {funnel.takes}. Events: {funnel.events}.")
