"""A session's state. As in ADK, a key's prefix says how far it is shared.

`user:` keys are shared by a user's sessions, `app:` keys by all of a bank's, and `temp:` keys are
never stored. Null is a value like any other.
"""

from collections import defaultdict

from google.protobuf import json_format
from google.protobuf.message import Message
from google.protobuf.struct_pb2 import Struct

from generated.session_pb2 import Session
from memorybank_server.banks.bank import Bank
from memorybank_server.core import limits
from memorybank_server.core.errors import InvalidArgument, PermissionDenied
from memorybank_server.db.pool import Connection

_PREFIXES = ("user:", "app:", "temp:")
_WHOLE_BANK = b""

# Serialised Structs merge by being joined.
WHOLE_STATE = """
    s.state || coalesce((
        SELECT string_agg(shared.state, '') FROM shared_states shared
        WHERE shared.bank_id = s.bank_id AND shared.scope_key IN (s.scope_key, '')
    ), '')
"""


def check_json(message: Message, field: str) -> None:
    """gRPC can carry values that would make the session unreadable over REST."""
    try:
        json_format.MessageToDict(message)
    except (ValueError, json_format.Error):
        raise InvalidArgument(
            field, "holds a value that JSON cannot carry, such as NaN or infinity"
        ) from None


def drop_temporary_keys(state: Struct) -> None:
    for key in [key for key in state.fields if key.startswith("temp:")]:
        del state.fields[key]


async def apply_changes(
    tx: Connection, bank: Bank, scope_key: bytes, own: bytes, changes: Struct, field: str
) -> bytes:
    """Save the shared keys, and return the session's own state. The scope must be locked."""
    by_prefix: defaultdict[str, Struct] = defaultdict(_read)
    for key, value in changes.fields.items():
        prefix = next((prefix for prefix in _PREFIXES if key.startswith(prefix)), "")
        by_prefix[prefix].fields[key].CopyFrom(value)
    for prefix, owner in (("user:", scope_key), ("app:", _WHOLE_BANK)):
        if prefix in by_prefix:
            await _share(tx, bank, owner, by_prefix[prefix], field)
    return _merged(own, by_prefix[""], field) if "" in by_prefix else own


async def _share(tx: Connection, bank: Bank, owner: bytes, changes: Struct, field: str) -> None:
    # The bank's row has no scope to guard it, so this locks it.
    before: bytes = await tx.fetchval(
        """
        INSERT INTO shared_states VALUES ($1, $2, '')
        ON CONFLICT (bank_id, scope_key) DO UPDATE SET state = shared_states.state RETURNING state
        """,
        *(bank.id, owner),
    )
    after = _merged(before, changes, field)
    if _read(after) == _read(before):
        return
    if owner == _WHOLE_BANK and bank.scope_limit:
        raise PermissionDenied('"app:" state reaches every user, and this key has a scope limit.')
    await tx.execute(
        "UPDATE shared_states SET state = $3 WHERE bank_id = $1 AND scope_key = $2",
        *(bank.id, owner, after),
    )


def _merged(stored: bytes, changes: Struct, field: str) -> bytes:
    state = _read(stored)
    for key, value in changes.fields.items():
        state.fields[key].CopyFrom(value)
    merged = state.SerializeToString()
    if len(merged) > limits.STATE_BYTES:
        raise InvalidArgument(
            field, f"would make the state {len(merged)} bytes; the most is {limits.STATE_BYTES}"
        )
    return merged


def _read(stored: bytes = b"") -> Struct:
    # Our messages hold a Struct class of their own, which google.protobuf's does not copy from.
    state: Struct = Session().session_state
    state.MergeFromString(stored)
    return state
