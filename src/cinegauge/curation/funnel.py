"""How many videos each stage stopped, how each measure is spread, and examples of either side."""

from array import array
from bisect import insort
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from cinegauge.curation.gates import GATES, Gate
from cinegauge.curation.records import STAGES, Candidate, Settings, Stage, Take

_EXAMPLES, _GALLERY, _FAILURES = 3, 12, 50


@dataclass(frozen=True)
class Example:
    file: str
    sha256: str
    take: Take


@dataclass
class Step:
    """One stage. It counts files."""

    stage: Stage
    entered: int = 0
    failed: int = 0
    rejected: Counter[str] = field(default_factory=Counter)
    """By reason."""

    @property
    def passed(self) -> int:
        return self.entered - self.failed - self.rejected.total()


@dataclass
class Sieve:
    """One threshold. It counts takes."""

    gate: Gate
    limit: float
    values: "array[float]" = field(default_factory=lambda: array("d"))
    outside: list[Example] = field(default_factory=list)
    inside: list[Example] = field(default_factory=list)
    """Those nearest to the threshold come first."""

    @property
    def stopped(self) -> int:
        return sum(self.gate.stops(value, self.limit) for value in self.values)

    def sift(self, example: Example) -> None:
        self.values.append(value := self.value_of(example))
        side = self.outside if self.gate.stops(value, self.limit) else self.inside
        insort(side, example, key=lambda each: abs(self.value_of(each) - self.limit))
        del side[_EXAMPLES:]

    def value_of(self, example: Example) -> float:
        return example.take.readings[self.gate.measure].value


@dataclass
class Funnel:
    steps: list[Step]
    sieves: list[Sieve]
    gallery: list[Example] = field(default_factory=list)
    """Kept takes, as good as drawn by lot, since an id is a hash."""
    takes: int = 0
    events: int = 0
    seconds: float = 0.0
    proposals: Counter[str] = field(default_factory=Counter)
    """By the rule that merged them, which is empty for those that stand."""
    statuses: Counter[str] = field(default_factory=Counter)
    failures: list[str] = field(default_factory=list)
    """The first few causes."""

    @property
    def failed(self) -> int:
        return sum(step.failed for step in self.steps)

    @property
    def examples(self) -> Iterator[Example]:
        yield from self.gallery
        yield from (each for sieve in self.sieves for each in sieve.outside + sieve.inside)

    def count(self, found: Candidate) -> None:
        for step in self.steps[: STAGES.index(found.stage) + 1]:
            step.entered += 1
        self.statuses[found.status] += 1
        if found.error and len(self.failures) < _FAILURES:
            self.failures.append(found.error)
        step.failed += found.status == "failed"
        step.rejected.update([found.rejection.reason] if found.rejection else [])
        for take in found.takes:
            example = Example(found.file, found.sha256 or "", take)
            for sieve in (sieve for sieve in self.sieves if sieve.gate.measure in take.readings):
                sieve.sift(example)
            if not (take.rejection or found.error):
                self._keep(example)

    def _keep(self, example: Example) -> None:
        self.takes += 1
        self.events += len(example.take.events)
        self.seconds += example.take.duration_s
        self.proposals.update(proposal.merged_by for proposal in example.take.proposals)
        insort(self.gallery, example, key=lambda each: each.take.id)
        del self.gallery[_GALLERY:]


def funnel_of(candidates: Iterable[Candidate], settings: Settings) -> Funnel:
    limits = settings.limits
    funnel = Funnel(
        [Step(stage) for stage in STAGES[: settings.depth]],
        [Sieve(gate, limits[gate.name]) for gate in GATES if gate.name in limits],
    )
    for found in candidates:
        funnel.count(found)
    funnel.sieves = [sieve for sieve in funnel.sieves if sieve.values]
    return funnel
