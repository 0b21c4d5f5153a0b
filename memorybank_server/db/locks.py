"""File locks that the system releases when their last holder dies, however it dies."""

import asyncio
import fcntl
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from memorybank_server.core.errors import StartupError


@asynccontextmanager
async def locked(path: Path, *, patience: float, refusal: str) -> AsyncIterator[int]:
    """Hold `path`, waiting up to `patience` seconds for it.

    Yields the descriptor. A child that inherits it holds the lock until it exits too.
    """
    deadline = time.monotonic() + patience
    with path.open("a") as file:
        while True:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                if time.monotonic() > deadline:
                    raise StartupError(refusal) from None
                await asyncio.sleep(0.02)
        yield file.fileno()
