"""Stills and prompted shots, as the benchmarks of angle and composition show them to operators."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from figures import Figure, share
from footage import prompted_shots, viewings
from PIL import Image

from cinegauge.operators.interface import Finding, Operator
from cinegauge.script.model import Shot

SIZE = (640, 360)


def unseen_stills(data: Path) -> list[Image.Image]:
    """Every second still, without its bars. The operators were developed on the others."""
    files = sorted((data / "stills").iterdir())[1::2]
    return [viewing.shots[0].middle.picture.image().convert("RGB") for viewing in viewings(files)]


def findings(operator: Operator, images: Iterable[Image.Image]) -> list[Finding]:
    """Each picture goes the way that a user's file goes."""
    with TemporaryDirectory() as folder:
        files = []
        for index, image in enumerate(images):
            files.append(Path(folder) / f"{index}.jpg")
            # Compression leaves edges that are square to the frame, as it does in any film.
            image.save(files[-1], quality=75)
        return [operator.measure(viewing.shots[0]) for viewing in viewings(files)]


def prompted(operator: Operator, data: Path) -> list[tuple[Shot, Finding]]:
    """ShotDirector's shots that name a label of this operator."""
    shots = prompted_shots(data, sets=["shotdirector"])
    return [(shot, operator.measure(seen)) for shot, seen in shots if getattr(shot, operator.name)]


def rate(what: str, hits: Sequence[bool], beside: str = "") -> Figure:
    return Figure(what, len(hits), share(hits) if hits else "no cases", beside)
