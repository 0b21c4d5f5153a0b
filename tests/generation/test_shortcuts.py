"""Claiming on submission, committing in one statement and waiting without a read lose nothing."""

import asyncio

import grpc
import pytest
from google.longrunning.operations_pb2 import WaitOperationRequest

from memorybank_server.access.caller import Role
from memorybank_server.db.pool import Database
from tests.support.client import USER, actions, eventually, fails, until


async def idle_rig(start_rig, **settings):
    """One that never polls, and has seen that no window is waiting."""
    rig = await start_rig(poll_seconds=600, **settings)
    worker = rig.server.backend.worker
    await until(lambda: not worker._is_behind)
    return rig


def user(name):
    return {"user_id": name}


@pytest.mark.parametrize("pooled", [False, True])
async def test_an_ordinary_generation_takes_three_statements(start_rig, monkeypatch, pooled):
    rig = await idle_rig(start_rig, transaction_pooler=pooled)
    await rig.generate("I keep bees.")
    statements, fetch = [], Database.fetch

    async def noted(db, query, *args, **options):
        if asyncio.current_task().get_coro().__name__ != "_repeat":  # not upkeep
            statements.append(query)
        return await fetch(db, query, *args, **options)

    monkeypatch.setattr(Database, "fetch", noted)
    monkeypatch.delattr(Database, "transaction")
    rig.advisor.extracting.close()
    wait = asyncio.ensure_future(rig.wait(await rig.start_generating("My cat is Tom.")))
    await until(lambda: rig.server.backend.waiters._waiting)
    rig.advisor.extracting.open()
    assert actions(await wait) == [("CREATED", "My cat is Tom.")]
    assert len(statements) == 3


async def test_slots_bound_what_is_admitted_and_the_rest_follows_without_a_poll(start_rig):
    rig = await idle_rig(start_rig, generations=3)
    rig.advisor.extracting.close()
    operations = await asyncio.gather(
        *(rig.start_generating(f"Note{n} stands.", scope=user(f"u{n % 7}")) for n in range(21))
    )
    await eventually(lambda: rig.db.fetchval("SELECT count(fence) >= 3 FROM queue"))
    assert await rig.count("queue WHERE fence IS NOT NULL") == 3
    rig.advisor.extracting.open()
    await asyncio.gather(*map(rig.wait, operations))
    assert await rig.count("memories") == len(rig.advisor.windows) == 21


async def test_a_window_whose_caller_left_during_the_claim_still_runs(start_rig):
    rig = await idle_rig(start_rig, lease_seconds=600)
    await rig.create("I keep bees.")
    async with rig.db.transaction() as tx:
        await tx.execute("SELECT FROM scopes FOR UPDATE")
        call = asyncio.ensure_future(rig.start_generating("My cat is Tom."))
        await until(lambda: rig.server.backend.worker._reserved)
        call.cancel()
        await until(lambda: not rig.server.dispatcher._short.calls)
    await eventually(lambda: rig.db.fetchval("SELECT count(*) = 2 FROM memories"))
    assert await rig.facts() == ["I keep bees.", "My cat is Tom."]


async def test_a_lost_claim_commits_nothing_though_the_scope_is_unchanged(start_rig):
    rig = await idle_rig(start_rig, lease_seconds=600)
    rig.advisor.extracting.close()
    operation = await rig.start_generating("I keep bees.")
    await rig.db.fetch("UPDATE queue SET fence = nextval('ids')")
    rig.advisor.extracting.open()
    await until(lambda: not rig.server.backend.worker._running)
    assert not (await rig.operation(operation)).done
    assert (await rig.count("memories"), await rig.count("windows")) == (0, 1)


@pytest.mark.parametrize("may_see", [True, False])
async def test_a_running_operation_is_shown_only_within_a_keys_scope(start_rig, may_see):
    rig = await idle_rig(start_rig)
    rig.advisor.extracting.close()
    operation = await rig.start_generating("I keep bees.")
    await rig.advisor.extracting.reached()
    elsewhere = operation.name.replace("/1/operations/", "/2/operations/")
    secret = await rig.new_key(Role.VIEWER, scope_limit=USER if may_see else user("bob"))

    def wait(name):
        key = grpc.aio.Metadata(("authorization", f"Bearer {secret}"))
        return rig.operations.WaitOperation(
            WaitOperationRequest(name=name), metadata=key, timeout=20
        )

    for name in [elsewhere] if may_see else [elsewhere, operation.name]:
        with fails("NOT_FOUND"):
            await wait(name)
    rig.advisor.extracting.open()
    assert not may_see or (await wait(operation.name)).done
