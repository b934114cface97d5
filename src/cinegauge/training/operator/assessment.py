"""The head, the built-in operator and two blind baselines, scored on the same held-out frames."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from pydantic import BaseModel

from cinegauge.operators.trained.head import HEAD
from cinegauge.stats.bootstrap import Floats
from cinegauge.stats.classification import f1_scores, macro_f1
from cinegauge.stats.resampling import Codes, Estimate, estimates
from cinegauge.training.operator.outputs import Outputs

MAJORITY, GUESSING = "majority", "guessing"
OTHER = "(other)"
"""No label, or one that no frame of the set has."""
COUNTS = ["found", "missed", "wrongly given", "rightly withheld"]

Said = Mapping[str, Sequence[Sequence[str]]]
"""For the head, and for the built-in operator if it was run, the labels given to each frame."""


class Assessment(BaseModel):
    macro_f1: dict[str, Estimate]
    lead: dict[str, Estimate]
    """The head's macro-F1 less each other's, paired by film."""
    accuracy: dict[str, float]
    """The share of frames that are wholly right."""
    label_frames: dict[str, int]
    label_films: dict[str, int]
    label_f1: dict[str, dict[str, float]]
    confusion: dict[str, dict[str, dict[str, int]]]
    """By true label: the frames given each label or, if multi-label, the four `COUNTS`."""


def assess(outputs: Outputs, said: Said, films: Codes, seed: int) -> Assessment:
    calls = {name: outputs.calls(labels) for name, labels in said.items()} | _blind(outputs)
    truth, rivals = outputs.truth, [name for name in calls if name != HEAD]

    def figures(weights: Floats) -> dict[str, Floats]:
        scores = {name: macro_f1(own, truth, weights) for name, own in calls.items()}
        return scores | {f"over {name}": scores[HEAD] - scores[name] for name in rivals}

    def by_label(values: Sequence[float]) -> dict[str, float]:
        return dict(zip(outputs.names, values, strict=True))

    found, once = estimates(figures, films, seed), np.ones((len(truth), 1))
    return Assessment(
        macro_f1={n: found[n] if n in said else Estimate(found[n].value) for n in calls},
        lead={name: found[f"over {name}"] for name in rivals},
        accuracy={name: _accuracy(outputs, own) for name, own in calls.items()},
        label_frames=by_label(truth.sum(axis=0).tolist()),
        label_films=by_label([len(set(films[column])) for column in truth.T]),
        label_f1={
            name: by_label(f1_scores(own, truth, once)[:, 0].tolist())
            for name, own in calls.items()
            if name != MAJORITY
        },
        confusion={name: _confusion(outputs, calls[name]) for name in said},
    )


def _blind(outputs: Outputs) -> dict[str, Floats]:
    """The majority label's macro-F1 is so low that a head which learnt nothing would beat it."""
    frames = len(outputs.given)
    counts = Counter(label for own in outputs.given for label in sorted(own))
    commonest = counts.most_common(1)[0][0]
    if outputs.multi_label:
        usual = [commonest, *(label for label in counts if 2 * counts[label] > frames)]
        return {MAJORITY: outputs.calls([usual] * frames), GUESSING: np.ones(outputs.truth.shape)}
    always = [outputs.calls([output[:1]] * frames) for output in outputs.labels]
    return {
        MAJORITY: outputs.calls([[commonest]] * frames),
        GUESSING: np.tensordot(outputs.truth.mean(axis=0), always, 1),
    }


def _accuracy(outputs: Outputs, calls: Floats) -> float:
    if outputs.multi_label:
        return float((calls == outputs.truth).all(axis=1).mean())
    return float(calls[outputs.truth].mean())


def _confusion(outputs: Outputs, calls: Floats) -> dict[str, dict[str, int]]:
    truth, given = outputs.truth, calls > 0
    if outputs.multi_label:
        cases = [truth & given, truth & ~given, ~truth & given, ~truth & ~given]
        columns, counts = COUNTS, np.sum(cases, axis=1).T
    else:
        columns = [*outputs.names, OTHER]
        counts = truth.T.astype(int) @ np.column_stack([given, ~given.any(axis=1)])
    rows = zip(outputs.names, counts.tolist(), strict=True)
    return {name: dict(zip(columns, row, strict=True)) for name, row in rows}
