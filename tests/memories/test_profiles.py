import asyncio
import json
from datetime import timedelta

import pytest
from google.protobuf.json_format import ParseDict

from generated import memory_service_pb2 as api
from generated.bank_pb2 import StructuredMemoryConfig
from generated.memory_pb2 import STRUCTURED_PROFILE
from generated.operation_pb2 import GenerationReport
from tests.support.client import fails, refused, report

PERSON = {
    "city": {"type": "string"},
    "status": {"type": "string", "enum": ["student", "retired"]},
    "age": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
    "height": {"type": "number"},
    "vegan": {"type": "boolean"},
    "pets": {"type": "array", "items": {"type": "string"}},
    "address": {"type": "object", "properties": {"zip": {"type": "integer"}}},
}
FIELDS = {"memory_types": [STRUCTURED_PROFILE]}


def schemas(scope_keys=(), **properties_by_id):
    configs = [
        {"id": schema_id, "json_schema": {"type": "object", "properties": properties}}
        for schema_id, properties in properties_by_id.items()
    ]
    return ParseDict(
        {"scope_keys": list(scope_keys), "schema_configs": configs}, StructuredMemoryConfig()
    )


def said(**values):
    return [f"{name} = {json.dumps(value)}" for name, value in values.items()]


def content(**data):
    return {"schema_id": "person", "data": data}


@pytest.fixture
async def rig(rig):
    await rig.configure(structured_memory_configs=[schemas(person=PERSON)])
    return rig


async def test_every_kind_of_value_keeps_its_type_in_a_memory_of_its_own(rig):
    values = {
        "city": "Oslo",
        "status": "student",
        "age": 30,
        "height": 1.75,
        "vegan": False,
        "pets": ["Tom", "Rex"],
        "address": {"zip": 150},
    }
    await rig.wait(await rig.ingest(*said(**values)))
    assert await rig.profiles() == {"person": values}
    memories = await rig.memories(**FIELDS)
    assert sorted(name for m in memories for name in m.structured_content.data) == sorted(values)
    assert await rig.memories() == []
    assert await rig.profiles({"user_id": "bob"}) == {}


async def test_a_field_keeps_one_memory_whose_revisions_hold_the_value_and_its_context(rig):
    await rig.generate(*said(city="Oslo"))
    assert rig.advisor.backgrounds == []
    await rig.generate(*said(city="Rome"))
    assert list(rig.advisor.backgrounds[0].profile.values()) == ["Oslo"]
    await rig.generate(*said(city="Lima"), disable_consolidation=True)

    [memory] = await rig.memories(**FIELDS)
    history = await rig.revisions(memory.name)
    assert [revision.structured_data["city"] for revision in history] == ["Lima", "Rome", "Oslo"]
    [extracted] = history[0].extracted_memories
    assert extracted.structured_data["city"] == "Lima"
    assert extracted.context == "The user gave their city."

    await rig.api.RollbackMemory(
        api.RollbackMemoryRequest(name=memory.name, target_revision_id=history[2].name)
    )
    assert await rig.profiles() == {"person": {"city": "Oslo"}}


async def test_only_what_fits_the_schema_is_kept(rig):
    operation = await rig.generate(*said(status="pirate", age="thirty", city="Oslo"))
    assert await rig.profiles() == {"person": {"city": "Oslo"}}
    assert [drop.reason for drop in report(operation).dropped] == [
        GenerationReport.SCHEMA_MISMATCH
    ] * 2


async def test_several_schemas_and_scope_keys(rig):
    both = schemas(person=PERSON, work={"employer": {"type": "string"}})
    for_teams = schemas(["team"], team={"city": {"type": "string"}})
    await rig.configure(structured_memory_configs=[both, for_teams])
    for scope in ({"user_id": "ann"}, {"team": "red", "app": "x"}):
        await rig.generate(*said(city="Oslo", employer="Acme"), scope=scope)
    assert await rig.profiles() == {"person": {"city": "Oslo"}, "work": {"employer": "Acme"}}
    assert await rig.profiles({"team": "red", "app": "x"}) == {"team": {"city": "Oslo"}}


async def test_facts_can_be_switched_off_and_a_new_schema_is_not_backfilled(rig):
    await rig.generate("I keep bees.", *said(employer="Acme"))
    await rig.configure(
        structured_memory_configs=[schemas(work={"employer": {"type": "string"}})],
        unstructured_memory_configs=[{"disable_natural_language_memories": True}],
    )
    assert await rig.profiles() == {}
    await rig.generate("My cat is Tom.", *said(employer="Acme"))
    assert await rig.facts() == ["I keep bees."]
    assert await rig.profiles() == {"work": {"employer": "Acme"}}


