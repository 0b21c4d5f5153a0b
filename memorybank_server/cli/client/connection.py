"""A connection to one bank on a server, and the ways in which a call fails."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Self, TypeVar

import grpc
from google.longrunning.operations_pb2 import Operation, WaitOperationRequest
from google.longrunning.operations_pb2_grpc import OperationsStub
from google.protobuf.message import Message

from generated.admin_pb2_grpc import AdminServiceStub
from generated.engine_service_pb2_grpc import ReasoningEngineServiceStub
from generated.memory_service_pb2_grpc import MemoryBankServiceStub
from memorybank_server.cli.failures import ExitCode, Failure, status_failure
from memorybank_server.core.names import last_id

_LOOPBACK = ("127.", "localhost:", "[::1]:")
_LONGEST_WAIT_SECONDS = 60.0  # proxies end a call that is silent for long

_Result = TypeVar("_Result", bound=Message)


class Client:
    """Within its `with` block, a failed call becomes a Failure."""

    def __init__(
        self,
        address: str,
        bank: str = "1",
        api_key: str | None = None,
        tls: grpc.ChannelCredentials | None = None,
    ) -> None:
        self.address = address
        self.bank = bank_name(bank)
        self._api_key = api_key
        options = [
            ("grpc.max_receive_message_length", -1),
            ("grpc.enable_http_proxy", int(not address.startswith(_LOOPBACK))),
            ("grpc.max_reconnect_backoff_ms", 2000),
        ]
        self._channel = (
            grpc.secure_channel(address, tls, options)
            if tls
            else grpc.insecure_channel(address, options)
        )
        self.api = self._stub(MemoryBankServiceStub)
        self.engines = self._stub(ReasoningEngineServiceStub)
        self.admin = self._stub(AdminServiceStub)
        self.operations = self._stub(OperationsStub)

    def _stub(self, kind: Callable[[grpc.Channel], Any]) -> Any:
        """A stub whose every call carries the key."""
        stub = kind(self._channel)
        headers = [("x-goog-api-key", self._api_key)] if self._api_key else []
        for name, method in list(vars(stub).items()):
            setattr(stub, name, partial(method, metadata=headers))
        return stub

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self._channel.close()
        if isinstance(error, grpc.RpcError):
            raise self._failure(error) from None

    def _failure(self, error: grpc.RpcError) -> Failure:
        code, message = error.code(), error.details() or error.code().name
        from_server = any(
            each.key == "grpc-status-details-bin" for each in error.trailing_metadata()
        )
        if code is grpc.StatusCode.UNAVAILABLE and not from_server:
            if any(word in message.lower() for word in ("handshake", "ssl", "tls")):
                message = (
                    f"The TLS handshake with {self.address} failed. Check that the server uses "
                    "TLS under this name, and give --ca-cert and --client-cert if it needs them."
                )
            elif any(word in message.lower() for word in ("closed", "reset", "end of")):
                message = (
                    f"{self.address} closed the connection. If the server is still running, it "
                    "may need --tls, --ca-cert or --client-cert."
                )
            else:
                message = (
                    f"No server answers gRPC at {self.address}. Start one with "
                    "`memorybank serve`, or give its address with --server."
                )
        elif code is grpc.StatusCode.UNAUTHENTICATED and not self._api_key:
            message = "This server needs a key. Set MEMORYBANK_API_KEY, or give --api-key."
        return status_failure(code.value[0], message)

    def name(self, collection: str, id_or_name: str) -> str:
        return id_or_name if "/" in id_or_name else f"{self.bank}/{collection}/{id_or_name}"

    def wait(self, operation: Operation, seconds: float | None = None) -> Operation:
        """The operation once it is done, whether or not it succeeded."""
        deadline = time.monotonic() + (float("inf") if seconds is None else seconds)
        while not operation.done:
            if (left := deadline - time.monotonic()) <= 0:
                message = f"Operation {last_id(operation.name)} is still running."
                raise Failure(message, ExitCode.TIMED_OUT)
            request = WaitOperationRequest(name=operation.name)
            request.timeout.FromMilliseconds(int(1000 * min(left, _LONGEST_WAIT_SECONDS)) + 1)
            operation = self.operations.WaitOperation(request)
        return operation

    def result(self, operation: Operation, kind: type[_Result]) -> _Result:
        operation = self.wait(operation)
        require_success(operation)
        return kind.FromString(operation.response.value)


def require_success(operation: Operation) -> None:
    if operation.HasField("error"):
        raise Failure(f"Operation {last_id(operation.name)} failed: {operation.error.message}")


def bank_name(id_or_name: str) -> str:
    return id_or_name if "/" in id_or_name else f"memoryBanks/{id_or_name}"


def paged(method: Callable[[Any], Any], request: Any, field: str) -> Iterator[Any]:
    """Every item of a list, asking for each page when it is needed."""
    paging = getattr(request, "simple_retrieval_params", request)
    paging.page_size = 100
    while True:
        page = method(request)
        yield from getattr(page, field)
        if not page.next_page_token:
            return
        paging.page_token = page.next_page_token
