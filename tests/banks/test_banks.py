from datetime import timedelta

import pytest
from google.protobuf.empty_pb2 import Empty

from generated import engine_service_pb2 as engines
from generated import memory_service_pb2 as api
from generated.bank_pb2 import MemoryBank, ReasoningEngine
from memorybank_server.admin.tables import SCOPE_TABLES
from tests.support.client import event, fails, refused, result

PLACE = "projects/p/locations/l"
CONFIG = {
    "ttl_config": {"default_ttl": timedelta(seconds=120)},
    "unstructured_memory_configs": [{"enable_third_person_memories": True}],
}


async def create(rig, parent=PLACE, **fields):
    request = api.CreateMemoryBankRequest(parent=parent, memory_bank=fields)
    return result(await rig.api.CreateMemoryBank(request), MemoryBank)


async def get(rig, name):
    return await rig.api.GetMemoryBank(api.GetMemoryBankRequest(name=name))


async def update_engine(rig, mask=(), **fields):
    request = engines.UpdateReasoningEngineRequest(
        reasoning_engine=fields, update_mask={"paths": mask}
    )
    return result(await rig.engines.UpdateReasoningEngine(request), ReasoningEngine)


async def test_one_bank_answers_to_both_spellings_with_its_config_as_sent(rig):
    bank = await create(rig, display_name="Mine", managed_semantic_memory_config=CONFIG)
    assert await get(rig, bank.name) == bank
    assert bank.managed_semantic_memory_config == type(bank.managed_semantic_memory_config)(
        **CONFIG
    )

    name = bank.name.replace("memoryBanks", "reasoningEngines")
    engine = await rig.engines.GetReasoningEngine(engines.GetReasoningEngineRequest(name=name))
    assert (engine.name, engine.display_name) == (name, "Mine")
    assert engine.context_spec.memory_bank_config.customization_configs[
        0
    ].enable_third_person_memories


async def test_a_bank_is_found_only_under_its_own_project(rig):
    placed, anywhere = await create(rig), await create(rig, parent="")
    short = placed.name.removeprefix(f"{PLACE}/")
    assert (await get(rig, short)).name == placed.name
    with fails("NOT_FOUND"):
        await get(rig, f"projects/other/locations/l/{short}")

    async def ids_under(parent, **fields):
        page = await rig.api.ListMemoryBanks(api.ListMemoryBanksRequest(parent=parent, **fields))
        return [bank.name.rpartition("/")[2] for bank in page.memory_banks]

    assert await ids_under("projects/other/locations/l") == ["1", anywhere.name.rpartition("/")[2]]
    assert len(await ids_under(PLACE)) == 3
    assert await ids_under(PLACE, filter='display_name="none"') == []


async def test_an_update_without_a_mask_changes_only_what_it_holds(rig):
    bank = await create(rig, description="Kept", managed_semantic_memory_config=CONFIG)
    await update_engine(
        rig, name=bank.name, display_name="New", context_spec={"memory_bank_config": {}}
    )
    quiet = {"memory_bank_config": {"disable_memory_revisions": True}}
    await update_engine(rig, name=bank.name, context_spec=quiet)
    updated = await get(rig, bank.name)
    assert (updated.display_name, updated.description) == ("New", "Kept")
    config = updated.managed_semantic_memory_config
    assert config == type(config)(**CONFIG, disable_memory_revisions=True)


async def test_a_mask_reaches_into_the_config_and_clears_what_is_unset(rig):
    bank = await create(rig, managed_semantic_memory_config=CONFIG)
    mask = {"paths": ["managed_semantic_memory_config.unstructured_memory_configs"]}
    request = api.UpdateMemoryBankRequest(memory_bank={"name": bank.name}, update_mask=mask)
    config = result(
        await rig.api.UpdateMemoryBank(request), MemoryBank
    ).managed_semantic_memory_config
    assert config == type(config)(ttl_config=CONFIG["ttl_config"])


async def test_a_stale_etag_is_refused(rig):
    first = await update_engine(rig, name=rig.bank, display_name="One")
    await update_engine(rig, name=rig.bank, display_name="Two", etag=first.etag)
    with fails("ABORTED"):
        await update_engine(rig, name=rig.bank, display_name="Three", etag=first.etag)


async def test_a_bad_config_is_named_in_the_callers_spelling_and_creates_nothing(rig):
    topics = [{"memory_topics": [{"custom_memory_topic": {"description": "No label"}}]}]
    field = "memory_bank.managed_semantic_memory_config.unstructured_memory_configs[0]"
    with refused(f"{field}.memory_topics[0].custom_memory_topic.label"):
        await create(rig, managed_semantic_memory_config={"unstructured_memory_configs": topics})
    with refused("parent"):
        await create(rig, parent="projects/p")
    assert await rig.count("banks") == 1


@pytest.mark.parametrize("content", ["memory", "pending event"])
async def test_deleting_a_bank_that_holds_anything_needs_force_and_leaves_nothing(rig, content):
    await rig.create("In another bank.")
    rig.bank = (await create(rig)).name
    if content == "memory":
        await rig.create("I keep bees.")
    else:
        await rig.ingest(event("I keep bees.", "a"), rule={"event_count": 9})
    await rig.search("bees")
    with fails("FAILED_PRECONDITION", "force"):
        await rig.api.DeleteMemoryBank(api.DeleteMemoryBankRequest(name=rig.bank))
    operation = await rig.api.DeleteMemoryBank(
        api.DeleteMemoryBankRequest(name=rig.bank, force=True)
    )

    for call in (
        rig.profiles(),
        rig.search("bees"),
        rig.facts(),
        rig.ingest("Hi."),
        get(rig, rig.bank),
    ):
        with fails("NOT_FOUND"):
            await call
    assert result(await rig.operation(operation), Empty) == Empty()
    left = {t: await rig.count(f"{t} WHERE bank_id <> 1") for t in (*SCOPE_TABLES, "event_ids")}
    assert {table: count for table, count in left.items() if count} == {"operations": 1}
    assert await rig.count("memories") == 1


async def test_deleting_a_bank_fences_its_running_generation(rig):
    rig.advisor.extracting.close()
    await rig.ingest("I keep bees.")
    await rig.advisor.extracting.reached()
    await rig.api.DeleteMemoryBank(api.DeleteMemoryBankRequest(name=rig.bank, force=True))
    rig.advisor.extracting.open()
    rig.bank = (await create(rig)).name
    await rig.generate("My cat is Tom.")
    assert await rig.count("memories") == await rig.count("scopes") == 1


async def test_every_table_kept_by_scope_is_known_to_deletion(rig):
    rows = await rig.db.fetch(
        "SELECT table_name FROM information_schema.columns WHERE column_name = 'scope_key'"
    )
    assert {row[0] for row in rows} == {*SCOPE_TABLES, "event_ids"}
