"""The stream registry: batches concurrent calls into one commit, and seals streams when due.

It holds nothing that was acknowledged, so losing it loses nothing.
"""

import asyncio
from collections import deque
from datetime import timedelta
from itertools import groupby
from typing import NamedTuple

from google.longrunning.operations_pb2 import Operation

from generated.memory_service_pb2 import IngestEventsRequest
from memorybank_server.banks.bank import Bank, BankMissing
from memorybank_server.core import limits, metrics, tracing
from memorybank_server.core.clock import Clock
from memorybank_server.core.errors import ApiError, ResourceExhausted
from memorybank_server.core.tasks import Tasks, let_batch_grow
from memorybank_server.db.pool import Database, DatabaseUnavailable, Row
from memorybank_server.db.signals import Signals
from memorybank_server.generation.store.queue import QUEUED
from memorybank_server.generation.store.requests import BacklogFull
from memorybank_server.operations.render import render_operation
from memorybank_server.streams.calls import IngestCall, read_call, without_repeats

_BATCH_CALLS = 256
# More would save little, and would leave the server idle while the database works.
_AMPLE_CALLS = 24
_BATCH_BYTES = 4 * 2**20
_CALL_OVERHEAD_BYTES = 4096
_COMMIT_SECONDS = 60
# A batch does not wait long for a locked scope: it splits up, and only that scope's calls wait.
_BATCH_LOCK_WAIT = "200ms"
_LONE_LOCK_WAIT = "20s"
_STREAMS_PER_CHECK = 100
_SHORTEST_TIMER_SECONDS = 0.05  # deadlines this close together share a commit


class _Waiting(NamedTuple):
    bank: Bank
    request: IngestEventsRequest
    trace: str | None
    size: int
    answer: asyncio.Future[Row]


_Batch = list[tuple[IngestCall, _Waiting]]


class StreamRegistry:
    def __init__(self, db: Database, clock: Clock, signals: Signals, tasks: Tasks) -> None:
        self._db = db
        self._clock = clock
        self._signals = signals
        self._tasks = tasks
        self._queue: deque[_Waiting] = deque()
        self._unanswered_bytes = 0
        self._is_committing = False

    async def ingest(self, bank: Bank, request: IngestEventsRequest) -> Operation:
        """Returns once the events are committed."""
        size = request.ByteSize() + _CALL_OVERHEAD_BYTES
        if self._unanswered_bytes + size > limits.QUEUED_INGEST_BYTES:
            raise ResourceExhausted("Events are arriving faster than the database stores them.")
        answer: asyncio.Future[Row] = asyncio.get_running_loop().create_future()
        self._queue.append(_Waiting(bank, request, tracing.traceparent(), size, answer))
        self._unanswered_bytes += size
        if not self._is_committing:
            self._is_committing = True
            self._tasks.start(self._commit_queued())
        return render_operation(bank.name, await answer)

    async def check_timers(self) -> bool:
        """Seal the streams whose time has come. Says whether more may be due."""
        checked = await self._db.fetch(
            "SELECT lateness FROM check_streams($1, $2, $3, $4) lateness",
            *(_STREAMS_PER_CHECK, limits.OVERLAP_LIFE, limits.RULE_LIFE, self._clock.now()),
        )
        lateness: list[timedelta] = [row[0] for row in checked if row[0] is not None]
        for late in lateness:
            metrics.FLUSH_LAG.observe(late.total_seconds())
        if lateness:
            self._signals.publish(QUEUED)
        return len(checked) == _STREAMS_PER_CHECK

    async def keep_timers(self, poll_seconds: float) -> bool:
        """As `check_timers`, and hold on for a deadline that falls before the next poll."""
        if await self.check_timers():
            return True
        deadline = await self._db.fetchval("SELECT min(check_time) FROM streams")
        wait = (deadline - self._clock.now()).total_seconds() if deadline else poll_seconds
        if wait >= poll_seconds:
            return False
        await asyncio.sleep(max(wait, _SHORTEST_TIMER_SECONDS))
        return True

    async def forget_event_ids(self) -> bool:
        return await self._db.delete_some("event_ids", "expire_time < $1", self._clock.now())

    async def _commit_queued(self) -> None:
        try:
            while self._queue:
                if batch := self._take_batch():
                    await self._commit(batch, _BATCH_LOCK_WAIT)
                # Under load a short wait makes for far larger batches. A lone call never waits.
                if len(batch) > 1:
                    callers = len(batch) + len(self._queue)
                    await let_batch_grow(self._queue, min(callers, _AMPLE_CALLS), pace=1)
        finally:
            self._is_committing = False

    def _take_batch(self) -> _Batch:
        """Calls are checked here, in a row: amid the transport's work it takes twice as long."""
        batch: _Batch = []
        size, now = 0, self._clock.now()
        while self._queue and len(batch) < _BATCH_CALLS and size < _BATCH_BYTES:
            waiting = self._queue.popleft()
            size += waiting.size
            try:
                call = read_call(waiting.bank, waiting.request, waiting.trace, now)
            except Exception as error:
                self._answer(waiting, error)
            else:
                batch.append((call, waiting))
        # Scopes are locked in this order. The sort is stable, so a stream's calls keep theirs.
        return sorted(batch, key=lambda entry: (*entry[0][:2], entry[0].stream_id))

    async def _commit(self, batch: _Batch, lock_wait: str) -> None:
        try:
            async with asyncio.timeout(_COMMIT_SECONDS):
                rows = await self._db.fetch(
                    "SELECT * FROM ingest_batch($1, $2, $3, $4, $5, $6)",
                    list(without_repeats(call for call, _ in batch)),
                    *(limits.PENDING_EVENTS, limits.PENDING_BYTES),
                    *(limits.WAITING_WINDOWS_PER_SCOPE, lock_wait, self._clock.now()),
                )
        except (TimeoutError, DatabaseUnavailable):
            # The commit may have landed, so only the callers can decide to send it again.
            for _, waiting in batch:
                self._answer(waiting, DatabaseUnavailable())
        except ApiError as error:
            if lock_wait == _LONE_LOCK_WAIT:
                self._answer(batch[0][1], error)
            else:
                self._split(batch)
        else:
            for (call, waiting), (refusal, operation) in zip(batch, rows, strict=True):
                if refusal:
                    missing = refusal == "no bank"
                    self._answer(waiting, BankMissing(call.bank_id) if missing else BacklogFull())
                else:
                    self._answer(waiting, operation)
            # A call that sealed an overdue window gets the next one's operation; the poll finds it.
            if any(row[1] and row[1]["downstream_id"] for row in rows):
                self._signals.publish(QUEUED)

    def _split(self, batch: _Batch) -> None:
        """Commit each call by itself: scopes side by side, and a scope's calls in turn."""

        async def commit_singly(calls: _Batch) -> None:
            for entry in calls:
                await self._commit([entry], _LONE_LOCK_WAIT)

        for _, calls in groupby(batch, lambda entry: entry[0][:2]):
            self._tasks.start(commit_singly(list(calls)))

    def _answer(self, waiting: _Waiting, result: Row | Exception) -> None:
        self._unanswered_bytes -= waiting.size
        if waiting.answer.cancelled():
            return
        if isinstance(result, Exception):
            waiting.answer.set_exception(result)
        else:
            waiting.answer.set_result(result)