async def test_a_field_that_no_longer_fits_is_hidden_on_every_replica_and_not_deleted(
    rig, start_rig
):
    other = await start_rig()
    await rig.generate(*said(city="Oslo", age=30))
    assert await other.profiles() == {"person": {"city": "Oslo", "age": 30}}
    await rig.configure(structured_memory_configs=[schemas(person={"city": {"type": "integer"}})])
    assert await other.profiles() == {}
    assert await other.memories(**FIELDS) == []
    await rig.configure(structured_memory_configs=[schemas(person=PERSON)])
    assert await other.profiles() == {"person": {"city": "Oslo", "age": 30}}


async def test_a_field_has_its_own_expiry_and_metadata(rig, start_rig):
    await rig.generate(*said(city="Oslo", age=30))
    city = next(m for m in await rig.memories(**FIELDS) if "city" in m.structured_content.data)
    updated = await rig.update(
        city.name, ttl=timedelta(hours=1), metadata={"k": {"bool_value": True}}
    )
    assert updated.structured_content == city.structured_content
    rig.clock.skip(hours=1)
    assert await rig.profiles() == {"person": {"age": 30}}
    await rig.generate(*said(city="Rome"))
    assert await rig.profiles() == {"person": {"age": 30, "city": "Rome"}}


async def test_a_direct_write_is_checked_against_the_schema(rig):
    memory = await rig.create(structured_content=content(age=30))
    await rig.update(memory.name, structured_content=content(age=None))
    assert await rig.profiles() == {"person": {"age": None}}
    with refused("memory.structured_content.data.age"):
        await rig.update(memory.name, structured_content=content(age="old"))
    with refused("memory.structured_content", "immutable"):
        await rig.update(memory.name, structured_content=content(city="Oslo"))
    with refused("memory.structured_content", "already exists"):
        await rig.create(structured_content=content(age=31))
    with refused("memory.structured_content"):
        await rig.create(structured_content=content(shoes=44))
    with refused("memory.structured_content.data"):
        await rig.create(structured_content=content(height=float("nan")))


async def test_a_deleted_field_cannot_be_restored_beside_a_newer_one(rig):
    old = await rig.create(structured_content=content(age=30))
    [first] = await rig.revisions(old.name)
    await rig.delete(old.name)
    await rig.create(structured_content=content(age=31))
    with fails("FAILED_PRECONDITION"):
        await rig.api.RollbackMemory(
            api.RollbackMemoryRequest(name=old.name, target_revision_id=first.name)
        )


async def test_a_metadata_mismatch_skips_the_field_with_a_reason(rig):
    await rig.generate(*said(city="Oslo"), metadata={"k": {"string_value": "a"}})
    operation = await rig.generate(
        *said(city="Rome"),
        metadata={"k": {"string_value": "b"}},
        metadata_merge_strategy="REQUIRE_EXACT_MATCH",
    )
    assert [drop.reason for drop in report(operation).dropped] == [
        GenerationReport.METADATA_MISMATCH
    ]
    assert await rig.profiles() == {"person": {"city": "Oslo"}}


async def test_a_direct_edit_during_a_generation_survives(rig):
    memory = await rig.create(structured_content=content(city="Oslo"))
    rig.advisor.extracting.close()
    operation = await rig.start_generating(*said(city="Rome"))
    await rig.update(memory.name, structured_content=content(city="Lima"))
    rig.advisor.extracting.open()
    await rig.wait(operation)
    assert await rig.profiles() == {"person": {"city": "Lima"}}


async def test_forgetting_reaches_profiles(rig):
    await rig.generate(*said(city="Oslo", age=30))
    await rig.generate("Forget my city.")
    assert await rig.profiles() == {"person": {"age": 30}}


async def test_reading_a_profile_is_one_query_and_calls_no_model(start_rig, rig, monkeypatch):
    await rig.generate(*said(city="Oslo"))
    reader = await start_rig(role="api", poll_seconds=600)
    await reader.profiles()
    queries = []
    fetch = reader.db.fetch
    monkeypatch.setattr(reader.db, "fetch", lambda *args: queries.append(args) or fetch(*args))
    assert await reader.profiles() == {"person": {"city": "Oslo"}}
    assert len(queries) == 1
    assert reader.embedder.texts == []


async def test_reads_that_share_a_query_each_get_their_own_scope(rig):
    scopes = [{"user_id": f"u{number}"} for number in range(30)]
    for age, scope in enumerate(scopes[:20]):
        await rig.create(scope=scope, structured_content=content(age=age))
    profiles = await asyncio.gather(*map(rig.profiles, scopes * 2))
    assert profiles == ([{"person": {"age": age}} for age in range(20)] + [{}] * 10) * 2
