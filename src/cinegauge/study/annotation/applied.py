"""The account that `study apply` gives of itself."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cinegauge.analysis.study.annotation import Headway


@dataclass
class Applied:
    """What was written back. A field is a take's boundaries, a caption, a flag and so on."""

    path: Path
    """The dataset, or the corrected suite."""
    headway: Headway
    """How many takes or scripts are `finished`, and how many are `open` or `disputed` and wait."""
    changed: int = 0
    """Fields that people changed or filled in."""
    confirmed: int = 0
    """Fields that they let stand."""
    before: int = 0
    """Fields of either kind that were there already, and are in neither count."""
    unplaced: list[str] = field(default_factory=list)
    """What had nowhere to go, and why. None of it is deleted."""
    uncaptioned: int = 0
    """Events of the finished takes that wait for `curate` to caption them."""

    def count(self, changes: Sequence[bool]) -> None:
        self.changed += sum(changes)
        self.confirmed += len(changes) - sum(changes)
