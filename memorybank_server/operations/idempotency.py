"""Idempotency keys: a repeat of a call gets the first one's operation and does nothing."""

from generated.memory_service_pb2 import (
    CreateMemoryRequest,
    GenerateMemoriesRequest,
    IngestEventsRequest,
)
from memorybank_server.core import limits
from memorybank_server.core.checks import check_text
from memorybank_server.core.scopes import keyed_hash


def request_key(
    salt: bytes, request: IngestEventsRequest | GenerateMemoriesRequest | CreateMemoryRequest
) -> bytes | None:
    """It covers the whole request, so that an id used again for other content loses nothing."""
    if not request.request_id:
        return None
    check_text(request.request_id, "request_id", limits.ID_CHARS)
    return keyed_hash(salt, request.SerializeToString(deterministic=True))
