"""The errors callers see. Their messages never quote conversation text or secrets."""

from datetime import timedelta
from typing import ClassVar

from google.protobuf.message import Message
from google.rpc import code_pb2
from google.rpc.error_details_pb2 import BadRequest, ErrorInfo, RequestInfo, RetryInfo
from google.rpc.status_pb2 import Status


class StartupError(Exception):
    """The server cannot start. The message says why and what to do."""


class PortTaken(StartupError):
    def __init__(self, address: str, flag: str) -> None:
        super().__init__(
            f"Cannot listen on {address}. Stop the program that has the port, choose another "
            f"with {flag}, or check that --host is an address of this machine."
        )


class ApiError(Exception):
    """A failure with a canonical status code, the same over gRPC, REST and in operations."""

    code: ClassVar[int] = code_pb2.INTERNAL
    request_id = ""

    @property
    def code_name(self) -> str:
        return str(code_pb2.Code.Name(self.code))

    def details(self) -> list[Message]:
        request = [RequestInfo(request_id=self.request_id)] if self.request_id else []
        return [ErrorInfo(reason=self.code_name, domain="memorybank"), *request]

    def to_status(self) -> Status:
        status = Status(code=self.code, message=str(self))
        for detail in self.details():
            status.details.add().Pack(detail)
        return status


class InvalidArgument(ApiError):
    code = code_pb2.INVALID_ARGUMENT

    def __init__(self, field: str, problem: str) -> None:
        # Both may quote the request, and a status has to fit in gRPC's trailers.
        self.field = field[:200]
        self.problem = problem[:500]
        super().__init__(f"{self.field}: {self.problem}")

    def details(self) -> list[Message]:
        request = BadRequest()
        request.field_violations.add(field=self.field, description=self.problem)
        return [request, *super().details()]


class NotFound(ApiError):
    code = code_pb2.NOT_FOUND


class AlreadyExists(ApiError):
    code = code_pb2.ALREADY_EXISTS


class FailedPrecondition(ApiError):
    code = code_pb2.FAILED_PRECONDITION


class OutOfRange(ApiError):
    code = code_pb2.OUT_OF_RANGE


class Aborted(ApiError):
    code = code_pb2.ABORTED


class Conflict(Aborted):
    """The transaction lost a race and changed nothing, so the server runs it again."""


class Cancelled(ApiError):
    code = code_pb2.CANCELLED


class DeadlineExceeded(ApiError):
    code = code_pb2.DEADLINE_EXCEEDED


class Unauthenticated(ApiError):
    code = code_pb2.UNAUTHENTICATED


class PermissionDenied(ApiError):
    code = code_pb2.PERMISSION_DENIED


class Unimplemented(ApiError):
    code = code_pb2.UNIMPLEMENTED


class Retryable(ApiError):
    """A passing failure: the same call may work after a pause."""

    def details(self) -> list[Message]:
        retry = RetryInfo()
        retry.retry_delay.FromTimedelta(timedelta(seconds=1))
        return [retry, *super().details()]


class Unavailable(Retryable):
    code = code_pb2.UNAVAILABLE


class ResourceExhausted(Retryable):
    code = code_pb2.RESOURCE_EXHAUSTED
