"""A gRPC client with short forms of the calls that tests make most."""

import asyncio
import time
from contextlib import contextmanager

import grpc
import pytest
from google.longrunning import operations_pb2, operations_pb2_grpc
from google.protobuf.json_format import MessageToDict
from google.rpc import error_details_pb2, status_pb2

from generated import memory_service_pb2 as api
from generated.admin_pb2_grpc import AdminServiceStub
from generated.bank_pb2 import MemoryBank
from generated.engine_service_pb2_grpc import ReasoningEngineServiceStub
from generated.memory_pb2 import Memory
from generated.memory_service_pb2_grpc import MemoryBankServiceStub

BANK = "projects/p/locations/l/memoryBanks/1"
USER = {"user_id": "ann"}


def event(text, event_id="", role="user", **fields):
    return {"content": {"role": role, "parts": [{"text": text}]}, "event_id": event_id, **fields}


def unpack(packed, kind):
    message = kind()
    assert packed.Unpack(message), f"{packed.type_url!r} is not a {kind.__name__}"
    return message


def result(operation, kind=api.GenerateMemoriesResponse):
    assert operation.done
    assert not operation.HasField("error"), operation.error
    return unpack(operation.response, kind)


def report(operation):
    return unpack(operation.metadata, api.GenerateMemoriesOperationMetadata).report


def actions(operation):
    generated = result(operation).generated_memories
    return [(entry.Action.Name(entry.action), entry.memory.fact) for entry in generated]


@contextmanager
def fails(code, match=""):
    with pytest.raises(grpc.aio.AioRpcError) as caught:
        yield caught
    assert caught.value.code().name == code, caught.value.details()
    assert match in caught.value.details()


@contextmanager
def refused(field, match=""):
    """INVALID_ARGUMENT, with a BadRequest detail that names the field."""
    with fails("INVALID_ARGUMENT", match) as caught:
        yield
    details = caught.value.trailing_metadata()["grpc-status-details-bin"]
    bad_request = unpack(
        status_pb2.Status.FromString(details).details[0], error_details_pb2.BadRequest
    )
    assert bad_request.field_violations[0].field == field


async def until(condition):
    """Wait until a plain function returns something true."""
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


async def eventually(check, seconds=20):
    """Wait until an async function returns something true, and return that."""
    deadline = time.monotonic() + seconds
    while not (value := await check()):
        assert time.monotonic() < deadline, "it did not happen in time"
        await asyncio.sleep(0.02)
    return value


class Client:
    def __init__(self, channel, bank=BANK):
        self.channel = channel
        self.bank = bank
        self.api = MemoryBankServiceStub(channel)
        self.admin = AdminServiceStub(channel)
        self.engines = ReasoningEngineServiceStub(channel)
        self.operations = operations_pb2_grpc.OperationsStub(channel)

    async def configure(self, **config):
        """Replace the bank's configuration."""
        await self.api.UpdateMemoryBank(
            api.UpdateMemoryBankRequest(
                memory_bank=MemoryBank(name=self.bank, managed_semantic_memory_config=config),
                update_mask={"paths": ["managed_semantic_memory_config"]},
            )
        )

    async def ingest(self, *events, scope=USER, rule=None, **fields):
        """An event may be just its text. `rule` is the generation rule."""
        events = [event(item) if isinstance(item, str) else item for item in events]
        if rule is not None:
            fields["generation_trigger_config"] = {"generation_rule": rule} if rule else {}
        return await self.api.IngestEvents(
            api.IngestEventsRequest(
                parent=self.bank, scope=scope, direct_contents_source={"events": events}, **fields
            )
        )

    async def start_generating(self, *texts, scope=USER, **fields):
        if texts:
            events = [{"content": event(text)["content"]} for text in texts]
            fields["direct_contents_source"] = {"events": events}
        return await self.api.GenerateMemories(
            api.GenerateMemoriesRequest(parent=self.bank, scope=scope, **fields)
        )

    async def generate(self, *texts, **fields):
        return await self.wait(await self.start_generating(*texts, **fields))

    async def operation(self, operation):
        name = getattr(operation, "name", operation)
        return await self.operations.GetOperation(operations_pb2.GetOperationRequest(name=name))

    async def wait(self, operation, seconds=30):
        name = getattr(operation, "name", operation)
        request = operations_pb2.WaitOperationRequest(name=name, timeout={"seconds": seconds})
        finished = await self.operations.WaitOperation(request)
        assert finished.done, f"{name} did not finish"
        return finished

    async def downstream(self, ingest_operation, seconds=30):
        """Wait for an ingest operation, and return its GenerateMemories operation."""
        response = result(await self.wait(ingest_operation, seconds), api.IngestEventsResponse)
        return await self.operation(response.generate_memories_operation)

    async def cancel(self, operation):
        await self.operations.CancelOperation(
            operations_pb2.CancelOperationRequest(name=operation.name)
        )

    async def create(self, fact="", scope=USER, memory_id="", **fields):
        memory = Memory(fact=fact, scope=scope, **fields)
        request = api.CreateMemoryRequest(parent=self.bank, memory=memory, memory_id=memory_id)
        return result(await self.api.CreateMemory(request), Memory)

    async def get(self, name):
        return await self.api.GetMemory(api.GetMemoryRequest(name=name))

    async def update(self, name, mask=None, **fields):
        """The mask defaults to the fields given."""
        request = api.UpdateMemoryRequest(
            memory=Memory(name=name, **fields),
            update_mask={"paths": list(fields) if mask is None else mask},
        )
        return result(await self.api.UpdateMemory(request), Memory)

    async def delete(self, name):
        return await self.api.DeleteMemory(api.DeleteMemoryRequest(name=name))

    async def retrieve(self, scope=USER, **fields):
        request = api.RetrieveMemoriesRequest(parent=self.bank, scope=scope, **fields)
        return await self.api.RetrieveMemories(request)

    async def memories(self, scope=USER, **fields):
        return [found.memory for found in (await self.retrieve(scope, **fields)).retrieved_memories]

    async def facts(self, scope=USER, **fields):
        return sorted(memory.fact for memory in await self.memories(scope, **fields))

    async def search(self, query, top_k=0, scope=USER, **fields):
        search = {"search_query": query, "top_k": top_k}
        return [
            m.fact for m in await self.memories(scope, similarity_search_params=search, **fields)
        ]

    async def profiles(self, scope=USER):
        response = await self.api.RetrieveProfiles(
            api.RetrieveProfilesRequest(parent=self.bank, scope=scope)
        )
        return {key: MessageToDict(entry.profile) for key, entry in response.profiles.items()}

    async def revisions(self, name, **fields):
        request = api.ListMemoryRevisionsRequest(parent=name, **fields)
        return list((await self.api.ListMemoryRevisions(request)).memory_revisions)
