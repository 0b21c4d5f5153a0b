"""The two ways in for conversations."""

from functools import partial

from google.longrunning.operations_pb2 import Operation

from generated import memory_service_pb2 as api
from memorybank_server.access.caller import Caller, Role
from memorybank_server.banks.bank import Bank
from memorybank_server.db.pool import Row
from memorybank_server.generation.store.queue import QUEUED
from memorybank_server.generation.store.requests import direct_events, submit
from memorybank_server.operations.render import render_operation
from memorybank_server.rpc.methods import Servicer, rpc
from memorybank_server.rpc.session_servicer import locate_session
from memorybank_server.sessions.events import read_for_generation, session_scope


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
        # Only allowed topics are checked against the configuration before the window runs.
        open_bank = backend.banks.open if request.allowed_topics else backend.banks.open_kept
        bank = await open_bank(request.parent, caller)
        if request.HasField("vertex_session_source"):
            operation = await self._submit_session(bank, request)
        else:
            scope, now = bank.scope(request.scope), backend.clock.now()
            events = direct_events(request)
            operation = await backend.worker.admit(
                partial(submit, backend.db, bank, scope, request, events, now)
            )
        return render_operation(bank.name, operation)

    async def _submit_session(self, bank: Bank, request: api.GenerateMemoriesRequest) -> Row:
        db, now, source = self.backend.db, self.backend.clock.now(), request.vertex_session_source
        home, session_id = await locate_session(
            self.backend.banks, source.session, "vertex_session_source.session", bank.caller
        )
        owner = await session_scope(db, home, session_id, now)
        target = bank.scope(request.scope or owner.pairs)
        async with db.transaction() as tx:
            events = await read_for_generation(tx, home, session_id, source, owner, target, now)
            operation, _ = await submit(tx, bank, target, request, events, now)
        self.backend.signals.publish(QUEUED)
        return operation
