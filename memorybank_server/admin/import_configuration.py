"""Importing a bank's configuration."""

from datetime import datetime
from typing import Any

from google.protobuf.field_mask_pb2 import FieldMask

from generated.bank_pb2 import ReasoningEngine
from memorybank_server.access.caller import Role
from memorybank_server.admin.import_fields import kept_time, read_message
from memorybank_server.banks.bank import Bank
from memorybank_server.banks.store import get_bank, update_bank
from memorybank_server.core.clock import read_time
from memorybank_server.db.pool import Database

_OUTPUT_ONLY = ("name", "etag", "create_time", "update_time")


async def import_configuration(db: Database, bank: Bank, value: Any, now: datetime) -> bool:
    """Set what the bank lacks and, if the file's is the newer, what it has too.

    Says whether anything changed. Only a change needs the admin role.
    """
    sent = read_message(ReasoningEngine, value, "configuration")
    stated_time = kept_time(sent, "update_time", "configuration")
    current = await get_bank(db, bank, ReasoningEngine)
    is_newer = stated_time is not None and stated_time > read_time(current.update_time)
    held = _settings(current)
    if not current.context_spec.memory_bank_config.ListFields():
        held.pop("context_spec", None)
    paths = [
        name
        for name, setting in _settings(sent).items()
        if setting != getattr(current, name) and (is_newer or name not in held)
    ]
    if not paths:
        return False
    bank.caller.require_role(Role.ADMIN)
    bank.caller.require_every_scope()
    sent.etag = current.etag
    time = stated_time if stated_time and (is_newer or not held) else now
    await update_bank(db, bank, sent, FieldMask(paths=paths), time)
    return True


def _settings(engine: ReasoningEngine) -> dict[str, Any]:
    return {
        field.name: value for field, value in engine.ListFields() if field.name not in _OUTPUT_ONLY
    }
