"""The analyses of a protocol, as tables for the page and for export."""

from dataclasses import replace

from cinegauge.report.analyses import groups, leaderboards, metrics
from cinegauge.report.analyses.cells import Desk
from cinegauge.report.exhibit import Exhibit, cells_in


def exhibits_of(desk: Desk) -> list[Exhibit]:
    """Those worth a file. FilmBench's axes are left to `gaps.csv` and `groups.csv`."""
    results = desk.results
    found = [leaderboards.leaderboard(desk)]
    ids = results.scored(results.sheet.headline)
    if results.sheet.taxonomy:
        ids = ids[:1]
        found += [leaderboards.components(desk), metrics.heat_map(desk), leaderboards.wins(desk)]
        found += [metrics.lowest(desk, None), metrics.widest(desk, None)]
        found.append(leaderboards.fidelity(desk))
    for id in ids:
        tables = [groups.by_group(desk, grouping, id) for grouping in results.groupings]
        found.append(leaderboards.gaps(desk, id))
        found += tables if id == ids[0] else [replace(table, chart=None) for table in tables]
    return [table for table in found if cells_in(table.rows)]
