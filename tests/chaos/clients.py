"""Clients that retry as real ones do, and write down what they were told."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field

import grpc

from generated import admin_pb2
from tests.support.client import BANK, event

_PASSING = {"UNAVAILABLE", "DEADLINE_EXCEEDED", "RESOURCE_EXHAUSTED", "ABORTED"}
_IMPATIENCE_SECONDS = 5
_RULES = (
    {"event_count": 40},
    {"event_count": 25, "overlap_event_count": 3},
    {"event_count": 60, "idle_duration": {"seconds": 60}},
)
STREAMS_PER_SCOPE = len(_RULES)


@dataclass
class Ledger:
    acknowledged: dict[str, dict] = field(default_factory=dict)
    """Each event's token, with its scope."""
    operations: set[str] = field(default_factory=set)
    watched: Counter = field(default_factory=Counter)
    """The ids of the memories that the watcher was told were created."""
    errors: Counter = field(default_factory=Counter)
    """Statuses that no fault excuses."""
    counts: Counter = field(default_factory=Counter)


class Balancer:
    def __init__(self, replicas, random, ledger):
        self._replicas = replicas
        self._random = random
        self.ledger = ledger

    def pick(self):
        return self._random.choice(self._replicas).client

    async def call(self, send, seconds=_IMPATIENCE_SECONDS):
        """Try `send(client)` on one replica after another, until one answers."""
        while True:
            try:
                return await asyncio.wait_for(send(self.pick()), seconds)
            except TimeoutError:
                pass
            except grpc.aio.AioRpcError as error:
                if error.code() == grpc.StatusCode.NOT_FOUND:
                    raise
                self.note(error)
            self.ledger.counts["calls retried"] += 1
            await asyncio.sleep(0.1)

    def note(self, error):
        if error.code().name not in _PASSING:
            self.ledger.errors[f"{error.code().name}: {error.details()}"] += 1

    async def listed(self, send, request, items):
        """Every page of a listing."""
        found = []
        while True:
            page = await self.call(lambda client: send(client)(request), 30)
            found += getattr(page, items)
            if not page.next_page_token:
                return found
            request.page_token = page.next_page_token


class Talker:
    """One stream of one user."""

    def __init__(self, balancer, random, user, stream):
        self._balancer = balancer
        self._ledger = balancer.ledger
        self._random = random
        self._scope = {"user_id": f"u{user}"}
        self._prefix = f"u{user}s{stream}"
        self._options = {"scope": self._scope, "stream_id": f"s{stream}", "rule": _RULES[stream]}
        self._sent = 0
        self._with_ids = []

    async def send(self, count):
        while count:
            size = min(count, self._random.randint(1, 20))
            count -= size
            tokens = [f"{self._prefix}e{self._sent + n}" for n in range(size)]
            self._sent += size
            await self._send_batch(tokens)

    async def _send_batch(self, tokens):
        chance = self._random.random
        options = self._options | {"force_flush": chance() < 0.05}
        if chance() < 0.1:
            # With no ids, only the request's key makes a retry safe.
            events = [event(f"I own {token}") for token in tokens]
            options["request_id"] = tokens[0]
        else:
            repeats = self._with_ids[-self._random.randint(1, 10) :] if chance() < 0.3 else []
            events = [event(f"I own {token}", token) for token in repeats + tokens]
            self._with_ids += tokens
            self._ledger.counts["duplicate events"] += len(repeats)
        copies = 2 if chance() < 0.1 else 1
        self._ledger.counts["duplicate events"] += (copies - 1) * len(events)
        operations = await asyncio.gather(
            *(self._balancer.call(lambda c: c.ingest(*events, **options)) for _ in range(copies))
        )
        self._ledger.acknowledged |= dict.fromkeys(tokens, self._scope)
        self._ledger.operations |= {operation.name for operation in operations}
        if chance() < 0.02:
            await self._balancer.call(lambda client: client.cancel(operations[0]))
            self._ledger.counts["operations cancelled"] += 1


async def watch(balancer, started):
    """Follow the bank for ever, moving to another replica whenever the stream breaks."""
    request = admin_pb2.WatchMemoriesRequest(parent=BANK)
    while True:
        try:
            async for response in balancer.pick().admin.WatchMemories(request):
                request.cursor = response.cursor
                started.set()
                if response.change.action == response.change.CREATED:
                    balancer.ledger.watched[response.change.memory.name.rpartition("/")[2]] += 1
        except grpc.aio.AioRpcError as error:
            balancer.note(error)
        await asyncio.sleep(0.1)
