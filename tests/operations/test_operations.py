import asyncio
from datetime import timedelta

import pytest
from google.longrunning import operations_pb2 as lro

from memorybank_server.core import limits
from tests.support.client import BANK, eventually, fails, refused

HOLD = {"event_count": 100}


async def waiting(rig):
    async def has_waiter():
        return rig.server.backend.waiters._waiting

    await eventually(has_waiter)


async def names(rig, owner=BANK, **fields):
    page = await rig.operations.ListOperations(lro.ListOperationsRequest(name=owner, **fields))
    return [operation.name for operation in page.operations], page.next_page_token


@pytest.mark.parametrize(
    "settings", [{"poll_seconds": 600}, {"transaction_pooler": True}], ids=["hint", "poll"]
)
async def test_a_waiter_wakes_when_another_replica_finishes(start_rig, settings):
    front = await start_rig(role="api", **settings)
    operation = await front.ingest("I keep bees.")
    wait = asyncio.ensure_future(front.wait(operation, seconds=3000))
    await waiting(front)
    await start_rig(role="worker")
    assert (await asyncio.wait_for(wait, 20)).done


async def test_a_wait_that_times_out_gives_the_operation_as_it_stands(rig):
    operation = await rig.ingest("I keep bees.", rule=HOLD)
    request = lro.WaitOperationRequest(name=operation.name, timeout=timedelta(seconds=0.05))
    assert await rig.operations.WaitOperation(request) == operation


async def test_waiters_are_limited_and_answered_when_the_server_stops(rig, monkeypatch):
    monkeypatch.setattr(limits, "WAITERS", 1)
    request = lro.WaitOperationRequest(name=(await rig.ingest("I keep bees.", rule=HOLD)).name)
    wait = asyncio.ensure_future(rig.operations.WaitOperation(request))
    await waiting(rig)
    with fails("RESOURCE_EXHAUSTED"):
        await rig.operations.WaitOperation(request)
    rig.server.backend.waiters.drain()
    assert not (await wait).done


async def test_operations_are_listed_newest_first_by_bank_or_memory(rig):
    memory = await rig.create("A fact.")
    deletion = await rig.delete(memory.name)
    pending = await rig.ingest("I keep bees.", rule=HOLD)
    first, token = await names(rig, page_size=2)
    assert first == [pending.name, deletion.name]
    rest, token = await names(rig, page_token=token)
    assert (len(rest), token) == (1, "")
    assert await names(rig, memory.name) == ([deletion.name, *rest], "")
    assert await names(rig, filter="done=false") == ([pending.name], "")


async def test_only_finished_operations_are_deleted_or_expire(start_rig):
    rig = await start_rig()
    deleted, expiring = await rig.generate("One note."), await rig.generate("Two notes.")
    rig.advisor.extracting.close()
    running = await rig.ingest("I keep bees.")
    with fails("FAILED_PRECONDITION"):
        await rig.operations.DeleteOperation(lro.DeleteOperationRequest(name=running.name))
    await rig.operations.DeleteOperation(lro.DeleteOperationRequest(name=deleted.name))
    with fails("NOT_FOUND"):
        await rig.operation(deleted)
    await rig.cancel(expiring)
    assert await rig.operation(expiring) == expiring

    rig.clock.skip(days=8)
    await eventually(lambda: rig.db.fetchval("SELECT count(done_time) = 0 FROM operations"))
    assert not (await rig.operation(running)).done


async def test_bad_names(rig):
    for name in ("", "operations/1", "projects/p/operations/1"):
        with refused("name"):
            await rig.operation(name)
    for name in (
        f"{BANK}/operations/x",
        f"{BANK}/operations/{2**70}",
        "memoryBanks/7/operations/1",
    ):
        with fails("NOT_FOUND"):
            await rig.operation(name)
