import asyncio
from datetime import timedelta

import pytest

from generated import memory_service_pb2 as api
from generated.memory_pb2 import NATURAL_LANGUAGE_COLLECTION, Memory
from tests.support.client import BANK, USER, fails, refused, result

METADATA = {"k": {"string_value": "v"}}
TOPICS = [{"managed_memory_topic": "USER_PREFERENCES"}]


async def roll_back(rig, name, target):
    request = api.RollbackMemoryRequest(name=name, target_revision_id=target)
    return result(await rig.api.RollbackMemory(request), Memory)


async def test_a_created_memory_reads_back_under_either_spelling(rig):
    memory = await rig.create(
        "I keep bees.",
        memory_id="note-1",
        display_name="Bees",
        metadata=METADATA,
        revision_labels={"a": "b"},
    )
    assert memory.name == f"{BANK}/memories/note-1"
    assert (memory.memory_type, dict(memory.revision_labels)) == (NATURAL_LANGUAGE_COLLECTION, {})
    assert await rig.get(memory.name) == memory
    assert await rig.memories(similarity_search_params={"search_query": "bees"}) == [memory]
    short = await rig.get("reasoningEngines/1/memories/note-1")
    assert short.name == "projects/default/locations/global/reasoningEngines/1/memories/note-1"

    [revision] = await rig.revisions(memory.name)
    assert (revision.fact, dict(revision.labels)) == ("I keep bees.", {"a": "b"})
    assert (
        await rig.api.GetMemoryRevision(api.GetMemoryRevisionRequest(name=revision.name))
        == revision
    )
    assert result(await rig.operation(revision.operation), Memory) == memory


async def test_an_id_is_taken_once_even_by_racing_calls_in_different_scopes(rig):
    calls = [rig.create("A fact.", {"user_id": f"u{n}"}, "note-1") for n in range(6)]
    errors = [
        e for e in await asyncio.gather(*calls, return_exceptions=True) if isinstance(e, Exception)
    ]
    assert [(e.code().name, "already exists" in e.details()) for e in errors] == [
        ("INVALID_ARGUMENT", True)
    ] * 5


async def test_a_request_id_makes_a_repeated_create_harmless(rig):
    request = api.CreateMemoryRequest(parent=BANK, memory={"fact": "A fact.", "scope": USER})
    header = [("idempotency-key", "r1")]
    first, repeat = await asyncio.gather(
        *(rig.api.CreateMemory(request, metadata=header) for _ in "ab")
    )
    assert first == repeat
    assert await rig.facts() == ["A fact."]


async def test_an_update_changes_only_what_the_mask_names(rig):
    before = await rig.create("I keep bees.", metadata=METADATA, topics=TOPICS)
    after = await rig.update(before.name, ["fact"], fact="I keep goats.", display_name="Ignored")
    assert (after.metadata, after.topics, after.create_time) == (
        before.metadata,
        before.topics,
        before.create_time,
    )
    assert (after.fact, after.display_name) == ("I keep goats.", "")
    await rig.create("I sell honey from bees.")
    assert await rig.search("goats", 1) == ["I keep goats."]

    assert not (await rig.update(before.name, ["metadata"])).metadata
    unmasked = await rig.update(before.name, [], description="Farm", scope=USER)
    assert (unmasked.description, unmasked.fact) == ("Farm", "I keep goats.")


async def test_concurrent_updates_all_land_each_with_a_revision(rig):
    memory = await rig.create("Version 0.")
    await asyncio.gather(*(rig.update(memory.name, fact=f"Version {n}.") for n in range(1, 9)))
    history = [revision.fact for revision in await rig.revisions(memory.name)]
    assert sorted(history) == [f"Version {n}." for n in range(9)]
    assert history[0] == (await rig.get(memory.name)).fact


