"""A metric within each group of scripts: single- and multi-shot, genres, and any tag."""

from dataclasses import replace

from cinegauge.analysis.contrasts import Shift
from cinegauge.analysis.groupings import SHOTS, TAG, Grouping
from cinegauge.report.analyses.cells import Desk
from cinegauge.report.exhibit import Cell, Entry, Exhibit, cells_in
from cinegauge.report.words import Words

_MOST_COLUMNS = 4
_MOST_ROWS = 40


def title_of(grouping: Grouping, t: Words) -> str:
    titles = {
        SHOTS: t("Single- against multi-shot"),
        "events": t("Number of events"),
        "task": t("From text against from a reference"),
        "drama": t("Action against dialogue"),
        "medium": t("Live action against animation"),
        "genre": t("Genre"),
        "market": t("Market"),
        "reference": t("Kind of reference"),
        TAG: t("Tags"),
    }
    title = titles.get(grouping.id, grouping.id)
    return t("{title} (inferred)", title=title) if grouping.inferred else title


def by_group(desk: Desk, grouping: Grouping, id: str) -> Exhibit:
    t, models = desk.t, desk.results.models
    largest = sorted(grouping.groups, key=lambda name: -len(grouping.groups[name]))[:_MOST_ROWS]
    groups = [name for name in grouping.groups if name in largest]
    names = [f"{t.stored(name)} ({len(grouping.groups[name])})" for name in groups]
    desks = {name: Desk(desk.results.within(grouping, name), t) for name in groups}
    lines: list[list[Entry]] = [
        [desks[name].cell(id, model, grouping.id, name) for model in models] for name in groups
    ]
    notes = [t("Each group's scripts are counted in brackets."), *desk.key(cells_in(lines))]
    if grouping.inferred:
        notes.append(t("These groups were inferred, and some will be wrong. A tag overrides them."))
    if len(groups) < len(grouping.groups):
        notes.append(t("Only the largest groups are shown. groups.csv has all."))
    table = Exhibit(
        desk.stem("by", grouping.id, id),
        t("{title}: {metric}", title=title_of(grouping, t), metric=desk.name(id)),
        [t("Group"), *models],
        [[name, *line] for name, line in zip(names, lines, strict=True)] if cells_in(lines) else [],
        notes,
        "heat",
        desk.results.card.top,
    )
    if len(groups) > _MOST_COLUMNS or not table.rows:
        return table
    rows = [[model, *line] for model, *line in zip(models, *lines, strict=True)]
    table = replace(table, columns=[t("Model"), *names], rows=rows, chart="series")
    return _with_change(desk, grouping, id, table) if grouping.is_contrast else table


def _with_change(desk: Desk, grouping: Grouping, id: str, table: Exhibit) -> Exhibit:
    t, found = desk.t, desk.results.contrasts(grouping, id)
    if not found:
        return table
    width, everyone = len(table.columns), found[-1]
    # The plain change says it all where both groups have the same sub-metrics.
    kinds = 1 + any(row.like_for_like != row.shift for row in found)
    changes = {
        row.model: [_shift(desk, shift) for shift in (row.shift, row.like_for_like)[:kinds]]
        for row in found
    }
    rows = [[*row, *changes.get(str(row[0]), [None] * kinds)] for row in table.rows]
    if len(found) > 2:
        means = [desk.figure(everyone.first), desk.figure(everyone.second)]
        rows.append([t("All models"), *means, *[None] * (width - 3), *changes[None]])
    first, second, *_ = map(t.stored, grouping.groups)
    notes = [
        t(
            "Change is {second} less {first}. Their scripts differ, so it shows no cause.",
            first=first,
            second=second,
        ),
        t("Like for like uses only the sub-metrics that both groups have."),
    ]
    return replace(
        table,
        columns=[*table.columns, *[t("Change"), t("Like for like")][:kinds]],
        rows=rows,
        notes=[*notes[:kinds], *table.notes],
        charted=width,
    )


def _shift(desk: Desk, shift: Shift | None) -> Cell | None:
    return Cell(shift.value, shift.low, shift.high, decimals=desk.decimals) if shift else None
