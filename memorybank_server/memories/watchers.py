"""Streams a bank's changes to its watchers, whichever replica makes them."""

import asyncio
import time
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from generated.admin_pb2 import WatchMemoriesRequest, WatchMemoriesResponse
from memorybank_server.banks.bank import Bank
from memorybank_server.core import limits
from memorybank_server.core.clock import Clock
from memorybank_server.core.errors import ResourceExhausted, Unavailable
from memorybank_server.core.tasks import wait_for_event
from memorybank_server.db.pool import Database
from memorybank_server.db.signals import Signals
from memorybank_server.memories.changes import (
    number_changes,
    present_position,
    read_changes,
    read_cursor,
    write_cursor,
)
from memorybank_server.memories.writer import CHANGED

# Keeps proxies from closing a quiet stream, and a quiet scope's cursor from growing old.
_HEARTBEAT_SECONDS = 30
_GATHER_SECONDS = 0.01

_NEWS = """
    SELECT watched.id, b.id IS NULL AS is_deleted, coalesce(head, 0) AS head, ARRAY(
        SELECT DISTINCT scope_key FROM changes
        WHERE bank_id = watched.id AND position > watched.seen) AS scope_keys
    FROM unnest($1::bigint[], $2::bigint[]) watched (id, seen)
    LEFT JOIN banks b USING (id) LEFT JOIN feeds ON bank_id = watched.id
"""


@dataclass
class _Audience:
    """One bank's watchers."""

    seen: int | None = None
    scope_keys: dict[asyncio.Event, bytes | None] = field(default_factory=dict)


class Watchers:
    def __init__(self, db: Database, clock: Clock, signals: Signals) -> None:
        self._db = db
        self._clock = clock
        self._audiences: dict[int, _Audience] = {}
        self._count = 0
        self._draining = False
        self.has_news = asyncio.Event()
        signals.subscribe(CHANGED, self._on_change)

    async def watch(
        self, bank: Bank, request: WatchMemoriesRequest
    ) -> AsyncGenerator[WatchMemoriesResponse]:
        scope = bank.scope(request.scope) if request.scope else None
        with self._registered(bank.id, scope.key if scope else None) as woken:
            if request.cursor:
                position = read_cursor(bank, request.cursor)
            else:
                position = await present_position(self._db, bank)
            heartbeat_time = 0.0
            while not self._draining:
                woken.clear()
                changes = await read_changes(self._db, bank, scope, position, self._clock.now())
                if time.monotonic() >= heartbeat_time:
                    heartbeat_time = time.monotonic() + _HEARTBEAT_SECONDS
                    yield WatchMemoriesResponse(cursor=write_cursor(bank, position))
                for at, change in changes.found:
                    yield WatchMemoriesResponse(change=change, cursor=write_cursor(bank, at))
                position = changes.read_to
                if not changes.has_more:
                    await wait_for_event(woken, heartbeat_time - time.monotonic())
        raise Unavailable("The server is stopping. Watch again from the last cursor.")

    async def poll(self) -> bool:
        """Two queries for all watchers, which wake only those who have something to read."""
        if not (audiences := dict(self._audiences)):
            return False
        more = await number_changes(self._db, audiences)
        seen = [audience.seen for audience in audiences.values()]
        for bank_id, is_deleted, head, keys in await self._db.fetch(_NEWS, list(audiences), seen):
            audience = audiences[bank_id]
            wake_all = is_deleted or audience.seen is None
            changed = {None, *keys} if keys else set()
            for woken, key in audience.scope_keys.items():
                if wake_all or key in changed:
                    woken.set()
            audience.seen = head
        await asyncio.sleep(_GATHER_SECONDS)
        return more

    def drain(self) -> None:
        """End every watch, so that its client resumes on another replica."""
        self._draining = True
        for audience in self._audiences.values():
            for woken in audience.scope_keys:
                woken.set()

    @contextmanager
    def _registered(self, bank_id: int, scope_key: bytes | None) -> Iterator[asyncio.Event]:
        if self._count >= limits.WATCHERS:
            raise ResourceExhausted(f"{limits.WATCHERS} calls are already watching.")
        woken = asyncio.Event()
        audience = self._audiences.setdefault(bank_id, _Audience())
        audience.scope_keys[woken] = scope_key
        self._count += 1
        self.has_news.set()
        try:
            yield woken
        finally:
            self._count -= 1
            del audience.scope_keys[woken]
            if not audience.scope_keys:
                del self._audiences[bank_id]

    def _on_change(self, bank_id: str) -> None:
        if int(bank_id) in self._audiences:
            self.has_news.set()
