import asyncio

from generated import memory_service_pb2 as api
from generated.bank_pb2 import MemoryBank
from memorybank_server.core import limits
from memorybank_server.memories.changes import tend_feeds
from tests.support.admin import Admin
from tests.support.client import USER, Client, eventually, fails, refused, result

BOB = {"user_id": "bob"}


async def test_changes_from_another_replica_arrive_and_a_cursor_resumes(start_rig):
    writer, reader = await start_rig(), await start_rig(transaction_pooler=True)
    await writer.create("Before the watch")
    watch = await Admin(reader).watch()
    memory = await writer.create("I live in Oslo")
    [change] = await watch.changes(1)
    assert (change.action, change.memory) == (change.CREATED, memory)
    await writer.generate("I live in Rome")
    assert await watch.story(1) == [("UPDATED", "I live in Rome")]
    watch.call.cancel()

    await writer.delete(memory.name)
    await writer.create("I keep bees", BOB)
    deleted, created = await (await Admin(writer).watch(cursor=watch.cursor)).changes(2)
    assert (deleted.action, deleted.memory.fact) == (deleted.DELETED, "")
    assert (deleted.memory.name, deleted.memory.scope) == (memory.name, USER)
    assert (created.memory.fact, created.memory.scope) == ("I keep bees", BOB)


async def test_a_change_that_commits_late_is_not_missed(rig, admin):
    watch = await admin.watch()
    late = await rig.create("Late", memory_id="late")
    await watch.changes(1)
    async with rig.db.transaction() as tx:
        await tx.execute(
            "INSERT INTO changes (bank_id, scope_key, memory_id, action, change_time) "
            "SELECT bank_id, scope_key, id, 'UPDATED', now() FROM memories"
        )
        await rig.create("Early", BOB)
        assert await watch.story(1) == [("CREATED", "Early")]
    assert await watch.story(1) == [("UPDATED", late.fact)]


async def test_watchers_on_two_replicas_see_concurrent_writes_once_in_one_order(start_rig):
    rigs = [await start_rig(), await start_rig()]
    watches = [await Admin(rig).watch() for rig in rigs]

    async def write(user):
        for number in range(25):
            await rigs[number % 2].create(f"{user} {number:02}", {"user_id": user})

    await asyncio.gather(*map(write, "abcde"))
    first, second = [[fact for _, fact in await watch.story(125)] for watch in watches]
    assert first == second
    for user in "abcde":
        assert [fact for fact in first if fact[0] == user] == [f"{user} {n:02}" for n in range(25)]


async def test_a_scopes_watcher_sees_only_that_scope_and_learns_of_its_erasure(rig, admin):
    watch = await admin.watch(scope=USER)
    start = watch.cursor
    await rig.create("Of Bob", BOB)
    await rig.create("In the shop", USER | {"app": "shop"})
    await rig.create("Of Ann")
    [created] = await watch.changes(1)
    assert created.memory.fact == "Of Ann"
    await admin.erase(USER)
    [erased] = await watch.changes(1)
    assert (erased.action, erased.scope_id) == (erased.ERASED, created.scope_id)
    assert not erased.HasField("memory")
    assert await (await admin.watch(scope=USER, cursor=start)).changes(1) == [erased]


async def test_a_cursor_older_than_what_is_kept_is_an_error(rig, admin):
    watch = await admin.watch()
    stale = watch.cursor
    await rig.create("Old")
    await watch.changes(1)
    rig.clock.skip(days=8)
    await rig.create("New")
    await tend_feeds(rig.db, rig.clock.now())
    assert await rig.count("changes") == 1
    assert await (await admin.watch(cursor=watch.cursor)).story(1) == [("CREATED", "New")]
    for cursor in (stale, stale[:-1] + "99"):
        with fails("OUT_OF_RANGE"):
            await admin.watch(cursor=cursor)


async def test_a_cursor_belongs_to_its_bank_and_deleting_the_bank_ends_the_watch(rig, admin):
    bank = result(await rig.api.CreateMemoryBank(api.CreateMemoryBankRequest()), MemoryBank)
    other = Client(rig.channel, bank.name)
    watch = await Admin(other).watch()
    await other.create("Elsewhere")
    await watch.changes(1)
    for cursor in (watch.cursor, "\0", "9" * 100):
        with refused("cursor"):
            await admin.watch(cursor=cursor)
    await rig.api.DeleteMemoryBank(api.DeleteMemoryBankRequest(name=bank.name, force=True))
    with fails("NOT_FOUND"):
        await watch.read()


async def test_watchers_are_limited_hold_no_connection_and_end_at_a_drain(start_rig, monkeypatch):
    monkeypatch.setattr(limits, "WATCHERS", 3)
    rig = await start_rig(pool_size=1)
    admin = Admin(rig)
    watches = [await admin.watch() for _ in range(3)]
    with fails("RESOURCE_EXHAUSTED"):
        await admin.watch()
    await rig.create("I keep bees")
    watches.pop().call.cancel()

    async def another():
        [watch] = await asyncio.gather(admin.watch(), return_exceptions=True)
        return not isinstance(watch, Exception)

    await eventually(another)
    for watch in watches:
        assert await watch.story(1) == [("CREATED", "I keep bees")]
    rig.server.backend.watchers.drain()
    with fails("UNAVAILABLE", "last cursor"):
        await watches[0].read()
