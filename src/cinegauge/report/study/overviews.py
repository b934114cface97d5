"""The tables that span a study's dimensions."""

from collections.abc import Sequence

from cinegauge.analysis.study.records import Outcome
from cinegauge.report.analyses.cells import p_of
from cinegauge.report.exhibit import Cell, Entry, Exhibit, cells_in, count_cell, statistic_cell
from cinegauge.report.study.desk import StudyDesk, lead_cell

_TOP_GRADE = 5


def overview(desk: StudyDesk) -> Exhibit:
    return _by_model(desk, "overview", desk.t("Overview"), desk.headline)


def overview_unflagged(desk: StudyDesk) -> Exhibit:
    outcomes = [desk.results.unflagged(outcome) for outcome in desk.headline]
    return _by_model(desk, "overview-unflagged", desk.t("Without the flagged raters"), outcomes)


def _by_model(
    desk: StudyDesk, stem: str, title: str, outcomes: Sequence[Outcome | None]
) -> Exhibit:
    t = desk.t
    rows: list[list[Entry]] = [
        [model, *(lead_cell(outcome, model) for outcome in outcomes)]
        for model in desk.models
        if any(outcomes)
    ]
    ranked = [outcome for outcome in desk.headline if outcome.survey.ranked]
    notes = [t("Mean ranks: lower is better.") if ranked else t("Means: higher is better.")]
    if 0 < len(ranked) < len(desk.headline):
        notes = [
            t(
                "{metrics}: mean ranks, where lower is better. The rest are means.",
                metrics=desk.names(ranked),
            )
        ]
    if desk.sub_metrics:
        notes.append(t("An axis is the mean of the sub-metrics that a rater graded on a video."))
    notes += desk.caveats([outcome for outcome in outcomes if outcome])
    columns = [t("Model"), *map(desk.name, desk.headline)]
    return Exhibit(stem, title, columns, rows, notes + desk.key(cells_in(rows)), "panels")


def heat_map(desk: StudyDesk) -> Exhibit:
    t = desk.t
    rows: list[list[Entry]] = [
        [desk.name(outcome), *(lead_cell(outcome, model) for model in desk.models)]
        for outcome in desk.sub_metrics
    ]
    cells, title = cells_in(rows), t("Where each model is strong and weak")
    top = max([_TOP_GRADE, *(cell.value for cell in cells)])
    notes = [t("Means: higher is better."), *desk.caveats(desk.sub_metrics), *desk.key(cells)]
    return Exhibit("sub-metrics", title, [t("Sub-metric"), *desk.models], rows, notes, "heat", top)


def tests(desk: StudyDesk) -> Exhibit:
    t, rows = desk.t, []
    for outcome in desk.results.outcomes:
        rows.append(_tests_of(desk.name(outcome), outcome))
        if outcome in desk.headline and (other := desk.results.unflagged(outcome)):
            rows.append(_tests_of(t("{metric}, unflagged", metric=desk.name(outcome)), other))
    columns = [t("Dimension"), t("Friedman p"), t("Kendall's W"), t("W by chance")]
    columns += [t("Raters' alpha"), t("Position bias"), t("Position p")]
    notes = [
        t(
            "Friedman's test asks whether the models differ at all. Its blocks are the raters, "
            "and the stories, wherever there are several. Two such tests are joined in one p."
        ),
        t("W is the raters' agreement within a story, and 1 is full agreement."),
        t(
            "Position bias is what a video gains by being shown first and not last, in ranks or in "
            "points. No p here is corrected for the other dimensions."
        ),
    ]
    return Exhibit("tests", t("Tests and agreement"), columns, rows, notes)


def _tests_of(name: str, outcome: Outcome) -> list[Entry]:
    survey, bias = outcome.survey, outcome.survey.position_bias
    return [
        name,
        p_of(survey.friedman_p),
        statistic_cell(survey.kendall_w),
        statistic_cell(survey.kendall_w_chance),
        statistic_cell(survey.alpha, survey.alpha_interval),
        statistic_cell(bias.advantage, bias.interval) if bias else None,
        p_of(bias.p) if bias else None,
    ]


def raters(desk: StudyDesk) -> Exhibit:
    """Only for the page: `raters.csv` is its file."""
    t = desk.t
    rows: list[list[Entry]] = [
        [
            rater.name,
            t.listed([*map(desk.reason, rater.flags), *[t("excluded")] * rater.excluded]),
            count_cell(rater.stories),
            statistic_cell(rater.agreement),
            None if own.pace_s is None else Cell(own.pace_s),
            f"{own.checks - own.checks_failed}/{own.checks}" if own.checks else None,
        ]
        for rater in sorted(desk.results.raters, key=lambda rater: not rater.flags)
        for own in [rater.conduct]
        if rater.name
    ]
    columns = [t("Rater"), t("Flags"), t("Stories"), t("Agreement"), t("Pace, s")]
    notes = [
        t("Agreement is the mean Spearman with the others, within a story. It flags nobody."),
        t("Pace is the time for each judgement of one video, beyond the videos' own length."),
    ]
    return Exhibit("raters", t("Each rater"), [*columns, t("Checks passed")], rows, notes)
