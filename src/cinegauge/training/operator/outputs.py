"""The outputs that a head gets from a set's labels, and which of them are right for each frame.

A set that only ever says `full|long` cannot teach the two apart, so they make one output. With an
output each, a label that two such groups share would be right for both, and be all that is learnt.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cinegauge.errors import InputError
from cinegauge.operators.trained.head import labels_of
from cinegauge.stats.bootstrap import Flags, Floats
from cinegauge.training.operator.labelling import Labelling


@dataclass(frozen=True)
class Outputs:
    multi_label: bool
    labels: list[list[str]]
    """For each output, the label that it gives, then its alternatives."""
    given: Sequence[frozenset[str]]
    """Each frame's labels."""

    @property
    def names(self) -> list[str]:
        return ["|".join(output) for output in self.labels]

    @cached_property
    def right(self) -> Flags:
        """A row for each frame, and a column for each output."""
        return np.array([[own.issuperset(each) for each in self.labels] for own in self.given])

    @cached_property
    def truth(self) -> Flags:
        """A frame for which any of several outputs is right counts under the first."""
        return self.right if self.multi_label else self.right & (self.right.cumsum(axis=1) == 1)

    def calls(self, said: Sequence[Sequence[str]]) -> Floats:
        """What was said of each frame, shaped as `truth` is. A label of no output is no call."""
        if self.multi_label:
            return np.array([[each[0] in own for each in self.labels] for own in said], float)
        calls = np.zeros(self.truth.shape)
        for frame, own in enumerate(said):
            if self.given[frame].intersection(own):
                calls[frame] = self.truth[frame]
            elif named := [self._output_of[label] for label in own if label in self._output_of]:
                calls[frame, named[0]] = 1
        return calls

    @cached_property
    def _output_of(self) -> dict[str, int]:
        places = list(enumerate(self.labels))
        holding = {label: place for place, output in reversed(places) for label in output}
        return holding | {output[0]: place for place, output in places}


def outputs_of(labelling: Labelling, given: Sequence[frozenset[str]]) -> Outputs:
    order = labels_of(labelling.field) or sorted(frozenset[str]().union(*given))
    groups = {frozenset([x]) for own in given for x in own} if labelling.multi_label else set(given)
    least = [group for group in groups if not any(other < group for other in groups)]
    shared = Counter(label for group in least for label in group)
    labels = [sorted(group, key=lambda x: (shared[x], order.index(x))) for group in least]
    if len(labels) < (1 if labelling.multi_label else 2):
        found = f"only the label {'|'.join(labels[0])}" if labels else "no label"
        raise InputError(f"The usable frames of {labelling.source} have {found}. A head needs two.")
    labels.sort(key=lambda output: list(map(order.index, output)))
    return Outputs(labelling.multi_label, labels, given)
