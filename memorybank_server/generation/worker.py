"""Keeps a number of generations running, and their leases alive."""

import asyncio
from contextlib import suppress
from datetime import timedelta

import structlog

from memorybank_server.core import metrics
from memorybank_server.core.errors import ApiError
from memorybank_server.core.tasks import Tasks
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


class Worker:
    def __init__(self, generator: Generator, slots: int, lease_seconds: float) -> None:
        self._generator = generator
        self._db = generator.db
        self._clock = generator.clock
        self._slots = slots
        self._lease = timedelta(seconds=lease_seconds)
        self._running: dict[asyncio.Task[None], Claim] = {}
        self._tasks = Tasks()
        self._wake = asyncio.Event()
        self._claiming = asyncio.Lock()
        generator.signals.subscribe(QUEUED, lambda _: self._wake.set())

    def start(self, poll_seconds: float) -> None:
        self._tasks.repeat(self._fill_slots, poll_seconds, self._wake)
        self._tasks.repeat(self._renew_leases, self._lease.total_seconds() / 3)

    async def stop(self) -> None:
        """Let generations finish if they are about to, and hand the others back."""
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

    async def _fill_slots(self) -> None:
        if free := self._slots - len(self._running):
            async with self._claiming:
                for claim in await claim_windows(self._db, free, self._lease, self._clock.now()):
                    task = self._tasks.start(self._run(claim))
                    self._running[task] = claim
                    task.add_done_callback(self._free_slot)

    def _free_slot(self, task: asyncio.Task[None]) -> None:
        del self._running[task]
        self._wake.set()

    async def _run(self, claim: Claim) -> None:
        try:
            await self._generator.attempt(claim)
        except LeaseLost:
            _note_lost_lease(claim)
        except ApiError:
            await self._release(claim)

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
