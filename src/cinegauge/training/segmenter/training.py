"""One training of a segmenter, from its videos to its scores."""

import logging
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from pydantic import JsonValue

from cinegauge.curation import moments
from cinegauge.curation.moments import Peak
from cinegauge.errors import InputError
from cinegauge.models import hub
from cinegauge.models.segmenter import WindowReader
from cinegauge.runner import Runner, open_runner
from cinegauge.store.cache import open_cache
from cinegauge.store.memo import digest
from cinegauge.training.record import Training
from cinegauge.training.segmenter.adapter import save_segmenter, with_lora
from cinegauge.training.segmenter.examples import examples_of
from cinegauge.training.segmenter.footage import Footage, built_in_boundaries_s, read_footage
from cinegauge.training.segmenter.recipe import SegmenterRecipe
from cinegauge.training.segmenter.references import References
from cinegauge.training.segmenter.scoring import (
    Boundaries,
    above,
    best_threshold,
    peaks_of,
    results_of,
)
from cinegauge.training.segmenter.splitting import Split, split_footage
from cinegauge.training.trainer import Trainer, open_trainer

log = logging.getLogger(__name__)

_Take = TypeVar("_Take")
_Result = TypeVar("_Result")
_MOST_LINES = 10


def tune_segmenter(
    references: References, base_name: str, out: Path, recipe: SegmenterRecipe, replace: bool
) -> Training:
    with open_trainer(out, "segmenter", recipe, replace) as trainer:
        base = hub.checkpoint(base_name)
        reader = WindowReader(base, recipe.precision, recipe.prompt)
        reader.network = with_lora(reader.network, base, recipe)
        failed = dict(references.failed)
        with open_cache() as cache, open_runner(cache) as runner:
            footage = _readable(trainer, runner, references, recipe, failed)
            split = split_footage(footage, references, recipe, failed)
            examples = examples_of(split.train)
            found: dict[str, Boundaries] = {}
            if recipe.change_points:
                split, found["change_points"] = _built_in(trainer, runner, split, failed)
        if trainer.is_main:
            log.info("Takes: %d to learn from, %d for thresholds, %d to test.", *map(len, split))
        taught = [(take.content, take.reference.events) for take in split.train]
        inputs = {"base": base.identity, "data": digest(moments.VERSION, taught)}
        trainer.fit(reader, examples.loss, len(examples.yeses), inputs, failed)

        thresholds = {}
        with reader.network.disable_adapter():
            thresholds["before"], found["before"] = _tested(trainer, reader, split, "untuned")
        thresholds["after"], found["after"] = _tested(trainer, reader, split, "tuned")

        def conclude() -> dict[str, JsonValue]:
            save_segmenter(out, reader.network, base, recipe, thresholds["after"])
            return results_of(split, found, thresholds).model_dump(mode="json")

        return trainer.finish(conclude)


def _readable(
    trainer: Trainer,
    runner: Runner,
    references: References,
    recipe: SegmenterRecipe,
    failed: dict[str, str],
) -> list[Footage]:
    read = partial(read_footage, runner, references.root, recipe.prompt)
    outcomes = _each(trainer, read, references.takes, "Reading the videos")
    for take, outcome in zip(references.takes, outcomes, strict=True):
        if isinstance(outcome, str):
            failed[take.file] = outcome
    return [outcome for outcome in outcomes if isinstance(outcome, Footage)]


def _built_in(
    trainer: Trainer, runner: Runner, split: Split, failed: dict[str, str]
) -> tuple[Split, Boundaries]:
    """A take on which this fails is left out for every method, so that all score the same ones."""
    hub.checkpoint(hub.DINO)  # Here, so that a download does not count against a video's time.
    propose = partial(built_in_boundaries_s, runner)
    outcomes = _each(trainer, propose, split.test, "Change points")
    test, found = [], []
    for take, outcome in zip(split.test, outcomes, strict=True):
        if isinstance(outcome, str):
            failed[take.reference.file] = outcome
        else:
            test.append(take)
            found.append(outcome)
    if not test:
        raise InputError(f"No test video is left. {outcomes[0]}")
    return split._replace(test=test), found


def _tested(
    trainer: Trainer, reader: WindowReader, split: Split, state: str
) -> tuple[float, Boundaries]:
    """The threshold that suits the validation takes, and what it finds in the test takes."""

    def read(take: Footage) -> list[Peak]:
        return peaks_of(take, reader.log_odds([moment.jpegs for moment in take.moments]))

    found = _each(trainer, read, split.validation + split.test, f"Scoring the {state} model")
    threshold = best_threshold(split.validation, found[: len(split.validation)])
    return threshold, above(found[len(split.validation) :], threshold)


def _each(
    trainer: Trainer, work: Callable[[_Take], _Result], takes: Sequence[_Take], doing: str
) -> list[_Result]:
    """Shared out among the processes, of which the main one tells how far it has come."""

    def done(own: Sequence[_Take]) -> Iterator[_Result]:
        for number, take in enumerate(own):
            if trainer.is_main and number % (1 + len(own) // _MOST_LINES) == 0:
                log.info("%s: take %d of %d.", doing, number + 1, len(own))
            yield work(take)

    return trainer.shared_out(lambda own: list(done(own)), takes)
