"""report.html: the leaderboards, any controls, and each video beside what its script asked."""

import os
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined

from cinegauge.analysis.controls.tallies import tallies
from cinegauge.analysis.standings import Standing
from cinegauge.evaluation.record import FilmResult
from cinegauge.evaluation.run import Run
from cinegauge.protocols.filmbench.taxonomy import PROTOCOL
from cinegauge.report.boards import Board, boards
from cinegauge.report.findings import RELIABLE, control_findings
from cinegauge.store.run import TRIALS, frame_path


def render_page(run: Run, table: Sequence[Standing], out: Path) -> str:
    environment = Environment(
        loader=PackageLoader("cinegauge.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    header, shown = run.header, boards(run, table)
    trials = run.folder.absolute() / TRIALS
    environment.filters["frame_url"] = lambda name: frame_path(Path(), name).as_posix()
    environment.filters["file_url"] = lambda path: _url(Path(path), out)
    environment.filters["trial_url"] = lambda id: _url(trials / id / "report.html", out)
    environment.globals["cards"] = {card.protocol: card for card in header.cards}
    environment.globals["trust"] = {(row.protocol, row.metric): row for row in header.trust}
    environment.globals["sub_metrics"] = {metric.id for metric in header.taxonomy.metrics}
    rows = tallies(header.trials, header.cards)
    return environment.get_template("report.html").render(
        run=run,
        header=header,
        boards=shown,
        tallies=rows,
        reliable=RELIABLE,
        control_findings=control_findings(header.trials, rows),
        sources=_sources(run),
        films=_by_script(run, shown),
    )


def _url(file: Path, out: Path) -> str:
    """Relative, so that the link holds when a run and its videos move together."""
    if file.anchor != out.absolute().anchor:
        return file.as_uri()
    return quote(Path(os.path.relpath(file, out)).as_posix())


def _by_script(run: Run, shown: Sequence[Board]) -> dict[str, list[FilmResult]]:
    """Each script's videos, best first."""

    def place(film: FilmResult) -> tuple[bool, list[float]]:
        leads = (film.verdict(board.card.protocol, board.headline[0]) for board in shown)
        return bool(film.error), [-(lead.value or 0.0) if lead else 0.0 for lead in leads]

    films: dict[str, list[FilmResult]] = {script.id: [] for script in run.header.scripts}
    for film in sorted(run.films, key=place):
        films[film.script].append(film)
    return films


def _sources(run: Run) -> dict[str, list[str]]:
    """For each of FilmBench's metrics, what measured it or why nothing did, the commonest first."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for verdict in (v for film in run.films for v in film.verdicts if v.protocol == PROTOCOL):
        if verdict.evidence and verdict.status == "ok":
            counts[verdict.metric][verdict.source] += 1
        elif verdict.status == "unmeasured":
            counts[verdict.metric][f"unmeasured: {verdict.source}"] += 1
    return {
        id: [source for source, _ in counts[id].most_common()] for id in run.header.taxonomy.ids
    }
