"""From standings to the cells of a table."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING
from urllib.parse import quote

from cinegauge.analysis.results import Results
from cinegauge.analysis.standings import Standing
from cinegauge.report.exhibit import Cell, Mark
from cinegauge.report.words import Words
from cinegauge.store.memo import digest

if TYPE_CHECKING:  # It brings SciPy, which a small run can do without.
    from cinegauge.analysis.study.records import Placing

_MOST_SCRIPTS = 10_000
_MOST_REVERSALS = 3


@dataclass(frozen=True)
class Desk:
    """One protocol's results, to be set out in one language."""

    results: Results
    t: Words

    @property
    def protocol(self) -> str:
        return self.results.card.protocol

    @property
    def title(self) -> str:
        return self.t.stored(self.results.card.name)

    @property
    def decimals(self) -> int:
        return self.results.card.decimals

    @property
    def notice(self) -> str:
        return self.t.stored(self.results.card.notice).replace("`", "")

    def name(self, id: str) -> str:
        return self.t.stored(self.results.card.metric(id).name)

    def full_name(self, id: str) -> str:
        return self.t("{protocol} {metric}", protocol=self.title, metric=self.name(id).lower())

    def stem(self, kind: str, *ids: str) -> str:
        return stem_of(f"{self.protocol}-{kind}", *ids)

    def link(self, model: str, *place: str) -> str:
        """The page's view of a model's videos. `place` is a metric, then any grouping and group."""
        return "#/" + "/".join(quote(p, safe="") for p in ("model", model, self.protocol, *place))

    def figure(self, value: float | None) -> Cell | None:
        return None if value is None else Cell(value, decimals=self.decimals)

    def cell(self, id: str, model: str, *group: str) -> Cell | None:
        contest = self.results.on(id)
        row = contest.of(model)
        if row.mean is None:
            return None
        rivals = sum(other.rank is not None for other in contest.standings) - 1
        mark: Mark = ""
        if rivals and row.rank and not contest.is_blank:
            mark = "best" if row.rank == 1 else "tied" if contest.ties_with_best(row) else ""
        fewer = row.n < max(other.n for other in contest.standings)
        fewer |= bool(contest.leaders) and not row.rank
        return Cell(
            *(row.mean, row.low, row.high, row.n, mark),
            short=fewer or model in self.results.thin(id),
            decimals=self.decimals,
            link=self.link(model, id, *group),
        )

    def reversals(self, id: str) -> list[str]:
        """Where a rank goes against the means, the widest first."""
        contest = self.results.on(id)
        means = {row.model: row.mean or 0.0 for row in contest.standings if row.rank}
        among = [gap for gap in contest.gaps if gap.gap and {gap.model, gap.rival} <= set(means)]
        turned = [gap for gap in among if means[gap.rival] > means[gap.model]]
        return [
            self.t(
                "{rival} has a higher mean than {model}, but on what both have it is {gap} behind.",
                rival=gap.rival,
                model=gap.model,
                gap=self.results.card.shown(gap.gap),
            )
            for gap in sorted(turned, key=lambda gap: -gap.gap)[:_MOST_REVERSALS]
        ]

    def key(self, cells: list[Cell]) -> list[str]:
        """What the marks among `cells` mean."""
        t, marks = self.t, {cell.mark for cell in cells}
        notes = [t("Intervals are 95%, over scripts.")] * any(c.low is not None for c in cells)
        if "best" in marks:
            notes.append(t("Bold is best of the ranked models, on what each pair shares."))
        if "tied" in marks:
            notes.append(t("Underlined is not significantly behind the best."))
        if any(cell.mark == "best" and cell.low is None for cell in cells):
            notes.append(t("Where there is no interval, the scripts are too few to show a gap."))
        if any(cell.short for cell in cells):
            notes.append(
                t(
                    "† rests on fewer videos or sub-metrics than its rivals do. With too few for "
                    "a rank or a test it gets no other mark, which does not mean that it is behind."
                )
            )
        return notes

    def more(self, count: int) -> str:
        """An estimate that goes with the square of a noisy gap has two figures at most."""
        if count > _MOST_SCRIPTS:
            return self.t("over {count:,}", count=_MOST_SCRIPTS)
        return self.t("about {count:,}", count=int(float(f"{count:.2g}")))


def stem_of(kind: str, *ids: str) -> str:
    """For files. An id that is not plain is told from its like by its hash."""
    plain = (id if re.fullmatch(r"[a-z0-9_]{1,40}", id) else digest(id)[:8] for id in ids)
    return "-".join([kind, *plain]).replace("_", "-")


def p_of(p: float | None) -> str | None:
    return None if p is None else "<0.001" if p < 0.001 else f"{p:.3f}"


def rank_of(row: "Standing | Placing") -> str:
    if row.best_rank != row.worst_rank:
        return f"{row.best_rank}–{row.worst_rank}"
    return str(row.rank or "–")
