"""Claiming windows under a lease. A claim's fence is its right to commit."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from google.protobuf.json_format import ParseDict

from generated.memory_service_pb2 import GenerateMemoriesRequest
from generated.memory_service_pb2 import IngestionDirectContentsSourceEvent as Event
from memorybank_server.core.clock import set_time
from memorybank_server.core.scopes import Scope
from memorybank_server.db.pool import Connection, Database, Row
from memorybank_server.memories.writer import LockedScope

QUEUED = "queued"
"""The signal that a window is ready for a worker."""


class LeaseLost(Exception):
    """The window was cancelled, erased or given to another worker."""


@dataclass(frozen=True)
class Claim:
    scope: Scope
    window: Row
    fence: int
    bank_version: int
    scope_version: int
    events: Sequence[Event]
    """In order, each with its time."""

    @cached_property
    def options(self) -> GenerateMemoriesRequest:
        options = GenerateMemoriesRequest()
        return ParseDict(self.window["options"], options) if self.window["options"] else options

    def overlap(self) -> list[Event]:
        return [_event(body, self.window["seal_time"]) for body in self.window["overlap"]]

    async def lock(self, tx: Connection) -> LockedScope:
        """Lock the scope, and make sure that the window is still this worker's to change."""
        locked = await LockedScope.lock(tx, self.scope)
        fence = await tx.fetchval(
            "SELECT fence FROM queue WHERE bank_id = $1 AND scope_key = $2 FOR UPDATE",
            *self.scope[:2],
        )
        if fence != self.fence:
            raise LeaseLost
        return locked


def _event(body: bytes, arrival: datetime) -> Event:
    event = Event.FromString(body)
    if not event.HasField("event_time"):
        set_time(event.event_time, arrival)
    return event


async def claim_windows(db: Database, most: int, lease: timedelta, now: datetime) -> list[Claim]:
    claims = []
    for window, fence, bank_version, scope_version, pairs, contents in await db.fetch(
        "SELECT * FROM claim_windows($1, $2, $3)", most, lease, now
    ):
        scope = Scope(window["bank_id"], window["scope_key"], pairs)
        events = [_event(row["body"], row["event_time"]) for row in contents]
        claims.append(Claim(scope, window, fence, bank_version, scope_version, events))
    return claims


async def renew_leases(db: Database, claims: Sequence[Claim], lease: timedelta) -> set[int]:
    """Extend the leases, and return the fences that are still good."""
    rows = await db.fetch(
        """
        WITH held AS (
            SELECT bank_id, scope_key, fence FROM queue
            JOIN unnest($1::bigint[], $2::bytea[], $3::bigint[]) mine (bank_id, scope_key, fence)
                USING (bank_id, scope_key, fence)
        ), renewed AS (
            -- A locked row is being committed, and waiting for it could deadlock.
            UPDATE queue SET lease_time = now() + $4 WHERE (bank_id, scope_key, fence) IN (
                SELECT bank_id, scope_key, fence FROM queue
                JOIN held USING (bank_id, scope_key, fence) FOR UPDATE OF queue SKIP LOCKED)
        )
        SELECT fence FROM held
        """,
        [claim.scope.bank_id for claim in claims],
        [claim.scope.key for claim in claims],
        [claim.fence for claim in claims],
        lease,
    )
    return {row["fence"] for row in rows}


async def requeue(tx: Connection, scope: Scope, ready_time: datetime) -> None:
    await tx.execute("SELECT requeue_scope($1, $2, $3)", *scope[:2], ready_time)


async def release(db: Database, claim: Claim, now: datetime) -> None:
    """Hand the window back untried, so that another worker need not wait out the lease."""
    async with db.transaction() as tx:
        await claim.lock(tx)
        await tx.execute(
            "UPDATE windows SET unanswered_claims = 0 "
            "WHERE bank_id = $1 AND scope_key = $2 AND id = $3",
            *(*claim.scope[:2], claim.window["id"]),
        )
        await requeue(tx, claim.scope, now)
