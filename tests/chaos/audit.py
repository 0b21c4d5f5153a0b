"""Compares what the bank holds with what clients were told."""

import asyncio
from collections import Counter
from contextlib import suppress

import orjson
from google.longrunning.operations_pb2 import ListOperationsRequest

from generated import admin_pb2
from tests.chaos.model import TOKEN
from tests.support.client import BANK

_WATCHER_SECONDS = 20


async def audit(balancer):
    """What went wrong, by kind. Every list is empty after a good run."""
    ledger = balancer.ledger
    records = await balancer.call(_export, 300)
    memories = [record["memory"] for record in records if "memory" in record]
    ledger.counts["memories"] = len(memories)
    held = Counter(token for memory in memories for token in TOKEN.findall(memory["fact"]))
    # Applying a window again changes no fact, but leaves a second revision.
    revisions = [record["revision"] for record in records if "revision" in record]
    applied = Counter(token for each in revisions for token in TOKEN.findall(each.get("fact", "")))

    request = ListOperationsRequest(name=BANK)
    operations = await balancer.listed(lambda c: c.operations.ListOperations, request, "operations")
    finished = {operation.name for operation in operations if operation.done}
    known = ledger.operations | {operation.name for operation in operations}

    ids = {memory["name"].rpartition("/")[2] for memory in memories}
    with suppress(TimeoutError):
        async with asyncio.timeout(_WATCHER_SECONDS):
            while ids - ledger.watched.keys():
                await asyncio.sleep(0.1)

    return {
        "acknowledged events lost": sorted(ledger.acknowledged.keys() - held.keys()),
        "events applied twice": _repeated(applied),
        "events in duplicate memories": _repeated(held),
        "events in the wrong scope": [
            token
            for memory in memories
            for token in TOKEN.findall(memory["fact"])
            if ledger.acknowledged.get(token) != memory["scope"]
        ],
        "operations left open or lost": sorted(known - finished),
        "changes the watcher missed": sorted(ids - ledger.watched.keys()),
        "changes the watcher got twice": _repeated(ledger.watched),
        "unexpected errors": list(ledger.errors.elements()),
    }


async def _export(client):
    chunks = client.admin.ExportBank(admin_pb2.ExportBankRequest(parent=BANK))
    text = b"".join([chunk.data async for chunk in chunks])
    return [orjson.loads(line) for line in text.splitlines()]


def _repeated(counts):
    return sorted(key for key, count in counts.items() if count > 1)
