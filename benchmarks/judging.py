"""Whether the judge's answers in `curate` mean anything.

    python benchmarks/judging.py content DATA [JUDGE]
    python benchmarks/judging.py merging WORK [JUDGE]

JUDGE is `local` or `hf:NAME`.
"""

import sys
from itertools import pairwise
from pathlib import Path

from arithmetic import ARITHMETIC
from figures import Figure, auc, share, show, with_interval
from footage import viewings

from cinegauge.curation.content import content_of
from cinegauge.curation.edits import spans_between
from cinegauge.curation.events import merge, name_events
from cinegauge.curation.frames import Stretch, stretches_of
from cinegauge.curation.gates import MERGE, limits_of, passes
from cinegauge.curation.interview import Interview
from cinegauge.curation.records import Proposal, Take
from cinegauge.judges import judge_from
from cinegauge.protocols.consulting import Consultation
from cinegauge.synthetic.improvising import draw_long_take
from cinegauge.synthetic.long_takes import render_long_take

LIMITS = limits_of("default", {}, split_shots=False)
# Model-labelled: from the prompts for the videos, and by sight for the stills.
SCENERY = 23, 79, 163, 330, 374
CROWDS = 46, 56, 74, 75, 79, 84, 85
TAKES = 12


def interviews(files, judge):
    for film in viewings(files):
        take = Take(id="", start_s=0, end_s=round(film.breakdown.duration_s, 3))
        if film.breakdown.is_still:
            stretch = Stretch(film, 0, 1, film.frames_at([0.0]))
        else:
            (stretch,) = stretches_of(film, [take])
        yield Interview(film, Consultation(judge), 0), stretch, take


def content(data, judge):
    kinds = {
        "People at a task": sorted(data.glob("storyeval/videos/*/*.mp4"))[1::2],
        "Scenery": [p for id in SCENERY for p in sorted(data.glob(f"fetv/videos/*/{id}.gif"))[:3]],
        "Stills of crowds": [data / f"stills/{number:03}.jpg" for number in CROWDS],
    }
    for kind, files in kinds.items():
        passed = [
            passes(take, content_of(interview, stretch), LIMITS)
            for interview, stretch, take in interviews(files, judge)
        ]
        yield Figure(f"{kind}: pass `content`", len(passed), share(passed))


def merging(work, judge):
    """Each take has two events. One proposal is their boundary, and one halves the longer."""
    takes = [draw_long_take(seed, events=2, lengths_s=(3, 5)) for seed in range(TAKES)]
    files = [work / f"{take.seed}.mp4" for take in takes]
    for take, file in zip(takes, files, strict=True):
        render_long_take(take, file)
    pairs = []
    for take, (interview, stretch, _) in zip(takes, interviews(files, judge), strict=True):
        start_s, end_s = max(take.spans, key=lambda span: span[1] - span[0])
        false_s, true_s = round((start_s + end_s) / 2, 2), take.spans[0][1]
        proposals = [Proposal(time_s=time_s, strength=1) for time_s in sorted([false_s, true_s])]
        weighed = {p.time_s: p for p in merge(interview, stretch, proposals, LIMITS[MERGE])}
        pairs.append((weighed[false_s], weighed[true_s]))
        spans = spans_between([false_s, true_s], take.duration_s)
        names = [e.entries["caption"].value for e in name_events(interview, stretch, spans)]
        for (before, after), proposal in zip(pairwise(names), weighed.values(), strict=True):
            proposal.chances["the two sides get one name"] = float(before == after)
    for rule in pairs[0][0].chances:
        chances = [[[proposal.chances[rule] for proposal in pair]] for pair in pairs]
        area = with_interval(lambda cases: auc(*zip(*cases, strict=True)), chances)
        yield Figure(f"AUC of a false boundary against a true one: {rule}", TAKES, area, "0.5")
    for kind, own in zip(("False", "True"), zip(*pairs, strict=True), strict=True):
        yield Figure(f"{kind} boundaries merged", TAKES, share([bool(p.merged_by) for p in own]))


if __name__ == "__main__":
    measure, folder, *judge = sys.argv[1:]
    show(
        {"content": content, "merging": merging}[measure](
            Path(folder), judge_from(*judge or ["local"], precision=ARITHMETIC)
        )
    )
