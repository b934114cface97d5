"""Agreement with people as text for the terminal."""

from collections import defaultdict
from collections.abc import Sequence

from cinegauge.analysis.agreement.records import Agreement, Panel
from cinegauge.cli.display import console, new_table, say

_TABLES = {
    "Spearman": {
        "Models": "model_spearman",
        "Clips": "clip_spearman",
        "Script alone": "blind_spearman",
        "Within a script": "within_spearman",
    },
    "Kendall": {
        "Models": "model_kendall",
        "Clips": "clip_kendall",
        "Clips, tau-c": "clip_kendall_c",
        "Within a script": "within_kendall",
        "Pairs in order": "pairs_in_order",
    },
    "Yes or no": {
        "Accuracy": "accuracy",
        "Majority label": "majority_accuracy",
        "Balanced": "balanced_accuracy",
        "AUC": "auc",
        "AUC, script alone": "blind_auc",
    },
    "Against the other raters": {
        "Alpha, ordinal": "alpha",
        "Spearman, one rater": "rater_spearman",
        "Spearman, machine": "machine_spearman",
        "Pairs, one rater": "rater_pairs_in_order",
        "Pairs, machine": "machine_pairs_in_order",
    },
}
_GAINS = {
    "Calibrated": "error",
    "Gain over uncalibrated": "gain",
    "Gain over a constant": "gain_over_constant",
}
_AMONG_RATERS = {
    "Alpha, ordinal": "alpha",
    "Nominal": "alpha_nominal",
    "Interval": "alpha_interval",
    "Ratio": "alpha_ratio",
    "Spearman, one rater with the others": "rater_spearman",
}
_ON_CURVES = (
    "Errors are root mean squares, in ratings, on scripts that the curve was not fitted to. A "
    "rising curve mends the scale, and cannot mend the order: no correlation above gains by it."
)


def show_agreements(records: Sequence[Agreement]) -> None:
    sizes = new_table("Metric", "Clips", "Scripts", "Models", "Raters", "Pairs", "Compared")
    for r in records:
        counts = map(str, (r.n, r.scripts, r.models, r.raters, r.pairs))
        sizes.add_row(_name(r), *counts, f"{r.reading} with {'ranks' if r.ranked else 'ratings'}")
    console().print(sizes)
    for title, columns in _TABLES.items():
        _show_figures(title, columns, records)
    _show_gains(records)
    _show_notes(records)


def show_panels(panels: Sequence[Panel], clips: bool) -> None:
    sizes = new_table("Metric", "Clips", "Raters", "Mean", "Mean standard error")
    for p in panels:
        sizes.add_row(
            p.name, str(p.n), str(p.raters), *map(p.shown, ("mean", "mean_standard_error"))
        )
    console().print(sizes)
    _show_figures("Among the raters", _AMONG_RATERS, panels)
    for panel in (panel for panel in panels if panel.by_rater):
        table = new_table(f"Raters of {panel.name}", "Shared clips", "Spearman", "Bias")
        for each in panel.by_rater:
            table.add_row(each.rater, str(each.n), _number(each.spearman), _number(each.bias))
        console().print(table)
    for panel in panels if clips else ():
        _show_clips(panel)
    _show_notes(panels)


def _show_figures(
    title: str, columns: dict[str, str], records: Sequence[Agreement | Panel]
) -> None:
    table = new_table(title, *columns)
    for record in records:
        if any(getattr(record, figure) is not None for figure in columns.values()):
            table.add_row(_name(record), *map(record.shown, columns.values()))
    if table.row_count:
        console().print(table)


def _show_gains(records: Sequence[Agreement]) -> None:
    table = new_table("Held-out error", "Scale", "Uncalibrated", "Constant", *_GAINS, "Saved")
    for record in records:
        if gain := record.calibration:
            errors = map(_number, (gain.error_before, gain.error_constant))
            cells = "{:g} to {:g}".format(*gain.scale), *errors, *map(gain.shown, _GAINS.values())
            table.add_row(record.name, *cells, "yes" if gain.saved else "no")
    if table.row_count:
        console().print(table)
        say(_ON_CURVES)


def _show_clips(panel: Panel) -> None:
    table = new_table(f"Clips of {panel.name}", "Raters", "Mean", "Standard error")
    for clip in panel.clips:
        name = "/".join(filter(None, (clip.model, clip.script))) + f"-{clip.sample}" * bool(
            clip.sample
        )
        name += f", part {clip.part}" * bool(clip.part)
        table.add_row(name, str(clip.raters), _number(clip.mean), _number(clip.standard_error))
    console().print(table)


def _show_notes(records: Sequence[Agreement | Panel]) -> None:
    concerned = defaultdict(list)
    for record in records:
        for note in record.notes:
            concerned[note].append(record.name)
    if any(record.intervals for record in records):
        say("In brackets: 95% intervals, from resampling scripts.")
    for note, names in concerned.items():
        say(note if len(names) == len(records) else f"{'; '.join(names)}: {note}")


def _name(record: Agreement | Panel) -> str:
    if isinstance(record, Panel):
        return record.name
    marks = ["derived"] * record.derived + ["component"] * record.is_component
    return f"{record.name} ({' '.join(marks)})" if marks else record.name


def _number(value: float | None) -> str:
    return "-" if value is None else f"{value:z.3f}"
