"""The arguments and groups of flags that several commands take."""

from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from cinegauge.errors import InputError
from cinegauge.evaluation.options import Options, SuiteOptions
from cinegauge.evaluation.programme import PROTOCOLS
from cinegauge.judges import HostedOptions
from cinegauge.models.arithmetic import USUAL_ARITHMETIC, Arithmetic
from cinegauge.models.hub import Precision
from cinegauge.protocols.filmbench.grading import SoundPolicy
from cinegauge.runner import DEFAULT_TIMEOUT_S
from cinegauge.script import Language

Suite = Annotated[
    Path, Argument(help="Scripts: JSON Lines, JSON, YAML, text, or another benchmark's file.")
]
Videos = Annotated[Path, Argument(help="A folder of <model>/<script id>.mp4.")]
Json = Annotated[bool, Option("--json", help="Print a line of JSON for each item.")]
MevFiles = Annotated[bool, Option("--mev-files", help="Also write MEV-Eval's two summary files.")]
NoPreviews = Annotated[
    bool, Option("--no-previews", help="Link to the videos where they are, and copy none.")
]
FilmOps = Annotated[
    Path | None, Option(help="A folder of FilmOps' weights, to use its operators in place of ours.")
]
Heads = Annotated[
    list[Path] | None,
    Option(metavar="FOLDER", help="From `train operator`, to use for its field. Repeatable."),
]
Timeout = Annotated[
    float, Option(min=0, help="Seconds without progress after which a video counts as failed.")
]
JudgeSpec = Annotated[
    str, Option(help="local, none, hf:NAME, gemini:NAME, openai:NAME, toy, or another package's.")
]
JudgePrecision = Annotated[Precision, Option(help="Of the judge's arithmetic.")]
Backbone = Annotated[
    list[str] | None,
    Option(metavar="ROLE=NAME", help="For quality: subject, background, taste or flow."),
]
NetworkPrecision = Annotated[
    Arithmetic, Option(help="Of the networks. int8 is the fastest on an x86 processor.")
]
Ray = Annotated[
    str | None,
    Option(metavar="ADDRESS", help="Work on a Ray cluster: HOST:PORT, or `local` to start one."),
]

_OfSuite = partial(Option, rich_help_panel="The suite")
_OfHosted = partial(Option, rich_help_panel="A hosted judge")
_USUAL = HostedOptions()


def suite_flags(
    annotations: Annotated[
        Path | None, _OfSuite(help="MEV's annotations, which give its records their times.")
    ] = None,
    draw: Annotated[int | None, _OfSuite(help="Use only this many scripts, drawn by lot.")] = None,
    seed: Annotated[int, _OfSuite(help="Of the draw.")] = 0,
    language: Annotated[
        Language | None, _OfSuite("--language", "--lang", help="To read, of a file that has both.")
    ] = None,
) -> SuiteOptions:
    return {"annotations": annotations, "draw": draw, "seed": seed, "language": language}


def scoring_flags(
    protocol: Annotated[str, Option(help=f"Any of: {', '.join(PROTOCOLS)}.")] = "",
    metrics: Annotated[str, Option(help="Only these metrics or axes: ID,ID,...")] = "",
    judge: JudgeSpec = "local",
    precision: NetworkPrecision = USUAL_ARITHMETIC,
    no_sound: Annotated[
        SoundPolicy,
        Option(help="A silent model's sound metrics: leave out, leave out for all, or score 0."),
    ] = "skip",
    equal_shares: Annotated[
        bool, Option("--equal-shares", help="Give events that have no times equal ones, for tga.")
    ] = False,
    backbone: Backbone = None,
    taxonomy: Annotated[Path | None, Option(help="Your own taxonomy, as YAML.")] = None,
    filmops: FilmOps = None,
    head: Heads = None,
    calibration: Annotated[
        Path | None, Option(help="A file from `agree --calibrate`, to score as your raters would.")
    ] = None,
    download_references: Annotated[
        bool, Option("--download-references", help="Fetch reference images given as URLs.")
    ] = False,
    timeout: Timeout = DEFAULT_TIMEOUT_S,
    replace: Annotated[
        bool, Option("--replace", help="Write over a run that was scored differently.")
    ] = False,
) -> Options:
    return {
        "protocols": protocol,
        "metrics": metrics,
        "judge": judge,
        "precision": precision,
        "no_sound": no_sound,
        "equal_shares": equal_shares,
        "backbones": backbones_of(backbone),
        "taxonomy": taxonomy,
        "filmops": filmops,
        "heads": head or (),
        "calibration": calibration,
        "download_references": download_references,
        "timeout_s": timeout,
        "replace": replace,
    }


def hosted_flags(
    base_url: Annotated[str | None, _OfHosted(help="Of the server.")] = None,
    judge_fps: Annotated[float, _OfHosted(help="Frames a second it is shown.")] = _USUAL.frame_rate,
    max_frames: Annotated[int, _OfHosted(help="For openai, in one call.")] = _USUAL.max_frames,
    inline_mb: Annotated[float, _OfHosted(help="For gemini: upload above.")] = _USUAL.inline_mb,
    concurrency: Annotated[int, _OfHosted(help="Calls at once.")] = _USUAL.concurrency,
    max_tokens: Annotated[int | None, _OfHosted(help="Stop asking at this many tokens.")] = None,
    max_cost: Annotated[float | None, _OfHosted(help="Stop asking at this cost.")] = None,
    price: Annotated[str, _OfHosted(metavar="IN,OUT", help="Of a million tokens.")] = "",
    reply_tokens: Annotated[int | None, _OfHosted(help="The most that a reply may take.")] = None,
) -> Options:
    hosted = HostedOptions(
        base_url=base_url,
        frame_rate=judge_fps,
        max_frames=max_frames,
        inline_mb=inline_mb,
        concurrency=concurrency,
        max_tokens=max_tokens,
        max_cost=max_cost,
        prices=two_numbers(price, "--price", "1.25,10") if price else None,
        reply_tokens=reply_tokens,
    )
    return {"hosted": hosted}


def backbones_of(pairs: list[str] | None) -> dict[str, str]:
    return dict(pair.partition("=")[::2] for pair in pairs or ())


def two_numbers(text: str, flag: str, example: str) -> tuple[float, float]:
    try:
        first, second = map(float, text.split(","))
    except ValueError:
        raise InputError(f"{flag} must be two numbers, as in {example}, not {text!r}.") from None
    return first, second
