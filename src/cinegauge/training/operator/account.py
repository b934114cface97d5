"""A head's held-out figures, as text to read and as tables to work with."""

import io
from collections.abc import Iterable, Iterator, Sequence

from rich import box
from rich.console import Console
from rich.table import Column, Table

from cinegauge.operators.trained.head import BUILT_IN, HEAD, HeadCard
from cinegauge.report.tables import csv_text
from cinegauge.stats.resampling import Estimate
from cinegauge.training.operator.assessment import Assessment, Said
from cinegauge.training.operator.folds import Split
from cinegauge.training.operator.frames import LabelledFrame

_WIDTH = 400  # No table is folded to fit.


def report_text(card: HeadCard, figures: Assessment, folds: int) -> str:
    held, kind = card.held_out, "multi-label" if card.multi_label else "single-label"
    films = "films" if held.by_film else "groups"
    overall = [
        (name, _told(figure), _told(figures.lead.get(name), "+"), f"{figures.accuracy[name]:.2f}")
        for name, figure in figures.macro_f1.items()
    ]
    parts = [
        f"Head {card.id} for {card.field}: {kind}, on {card.backbone}.\n"
        f"n = {held.frames} frames in {held.films} {films}, each held out in one of {folds} "
        f"folds. The 95% intervals resample {films}.",
        _table(["", "Macro-F1", "The head's lead", "Frames right"], overall),
        _table(
            ["Label", "Frames", films.capitalize(), *(f"F1, {name}" for name in figures.label_f1)],
            _label_rows(figures),
        ),
        *(_confusion(name, rows, card.multi_label) for name, rows in figures.confusion.items()),
        "\n".join(held.cautions),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def tables(
    figures: Assessment, frames: Sequence[LabelledFrame], split: Split, said: Said
) -> dict[str, str]:
    """By file name."""
    overall = [
        (
            name,
            *_cells(figure),
            *_cells(figures.lead.get(name)),
            figures.accuracy[name],
            len(frames),
        )
        for name, figure in figures.macro_f1.items()
    ]
    confusion = [
        (name, label, column, count)
        for name, rows in figures.confusion.items()
        for label, row in rows.items()
        for column, count in row.items()
    ]
    columns = "operator macro_f1 low high head_lead lead_low lead_high accuracy n"
    return {
        "figures.csv": csv_text(columns.split(), overall),
        "label_f1.csv": csv_text(["label", "n", "films", *figures.label_f1], _label_rows(figures)),
        "confusion.csv": csv_text(["operator", "label", "called", "frames"], confusion),
        "held_out.csv": csv_text(
            ["file", "film", "group", "fold", "labels", *said],
            sorted(_frame_rows(frames, split, said)),
        ),
    }


def _frame_rows(
    frames: Sequence[LabelledFrame], split: Split, said: Said
) -> Iterator[tuple[str, ...]]:
    for number, frame in enumerate(frames):
        films, labels = "|".join(sorted(frame.films)), "|".join(sorted(frame.labels))
        places = (str(each[number] + 1) for each in (split.films, split.folds))
        yield str(frame.file), films, *places, labels, *("|".join(s[number]) for s in said.values())


def _label_rows(figures: Assessment) -> list[Sequence[object]]:
    return [
        (label, count, figures.label_films[label], *(f1[label] for f1 in figures.label_f1.values()))
        for label, count in figures.label_frames.items()
    ]


def _confusion(name: str, rows: dict[str, dict[str, int]], multi_label: bool) -> str:
    who = {HEAD: "The head", BUILT_IN: "The built-in operator"}[name]
    columns, labels = list(next(iter(rows.values()))), list(rows)
    if not multi_label:  # The rows' names would make the columns too wide.
        columns[:-1] = map(str, range(1, len(columns)))
        labels = [f"{number} {label}" for number, label in enumerate(labels, start=1)]
    counts = [(label, *row.values()) for label, row in zip(labels, rows.values(), strict=True)]
    return f"{who}: frames by their label, and by what it said\n{_table(['', *columns], counts)}"


def _table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    figures = (Column(header, justify="right") for header in headers[1:])
    table = Table(headers[0], *figures, box=box.SIMPLE_HEAD, show_edge=False)
    for row in rows:
        table.add_row(*(f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in row))
    text = io.StringIO()
    console = Console(
        file=text,
        width=_WIDTH,
        markup=False,
        emoji=False,
        force_terminal=False,
        force_jupyter=False,
    )
    console.print(table)
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())


def _told(figure: Estimate | None, sign: str = "") -> str:
    value, low, high = (None if each is None else f"{each:{sign}.2f}" for each in _cells(figure))
    return f"{value} ({low} to {high})" if low else value or ""


def _cells(figure: Estimate | None) -> tuple[float | None, ...]:
    return (figure.value, *(figure.interval or (None, None))) if figure else (None,) * 3
