"""What a reader must know before quoting a head's figures, or scoring with it."""

from collections.abc import Iterator, Sequence

from cinegauge.operators.trained.head import BUILT_IN, FIELDS, HEAD, labels_of
from cinegauge.stats.bootstrap import MIN_VALUES, NOISE
from cinegauge.stats.resampling import Estimate
from cinegauge.training.operator.assessment import GUESSING, Assessment
from cinegauge.training.operator.folds import Split
from cinegauge.training.operator.frames import LabelledFrame
from cinegauge.training.operator.outputs import Outputs


def unlearnt_labels(outputs: Outputs, figures: Assessment) -> list[str]:
    """Those whose every output is no better than guessing."""
    head, guess = figures.label_f1[HEAD], figures.label_f1[GUESSING]
    pairs = zip(outputs.names, outputs.labels, strict=True)
    learnt = {label for name, own in pairs if head[name] > guess[name] + NOISE for label in own}
    return list(dict.fromkeys(x for own in outputs.labels for x in own if x not in learnt))


def on_split(frames: Sequence[LabelledFrame], split: Split) -> Iterator[str]:
    if lacking := sum(not frame.films for frame in frames):
        which = "the frames" if lacking == len(frames) else f"{lacking} of {len(frames)} frames"
        yield (
            f"No film was given for {which}, so only near-identical ones were kept together. "
            "If others share a film, the head's figures are too high."
        )
    named = {film: own for f, own in zip(frames, split.films, strict=True) for film in f.films}
    if (apart := len(set(named.values()))) < len(named):
        yield f"Some films share a picture, so the {len(named)} that were named count as {apart}."
    if split.films.max() + 1 < MIN_VALUES:
        yield f"With fewer than {MIN_VALUES} films there is no interval, and any gap may be chance."


def on_figures(field: str, figures: Assessment) -> Iterator[str]:
    if BUILT_IN in figures.lead:
        yield from _on_lead(figures.lead[BUILT_IN], "the built-in operator")
    elif field in FIELDS:
        yield "The head was not compared with the built-in operator."
    yield from _on_lead(figures.lead[GUESSING], "guessing")


def _on_lead(lead: Estimate, rival: str) -> Iterator[str]:
    if lead.interval and lead.interval[1] < 0:
        yield f"The head is worse than {rival}."
    elif (lead.value or 0) <= NOISE:
        yield f"The head is no better than {rival}."
    elif not lead.interval or lead.interval[0] <= 0:
        yield f"The head is not shown to be better than {rival}: its lead may be chance."


def on_labels(field: str, outputs: Outputs, figures: Assessment) -> Iterator[str]:
    unscored = " A shot that asks for one is unmeasured." if field in FIELDS else ""
    taught = {label for output in outputs.labels for label in output}
    if untaught := [label for label in labels_of(field) if label not in taught]:
        yield (
            f"The head knows {len(taught)} of the {len(labels_of(field))} labels of {field}, and "
            f"not {', '.join(untaught)}.{unscored} The built-in operator chooses among them all, "
            "so these frames favour the head."
        )
    if joined := ["|".join(output) for output in outputs.labels if len(output) > 1]:
        yield (
            f"It was not taught to tell apart the labels within each of: {', '.join(joined)}. "
            "Any of them counts as found, which raises scores."
        )
    if lone := [name for name, films in figures.label_films.items() if films == 1]:
        yield f"These labels are in one film only, so they cannot be tested: {', '.join(lone)}."
    if unlearnt := unlearnt_labels(outputs, figures):
        yield f"It finds these labels no better than guessing: {', '.join(unlearnt)}.{unscored}"
