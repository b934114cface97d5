"""Describe real clips, then score each against its own description and against the others'.

python benchmarks/describe.py DATA
"""

import sys
from collections.abc import Collection, Iterator
from itertools import product
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from figures import Figure, show

from cinegauge import describe_videos, evaluate

_AXIS = "instruction_following"
_MODEL = "by "  # A folder with a script's own name would be read as its shots.


def scores(clips: list[Path], language: str, references: bool) -> dict[tuple[str, str], float]:
    """By clip and script. Each clip poses as a model that answers every script with itself."""
    with TemporaryDirectory() as scratch:
        suite, videos = Path(scratch, "suite.jsonl"), Path(scratch, "videos")
        describe_videos(clips, suite, language=language, references=references)
        for clip, described in product(clips, clips):
            link = videos / f"{_MODEL}{clip.stem}" / f"{described.stem}{clip.suffix}"
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(clip.resolve())
        run = evaluate(suite, videos, Path(scratch, "run"), metrics=[_AXIS])
    return {
        (film.model.removeprefix(_MODEL), film.script): verdict.value
        for film in run.films
        for verdict in film.verdicts
        if verdict.metric == _AXIS
    }


def _range(values: Collection[float]) -> str:
    return f"{min(values):.0f} to {max(values):.0f}, mean {fmean(values):.0f}"


def measure(data: Path) -> Iterator[Figure]:
    clips = sorted(p for p in (data / "footage").iterdir() if p.suffix in (".mp4", ".webm"))
    for language, references in (("en", True), ("en", False), ("zh", False)):
        scored = scores(clips, language, references)
        others = {pair: value for pair, value in scored.items() if pair[0] != pair[1]}
        own = {clip: scored[clip, clip] for clip, _ in scored}
        wins = sum(own[clip] > value for (clip, _), value in others.items())
        yield Figure(
            f"A clip follows its own description better than another's: `{language}`,"
            f" {'with' if references else 'without'} references",
            len(others),
            f"{wins} of {len(others)}; its own scores {_range(own.values())}",
            f"another's scores {_range(others.values())}",
        )


if __name__ == "__main__":
    show(measure(Path(sys.argv[1])))
