"""Importing sessions, their events, and the state that sessions share."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from generated.session_pb2 import Session, SessionEvent
from memorybank_server.admin.import_fields import (
    ID,
    NUMBER,
    OwnerMissing,
    kept_time,
    read_ids,
    read_message,
    read_scope,
)
from memorybank_server.banks.bank import Bank
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.core.scopes import Scope
from memorybank_server.db.pool import Connection
from memorybank_server.memories.writer import LockedScope
from memorybank_server.sessions.events import check_event
from memorybank_server.sessions.state import apply_changes
from memorybank_server.sessions.store import check_session

_SAVE_SESSION = """
    INSERT INTO sessions VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
    ON CONFLICT (bank_id, scope_key, id) DO UPDATE SET
        display_name = $5, labels = $6, update_time = $8, expire_time = $9, state = $10
"""
_ADD_EVENT = """
    INSERT INTO session_events
        (bank_id, scope_key, session_id, event_time, id, by_user, content, body)
    SELECT bank_id, scope_key, id, $4, $5, $6 IN ('user', scope ->> 'user_id'), $7, $8
    FROM sessions WHERE bank_id = $1 AND scope_key = $2 AND id = $3
    ON CONFLICT DO NOTHING RETURNING 1
"""


async def add_state(tx: Connection, bank: Bank, scope_key: bytes, sent: Session) -> bytes:
    """Add the shared keys that the bank lacks, and return the session's own.

    Shared keys have no times, so the bank's are taken to be the newer.
    """
    held = Session()
    for row in await tx.fetch(
        "SELECT state FROM shared_states WHERE bank_id = $1 AND scope_key IN ($2, '')",
        *(bank.id, scope_key),
    ):
        held.session_state.MergeFromString(row["state"])
    for key in set(held.session_state.fields) & set(sent.session_state.fields):
        del sent.session_state.fields[key]
    return await apply_changes(tx, bank, scope_key, b"", sent.session_state, "session_state")


def read_shared_state(value: Any) -> Session:
    """A user's keys or, without a user, the bank's."""
    shared = read_message(Session, value, "sharedState")
    check_session(shared)
    prefix = "user:" if shared.user_id else "app:"
    if not all(key.startswith(prefix) for key in shared.session_state.fields):
        raise InvalidArgument("sharedState.session_state", f'its keys must start with "{prefix}"')
    return shared


@dataclass(frozen=True)
class UserStateItem:
    bank: Bank
    scope: Scope
    shared: Session

    async def store(self, locked: LockedScope, now: datetime) -> Counter[str]:
        await add_state(locked.tx, self.bank, self.scope.key, self.shared)
        return Counter()


@dataclass(frozen=True)
class SessionItem:
    bank: Bank
    scope: Scope
    id: str
    session: Session
    create_time: datetime
    update_time: datetime
    expiry: datetime | None

    async def store(self, locked: LockedScope, now: datetime) -> Counter[str]:
        found = await locked.tx.fetchrow(
            "SELECT scope_key, update_time FROM sessions WHERE bank_id = $1 AND id = $2",
            *(self.bank.id, self.id),
        )
        if found and found["scope_key"] != self.scope.key:
            raise InvalidArgument("session.name", "its id belongs to another user's session")
        if found and found["update_time"] >= self.update_time:
            return Counter()
        if self.expiry and self.expiry <= now:
            return Counter()
        state = await add_state(locked.tx, self.bank, self.scope.key, self.session)
        await locked.tx.execute(
            _SAVE_SESSION,
            *(*self.scope[:2], self.id, self.scope.pairs, self.session.display_name),
            *(dict(self.session.labels), self.create_time, self.update_time, self.expiry, state),
        )
        return Counter(sessions_created=int(not found))


def read_session(bank: Bank, value: Any) -> SessionItem:
    session = read_message(Session, value, "session")
    scope = bank.scope({"user_id": session.user_id}, "session")
    [session_id] = read_ids(session.name, "session", f"sessions/{ID}")
    check_session(session)
    if not (created := kept_time(session, "create_time", "session")):
        raise InvalidArgument("session.create_time", "is required")
    updated = kept_time(session, "update_time", "session") or created
    expiry = kept_time(session, "expire_time", "session")
    return SessionItem(bank, scope, session_id, session, created, updated, expiry)


@dataclass(frozen=True)
class EventItem:
    scope: Scope
    session_id: str
    columns: tuple[object, ...]
    follows_owner: bool

    async def store(self, locked: LockedScope, now: datetime) -> Counter[str]:
        """Its state delta is not applied: the session's line has the state that resulted."""
        added = await locked.tx.fetch(_ADD_EVENT, *self.scope[:2], self.session_id, *self.columns)
        if not (added or self.follows_owner) and not await locked.tx.fetch(
            "SELECT FROM sessions WHERE bank_id = $1 AND scope_key = $2 AND id = $3",
            *(*self.scope[:2], self.session_id),
        ):
            raise OwnerMissing("sessionEvent", "session")
        return Counter(session_events_created=len(added))


def read_event(bank: Bank, record: dict[str, Any], last: SessionItem | None) -> EventItem:
    event = read_message(SessionEvent, record["sessionEvent"], "sessionEvent")
    scope = read_scope(bank, record.get("scope"))
    session_id, number = read_ids(event.name, "sessionEvent", f"sessions/{ID}/events/{NUMBER}")
    if not (time := check_event(event)):
        raise InvalidArgument("sessionEvent.timestamp", "is required")
    content = event.content.SerializeToString() if event.HasField("content") else None
    for field in ("name", "content"):
        event.ClearField(field)
    columns = (time, int(number), event.author, content, event.SerializeToString())
    follows_owner = last is not None and (last.scope, last.id) == (scope, session_id)
    return EventItem(scope, session_id, columns, follows_owner)


AnyItem = UserStateItem | SessionItem | EventItem
