"""How long memories and their revisions last."""

from datetime import datetime
from typing import Literal

from generated.memory_pb2 import Memory, MemoryRevision
from generated.memory_service_pb2 import GenerateMemoriesRequest, IngestEventsRequest
from memorybank_server.banks.config import BankConfig
from memorybank_server.core import limits
from memorybank_server.core.checks import check_labels
from memorybank_server.core.clock import read_future_time, read_time, read_ttl, set_time

RevisionOptions = Memory | GenerateMemoriesRequest | IngestEventsRequest
Cause = Literal["create_ttl", "generate_created_ttl", "generate_updated_ttl", "update"]


def apply_bank_ttl(memory: Memory, config: BankConfig, cause: Cause, now: datetime) -> None:
    """Reset the expiry if the bank has a TTL for this kind of write; else leave it alone."""
    ttls = config.message.ttl_config
    if ttls.HasField("default_ttl"):
        set_time(memory.expire_time, now + read_ttl(ttls.default_ttl))
    elif cause != "update" and ttls.granular_ttl_config.HasField(cause):
        set_time(memory.expire_time, now + read_ttl(getattr(ttls.granular_ttl_config, cause)))


def check_revision_options(options: RevisionOptions, prefix: str, now: datetime) -> None:
    if options.revision_labels:
        check_labels(options.revision_labels, f"{prefix}revision_labels")
    match options.WhichOneof("revision_expiration"):
        case "revision_ttl":
            read_ttl(options.revision_ttl, f"{prefix}revision_ttl")
        case "revision_expire_time":
            read_future_time(options.revision_expire_time, f"{prefix}revision_expire_time", now)


def blank_revision(
    options: RevisionOptions, config: BankConfig, operation: str, now: datetime
) -> MemoryRevision | None:
    """What all of a write's revisions share, or None if it keeps none."""
    if options.disable_memory_revisions or config.message.disable_memory_revisions:
        return None
    ttls = config.message.ttl_config
    if options.HasField("revision_expire_time"):
        expiry = read_time(options.revision_expire_time)
    elif options.HasField("revision_ttl"):
        expiry = now + read_ttl(options.revision_ttl)
    elif ttls.HasField("memory_revision_default_ttl"):
        expiry = now + read_ttl(ttls.memory_revision_default_ttl)
    else:
        expiry = now + limits.REVISION_LIFE
    revision = MemoryRevision(labels=options.revision_labels, operation=operation)
    set_time(revision.create_time, now)
    set_time(revision.expire_time, expiry)
    return revision
