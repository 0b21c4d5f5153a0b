"""Sessions and their events."""

from google.longrunning.operations_pb2 import Operation

from generated import session_service_pb2 as api
from generated.session_pb2 import Session
from memorybank_server.access.caller import Caller, Role
from memorybank_server.banks.bank import Bank
from memorybank_server.banks.directory import Banks
from memorybank_server.core.names import parse_name
from memorybank_server.rpc.methods import Servicer, rpc
from memorybank_server.sessions.events import append_event, list_events
from memorybank_server.sessions.rows import find_session, render_session
from memorybank_server.sessions.store import (
    create_session,
    delete_session,
    list_sessions,
    update_session,
)


async def locate_session(banks: Banks, name: str, field: str, caller: Caller) -> tuple[Bank, str]:
    bank_name, (session_id,) = parse_name(name, field, "sessions")
    # A deleted bank has no sessions, so there is no need to look at its row.
    return await banks.open_kept(bank_name, caller), session_id


class SessionServicer(Servicer):
    @rpc(Role.EDITOR)
    async def CreateSession(self, request: api.CreateSessionRequest, caller: Caller) -> Operation:
        bank = await self.backend.banks.open(request.parent, caller)
        return await create_session(self.backend.db, bank, request, self.backend.clock.now())

    @rpc(Role.VIEWER)
    async def GetSession(self, request: api.GetSessionRequest, caller: Caller) -> Session:
        backend = self.backend
        bank, session_id = await locate_session(backend.banks, request.name, "name", caller)
        row = await find_session(backend.db, bank, session_id, backend.clock.now())
        return render_session(bank, row)

    @rpc(Role.VIEWER)
    async def ListSessions(
        self, request: api.ListSessionsRequest, caller: Caller
    ) -> api.ListSessionsResponse:
        bank = await self.backend.banks.open(request.parent, caller)
        return await list_sessions(self.backend.db, bank, request, self.backend.clock.now())

    @rpc(Role.EDITOR)
    async def UpdateSession(self, request: api.UpdateSessionRequest, caller: Caller) -> Session:
        backend, name = self.backend, request.session.name
        bank, session_id = await locate_session(backend.banks, name, "session.name", caller)
        return await update_session(backend.db, bank, session_id, request, backend.clock.now())

    @rpc(Role.EDITOR)
    async def DeleteSession(self, request: api.DeleteSessionRequest, caller: Caller) -> Operation:
        backend = self.backend
        bank, session_id = await locate_session(backend.banks, request.name, "name", caller)
        return await delete_session(backend.db, bank, session_id, backend.clock.now())

    @rpc(Role.EDITOR)
    async def AppendEvent(
        self, request: api.AppendEventRequest, caller: Caller
    ) -> api.AppendEventResponse:
        backend = self.backend
        bank, session_id = await locate_session(backend.banks, request.name, "name", caller)
        await append_event(backend.db, bank, session_id, request.event, backend.clock.now())
        return api.AppendEventResponse()

    @rpc(Role.VIEWER)
    async def ListEvents(
        self, request: api.ListEventsRequest, caller: Caller
    ) -> api.ListEventsResponse:
        backend = self.backend
        bank, session_id = await locate_session(backend.banks, request.parent, "parent", caller)
        return await list_events(backend.db, bank, session_id, request, backend.clock.now())
