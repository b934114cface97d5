"""One training in one folder: its record, its log, and its checkpoints."""

import logging
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from statistics import fmean
from typing import TypeVar

import torch
from accelerate import Accelerator
from accelerate.utils import gather_object
from pydantic import JsonValue
from torch import nn

from cinegauge.errors import InputError
from cinegauge.media.writing import UNFINISHED
from cinegauge.store.outputs import held, require_savable
from cinegauge.training.checkpoints import Logged, restore_checkpoint, save_checkpoint
from cinegauge.training.loop import Loop, Loss, accelerator_for
from cinegauge.training.recipe import Recipe
from cinegauge.training.record import CHECKPOINT, LOSSES, RECORD, Kind, Training, read_training

log = logging.getLogger(__name__)

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_TELL_EVERY_S = 15


class Trainer:
    """Every process makes the same calls. Only the main one writes to the folder."""

    def __init__(
        self, accelerator: Accelerator, recipe: Recipe, record: Training, earlier: Training | None
    ) -> None:
        self._accelerator, self._recipe = accelerator, recipe
        self._record, self._earlier = record, earlier
        self.device: torch.device = accelerator.device
        self.is_main: bool = accelerator.is_main_process
        self.is_repeat = bool(earlier and earlier.finished and earlier.steps_done == recipe.steps)

    def shared_out(
        self, work: Callable[[Sequence[_Item]], Sequence[_Result]], items: Sequence[_Item]
    ) -> list[_Result]:
        """Each process works on a share of the items, and gets all the results, in order."""
        processes = self._accelerator.num_processes
        shares = gather_object([list(work(items[self._accelerator.process_index :: processes]))])
        return [shares[place % processes][place // processes] for place in range(len(items))]

    def fit(
        self,
        network: nn.Module,
        loss: Loss,
        count: int,
        inputs: Mapping[str, str],
        failed: Mapping[str, str],
    ) -> None:
        """Trains the weights that require a gradient on `count` examples, from any checkpoint."""
        record, recipe = self._record, self._recipe
        record.inputs, record.examples, record.failed = dict(inputs), count, dict(failed)
        loop = Loop(self._accelerator, network, loss, count, recipe)
        steps = self._resumed(loop)
        self._accelerator.wait_for_everyone()  # All have read what is about to be written over.
        self._begin(steps)
        told_at, told = time.monotonic(), len(steps)
        for number in range(len(steps) + 1, recipe.steps + 1):
            started = time.monotonic()
            steps.append(loop.step(number))
            record.seconds += time.monotonic() - started
            if not self.is_main:
                continue
            with (record.folder / LOSSES).open("a", encoding="utf-8") as file:
                file.write(_row(number, steps[-1]))
            if number % recipe.checkpoint_every == 0 or number == recipe.steps:
                save_checkpoint(record.folder / CHECKPOINT, loop.learnt, loop.optimizer, steps)
                record.steps_done = number
                record.save()
            if started - told_at > _TELL_EVERY_S or number == recipe.steps:
                mean = fmean(step.loss for step in steps[told:])
                log.info("Step %d of %d: loss %.4g", number, recipe.steps, mean)
                told_at, told = started, number
        network.eval()

    def finish(self, conclude: Callable[[], Mapping[str, JsonValue]]) -> Training:
        """`conclude` saves what was learnt and gives the results, in the main process."""
        if self.is_main:
            self._record.results, self._record.finished = dict(conclude()), True
            self._record.save()
        record: Training = gather_object([self._record])[0]
        return record

    def _resumed(self, loop: Loop) -> list[Logged]:
        record, earlier = self._record, self._earlier
        if earlier is None:
            return []
        changed = [name for name, now in record.inputs.items() if earlier.inputs.get(name) != now]
        if changed:
            raise _refusal(record.folder, f"its {' and '.join(changed)} changed")
        steps = restore_checkpoint(record.folder / CHECKPOINT, loop.learnt, loop.optimizer)
        record.steps_done, record.seconds = len(steps), earlier.seconds
        log.info("Going on from step %d.", len(steps))
        return steps

    def _begin(self, steps: list[Logged]) -> None:
        if not self.is_main:
            return
        folder = self._record.folder
        for path in folder.iterdir():
            if UNFINISHED.fullmatch(path.name) or (path.name == CHECKPOINT and not steps):
                path.unlink()
        self._record.save()
        # Steps since the last checkpoint are about to be taken again.
        rows = (_row(number, step) for number, step in enumerate(steps, start=1))
        header = f"step,{','.join(Logged._fields)}\n"
        (folder / LOSSES).write_text(header + "".join(rows), encoding="utf-8")


@contextmanager
def open_trainer(folder: Path, kind: Kind, recipe: Recipe, replace: bool) -> Iterator[Trainer]:
    """Refuses a folder that cannot be used before any work is done, and seeds new weights."""
    require_savable(folder / RECORD)
    accelerator = accelerator_for(recipe)
    if not accelerator.is_main_process:
        log.setLevel(logging.ERROR)
    with held(folder) if accelerator.is_main_process else nullcontext():
        earlier = _to_resume(folder, kind, recipe, replace)
        torch.manual_seed(recipe.seed)
        record = Training(folder=folder, kind=kind, recipe=recipe.model_dump(mode="json"))
        record.device, record.processes = accelerator.device.type, accelerator.num_processes
        yield Trainer(accelerator, recipe, record, earlier)


def _to_resume(folder: Path, kind: Kind, recipe: Recipe, replace: bool) -> Training | None:
    if not (folder / RECORD).exists():
        if any(not path.name.startswith(".") for path in folder.glob("*")):
            raise InputError(f"{folder} holds other files, and is no training. Choose another.")
        return None
    earlier = read_training(folder)
    if earlier.kind != kind:
        raise InputError(f"{folder} is of `train {earlier.kind}`. Choose another folder.")
    if replace or not (earlier.steps_done or (folder / CHECKPOINT).exists()):
        return None
    if not (folder / CHECKPOINT).exists():
        raise _refusal(folder, f"its {CHECKPOINT} is gone")
    began = type(recipe).model_validate(earlier.recipe)
    if departures := recipe.departures(began, earlier.steps_done):
        raise _refusal(folder, "; ".join(departures))
    return earlier


def _refusal(folder: Path, cause: str) -> InputError:
    return InputError(
        f"The training in {folder} cannot go on: {cause}. "
        "Choose another folder, or start over with --replace."
    )


def _row(number: int, step: Logged) -> str:
    return f"{number},{','.join(f'{value:.8g}' for value in step)}\n"
