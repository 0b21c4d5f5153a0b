"""Keeps a number of generations running, and their leases alive."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta

import structlog

from memorybank_server.core import metrics
from memorybank_server.core.errors import ApiError
from memorybank_server.core.tasks import Tasks
from memorybank_server.db.pool import Row
from memorybank_server.generation.generator import Generator
from memorybank_server.generation.store.queue import (
    QUEUED,
    Claim,
    LeaseLost,
    claim_windows,
    release,
    renew_leases,
)

log = structlog.get_logger()

_FINISH_SECONDS = 3

Submission = Callable[[timedelta | None], Awaitable[tuple[Row, Claim | None]]]


class Worker:
    def __init__(self, generator: Generator, slots: int, lease_seconds: float) -> None:
        self._generator = generator
        self._db = generator.db
        self._clock = generator.clock
        self._slots = slots
        self._lease = timedelta(seconds=lease_seconds)
        self._running: dict[asyncio.Task[bool], Claim] = {}
        self._reserved = 0
        # Whether windows may be waiting for a slot. It stays so in a worker that is never started.
        self._is_behind = True
        self._tasks = Tasks()
        self._wake = asyncio.Event()
        self._claiming = asyncio.Lock()
        generator.signals.subscribe(QUEUED, lambda _: self._wake.set())

    def start(self, poll_seconds: float) -> None:
        self._tasks.repeat(self._fill_slots, poll_seconds, self._wake)
        self._tasks.repeat(self._renew_leases, self._lease.total_seconds() / 3)

    async def stop(self) -> None:
        """Let generations finish if they are about to, and hand the others back."""
        self._slots = 0
        with suppress(TimeoutError):
            async with asyncio.timeout(_FINISH_SECONDS):
                await self._claiming.acquire()
                if self._running:
                    await asyncio.wait(self._running)
        unfinished = list(self._running.values())
        await self._tasks.close()
        with suppress(TimeoutError):
            async with asyncio.timeout(_FINISH_SECONDS):
                for claim in unfinished:
                    await self._release(claim)

    async def admit(self, submit: Submission) -> Row:
        """Queue a window and return its operation. If none is waiting, it starts here at once."""
        if self._is_behind or self._free_slots() <= 0:
            return await self._submit(submit, None)
        self._reserved += 1
        # Shielded, since a claim that its caller abandoned would hold the scope until it lapsed.
        return await asyncio.shield(self._tasks.start(self._submit(submit, self._lease)))

    async def _submit(self, submit: Submission, lease: timedelta | None) -> Row:
        try:
            operation, claim = await submit(lease)
        finally:
            self._reserved -= lease is not None
        if claim:
            self._start(claim)
        else:
            self._generator.signals.publish(QUEUED)
        return operation

    def _free_slots(self) -> int:
        return self._slots - len(self._running) - self._reserved

    async def _fill_slots(self) -> bool:
        free = self._free_slots()
        if free <= 0:
            self._is_behind = True
            return False
        # A look at a queue that is probably empty leaves slots for what is admitted meanwhile.
        wanted = free if self._is_behind else (free + 1) // 2
        self._reserved += wanted
        try:
            async with self._claiming:
                claims = await claim_windows(self._db, wanted, self._lease, self._clock.now())
        finally:
            self._reserved -= wanted
        for claim in claims:
            self._start(claim)
        self._is_behind = len(claims) == wanted
        return self._is_behind

    def _start(self, claim: Claim) -> None:
        task = self._tasks.start(self._run(claim))
        self._running[task] = claim
        task.add_done_callback(self._free_slot)

    def _free_slot(self, task: asyncio.Task[bool]) -> None:
        del self._running[task]
        if self._is_behind or task.cancelled() or task.result():
            self._wake.set()

    async def _run(self, claim: Claim) -> bool:
        """Says whether the scope may have more to do."""
        try:
            return await self._generator.attempt(claim)
        except LeaseLost:
            _note_lost_lease(claim)
        except ApiError:
            await self._release(claim)
        return True

    async def _release(self, claim: Claim) -> None:
        # If this fails too, the lease runs out by itself.
        with suppress(LeaseLost, ApiError):
            await release(self._db, claim, self._clock.now())

    async def _renew_leases(self) -> None:
        if running := dict(self._running):
            held = await renew_leases(self._db, list(running.values()), self._lease)
            for task, claim in running.items():
                if claim.fence not in held and task.cancel():
                    _note_lost_lease(claim)


def _note_lost_lease(claim: Claim) -> None:
    metrics.LOST_LEASES.inc()
    log.info("lease lost", operation=claim.window["generate_operation_id"])
