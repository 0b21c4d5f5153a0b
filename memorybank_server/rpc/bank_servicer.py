"""Banks, as MemoryBank and as ReasoningEngine."""

from google.longrunning.operations_pb2 import Operation
from google.protobuf.field_mask_pb2 import FieldMask

from generated import engine_service_pb2 as engines
from generated import memory_service_pb2 as api
from generated.bank_pb2 import MemoryBank, ReasoningEngine
from memorybank_server.access.caller import Caller, Role
from memorybank_server.admin.delete_bank import delete_bank
from memorybank_server.banks.spellings import Resource
from memorybank_server.banks.store import create_bank, get_bank, list_banks, update_bank
from memorybank_server.rpc.methods import Servicer, rpc


class BankServicer(Servicer):
    @rpc(Role.ADMIN)
    async def CreateMemoryBank(
        self, request: api.CreateMemoryBankRequest, caller: Caller
    ) -> Operation:
        return await self._create(request.parent, request.memory_bank, caller)

    @rpc(Role.ADMIN)
    async def CreateReasoningEngine(
        self, request: engines.CreateReasoningEngineRequest, caller: Caller
    ) -> Operation:
        return await self._create(request.parent, request.reasoning_engine, caller)

    @rpc(Role.VIEWER)
    async def GetMemoryBank(self, request: api.GetMemoryBankRequest, caller: Caller) -> MemoryBank:
        return await self._get(request.name, MemoryBank, caller)

    @rpc(Role.VIEWER)
    async def GetReasoningEngine(
        self, request: engines.GetReasoningEngineRequest, caller: Caller
    ) -> ReasoningEngine:
        return await self._get(request.name, ReasoningEngine, caller)

    @rpc(Role.VIEWER)
    async def ListMemoryBanks(
        self, request: api.ListMemoryBanksRequest, caller: Caller
    ) -> api.ListMemoryBanksResponse:
        banks, token = await list_banks(self.backend.db, request, caller, MemoryBank)
        return api.ListMemoryBanksResponse(memory_banks=banks, next_page_token=token)

    @rpc(Role.VIEWER)
    async def ListReasoningEngines(
        self, request: engines.ListReasoningEnginesRequest, caller: Caller
    ) -> engines.ListReasoningEnginesResponse:
        banks, token = await list_banks(self.backend.db, request, caller, ReasoningEngine)
        return engines.ListReasoningEnginesResponse(reasoning_engines=banks, next_page_token=token)

    @rpc(Role.ADMIN)
    async def UpdateMemoryBank(
        self, request: api.UpdateMemoryBankRequest, caller: Caller
    ) -> Operation:
        return await self._update(request.memory_bank, "memory_bank", request.update_mask, caller)

    @rpc(Role.ADMIN)
    async def UpdateReasoningEngine(
        self, request: engines.UpdateReasoningEngineRequest, caller: Caller
    ) -> Operation:
        sent = request.reasoning_engine
        return await self._update(sent, "reasoning_engine", request.update_mask, caller)

    @rpc(Role.ADMIN, long=True)
    async def DeleteMemoryBank(
        self, request: api.DeleteMemoryBankRequest, caller: Caller
    ) -> Operation:
        return await self._delete(request.name, request.force, caller)

    @rpc(Role.ADMIN, long=True)
    async def DeleteReasoningEngine(
        self, request: engines.DeleteReasoningEngineRequest, caller: Caller
    ) -> Operation:
        return await self._delete(request.name, request.force, caller)

    async def _create(self, parent: str, sent: Resource, caller: Caller) -> Operation:
        caller.require_every_bank()
        return await create_bank(self.backend.db, parent, sent, self.backend.clock.now())

    async def _get(self, name: str, kind: type[Resource], caller: Caller) -> Resource:
        bank = await self.backend.banks.open(name, caller, "name")
        return await get_bank(self.backend.db, bank, kind)

    async def _update(
        self, sent: Resource, field: str, mask: FieldMask, caller: Caller
    ) -> Operation:
        caller.require_every_scope()
        bank = await self.backend.banks.open(sent.name, caller, f"{field}.name")
        return await update_bank(self.backend.db, bank, sent, mask, self.backend.clock.now())

    async def _delete(self, name: str, force: bool, caller: Caller) -> Operation:
        caller.require_every_scope()
        backend = self.backend
        bank = await backend.banks.open(name, caller, "name")
        return await delete_bank(backend.db, backend.signals, bank, force, backend.clock.now())
