"""Wakes the calls that wait for an operation, whichever replica finishes it."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from memorybank_server.core import limits
from memorybank_server.core.errors import ResourceExhausted
from memorybank_server.core.scopes import Scope
from memorybank_server.db.pool import Database, Row
from memorybank_server.db.signals import Signals

FINISHED = "finished"
"""The signal that an operation has ended; its subject is the id."""


class Waiters:
    def __init__(self, db: Database, signals: Signals) -> None:
        self._db = db
        self._signals = signals
        self._waiting: dict[int, set[asyncio.Future[Row | None]]] = {}
        self.running: dict[int, Scope] = {}
        """The open operations that this process is working on."""
        self._count = 0
        self._draining = False
        signals.subscribe(FINISHED, lambda subject: self._wake(int(subject)))

    @contextmanager
    def working_on(self, operation_ids: Sequence[int], scope: Scope) -> Iterator[None]:
        self.running.update(dict.fromkeys(operation_ids, scope))
        try:
            yield
        finally:
            for operation_id in operation_ids:
                self.running.pop(operation_id, None)

    async def wait(
        self,
        operation_id: int,
        read: Callable[[], Awaitable[Row]],
        seconds: float,
        *,
        is_open: bool,
    ) -> Row:
        """The operation's row once it is done, or as it stands when the time is up.

        `is_open` saves the first read. It says that the caller may see it, and that it is running.
        """
        if self._count >= limits.WAITERS:
            raise ResourceExhausted(f"{limits.WAITERS} calls are already waiting.")
        # Registered before the first read, so that no finish falls between the two.
        woken: asyncio.Future[Row | None] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(operation_id, set()).add(woken)
        self._count += 1
        try:
            if self._draining or not is_open:
                row = await read()
                if row["done_time"] or self._draining:
                    return row
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    if finished := await woken:
                        return finished
            return await read()
        finally:
            self._count -= 1
            self._waiting[operation_id].discard(woken)
            if not self._waiting[operation_id]:
                del self._waiting[operation_id]

    def announce(self, finished: Row) -> None:
        """As publishing FINISHED, but the waiters in this process need not read the row again."""
        self._wake(finished["id"], finished)
        self._signals.publish(FINISHED, finished["id"])

    async def poll(self) -> None:
        """One query for all waiters, in case a hint was lost or the operation was erased."""
        if self._waiting:
            ended = await self._db.fetch(
                """
                SELECT id FROM unnest($1::bigint[]) waited (id) WHERE NOT EXISTS (
                    SELECT FROM operations o WHERE o.id = waited.id AND done_time IS NULL)
                """,
                list(self._waiting),
            )
            for row in ended:
                self._wake(row["id"])

    def drain(self) -> None:
        """Answer every waiter now, so that a stopping server fails none of them."""
        self._draining = True
        for operation_id in self._waiting:
            self._wake(operation_id)

    def _wake(self, operation_id: int, finished: Row | None = None) -> None:
        self.running.pop(operation_id, None)
        for woken in self._waiting.get(operation_id, ()):
            if not woken.done():
                woken.set_result(finished)
