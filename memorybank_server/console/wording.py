"""The console's plain words for the API's names."""

import re

from google.rpc import code_pb2

from memorybank_server.banks.config import ManagedTopic
from memorybank_server.core.errors import ApiError, InvalidArgument

CHANGED_MEANWHILE = (
    "This was changed elsewhere after you opened it. Your input is kept: save again to replace "
    "that change, or open the page afresh to see it."
)
TOPICS: dict[int, tuple[str, str]] = {
    ManagedTopic.USER_PERSONAL_INFO: ("Personal", "Names, relationships, work, hobbies, dates"),
    ManagedTopic.USER_PREFERENCES: ("Preferences", "Likes and dislikes"),
    ManagedTopic.KEY_CONVERSATION_DETAILS: ("Key details", "Decisions, outcomes, commitments"),
    ManagedTopic.EXPLICIT_INSTRUCTIONS: ("Instructions", "Requests to remember or to forget"),
}
KEPT = {
    "CREATED": ("Added", "good", "Nothing stored said this yet."),
    "UPDATED": ("Updated", "accent", "It repeats, extends or corrects a stored memory."),
    "DELETED": ("Deleted", "bad", "It no longer holds, or the user asked to have it forgotten."),
}
NOTICES = {
    "created": "The bank is ready.",
    "saved": "Saved.",
    "added": "The memory was added.",
    "removed": "The schema was removed. Its stored values are hidden, not deleted.",
    "bank-deleted": "The bank was deleted.",
    "erased": "The scope was erased.",
    "rolled-back": "That revision is now the current one.",
    "flushed": "The pending events were sent for generation.",
    "retried": "The events were queued again.",
}
_HEADLINES: dict[int, str] = {
    code_pb2.INVALID_ARGUMENT: "Check the input",
    code_pb2.NOT_FOUND: "Not found",
    code_pb2.PERMISSION_DENIED: "Your key does not allow this",
    code_pb2.UNAUTHENTICATED: "That key was not accepted",
    code_pb2.ABORTED: "Not saved yet",
    code_pb2.UNAVAILABLE: "Not available just now",
}
_LABELS = {
    "document": "The schema",
    "id": "The schema id",
    "default_ttl": "The lifetime of memories",
    "memory_revision_default_ttl": "The lifetime of revisions",
    "event_count": "The number of events",
    "overlap_event_count": "The overlap",
    "idle_duration": "The quiet time",
    "fixed_interval": "The interval",
}
_OUTER_PATH = re.compile(
    r"^(reasoning_engine\.(context_spec\.memory_bank_config\.)?|memory\.)"
    r"(\w+_configs\[\d+\]\.)*(generation_config\.generation_trigger_config\.generation_rule\.)?"
    r"(ttl_config\.(granular_ttl_config\.)?)?"
)


def headline(error: ApiError) -> str:
    return _HEADLINES.get(error.code, "That did not work")


def field_at_fault(error: ApiError | None) -> str:
    """Without the part of its path that no form shows."""
    return _OUTER_PATH.sub("", error.field) if isinstance(error, InvalidArgument) else ""


def explanation(error: ApiError) -> str:
    if isinstance(error, InvalidArgument):
        field = re.sub(r"^[0-9.]+name$", "The name", field_at_fault(error))
        joint = " " if error.problem.startswith(("is ", "must ")) else ": "
        return f"{_LABELS.get(field, field)}{joint}{error.problem}."
    return str(error)


def operation_kind(kind: str) -> str:
    """GenerateMemories reads as "Generate memories"."""
    return re.sub(r"(?<=.)(?=[A-Z])", " ", kind.replace("ReasoningEngine", "Bank")).capitalize()
