"""A server whose worker never hears that it has lost a lease.

A real worker usually hears it first and gives up, which would hide a missing fence. Here the fence
is all that stops it, as when that news comes late.
"""

from memorybank_server.cli.main import main
from memorybank_server.generation import worker
from memorybank_server.generation.store import queue


async def _renew_and_hear_nothing(db, claims, lease):
    await queue.renew_leases(db, claims, lease)
    return {claim.fence for claim in claims}


def serve():
    worker.renew_leases = _renew_and_hear_nothing
    main()


if __name__ == "__main__":
    serve()
