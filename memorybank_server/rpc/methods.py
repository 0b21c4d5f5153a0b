"""The table of API methods: each descriptor with its handler and the role it needs."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from generated import POOL
from memorybank_server.access.caller import Role
from memorybank_server.rpc.backend import Backend

SERVICES = (
    "google.cloud.aiplatform.v1beta1.MemoryBankService",
    "google.cloud.aiplatform.v1beta1.ReasoningEngineService",
    "google.cloud.aiplatform.v1beta1.SessionService",
    "google.longrunning.Operations",
    "memorybank.v1.AdminService",
)
DEFAULT_DEADLINE_SECONDS = 120

_Handler = TypeVar("_Handler", bound=Callable[..., Any])
_terms: dict[str, tuple[Role, float | None]] = {}


class Servicer:
    """Its handlers are named after their methods, and take the request and the caller."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend


def rpc(role: Role, *, long: bool = False) -> Callable[[_Handler], _Handler]:
    """Mark a handler. A `long` one has no deadline but the caller's."""

    def register(handler: _Handler) -> _Handler:
        _terms[handler.__name__] = (role, None if long else DEFAULT_DEADLINE_SECONDS)
        return handler

    return register


@dataclass(frozen=True)
class Method:
    descriptor: MethodDescriptor
    request_type: type[Message]
    handler: Callable[..., Any]
    role: Role
    deadline_seconds: float | None


def method_table(servicers: Iterable[Servicer]) -> dict[str, Method]:
    """By method name, which is unique across the services."""
    handlers = {
        name: getattr(servicer, name)
        for servicer in servicers
        for name in _terms
        if hasattr(servicer, name)
    }
    return {
        method.name: Method(
            method, GetMessageClass(method.input_type), handlers[method.name], *_terms[method.name]
        )
        for service in SERVICES
        for method in POOL.FindServiceByName(service).methods
    }
