"""The two ways in for conversations."""

from google.longrunning.operations_pb2 import Operation

from generated import memory_service_pb2 as api
from memorybank_server.access.caller import Caller, Role
from memorybank_server.generation.queue import QUEUED
from memorybank_server.generation.requests import direct_events, submit
from memorybank_server.operations.render import render_operation
from memorybank_server.rpc.methods import Servicer, rpc


class GenerationServicer(Servicer):
    @rpc(Role.EDITOR)
    async def IngestEvents(self, request: api.IngestEventsRequest, caller: Caller) -> Operation:
        bank = await self.backend.banks.open_kept(request.parent, caller)
        return await self.backend.streams.ingest(bank, request)

    @rpc(Role.EDITOR)
    async def GenerateMemories(
        self, request: api.GenerateMemoriesRequest, caller: Caller
    ) -> Operation:
        backend = self.backend
        bank = await backend.banks.open(request.parent, caller)
        scope = bank.scope(request.scope)
        events = direct_events(request)
        operation = await submit(backend.db, bank, scope, request, events, backend.clock.now())
        backend.signals.publish(QUEUED)
        return render_operation(bank.name, operation)
