"""A study's dimensions and figures, named and marked for a reader."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from cinegauge.analysis.results import NEARLY_ALL
from cinegauge.analysis.study.conduct import Reason
from cinegauge.analysis.study.records import Duel, Outcome, Placing
from cinegauge.analysis.study.results import StudyResults
from cinegauge.evaluation.programme import CARDS
from cinegauge.protocols.filmbench.taxonomy import PROTOCOL, read_taxonomy
from cinegauge.report.analyses.cells import stem_of
from cinegauge.report.exhibit import Cell, Mark
from cinegauge.report.words import Words


@dataclass(frozen=True)
class StudyDesk:
    """A study's results, to be set out in one language."""

    results: StudyResults
    t: Words

    @cached_property
    def sub_metrics(self) -> list[Outcome]:
        """FilmBench's, where its axes stand for them in the overview."""
        outcomes, ids = self.results.outcomes, {m.id for m in read_taxonomy().metrics}
        if not any(outcome.survey.derived for outcome in outcomes):
            return []
        return [o for o in outcomes if o.protocol == PROTOCOL and o.metric in ids]

    @cached_property
    def headline(self) -> list[Outcome]:
        below = {outcome.key for outcome in self.sub_metrics}
        return [outcome for outcome in self.results.outcomes if outcome.key not in below]

    @cached_property
    def models(self) -> list[str]:
        """Best first, over the overview's dimensions."""
        ranks: dict[str, list[int]] = {}
        for outcome in self.results.outcomes:
            for place, row in enumerate(outcome.placings, start=1):
                ranks.setdefault(row.model, [])
                ranks[row.model] += [row.rank or place] * (outcome in self.headline)
        return sorted(ranks, key=lambda model: sum(ranks[model]) / max(len(ranks[model]), 1))

    @cached_property
    def _shipped_names(self) -> dict[tuple[str, str], str]:
        cards = read_taxonomy().card, *CARDS
        return {(c.protocol, id): name for c in cards for id, name in c.names.items()}

    def name(self, outcome: Outcome) -> str:
        seen = self.results.returns.names.get(outcome.metric, {}).get(self.t.language)
        name = seen or self.t.stored(self._shipped_names.get(outcome.key, "")) or outcome.metric
        if self._has_namesake(outcome):
            return self.t("{protocol} {metric}", protocol=outcome.protocol, metric=name).strip()
        return name

    def names(self, outcomes: Sequence[Outcome]) -> str:
        return self.t.listed(map(self.name, outcomes))

    def stem(self, kind: str, outcome: Outcome) -> str:
        return stem_of(kind, *outcome.key[not self._has_namesake(outcome) :])

    def _has_namesake(self, outcome: Outcome) -> bool:
        return sum(other.metric == outcome.metric for other in self.results.outcomes) > 1

    def reason(self, reason: Reason) -> str:
        return {
            "rushed": self.t("rushed"),
            "failed a check": self.t("failed a check"),
            "followed the order shown": self.t("followed the order shown"),
            "gave one grade": self.t("gave one grade"),
        }[reason]

    def caveats(self, outcomes: Sequence[Outcome]) -> list[str]:
        """What a table of these dimensions' first figures would otherwise hide."""
        t, notes = self.t, []
        if any(outcome.survey.these_stories_only for outcome in outcomes):
            notes.append(t("With under six stories, ranks and underlines hold for these alone."))
        if any(o.survey.ordered_by in ("log_worth", "matched_mean") for o in outcomes):
            notes.append(
                t(
                    "Where answers are missing, the order allows for the rivals and stories that "
                    "each model met, so the first may not have the best figure here."
                )
            )
        if untested := dict.fromkeys(
            row.model
            for outcome in outcomes
            for row in outcome.placings
            if (row.rank or 1) > 1 and not against_leaders(outcome, row)
        ):
            notes.append(
                t(
                    "Not tested against the first, since too few raters judged both on one story: "
                    "{models}.",
                    models=t.listed(untested),
                )
            )
        return notes

    def key(self, cells: Sequence[Cell]) -> list[str]:
        """What the marks among `cells` mean."""
        t, marks = self.t, {cell.mark for cell in cells}
        notes = [t("Intervals are 95%.")] * any(cell.low is not None for cell in cells)
        notes += [t("Bold is first.")] * ("best" in marks)
        notes += [t("Underlined is not significantly behind the best.")] * ("tied" in marks)
        return notes + [t("† lacks some of the stories.")] * any(cell.short for cell in cells)


def cell_of(row: Placing, figure: str, mark: Mark = "") -> Cell | None:
    if (value := getattr(row, figure)) is None:
        return None
    scale, decimals = (100, 0) if figure == "first_share" else (1, 2)
    low, high = [scale * end for end in row.intervals.get(figure, ())] or (None, None)
    short = figure.startswith("mean") and row.coverage < NEARLY_ALL
    return Cell(scale * value, low, high, row.stories, mark, short, decimals)


def against_leaders(outcome: Outcome, row: Placing) -> list[Duel]:
    """Those that could be tested."""
    duels = (row.against.get(leader.model) for leader in outcome.leaders)
    return [duel for duel in duels if duel and duel.tested]


def lead_cell(outcome: Outcome | None, model: str) -> Cell | None:
    """The mean rank, or the mean grade."""
    if outcome is None or (row := outcome.of(model)) is None:
        return None
    tested, here = against_leaders(outcome, row), outcome.survey.these_stories_only
    behind = (d.gap < 0 and (d.clear_on_these if here else d.clear) for d in tested)
    mark: Mark = "tied" if tested and not any(behind) else ""
    if row.rank == 1 and len(outcome.leaders) < len(outcome.placings):
        mark = "best"
    return cell_of(row, "mean_rank" if outcome.survey.ranked else "mean", mark)
