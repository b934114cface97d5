"""report.html: the leaderboard, and for each video the shots asked beside the shots found."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined

from cinegauge.analysis.standings import Standing
from cinegauge.evaluation.record import FilmResult, Run
from cinegauge.report.summary import caveats, entries
from cinegauge.store.run import frame_path


def render_page(run: Run, table: Sequence[Standing], out: Path) -> str:
    environment = Environment(
        loader=PackageLoader("cinegauge.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["frame_url"] = lambda name: frame_path(Path(), name).as_posix()
    environment.filters["file_url"] = lambda path: _url(Path(path), out)
    taxonomy = run.header.taxonomy
    environment.globals["names"] = taxonomy.names
    environment.globals["sub_metrics"] = {metric.id for metric in taxonomy.metrics}
    return environment.get_template("report.html").render(
        run=run,
        header=run.header,
        headline=taxonomy.headline,
        entries=entries(run, table),
        caveats=caveats(run, table),
        scored={row.metric for row in table},
        sources=_sources(run),
        films=_by_script(run),
    )


def _url(file: Path, out: Path) -> str:
    """Relative, so that the link holds when a run and its videos move together."""
    if file.anchor != out.absolute().anchor:
        return file.as_uri()
    return quote(Path(os.path.relpath(file, out)).as_posix())


def _by_script(run: Run) -> dict[str, list[FilmResult]]:
    """Each script's videos, best first."""
    films: dict[str, list[FilmResult]] = {script.id: [] for script in run.header.scripts}
    for film in sorted(run.films, key=lambda f: (bool(f.error), -(f.overall.value or 0.0))):
        films[film.script].append(film)
    return films


def _sources(run: Run) -> dict[str, list[str]]:
    """For each metric, what measured it or why nothing did, the commonest first."""
    counts: dict[str, Counter[str]] = {id: Counter() for id in run.header.taxonomy.ids}
    for film in run.films:
        for verdict in film.verdicts:
            if verdict.evidence and verdict.status == "ok":
                counts[verdict.metric][verdict.source] += 1
            elif verdict.status == "unmeasured":
                counts[verdict.metric][f"unmeasured: {verdict.source}"] += 1
    return {id: [source for source, _ in count.most_common()] for id, count in counts.items()}
