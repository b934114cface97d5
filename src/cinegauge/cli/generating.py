"""The commands that train MEV-Wan and make videos."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import cinegauge
from cinegauge.api.generating import USUAL
from cinegauge.cli.flags import Suite
from cinegauge.cli.shell import app, plain_errors
from cinegauge.cli.training import Config, Out, Replace, Settings, conclude, settings_of, train_app
from cinegauge.models.hub import Precision
from cinegauge.training.record import Training
from cinegauge.training.wan.recipe import WAN

_OfVideo = partial(Option, rich_help_panel="The video, by default as in training")


@train_app.command("mev-wan")
def mev_wan(
    source: Annotated[
        Path, Argument(help="A dataset from `curate`, MEV's annotations, or a suite with times.")
    ],
    out: Out,
    videos: Annotated[
        Path | None, Argument(help="Their folder, at any depth. A dataset knows its own.")
    ] = None,
    base: Annotated[str, Option(help="A Wan in Diffusers' layout: a folder or a hub name.")] = WAN,
    hold_out: Annotated[
        Path | None, Option(metavar="SUITE", help="Leave out the takes that this suite tests.")
    ] = None,
    config: Config = None,
    settings: Settings = None,
    replace: Replace = False,
) -> None:
    """Teach Wan to show each event at its time."""
    with plain_errors():
        training = cinegauge.train_mev_wan(
            source,
            videos,
            out=out,
            base=base,
            hold_out=hold_out,
            config=config,
            replace=replace,
            **settings_of(settings, cinegauge.train_mev_wan),
        )
    conclude(training, _show)


def _show(training: Training) -> None:
    results = training.results
    typer.echo(
        f"The median take plays at {results['median_speed_up']} times its speed. Events with less "
        f"than a latent frame: {results['events_under_a_latent_frame']} of {results['events']}."
    )
    typer.echo(f"Use it with `generate --model {training.folder}`.")


@app.command()
def generate(
    suite: Suite,
    model: Annotated[
        str, Option(help="A folder from `train mev-wan`, or a Wan: a folder or a hub name.")
    ],
    out: Annotated[Path, Option(help="Gets <name>/<script id>.mp4. The same command resumes.")],
    adapter: Annotated[
        Path | None, Option(help="From `train mev-wan`, to lay over the Wan of --model.")
    ] = None,
    name: Annotated[str | None, Option(help="Of the model's folder. By default, its own.")] = None,
    samples: Annotated[int, Option(help="Videos for each script.")] = 1,
    seed: Annotated[int, Option(help="Of the noise, and of the draw.")] = USUAL.seed,
    steps: Annotated[int, Option(help="Of denoising.")] = USUAL.steps,
    guidance: Annotated[float, Option(help="1 switches it off.")] = USUAL.guidance,
    negative: Annotated[str, Option(help="What guidance steers away from.")] = USUAL.negative,
    precision: Annotated[Precision, Option(help="Of the arithmetic.")] = USUAL.precision,
    batch_size: Annotated[int, Option(help="Videos made at once.")] = 1,
    annotations: Annotated[
        Path | None, Option(help="MEV's annotations, which give its records their times.")
    ] = None,
    draw: Annotated[int | None, Option(help="Use only this many scripts, drawn by lot.")] = None,
    replace: Annotated[
        bool, Option("--replace", help="Make these again, and delete any made with other options.")
    ] = False,
    frames: Annotated[int | None, _OfVideo(help="1 more than a multiple of 4.")] = None,
    height: Annotated[int | None, _OfVideo(help="In pixels.")] = None,
    width: Annotated[int | None, _OfVideo(help="In pixels.")] = None,
    frame_rate: Annotated[float | None, _OfVideo(help="Frames a second.")] = None,
) -> None:
    """Make a video of each script of events with Wan or MEV-Wan, ready for `eval`."""
    with plain_errors():
        made = cinegauge.generate(
            suite,
            model,
            out,
            adapter=adapter,
            name=name,
            samples=samples,
            seed=seed,
            steps=steps,
            guidance=guidance,
            negative=negative,
            frames=frames,
            height=height,
            width=width,
            frame_rate=frame_rate,
            precision=precision,
            batch_size=batch_size,
            annotations=annotations,
            draw=draw,
            replace=replace,
        )
    for cause in made.failed.values():
        typer.echo(f"Left out: {cause}", err=True)
    typer.echo(f"Videos in {made.folder}: {len(made.videos)}")
    raise typer.Exit(1 if made.failed else 0)


@app.command()
def toy(
    out: Annotated[Path, Option(help="A new folder.")] = Path("toy"),
    takes: Annotated[int, Option(help="To learn from.")] = 300,
    scripts: Annotated[int, Option(help="To test on. No take has the same events in turn.")] = 32,
    seed: Annotated[int, Option(help="Of the takes, the scripts and the weights.")] = 0,
) -> None:
    """Make rendered takes and a small untrained Wan, to try training on a laptop."""
    with plain_errors():
        cinegauge.make_toy(out, takes=takes, scripts=scripts, seed=seed)
    typer.echo(f"The takes, the suite, the model and its config are in {out}.")
