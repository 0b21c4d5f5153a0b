"""Background work, each piece with an owner that cancels and awaits it."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Coroutine, Sized
from contextlib import suppress
from typing import Any, TypeVar

import structlog

from memorybank_server.core.errors import Unavailable

log = structlog.get_logger()

T = TypeVar("T")


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task

    def repeat(
        self,
        step: Callable[[], Awaitable[bool | None]],
        seconds: float,
        wake: asyncio.Event | None = None,
    ) -> None:
        """Run `step` every so often, when woken, and at once if it returns True."""
        self.start(_repeat(step, seconds, wake or asyncio.Event()))

    async def close(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)


async def _repeat(
    step: Callable[[], Awaitable[bool | None]], seconds: float, wake: asyncio.Event
) -> None:
    while True:
        wake.clear()
        try:
            if await step():
                continue
        except Unavailable:
            # The readiness check reports an outage once, for all tasks.
            await asyncio.sleep(min(seconds, 1))
            continue
        except Exception:
            log.exception("background step failed", step=getattr(step, "__qualname__", ""))
        await wait_for_event(wake, seconds)


async def let_batch_grow(batch: Sized, ample: float = math.inf, pace: int = 4) -> None:
    """Pause for a millisecond, and for up to four while `pace` calls come in each."""
    for _ in range(4):
        if (size := len(batch)) >= ample:
            return
        await asyncio.sleep(0.001)
        if len(batch) < size + pace:
            return


async def wait_for_event(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
