"""The actors of a run: starting them, giving them jobs, and replacing those that are lost."""

import logging
import time
from collections import Counter, deque

import ray
from ray.exceptions import RayError, RayTaskError

from cinegauge.errors import CinegaugeError, InputError
from cinegauge.runner.cluster.hand import Hand
from cinegauge.runner.cluster.orders import Order
from cinegauge.runner.cluster.seats import Seat, actors_per_node, seats_on
from cinegauge.runner.cluster.tickets import Line, Ticket
from cinegauge.runner.interface import Failure, timed_out
from cinegauge.store.cache import Cache
from cinegauge.store.memo import Record
from cinegauge.version import __version__

log = logging.getLogger(__name__)

_TRIES = 2
"""Of a job. The first actor may have been lost through no fault of the video's."""
_STARTS = 3
_SURVEY_EVERY_S = 5.0
_USUAL_START_S, _LONG_START_S = 15.0, 60.0
_SAME_INSTALL = "Every node needs the same install of cinegauge, in the Python that runs Ray."


class Crew:
    """Has no thread of its own, so that only the caller's writes the cache: `step` moves it on."""

    def __init__(self, cache: Cache, timeout_s: float) -> None:
        self._cache, self._timeout_s = cache, timeout_s
        self._per_node = actors_per_node()
        self._hands: dict[Seat, Hand] = {}
        self._false_starts: Counter[Seat] = Counter()
        self._doubted: set[Hand] = set()
        self._has_warned = False
        self.queue: deque[Ticket] = deque()
        self.seats: list[Seat] = []
        self._survey()

    def step(self, wait_s: float) -> None:
        self._deal()
        awaited = {hand.awaited: hand for hand in self._hands.values() if not hand.idle}
        if not awaited:
            return
        ray.wait(list(awaited), timeout=wait_s, fetch_local=False)
        # Taken before looking, so that time which the driver spent elsewhere fails no video.
        now_s = time.monotonic()
        ready, silent = ray.wait(
            list(awaited), num_returns=len(awaited), timeout=0, fetch_local=False
        )
        for each in ready:
            self._listen_to(awaited[each])
        for each in silent:
            self._mind(awaited[each], now_s - awaited[each].heard_s)
        self._deal()

    def withdraw(self, line: Line) -> None:
        self.queue = deque(ticket for ticket in self.queue if ticket.line is not line)

    def dismiss(self) -> None:
        for hand in list(self._hands.values()):
            self._drop(hand)

    def _survey(self) -> None:
        seats = seats_on(ray.nodes(), self._per_node)  # type: ignore[no-untyped-call]
        if not seats:
            raise InputError("The Ray cluster has no living node with a CPU to work on.")
        if set(seats) != set(self.seats):
            nodes = len({seat.node_id for seat in seats})
            log.info("Nodes on Ray: %d. Actors: up to %d.", nodes, len(seats))
        self.seats, self._surveyed_s = seats, time.monotonic()

    def _deal(self) -> None:
        for hand in self._hands.values():
            if self.queue and hand.idle:
                self._give(hand)
        # One that is long in coming may be waiting for CPUs, which another node has free.
        now_s = time.monotonic()
        greeted = (hand for hand in self._hands.values() if not hand.ticket and not hand.idle)
        coming = sum(now_s - hand.heard_s < _USUAL_START_S for hand in greeted)
        if (lacking := len(self.queue) - coming) > 0:
            if now_s - self._surveyed_s > _SURVEY_EVERY_S:
                self._survey()
            for seat in [seat for seat in self.seats if seat not in self._hands][:lacking]:
                self._hands[seat] = Hand(seat)

    def _give(self, hand: Hand) -> None:
        if hand in self._doubted:
            self._doubted.remove(hand)
            hand.greet()
        else:
            ticket = self.queue.popleft()
            hand.take(ticket, Order.of(ticket.job, self._cache.records(ticket.job.shelves)))

    def _listen_to(self, hand: Hand) -> None:
        try:
            message = hand.hear()
        except RayError as error:
            self._lose(hand, error)
            return
        if isinstance(message, Record):
            self._cache.keep(message)
            return
        ticket = hand.ticket
        hand.rest()
        self._false_starts.pop(hand.seat, None)
        if isinstance(message, CinegaugeError):
            raise message
        if ticket and isinstance(message, bytes):
            ticket.finish_pickled(message)
        elif message != __version__:
            raise InputError(
                f"The Ray node {hand.seat.host} has cinegauge {message}, "
                f"and this machine has {__version__}. {_SAME_INSTALL}"
            )

    def _mind(self, hand: Hand, silence_s: float) -> None:
        if hand.ticket and silence_s > self._timeout_s:
            hand.ticket.finish(timed_out(self._timeout_s))
            self._drop(hand)
        elif not hand.started and silence_s > _LONG_START_S and not self._has_warned:
            log.warning("Still waiting for an actor on %s. Is the node busy?", hand.seat.host)
            self._has_warned = True

    def _lose(self, hand: Hand, error: RayError) -> None:
        self._drop(hand)
        # Ray is slow to see that a node has gone. Each actor shows that it lives before it gets
        # more work, so that one loss cannot cost a video both its tries.
        self._doubted = set(self._hands.values())
        self._survey()
        if hand.ticket and isinstance(error, RayTaskError):  # Raised by the code round the job.
            hand.ticket.finish(Failure(f"unexpected {_cause(error)}"))
        elif hand.ticket:
            self._retry(hand.ticket, hand.seat)
        elif not hand.started and hand.seat in self.seats:
            self._count_false_start(hand.seat, error)

    def _count_false_start(self, seat: Seat, error: RayError) -> None:
        self._false_starts[seat] += 1
        if isinstance(error, RayTaskError) or self._false_starts[seat] >= _STARTS:
            raise InputError(
                f"No actor starts on the Ray node {seat.host} ({_cause(error)}). {_SAME_INSTALL}"
            ) from error

    def _retry(self, ticket: Ticket, seat: Seat) -> None:
        ticket.losses += 1
        if ticket.losses < _TRIES:
            log.warning("An actor on %s was lost. Its video is tried again.", seat.host)
            self.queue.appendleft(ticket)
        else:
            tries = f"{_TRIES} tries, the last on {seat.host}"
            ticket.finish(Failure(f"the worker crashed or ran out of memory ({tries})"))

    def _drop(self, hand: Hand) -> None:
        del self._hands[hand.seat]
        hand.kill()


def _cause(error: RayError) -> str:
    """Ray's message ends with the traceback from the node."""
    return str(error).strip().splitlines()[-1]
