"""How far to trust a study, in a few sentences."""

from collections.abc import Iterator
from statistics import fmean

from cinegauge.analysis.study.records import FEWEST_STORIES
from cinegauge.report.study.desk import StudyDesk
from cinegauge.stats.bootstrap import MIN_VALUES

_FEW_RATERS = 5


def cautions(desk: StudyDesk) -> list[str]:
    if not desk.results.outcomes:
        return [desk.t("Results appear once a rater has answered.")]
    return [*_blanks(desk), *_reach(desk), *_agreement(desk), *_left_out(desk)]


def _blanks(desk: StudyDesk) -> Iterator[str]:
    t, returns = desk.t, desk.results.returns
    if count := returns.passed_over():
        yield t(
            "Blank ranks that were taken as videos not shown: {count}. If raters saw them and "
            "ranked only their best, these figures are wrong: fill each blank with a shared last "
            "rank, and analyze again.",
            count=count,
        )
    if models := returns.unanswered_models():
        yield t("Left out, since all their answers are blank: {models}.", models=t.listed(models))


def _reach(desk: StudyDesk) -> Iterator[str]:
    t, surveys = desk.t, [outcome.survey for outcome in desk.headline]
    raters, stories = max(s.raters for s in surveys), max(s.stories for s in surveys)
    if raters == 1:
        yield t("One rater is too few to conclude anything: this is one person's opinion.")
    elif raters < _FEW_RATERS:
        yield t("With only {count} raters, little can be concluded.", count=raters)
    if stories == 1:
        yield t("One story says nothing of how the models do on others.")
    elif stories < FEWEST_STORIES:
        yield t(
            "With only {count} stories, no gap can be shown to hold on others, however many raters "
            "agree. That takes six or more.",
            count=stories,
        )
    elif stories < MIN_VALUES:
        yield t(
            "With only {count} stories, intervals are wide and few gaps can be shown. More raters "
            "will not mend that, and more stories will.",
            count=stories,
        )
    if min(raters, stories) > 1:
        yield t("Intervals and tests allow for other raters and for other stories like these.")
    elif raters > 1:
        yield t("Intervals and tests allow for other raters only.")
    elif stories > 1:
        yield t("Intervals and tests allow for other stories only.")


def _agreement(desk: StudyDesk) -> Iterator[str]:
    surveys = (outcome.survey for outcome in desk.headline)
    if found := [
        (s.kendall_w, s.kendall_w_chance or 0) for s in surveys if s.kendall_w is not None
    ]:
        w, chance = map(fmean, zip(*found, strict=True))
        yield desk.t(
            "The raters' agreement, as Kendall's W, averages {w:.2f}. Chance gives {chance:.2f}, "
            "and full agreement 1.",
            w=w,
            chance=chance,
        )


def _left_out(desk: StudyDesk) -> Iterator[str]:
    t, results = desk.t, desk.results
    rows = [row for outcome in desk.headline for row in outcome.placings]
    if lacking := dict.fromkeys(row.model for row in rows if row.coverage < 1):
        yield t(
            "Not judged on every story, and perhaps spared their worst: {models}.",
            models=t.listed(lacking),
        )
    if thin := [m for m in desk.models if not all(o.of(m) for o in desk.sub_metrics)]:
        yield t(
            "Their means lack a sub-metric that rivals have, as a silent model's do: {models}.",
            models=t.listed(thin),
        )
    if excluded := [rater.name for rater in results.raters if rater.excluded]:
        yield t("Excluded from every figure: {raters}.", raters=t.listed(excluded))
    asked = {rating.item.metric for rating in results.returns.ratings}
    if lost := sorted(asked - {outcome.metric for outcome in results.outcomes}):
        yield t("Left out, since no ranking holds two models: {metrics}.", metrics=t.listed(lost))
