"""Google's generated Python clients, unmodified, over gRPC."""

import asyncio
from datetime import UTC, datetime, timedelta

import grpc
import pytest
from google.api_core import exceptions
from google.auth.credentials import AnonymousCredentials
from google.cloud import aiplatform_v1beta1 as gapic
from google.longrunning.operations_pb2 import Operation

from memorybank_server.core.errors import FailedPrecondition
from tests.support.threads import in_thread

PLACE = "projects/p/locations/l"
BANK = f"{PLACE}/reasoningEngines/1"
SCOPE = {"user_id": "ann"}


@pytest.fixture
def connect(rig):
    with grpc.insecure_channel(rig.server.grpc_address) as channel:
        yield lambda kind: kind(
            transport=kind.get_transport_class("grpc")(
                channel=channel, credentials=AnonymousCredentials()
            )
        )


@pytest.fixture
def memories(connect):
    return connect(gapic.MemoryBankServiceClient)


def said(text):
    return {"role": "user", "parts": [{"text": text}]}


def generating(text):
    events = [{"content": said(text)}]
    return {"parent": BANK, "scope": SCOPE, "direct_contents_source": {"events": events}}


@in_thread
def test_memories(memories):
    def create(fact):
        request = {"parent": BANK, "memory": {"fact": fact, "scope": SCOPE}}
        return memories.create_memory(request).result()

    bees, _, _ = map(create, ["I keep bees.", "I own goats.", "I grow figs."])
    assert memories.get_memory(name=bees.name) == bees
    assert len(list(memories.list_memories({"parent": BANK, "page_size": 2}))) == 3

    change = {"name": bees.name, "fact": "I keep wasps."}
    updated = memories.update_memory(memory=change, update_mask={"paths": ["fact"]}).result()
    search = {"search_query": "wasps", "top_k": 1}
    [found] = memories.retrieve_memories(
        {"parent": BANK, "scope": SCOPE, "similarity_search_params": search}
    ).retrieved_memories
    assert found.memory.fact == updated.fact == "I keep wasps."

    memories.delete_memory(name=bees.name).result()
    with pytest.raises(exceptions.NotFound):
        memories.get_memory(name=bees.name)


@in_thread
def test_a_generation_is_polled_to_its_end(memories):
    operation = memories.generate_memories(generating("I live in Oslo."))
    [generated] = operation.result(timeout=30).generated_memories
    assert generated.action.name == "CREATED"
    assert memories.get_memory(name=generated.memory.name).fact == "I live in Oslo."
    assert operation.metadata.generic_metadata.create_time

    name = operation.operation.name
    # The client has no deserialiser for this one reply.
    assert Operation.FromString(memories.wait_operation({"name": name})).done
    assert [found.name for found in memories.list_operations({"name": BANK}).operations] == [name]
    memories.delete_operation({"name": name})
    with pytest.raises(exceptions.NotFound):
        memories.get_operation({"name": name})


async def test_a_generation_can_be_cancelled(rig, memories):
    rig.advisor.extracting.close()
    operation = await asyncio.to_thread(memories.generate_memories, generating("I keep bees."))
    await asyncio.to_thread(operation.cancel)
    assert await asyncio.to_thread(operation.cancelled)


async def test_errors_are_typed(rig, memories):
    with pytest.raises(exceptions.InvalidArgument) as caught:
        await asyncio.to_thread(memories.retrieve_memories, {"parent": BANK})
    assert caught.value.details[0].field_violations[0].field == "scope"
    assert caught.value.reason == "INVALID_ARGUMENT"

    rig.advisor.error = FailedPrecondition("The model refused.")
    operation = await asyncio.to_thread(memories.generate_memories, generating("I keep bees."))
    with pytest.raises(exceptions.FailedPrecondition, match="refused"):
        await asyncio.to_thread(operation.result, 60)


@in_thread
def test_reasoning_engines(connect, memories):
    engines = connect(gapic.ReasoningEngineServiceClient)
    config = {"memory_bank_config": {"ttl_config": {"default_ttl": timedelta(days=1)}}}
    engine = engines.create_reasoning_engine(
        parent=PLACE, reasoning_engine={"display_name": "Old", "context_spec": config}
    ).result()
    engines.update_reasoning_engine(
        reasoning_engine={"name": engine.name, "display_name": "New"},
        update_mask={"paths": ["display_name"]},
    ).result()
    assert engines.get_reasoning_engine(name=engine.name).display_name == "New"
    listed = engines.list_reasoning_engines({"parent": PLACE, "page_size": 1})
    assert {found.name for found in listed} == {BANK, engine.name}

    request = {"parent": engine.name, "memory": {"fact": "I keep bees.", "scope": SCOPE}}
    memory = memories.create_memory(request).result()
    assert memory.expire_time - memory.create_time == timedelta(days=1)
    with pytest.raises(exceptions.FailedPrecondition):
        engines.delete_reasoning_engine(name=engine.name)
    engines.delete_reasoning_engine({"name": engine.name, "force": True}).result()
    with pytest.raises(exceptions.NotFound):
        engines.get_reasoning_engine(name=engine.name)


@in_thread
def test_sessions(connect, memories):
    sessions = connect(gapic.SessionServiceClient)
    request = {"parent": BANK, "session_id": "chat", "session": {"user_id": "ann"}}
    session = sessions.create_session(request).result()
    with pytest.raises(exceptions.AlreadyExists):
        sessions.create_session(request)

    texts = ["I keep bees.", "I own goats."]
    for turn, text in enumerate(texts):
        event = gapic.SessionEvent(
            author="user",
            invocation_id="run",
            timestamp=datetime.now(UTC),
            content=said(text),
            actions=gapic.EventActions(state_delta={"turn": turn}),
        )
        sessions.append_event(name=session.name, event=event)
    events = sessions.list_events({"parent": session.name, "page_size": 1})
    assert [event.content.parts[0].text for event in events] == texts
    renamed = sessions.update_session(session={"name": session.name, "display_name": "Farm"})
    assert (renamed.display_name, dict(renamed.session_state)) == ("Farm", {"turn": 1})
    assert list(sessions.list_sessions({"parent": BANK, "filter": 'user_id="ann"'})) == [renamed]

    source = {"parent": BANK, "vertex_session_source": {"session": session.name}}
    generated = memories.generate_memories(source).result(timeout=30).generated_memories
    assert sorted(entry.memory.fact for entry in generated) == texts

    sessions.delete_session(name=session.name).result()
    with pytest.raises(exceptions.NotFound):
        sessions.get_session(name=session.name)
