from datetime import timedelta

from generated import memory_service_pb2 as api
from tests.support.client import BANK, eventually, fails


def remaining_days(memory):
    if not memory.HasField("expire_time"):
        return None
    return round((memory.expire_time.seconds - memory.update_time.seconds) / 86400)


async def test_an_expired_memory_is_invisible_at_once_even_with_no_worker_running(start_rig):
    rig = await start_rig(role="api")
    memory = await rig.create("I keep bees.", ttl=timedelta(hours=1))
    assert memory.expire_time.ToDatetime() - memory.create_time.ToDatetime() == timedelta(hours=1)
    assert await rig.search("bees") == ["I keep bees."]
    rig.clock.skip(hours=1)
    assert await rig.search("bees") == await rig.facts() == []
    assert not (await rig.api.ListMemories(api.ListMemoriesRequest(parent=BANK))).memories
    assert not (await rig.api.RetrieveScopes(api.RetrieveScopesRequest(parent=BANK))).scopes
    with fails("NOT_FOUND"):
        await rig.get(memory.name)


async def test_an_expired_memory_is_then_really_deleted_and_its_id_freed(rig):
    memory = await rig.create("I keep bees.", memory_id="bees", ttl=timedelta(hours=1))
    await rig.search("bees")
    rig.clock.skip(hours=1)

    async def history_is(*facts):
        return [revision.fact for revision in await rig.revisions(memory.name)] == list(facts)

    async def all_gone():
        return not any(
            [await rig.count(table) for table in ("memories", "revisions", "operations")]
        )

    await eventually(lambda: history_is("", "I keep bees."))
    rig.clock.skip(days=7)
    await eventually(all_gone)
    await rig.create("I keep goats.", memory_id="bees")
    assert await rig.search("keep") == ["I keep goats."]


async def test_a_cache_that_missed_a_deletion_and_its_removal_does_not_serve_the_memory(rig):
    memory = await rig.create("I keep bees.")
    assert await rig.search("bees") == ["I keep bees."]
    await rig.delete(memory.name)
    rig.clock.skip(hours=49)
    await eventually(lambda: rig.db.fetchval("SELECT NOT EXISTS (SELECT FROM memories)"))
    assert await rig.search("bees") == []


async def test_the_default_ttl_restarts_with_each_write_and_a_request_beats_it(rig):
    await rig.configure(ttl_config={"default_ttl": timedelta(days=10)})
    memory = await rig.create("I keep bees.")
    assert remaining_days(memory) == 10
    rig.clock.skip(days=4)
    assert remaining_days(await rig.update(memory.name, description="Hives")) == 10
    rig.clock.skip(days=4)
    await rig.generate("I keep bees.")
    assert remaining_days(await rig.get(memory.name)) == 10
    assert remaining_days(await rig.create("Short.", ttl=timedelta(days=2))) == 2
    assert remaining_days(await rig.update(memory.name, ["expire_time"])) is None


async def test_each_granular_ttl_applies_to_its_own_kind_of_write(rig):
    ttls = {"create_ttl": timedelta(days=3), "generate_created_ttl": timedelta(days=5)}
    await rig.configure(ttl_config={"granular_ttl_config": ttls})
    created = await rig.create("I keep bees.")
    await rig.generate("My cat is Tom.")
    assert [remaining_days(memory) for memory in await rig.memories()] == [5, 3]
    rig.clock.skip(days=1)
    await rig.generate("I keep bees.")
    assert (await rig.get(created.name)).expire_time == created.expire_time

    await rig.configure(
        ttl_config={"granular_ttl_config": {"generate_updated_ttl": timedelta(days=7)}}
    )
    await rig.generate("I keep bees.")
    assert remaining_days(await rig.get(created.name)) == 7
