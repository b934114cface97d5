"""The process on a node that runs job after job, and so keeps its networks loaded."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

import cloudpickle

from cinegauge.errors import CinegaugeError, InputError
from cinegauge.runner.cluster.orders import Order
from cinegauge.runner.worker import perform
from cinegauge.store.memo import Record
from cinegauge.version import __version__


class Worker:
    def __init__(self) -> None:
        os.dup2(2, 1)  # A caller's own Ray may pass a library's chatter on to `--json` output.
        # A job calls back with each record, while Ray streams only what a generator yields.
        self._thread = ThreadPoolExecutor(max_workers=1)

    def version(self) -> str:
        return __version__

    def work(self, order: Order) -> Iterator[Record | CinegaugeError | bytes]:
        """Each record as it is made. Then the outcome, pickled, or an error that ends the run."""
        try:
            order.settle_in()
        except InputError as error:
            yield error
            return
        records: SimpleQueue[Record | None] = SimpleQueue()
        future = self._thread.submit(perform, order.work, records.put)
        future.add_done_callback(lambda _: records.put(None))
        while record := records.get():
            yield record
        outcome = future.result()
        yield outcome if isinstance(outcome, CinegaugeError) else cloudpickle.dumps(outcome)
