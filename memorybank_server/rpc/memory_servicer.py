"""Memories, profiles and revisions."""

from google.longrunning.operations_pb2 import Operation

from generated import memory_service_pb2 as api
from generated.memory_pb2 import Memory, MemoryRevision
from memorybank_server.access.caller import Caller, Role
from memorybank_server.banks.bank import Bank
from memorybank_server.core.names import parse_name
from memorybank_server.memories.purge import purge_memories
from memorybank_server.memories.revisions import find_revision, list_revisions
from memorybank_server.memories.rows import find_memory
from memorybank_server.rpc.methods import Servicer, rpc


class MemoryServicer(Servicer):
    @rpc(Role.VIEWER)
    async def RetrieveMemories(
        self, request: api.RetrieveMemoriesRequest, caller: Caller
    ) -> api.RetrieveMemoriesResponse:
        bank = await self.backend.banks.open_kept(request.parent, caller)
        return await self.backend.reader.retrieve(bank, request)

    @rpc(Role.VIEWER)
    async def RetrieveProfiles(
        self, request: api.RetrieveProfilesRequest, caller: Caller
    ) -> api.RetrieveProfilesResponse:
        bank = await self.backend.banks.open_kept(request.parent, caller)
        return await self.backend.reader.retrieve_profiles(bank, request)

    @rpc(Role.VIEWER)
    async def RetrieveScopes(
        self, request: api.RetrieveScopesRequest, caller: Caller
    ) -> api.RetrieveScopesResponse:
        bank = await self.backend.banks.open(request.parent, caller)
        return await self.backend.reader.retrieve_scopes(bank, request)

    @rpc(Role.VIEWER)
    async def ListMemories(
        self, request: api.ListMemoriesRequest, caller: Caller
    ) -> api.ListMemoriesResponse:
        bank = await self.backend.banks.open_kept(request.parent, caller)
        return await self.backend.reader.list_memories(bank, request)

    @rpc(Role.VIEWER)
    async def GetMemory(self, request: api.GetMemoryRequest, caller: Caller) -> Memory:
        bank, memory_id = await self._locate(request.name, "name", caller)
        _, stored = await find_memory(self.backend.db, bank, memory_id, self.backend.clock.now())
        return stored.row.render(bank.name)

    @rpc(Role.EDITOR)
    async def CreateMemory(self, request: api.CreateMemoryRequest, caller: Caller) -> Operation:
        bank = await self.backend.banks.open(request.parent, caller)
        return await self.backend.editor.create(bank, request)

    @rpc(Role.EDITOR)
    async def UpdateMemory(self, request: api.UpdateMemoryRequest, caller: Caller) -> Operation:
        bank, memory_id = await self._locate(request.memory.name, "memory.name", caller)
        return await self.backend.editor.update(
            bank, memory_id, request.memory, request.update_mask
        )

    @rpc(Role.EDITOR)
    async def DeleteMemory(self, request: api.DeleteMemoryRequest, caller: Caller) -> Operation:
        return await self.backend.editor.delete(*await self._locate(request.name, "name", caller))

    @rpc(Role.EDITOR)
    async def RollbackMemory(self, request: api.RollbackMemoryRequest, caller: Caller) -> Operation:
        bank, memory_id = await self._locate(request.name, "name", caller)
        return await self.backend.editor.roll_back(bank, memory_id, request.target_revision_id)

    @rpc(Role.EDITOR, long=True)
    async def PurgeMemories(self, request: api.PurgeMemoriesRequest, caller: Caller) -> Operation:
        backend = self.backend
        bank = await backend.banks.open(request.parent, caller)
        return await purge_memories(backend.db, backend.clock, backend.signals, bank, request)

    @rpc(Role.VIEWER)
    async def ListMemoryRevisions(
        self, request: api.ListMemoryRevisionsRequest, caller: Caller
    ) -> api.ListMemoryRevisionsResponse:
        bank, memory_id = await self._locate(request.parent, "parent", caller)
        return await list_revisions(
            self.backend.db, bank, memory_id, request, self.backend.clock.now()
        )

    @rpc(Role.VIEWER)
    async def GetMemoryRevision(
        self, request: api.GetMemoryRevisionRequest, caller: Caller
    ) -> MemoryRevision:
        name, (memory_id, revision_id) = parse_name(request.name, "name", "memories", "revisions")
        bank = await self.backend.banks.open_name(name, caller)
        now = self.backend.clock.now()
        return await find_revision(self.backend.db, bank, memory_id, revision_id, now)

    async def _locate(self, name: str, field: str, caller: Caller) -> tuple[Bank, str]:
        bank_name, (memory_id,) = parse_name(name, field, "memories")
        return await self.backend.banks.open_name(bank_name, caller), memory_id
