"""memorybank.v1.AdminService."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing

from google.api.httpbody_pb2 import HttpBody
from google.longrunning.operations_pb2 import Operation

from generated import admin_pb2 as api
from memorybank_server.access.caller import Caller, Role
from memorybank_server.admin.erase import erase_scopes
from memorybank_server.admin.export import export_bank
from memorybank_server.admin.importer import Importer
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.generation.store.queue import QUEUED
from memorybank_server.operations.render import render_operation
from memorybank_server.rpc.methods import Servicer, rpc
from memorybank_server.streams.controls import flushing_call, retry_window
from memorybank_server.streams.listing import list_streams, list_windows


class AdminServicer(Servicer):
    @rpc(Role.VIEWER)
    async def ListStreams(
        self, request: api.ListStreamsRequest, caller: Caller
    ) -> api.ListStreamsResponse:
        bank = await self.backend.banks.open(request.parent, caller)
        return await list_streams(self.backend.db, bank, request)

    @rpc(Role.EDITOR)
    async def FlushStream(self, request: api.FlushStreamRequest, caller: Caller) -> Operation:
        bank = await self.backend.banks.open(request.parent, caller)
        call = await flushing_call(self.backend.db, bank, request)
        return await self.backend.streams.ingest(bank, call)

    @rpc(Role.VIEWER)
    async def ListWindows(
        self, request: api.ListWindowsRequest, caller: Caller
    ) -> api.ListWindowsResponse:
        bank = await self.backend.banks.open(request.parent, caller)
        return await list_windows(self.backend.db, bank, request)

    @rpc(Role.EDITOR)
    async def RetryWindow(self, request: api.RetryWindowRequest, caller: Caller) -> Operation:
        backend = self.backend
        bank = await backend.banks.open(request.parent, caller)
        operation = await retry_window(backend.db, bank, request.window_id, backend.clock.now())
        backend.signals.publish(QUEUED)
        return render_operation(bank.name, operation)

    @rpc(Role.VIEWER, long=True)
    async def WatchMemories(
        self, request: api.WatchMemoriesRequest, caller: Caller
    ) -> AsyncGenerator[api.WatchMemoriesResponse]:
        bank = await self.backend.banks.open(request.parent, caller)
        async with aclosing(self.backend.watchers.watch(bank, request)) as responses:
            async for response in responses:
                yield response

    @rpc(Role.EDITOR, long=True)
    async def EraseScope(
        self, request: api.EraseScopeRequest, caller: Caller
    ) -> api.EraseScopeResponse:
        backend = self.backend
        bank = await backend.banks.open(request.parent, caller)
        return await erase_scopes(backend.db, backend.signals, bank, request, backend.clock.now())

    @rpc(Role.VIEWER, long=True)
    async def ExportBank(
        self, request: api.ExportBankRequest, caller: Caller
    ) -> AsyncGenerator[HttpBody]:
        bank = await self.backend.banks.open(request.parent, caller)
        pairs = bank.scope_filter(request.scope)
        async for chunk in export_bank(self.backend.db, bank, pairs, self.backend.clock.now()):
            yield HttpBody(content_type="application/x-ndjson", data=chunk)

    @rpc(Role.EDITOR, long=True)
    async def ImportBank(
        self, requests: AsyncIterator[api.ImportBankRequest], caller: Caller
    ) -> api.ImportBankResponse:
        if (first := await anext(requests, None)) is None:
            raise InvalidArgument("parent", "is required")
        backend = self.backend
        bank = await backend.banks.open(first.parent, caller)
        embedders = backend.editor.embedders
        importer = Importer(backend.db, backend.clock, backend.signals, embedders, bank)
        await importer.feed(first.chunk.data)
        async for request in requests:
            await importer.feed(request.chunk.data)
        return await importer.finish()
