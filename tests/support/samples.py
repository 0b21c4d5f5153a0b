"""A user with one of everything, and a valid request for every method, aimed at what they have."""

import base64
from dataclasses import dataclass

import orjson
from google.protobuf.json_format import ParseDict

from generated import admin_pb2
from generated import memory_service_pb2 as api
from generated.admin_pb2_grpc import AdminServiceStub
from generated.bank_pb2 import MemoryBank
from generated.memory_pb2 import STRUCTURED_PROFILE, Memory
from memorybank_server.access.caller import Role
from tests.support.client import Client, event, result
from tests.support.sessions import Sessions

PLACE = "projects/p/locations/l"
_SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}}
_CONFIG = {
    "structured_memory_configs": [{"schema_configs": [{"id": "person", "json_schema": _SCHEMA}]}]
}


@dataclass(frozen=True)
class Holdings:
    bank: str
    user: str
    memory: str
    revision: str
    session: str
    finished_operation: str
    open_operation: str
    parked_window: str
    cursor: str
    """From before any of the user's changes."""

    @property
    def scope(self):
        return {"user_id": self.user}


async def new_bank(rig):
    request = ParseDict(
        {"parent": PLACE, "memory_bank": {"managed_semantic_memory_config": _CONFIG}},
        api.CreateMemoryBankRequest(),
    )
    return result(await rig.api.CreateMemoryBank(request), MemoryBank).name


async def furnish(rig, bank, user, text):
    """The server must have no worker, so that what is made here stays as it is."""
    client, admin, scope = (
        Client(rig.channel, bank),
        AdminServiceStub(rig.channel),
        {"user_id": user},
    )
    watch = admin.WatchMemories(admin_pb2.WatchMemoriesRequest(parent=bank))
    cursor = (await watch.read()).cursor
    watch.cancel()
    created = await rig.api.CreateMemory(
        api.CreateMemoryRequest(parent=bank, memory={"fact": text, "scope": scope})
    )
    memory = result(created, Memory).name
    [revision] = await client.revisions(memory)
    field = {"schema_id": "person", "data": {"city": text}}
    await client.create(scope=scope, memory_type=STRUCTURED_PROFILE, structured_content=field)
    sessions = Sessions(client)
    session = await sessions.create(user_id=user, display_name=text)
    await sessions.append(session, text, delta={"user:note": text})
    await client.cancel(await client.ingest(text, scope=scope))
    [window] = (
        await admin.ListWindows(admin_pb2.ListWindowsRequest(parent=bank, scope=scope))
    ).windows
    pending = await client.ingest(text, scope=scope, rule={"event_count": 100})
    names = (memory, revision.name, session.name, created.name, pending.name)
    return Holdings(bank, user, *names, window.window_id, cursor)


def import_chunk(*records):
    return {"data": base64.b64encode(b"\n".join(map(orjson.dumps, records))).decode()}


def samples(own):
    """Each method's least role and a request, in an order in which all of them succeed."""
    bank, engine = own.bank, own.bank.replace("memoryBanks", "reasoningEngines")
    parent, scoped = {"parent": bank}, {"parent": bank, "scope": own.scope}
    events = {"direct_contents_source": {"events": [{"content": event("I keep bees")["content"]}]}}
    fact = {"fact": "I keep bees", "scope": own.scope}
    renamed = {"display_name": "Renamed"}
    mask = {"update_mask": "displayName"}
    by_role = {
        Role.VIEWER: {
            "GetMemoryBank": {"name": bank},
            "GetReasoningEngine": {"name": engine},
            "ListMemoryBanks": {"parent": PLACE},
            "ListReasoningEngines": {"parent": PLACE},
            "RetrieveMemories": {**scoped, "similarity_search_params": {"search_query": "bees"}},
            "RetrieveProfiles": scoped,
            "RetrieveScopes": parent,
            "ListMemories": parent,
            "GetMemory": {"name": own.memory},
            "ListMemoryRevisions": {"parent": own.memory},
            "GetMemoryRevision": {"name": own.revision},
            "GetSession": {"name": own.session},
            "ListSessions": parent,
            "ListEvents": {"parent": own.session},
            "GetOperation": {"name": own.finished_operation},
            "WaitOperation": {"name": own.finished_operation},
            "ListOperations": {"name": bank},
            "ListStreams": parent,
            "ListWindows": parent,
            "WatchMemories": {**parent, "cursor": own.cursor},
            "ExportBank": parent,
        },
        Role.EDITOR: {
            "IngestEvents": scoped | events,
            "GenerateMemories": scoped | events,
            "CreateMemory": {**parent, "memory": fact},
            "UpdateMemory": {"memory": {"name": own.memory, **renamed}, **mask},
            "RollbackMemory": {
                "name": own.memory,
                "target_revision_id": own.revision.rpartition("/")[2],
            },
            "CreateSession": {**parent, "session": {"user_id": own.user}},
            "UpdateSession": {"session": {"name": own.session, **renamed}, **mask},
            "AppendEvent": {"name": own.session, "event": {"author": "a", "invocation_id": "b"}},
            "FlushStream": scoped,
            "RetryWindow": {**parent, "window_id": own.parked_window},
            "ImportBank": {**parent, "chunk": import_chunk({"name": "memories/new", **fact})},
            "CancelOperation": {"name": own.open_operation},
            "DeleteOperation": {"name": own.finished_operation},
            "DeleteSession": {"name": own.session},
            "DeleteMemory": {"name": own.memory},
            "PurgeMemories": {**parent, "filter": 'fact != "x"', "force": True},
            "EraseScope": scoped,
        },
        Role.ADMIN: {
            "CreateMemoryBank": {"parent": PLACE},
            "CreateReasoningEngine": {"parent": PLACE},
            "UpdateMemoryBank": {"memory_bank": {"name": bank, **renamed}, **mask},
            "UpdateReasoningEngine": {"reasoning_engine": {"name": engine, **renamed}, **mask},
            "DeleteMemoryBank": {"name": bank, "force": True},
            "DeleteReasoningEngine": {"name": engine, "force": True},
        },
    }
    return {
        name: (role, request)
        for role, requests in by_role.items()
        for name, request in requests.items()
    }


def build(method, request):
    return ParseDict(request, method.request_type())
