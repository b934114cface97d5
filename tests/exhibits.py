"""Plausible exhibits for the export tests."""

import random

from cinegauge.report.exhibit import Cell, Exhibit

MODELS = [
    *("veo3_1_fast", "Seedance 2.0", "Kling-3.0-omni", "sora2", "Wan2.2-T2V-A14B"),
    *("Hailuo 2.3", "vidu_q3", "LTX-2", "HunyuanVideo-1.5"),
    *(f"ckpt_{step}000" for step in range(1, 22)),
]
AXES = ["Overall", "Instruction following", "Temporal continuity", "Aesthetic quality"]
NOTES = ["Bold is the best, and underlined is tied with it at 95%. † rests on fewer scripts."]
AWKWARD = [
    *("veo3_1_fast", "50% & $x$ #1 {a}^~\\", "[v2]", "*star*", "a|b<c>", "a--b---c", "=1+1"),
    *("\"so\" it's `x` ''y''", "two\n\nlines", "Łódź café Straße", "þę đş ș", "α-β Ω", "$\\frac$"),
    "a_very_long_checkpoint_name_" * 3 + "x" * 50,
]


def scores(count, seed, intervals=True):
    """A column, roughly in falling order, with its marks."""
    draw = random.Random(seed)
    values = [88 - 35 * i / count + draw.gauss(0, 4) for i in range(count)]

    def cell(value):
        mark = "best" if value == max(values) else "tied" if value > max(values) - 5 else ""
        ends = (value - 2.8, value + 2.5) if intervals else (None, None)
        return Cell(value, *ends, n=50, mark=mark, short=draw.random() < 0.08)

    return [cell(value) for value in values]


def board(models=MODELS[:9], axes=AXES, chart="panels", name="board", intervals=True):
    columns = [scores(len(models), seed, intervals) for seed in range(len(axes))]
    rows = [
        [model, f"{i + 1}–{i + 3}", *(column[i] for column in columns)]
        for i, model in enumerate(models)
    ]
    return Exhibit(name, "Leaderboard", ["Model", "Rank", *axes], rows, NOTES, chart)


def grid(models=MODELS[:9], count=38, name="grid"):
    rows = [[f"Sub-metric number {i}", *scores(len(models), i)] for i in range(count)]
    return Exhibit(name, "Sub-metrics", ["Sub-metric", *models], rows, NOTES, "heat")


def gaps(count=36, name="gaps"):
    rows = [
        [MODELS[i % 9], MODELS[i % 7], Cell(i / 2 - 5, i / 2 - 8, i / 2 - 2), "yes"]
        for i in range(count)
    ]
    return Exhibit(name, "Gaps", ["Model", "Rival", "Gap", "Significant"], rows, [], "panels")
