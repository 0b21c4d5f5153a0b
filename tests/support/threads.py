"""For tests of blocking clients, which must leave the loop free for the server."""

import asyncio
import functools


def in_thread(test):
    @functools.wraps(test)
    async def run(*args, **kwargs):
        await asyncio.to_thread(test, *args, **kwargs)

    return run
