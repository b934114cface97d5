"""Pool runs of `cinegauge controls` and ratings into the trust table that the package ships.

It writes `protocols/trust.yaml`, and prints the tables of docs/figures.md.
"""

import argparse
from collections import defaultdict
from statistics import fmean

import ratings
import yaml
from figures import Figure

from cinegauge import Tally, open_run
from cinegauge.analysis.controls.catalogue import CONTROLS
from cinegauge.analysis.controls.tallies import NOTICEABLE, tallies
from cinegauge.evaluation.programme import CARDS, Programme
from cinegauge.protocols.filmbench.taxonomy import read_taxonomy
from cinegauge.protocols.trust import FIGURES, NOT_VALIDATED
from cinegauge.report.controls import RELIABLE

_SOUND = {"Spearman": 0.5, "AUC": 0.8}  # Below these, agreement with people is called weak.
_CARDS = {card.protocol: card for card in (read_taxonomy().card, *CARDS)}


def pooled(folders: list[str]) -> list[Tally]:
    trials = {id: control.trial for id, control in CONTROLS.items()}
    for header in (open_run(folder).header for folder in folders):
        # A mean of the chosen sub-metrics says nothing of the whole mean.
        partial = Programme(header.setup.settings, read_taxonomy()).partial_means
        for trial in header.trials:
            trials[trial.control].cases += [c for c in trial.cases if c.metric not in partial]
    found = tallies(list(trials.values()), list(_CARDS.values()))
    return [tally for tally in found if tally.n or tally.kind == "fault"]


def entry(found: list[Tally], people: list[Figure]) -> dict[str, object]:
    faults = [tally for tally in found if tally.kind == "fault" and tally.n]
    harmless = [tally for tally in found if tally.kind == "harmless"]
    words, evidence = [], []
    if people:
        statistic, figure = people[0].what.split()[0], float(people[0].ours.split()[0])
        weak = "weak: " if figure < _SOUND[statistic] else ""
        words.append(f"{weak}{statistic} {figure:.2f} with people")
        told = (f"{f.what}, {f.ours}, n = {f.n}, against {f.beside}." for f in people)
        evidence.append(f"People: {' '.join(told)}")
    if faults:
        words.append(f"caught {sum(t.raw for t in faults)} of {sum(t.n for t in faults)} faults")
        if missed := [t.control for t in faults if t.raw < RELIABLE * t.n]:
            words.append(f"misses some: {', '.join(missed)}")
        told = (f"{t.control} {t.raw} of {t.n} ({t.value} on value)" for t in faults)
        evidence.append(f"Faults that lowered raw: {'; '.join(told)}.")
    for t in (tally for tally in found if not tally.n and tally.unscored):
        words.append(f"misses {t.control}: no score on any of {t.unscored} videos")
    # A constant is steady too, so steadiness alone validates nothing.
    words = words or [NOT_VALIDATED]
    if harmless:
        card = _CARDS[harmless[0].protocol]
        if any(map(_is_felt, harmless)):
            words.append("moves with harmless changes")
        told = (f"{t.control} {card.shown(t.value_change)} (n = {t.n})" for t in harmless)
        evidence.append(f"Mean move of value for a harmless change: {'; '.join(told)}.")
    return {"standing": "; ".join(words), "evidence": evidence}


def print_tables(found: list[Tally], people: dict[str, list[Figure]]) -> None:
    print("| Metric | Measured | n | cinegauge | Blind |\n|---|---|---|---|---|")
    for name, f in ((rated, figure) for rated in people for figure in people[rated]):
        print(f"| `{name}` | {f.what} | {f.n} | {f.ours} | {f.beside} |")
    print("\n| Fault | Metric | n | `raw` fell | `value` fell | Mean fall | Blind |")
    print("|---" * 7 + "|")
    for t in (tally for tally in found if tally.kind == "fault" and tally.n):
        fell = f"**{t.raw}**" if t.raw < RELIABLE * t.n else t.raw
        calm = [c for c in found if (c.kind, c.name) == ("harmless", t.name)]
        moves = [c.raw_change for c in calm if c.control != "container"]
        blind = f"{t.blind:.0%}, by {fmean(moves):.3f}" if moves else ""
        cells = t.control, f"`{t.metric}`", t.n, fell, t.value, f"{-t.raw_change:.3f}", blind
        print(f"| {' | '.join(map(str, cells))} |")
    print("\n| Change | n | Mean move of `overall` | Others over 2% |\n|---|---|---|---|")
    for t in (t for t in found if (t.kind, t.metric) == ("harmless", "overall")):
        felt = [o.metric for o in found if o.control == t.control and o is not t and _is_felt(o)]
        named = " ".join(f"`{metric}`" for metric in felt)
        print(f"| {t.control} | {t.n} | {t.value_change:.1f} | {named} |")


def _is_felt(tally: Tally) -> bool:
    return tally.value_change > NOTICEABLE * _CARDS[tally.protocol].top


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("controls", nargs="+", metavar="CONTROLS_RUN")
    rating = ("RUN", "PROTOCOL.METRIC", "RATINGS.csv", "RATED_METRIC")
    parser.add_argument("--rated", nargs=4, action="append", default=[], metavar=rating)
    given = parser.parse_args()
    found, by_metric = pooled(given.controls), defaultdict(list)
    people = {rated[1]: ratings.measure(*rated) for rated in given.rated}
    for tally in found:
        by_metric[tally.name].append(tally)
    table = {name: entry(by_metric[name], people.get(name, [])) for name in {*by_metric, *people}}
    text = "# Written by benchmarks/trust.py. docs/figures.md has the method.\n"
    FIGURES.write_text(text + yaml.safe_dump(table, width=100), encoding="utf-8")
    print_tables(found, people)


if __name__ == "__main__":
    main()
