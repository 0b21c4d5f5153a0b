"""Memories through Google's SDK."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from memorybank_server.core.errors import ResourceExhausted
from tests.support.client import BANK, USER
from tests.support.threads import in_thread


def create(memories, fact, scope=USER, **config):
    return memories.create(name=BANK, fact=fact, scope=scope, config=config).response


def generate(memories, *parts, role="user", **config):
    parts = [{"text": part} if isinstance(part, str) else part for part in parts]
    source = {"events": [{"content": {"role": role, "parts": parts}}]}
    operation = memories.generate(
        name=BANK, scope=USER, direct_contents_source=source, config=config
    )
    return operation.response.generated_memories


def facts(memories, **arguments):
    return [found.memory.fact for found in memories.retrieve(name=BANK, scope=USER, **arguments)]


def refused(match):
    from google.genai.errors import ClientError

    return pytest.raises(ClientError, match=match)


@in_thread
def test_a_memory_reads_back_as_it_was_made(memories):
    metadata = {
        "userKey": {"string_value": ""},
        "snake_key": {"bool_value": False},
        "score": {"double_value": 0.0},
        "seen": {"timestamp_value": datetime(2026, 1, 2, 3, 4, 5, 678, tzinfo=UTC)},
    }
    made = create(
        memories,
        "我养蜜蜂 🐝",
        memory_id="bees",
        metadata=metadata,
        expire_time=datetime(2100, 1, 1),
        revision_ttl="60s",
        disable_memory_revisions=False,
    )
    assert (made.name, made.fact) == (f"{BANK}/memories/bees", "我养蜜蜂 🐝")
    assert made.model_dump(exclude_none=True)["metadata"] == metadata
    assert made.expire_time == datetime(2100, 1, 1, tzinfo=UTC)
    [revision] = memories.revisions.list(name=made.name)
    assert revision.expire_time - revision.create_time == timedelta(seconds=60)
    assert memories.revisions.get(name=revision.name) == revision


@in_thread
def test_an_update_changes_only_what_it_holds(memories):
    made = create(memories, "I keep bees.", description="Hobby", ttl="3600s")
    memories._update(name=made.name, fact="I keep goats.", scope=USER)
    changed = memories.get(name=made.name)
    assert (changed.fact, changed.description) == ("I keep goats.", "Hobby")
    assert changed.expire_time == made.create_time + timedelta(hours=1)
    with refused("immutable"):
        memories._update(name=made.name, fact="I keep ants.", scope={"user_id": "bob"})


@in_thread
def test_search_and_paging(memories):
    stored = [f"I own {number} boats." for number in range(5)] + ["Tea is my drink."]
    for fact in stored:
        create(memories, fact)
    create(memories, "Tea is not mine.", scope={"user_id": "bob"})
    assert facts(memories) == stored[::-1]

    search = {"search_query": "Tea is my drink."}
    found = list(memories.retrieve(name=BANK, scope=USER, similarity_search_params=search))
    assert [entry.memory.fact for entry in found][:1] == ["Tea is my drink."]
    distances = [entry.distance for entry in found]
    assert len(distances) == 3
    assert distances == sorted(distances)

    config = {"page_size": 2, "order_by": "create_time asc", "filter": 'scope.user_id="ann"'}
    assert [memory.fact for memory in memories.list(name=BANK, config=config)] == stored


@in_thread
def test_filters_and_purge(memories):
    pets = [{"custom_memory_topic_label": "pet-care"}]
    create(memories, "I keep bees & 1+1 cats.", topics=pets, metadata={"n": {"double_value": 1}})
    later = create(memories, "I drink tea.", metadata={"n": {"double_value": 5}})
    for condition, expected in {
        'fact=~".*tea.*"': "I drink tea.",
        'fact="I keep bees & 1+1 cats."': "I keep bees & 1+1 cats.",
        "topics.custom_memory_topic_label: pet-care": "I keep bees & 1+1 cats.",
        f'create_time>="{later.create_time.isoformat()}"': "I drink tea.",
    }.items():
        assert facts(memories, config={"filter": condition}) == [expected]
        assert [m.fact for m in memories.list(name=BANK, config={"filter": condition})] == [
            expected
        ]

    groups = [{"filters": [{"key": "n", "op": "GREATER_THAN", "value": {"double_value": 2}}]}]
    assert facts(memories, config={"filter_groups": groups}) == ["I drink tea."]
    assert memories.purge(name=BANK, filter="scope.user_id=ann").response.purge_count == 2
    assert memories.purge(name=BANK, filter_groups=groups, force=True).response.purge_count == 1
    assert facts(memories) == ["I keep bees & 1+1 cats."]
    assert memories.purge(name=BANK, filter_groups=groups).response.purge_count == 0


@in_thread
def test_generation_history_rollback_and_restoring(memories):
    [made] = generate(memories, "I live in Oslo.", revision_labels={"source": "a"})
    assert (made.action, made.previous_revision) == ("CREATED", None)
    [moved] = generate(memories, "I live in Rome.")
    name = moved.memory.name
    assert (moved.action, name) == ("UPDATED", made.memory.name)
    [labelled] = memories.revisions.list(name=name, config={"filter": 'labels.source="a"'})
    assert labelled.name == moved.previous_revision

    memories.rollback(name=name, target_revision_id=moved.previous_revision)
    assert facts(memories) == ["I live in Oslo."]
    [forgotten] = generate(memories, "Forget Oslo.")
    assert forgotten.action == "DELETED"
    history = list(memories.revisions.list(name=name, config={"page_size": 2}))
    assert [entry.fact for entry in history[:3]] == [None, "I live in Oslo.", "I live in Rome."]

    memories.rollback(name=name, target_revision_id=history[2].name.rpartition("/")[2])
    assert facts(memories) == ["I live in Rome."]
    memories.delete(name=name)
    with refused("404 NOT_FOUND"):
        memories.get(name=name)


@in_thread
def test_the_options_of_generation(rig, memories):
    generate(memories, "I keep bees.", metadata={"app": {"string_value": "a"}})
    exact = {"metadata_merge_strategy": "REQUIRE_EXACT_MATCH"}
    [other] = generate(memories, "I keep bees.", metadata={"app": {"string_value": "b"}}, **exact)
    only_likes = [{"managed_memory_topic": "USER_PREFERENCES"}]
    [again] = generate(
        memories,
        "I keep bees.",
        disable_consolidation=True,
        disable_memory_revisions=True,
        allowed_topics=only_likes,
    )
    assert (other.action, again.action) == ("CREATED", "CREATED")
    assert memories.get(name=again.memory.name).topics[0].managed_memory_topic == "USER_PREFERENCES"
    assert list(memories.revisions.list(name=again.memory.name)) == []
    assert generate(memories, "Good day.", role="model") == []


@in_thread
def test_media_reaches_a_model_that_reads_it(rig, memories):
    rig.advisor.can_read = lambda media: media.mime_type == "image/png"
    picture = bytes(range(256))
    generate(
        memories,
        "This is my dog.",
        {"inline_data": {"mime_type": "image/png", "data": picture}},
        {"inline_data": {"mime_type": "audio/wav", "data": b"RIFF"}},
        {"function_call": {"name": "look", "args": {"at": 1}}},
    )
    [turn] = rig.advisor.windows[0]
    assert [media.data for media in turn.media] == [picture]


@in_thread
def test_generating_from_a_session(sdk, memories):
    engine = BANK.replace("memoryBanks", "reasoningEngines")
    state = {"session_state": {"visits": 3}}
    session = sdk.sessions.create(name=engine, user_id="ann", config=state).response
    assert repr(session.session_state) == "{'visits': 3}"
    start = datetime(2026, 1, 1, tzinfo=UTC)
    for day, text in enumerate(["I keep bees.", "Tea is my drink."]):
        sdk.sessions.events.append(
            name=session.name,
            author="user",
            invocation_id="1",
            timestamp=start + timedelta(days=day),
            config={"content": {"role": "user", "parts": [{"text": text}]}},
        )
    source = {"session": session.name, "start_time": start + timedelta(days=1)}
    memories.generate(name=engine, vertex_session_source=source)
    assert facts(memories) == ["Tea is my drink."]


@in_thread
def test_bad_requests_raise_at_once(sdk, memories):
    create(memories, "I keep bees.", memory_id="bees")
    with refused("400 INVALID_ARGUMENT.*already exists"):
        create(memories, "I keep ants.", memory_id="bees")
    with refused("memory.fact"):
        create(memories, "x" * 2048)
    with refused("role"):
        generate(memories, "I keep bees.", role="assistant")
    both = {"generation_rule": {"idle_duration": "60s", "fixed_interval": "60s"}}
    with refused("idle_duration.*fixed_interval|fixed_interval.*idle_duration"):
        sdk.memory_banks.ingest_events(name=BANK, scope=USER, generation_trigger_config=both)
    assert facts(memories) == ["I keep bees."]


async def test_a_failed_generation_raises(rig, memories):
    rig.advisor.error = ResourceExhausted("The model's quota is used up.")
    generating = asyncio.ensure_future(asyncio.to_thread(generate, memories, "I keep bees."))
    while not generating.done():
        await rig.skip(seconds=5)
        await asyncio.sleep(0.02)
    with pytest.raises(RuntimeError, match="quota"):
        await generating


async def test_the_asynchronous_client_waits_for_ingestion(rig, sdk):
    source = {"events": [{"content": {"parts": [{"text": "I keep bees."}]}}]}
    operation = await sdk.aio.memory_banks.ingest_events(
        name=BANK, scope=USER, direct_contents_source=source, config={"wait_for_completion": True}
    )
    assert operation.done
    assert await rig.facts() == ["I keep bees."]