async def test_rollback_appends_a_revision_and_takes_an_id_or_a_name(rig):
    memory = await rig.create("I live in Oslo.")
    await rig.update(
        memory.name, fact="I live in Rome.", revision_labels={"by": "hand"}, mask=["fact"]
    )
    rome, oslo = await rig.revisions(memory.name)
    assert await rig.revisions(memory.name, filter='labels.by="hand"') == [rome]
    assert (await roll_back(rig, memory.name, oslo.name)).fact == "I live in Oslo."
    assert (
        await roll_back(rig, memory.name, rome.name.rpartition("/")[2])
    ).fact == "I live in Rome."
    assert len(await rig.revisions(memory.name)) == 4
    with fails("NOT_FOUND"):
        await roll_back(rig, memory.name, "12")
    with refused("target_revision_id"):
        await roll_back(rig, (await rig.create("Another.")).name, oslo.name)


async def test_a_deleted_memory_can_be_restored_for_48_hours(rig):
    memory = await rig.create("I keep bees.", metadata=METADATA)
    await rig.delete(memory.name)
    for call in (rig.get, rig.delete, rig.update):
        with fails("NOT_FOUND"):
            await call(memory.name)
    assert await rig.search("bees") == []
    rig.clock.skip(hours=47)
    deletion, original = await rig.revisions(memory.name)
    with refused("target_revision_id"):
        await roll_back(rig, memory.name, deletion.name)
    assert (await roll_back(rig, memory.name, original.name)).metadata == memory.metadata
    assert await rig.search("bees") == ["I keep bees."]

    await rig.delete(memory.name)
    rig.clock.skip(hours=48)
    with fails("NOT_FOUND"):
        await roll_back(rig, memory.name, original.name)


async def test_an_expired_revision_cannot_be_read_or_restored(rig):
    memory = await rig.create("I live in Oslo.", revision_ttl=timedelta(hours=1))
    [oslo] = await rig.revisions(memory.name)
    await rig.update(memory.name, fact="I live in Rome.")
    rig.clock.skip(hours=1)
    assert [revision.fact for revision in await rig.revisions(memory.name)] == ["I live in Rome."]
    with fails("NOT_FOUND"):
        await roll_back(rig, memory.name, oslo.name)


async def test_with_revisions_off_a_deletion_leaves_no_text_in_the_memory_tables(rig):
    await rig.configure(disable_memory_revisions=True)
    await rig.delete((await rig.create("I keep bees.")).name)
    assert await rig.count("revisions") == 0
    assert await rig.count("memories WHERE fact IS NOT NULL OR position('bees' IN body) > 0") == 0


@pytest.mark.parametrize(
    ("field", "fields"),
    [
        ("memory.fact", {"fact": ""}),
        ("memory.fact", {"fact": "x" * 2048}),
        ("memory.fact", {"fact": "a\0b"}),
        ("memory.scope", {"scope": {}}),
        ("memory_id", {"memory_id": "9lives"}),
        ("memory.ttl", {"ttl": {"seconds": 2**50}}),
        ("memory.expire_time", {"expire_time": {"seconds": 5}}),
        ("memory.metadata.k", {"metadata": {"k": {"string_value": "\0"}}}),
        ("memory.memory_type", {"memory_type": 2}),
        ("memory.revision_labels", {"revision_labels": {"": "x"}}),
        ("memory.topics[0].managed_memory_topic", {"topics": [{}]}),
    ],
)
async def test_a_bad_create_is_named_and_changes_nothing(rig, field, fields):
    with refused(field):
        await rig.create(**{"fact": "A fact.", **fields})
    assert await rig.count("scopes") == 0


async def test_a_bad_update_is_named_and_changes_nothing(rig):
    memory = await rig.create("A fact.")
    for field, match, fields in [
        ("memory.scope", "immutable", {"scope": {"user_id": "bob"}}),
        ("memory.memory_type", "immutable", {"memory_type": "STRUCTURED_PROFILE"}),
        ("memory.fact", "required", {"mask": ["fact"]}),
        ("update_mask", "'fcat'", {"mask": ["fcat"]}),
    ]:
        with refused(field, match):
            await rig.update(memory.name, **fields)
    assert await rig.get(memory.name) == memory
    with refused("name"):
        await rig.get("memories/1")
