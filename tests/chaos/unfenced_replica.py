"""A server without the fencing check, to show that the audit notices."""

from memorybank_server.generation.store.queue import Claim
from memorybank_server.memories.writer import LockedScope
from tests.chaos.replica import serve


async def _lock_without_checking(claim, tx):
    return await LockedScope.lock(tx, claim.scope)


if __name__ == "__main__":
    Claim.lock = _lock_without_checking
    serve()
