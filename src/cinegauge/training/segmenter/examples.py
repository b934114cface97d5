"""The moments that are learnt from, and the loss on them."""

from collections.abc import Sequence
from dataclasses import dataclass

from torch import Tensor, nn

from cinegauge.curation.moments import Moment
from cinegauge.errors import InputError
from cinegauge.stats.segmentation import TOLERANCE_S, Span, boundaries
from cinegauge.training.draws import Draw
from cinegauge.training.segmenter.footage import Footage


@dataclass(frozen=True)
class Examples:
    """An example is a boundary, paired each time with another moment that is none."""

    yeses: list[Moment]
    noes: list[Moment]

    def loss(self, reader: nn.Module, draws: list[Draw]) -> Tensor:
        """Of the difference alone: told each answer, a model stalls at how rare a yes is."""
        yeses = [self.yeses[draw.index] for draw in draws]
        noes = [self.noes[draw.seed % len(self.noes)] for draw in draws]
        at, away = reader([moment.jpegs for moment in yeses + noes]).chunk(2)
        return -nn.functional.logsigmoid(at - away).mean()


def examples_of(takes: Sequence[Footage]) -> Examples:
    """A boundary's nearest moment is a yes. Others that would score as right are neither."""
    yeses, noes = [], []
    for take in takes:
        gaps = boundaries(take.reference.events)
        nearest = ((_nearest(take.moments, gap), gap) for gap in gaps if take.moments)
        yeses += [moment for moment, gap in nearest if _is_near(moment, gap)]
        noes += [m for m in take.moments if not any(_is_near(m, gap) for gap in gaps)]
    if not (yeses and noes):
        lacking = "a moment away from its boundaries" if yeses else "a boundary between two events"
        raise InputError(f"None of the {len(takes)} takes to learn from has {lacking}.")
    return Examples(yeses, noes)


def _nearest(moments: Sequence[Moment], gap: Span) -> Moment:
    return min(moments, key=lambda moment: abs(moment.time_s - sum(gap) / 2))


def _is_near(moment: Moment, gap: Span) -> bool:
    return gap[0] - TOLERANCE_S <= moment.time_s <= gap[1] + TOLERANCE_S
