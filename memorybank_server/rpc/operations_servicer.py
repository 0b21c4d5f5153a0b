"""google.longrunning.Operations."""

import re
from collections.abc import Awaitable, Callable
from functools import partial

from google.longrunning import operations_pb2 as api
from google.protobuf.empty_pb2 import Empty

from memorybank_server.access.caller import Caller, Role
from memorybank_server.banks.bank import BankMissing
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.core.names import BankName, parse_name, parse_number
from memorybank_server.db.pool import Row
from memorybank_server.operations.render import render_operation
from memorybank_server.operations.store import delete_operation, find_operation, list_operations
from memorybank_server.rpc.methods import Servicer, rpc
from memorybank_server.streams.cancellation import cancel_operation

_LONGEST_WAIT_SECONDS = 3600
_OWNER = re.compile(r"(.*?(?:memoryBanks|reasoningEngines)/[^/]+)/((?:memories|sessions)/[^/\0]+)")


class OperationsServicer(Servicer):
    @rpc(Role.VIEWER)
    async def GetOperation(self, request: api.GetOperationRequest, caller: Caller) -> api.Operation:
        bank_name, *_, read = await self._locate(request.name, caller)
        return render_operation(bank_name, await read())

    @rpc(Role.VIEWER, long=True)
    async def WaitOperation(
        self, request: api.WaitOperationRequest, caller: Caller
    ) -> api.Operation:
        bank_name, bank_id, operation_id, read = await self._locate(request.name, caller)
        seconds = request.timeout.seconds + request.timeout.nanos / 1e9
        if seconds < 0:
            raise InvalidArgument("timeout", "must not be negative")
        if not request.HasField("timeout") or seconds > _LONGEST_WAIT_SECONDS:
            seconds = _LONGEST_WAIT_SECONDS
        waiters = self.backend.waiters
        scope = waiters.running.get(operation_id)
        is_open = scope is not None and scope.bank_id == bank_id and caller.may_use(scope.pairs)
        row = await waiters.wait(operation_id, read, seconds, is_open=is_open)
        return render_operation(bank_name, row)

    @rpc(Role.VIEWER)
    async def ListOperations(
        self, request: api.ListOperationsRequest, caller: Caller
    ) -> api.ListOperationsResponse:
        name, resource = _parse_owner(request.name.removesuffix("/operations"))
        bank = await self.backend.banks.open_name(name, caller)
        return await list_operations(
            self.backend.db, bank.id, bank.name, resource, request, bank.scope_limit
        )

    @rpc(Role.EDITOR)
    async def CancelOperation(self, request: api.CancelOperationRequest, caller: Caller) -> Empty:
        *_, read = await self._locate(request.name, caller)
        backend = self.backend
        await cancel_operation(backend.db, backend.signals, await read(), backend.clock.now())
        return Empty()

    @rpc(Role.EDITOR)
    async def DeleteOperation(self, request: api.DeleteOperationRequest, caller: Caller) -> Empty:
        *_, read = await self._locate(request.name, caller)
        await delete_operation(self.backend.db, await read())
        return Empty()

    async def _locate(
        self, name: str, caller: Caller
    ) -> tuple[str, int, int, Callable[[], Awaitable[Row]]]:
        """The bank's name and id, the operation's id, and a way to read its row."""
        owner, _, number = name.rpartition("/operations/")
        if not owner:
            raise InvalidArgument("name", "must look like memoryBanks/*/operations/*")
        bank_name, _ = _parse_owner(owner)
        try:
            spelled = (await self.backend.banks.open_kept(bank_name, caller)).name
        except BankMissing:
            spelled = str(bank_name)  # the operation that deleted a bank outlives it
        operation_id = parse_number(number, "Operation")
        read = partial(
            find_operation, self.backend.db, bank_name.id, operation_id, caller.scope_limit
        )
        return spelled, bank_name.id, operation_id, read


def _parse_owner(name: str) -> tuple[BankName, str]:
    """A bank, and the memory or session in it if the name goes on to one."""
    bank, resource = match.groups() if (match := _OWNER.fullmatch(name[:1024])) else (name, "")
    return parse_name(bank, "name")[0], resource
