"""Each bank's feed of changes: ordering it, reading it and expiring it.

Writers do not wait for each other, so a change gets its position only after its commit.
"""

import re
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from generated.admin_pb2 import MemoryChange
from memorybank_server.banks.bank import Bank, BankMissing
from memorybank_server.core import limits
from memorybank_server.core.errors import InvalidArgument, OutOfRange
from memorybank_server.core.scopes import Scope, keyed_hash
from memorybank_server.db.pool import Database, Row
from memorybank_server.memories.rows import COLUMNS, MemoryRow, is_live

_BATCH = 5000
_PAGE = 100

_FEED = """
    SELECT coalesce(head, 0) AS head, coalesce(expired, 0) AS expired
    FROM banks LEFT JOIN feeds ON bank_id = id WHERE id = $1
"""


class Changes(NamedTuple):
    found: list[tuple[int, MemoryChange]]
    """Each with its position."""
    read_to: int
    has_more: bool


def write_cursor(bank: Bank, position: int) -> str:
    return f"{_cursor_prefix(bank)}{position}"


def read_cursor(bank: Bank, cursor: str) -> int:
    if not (match := re.fullmatch(_cursor_prefix(bank) + "([0-9]{1,18})", cursor)):
        raise InvalidArgument("cursor", "is damaged, or belongs to another bank")
    return int(match[1])


def _cursor_prefix(bank: Bank) -> str:
    return keyed_hash(bank.stored.salt, b"cursor").hex()[:8] + "-"


async def number_changes(db: Database, bank_ids: Iterable[int]) -> bool:
    """Says whether more may be left."""
    more: bool = await db.fetchval(
        "SELECT bool_or(number_changes(id, $2)) FROM unnest($1::bigint[]) id",
        *(sorted(bank_ids), _BATCH),
    )
    return more


async def present_position(db: Database, bank: Bank) -> int:
    """A position after every change that is committed so far."""
    while await number_changes(db, [bank.id]):
        pass
    position: int | None = await db.fetchval(_FEED, bank.id)
    if position is None:
        raise BankMissing(bank.id)
    return position


async def read_changes(
    db: Database, bank: Bank, scope: Scope | None, after: int, now: datetime
) -> Changes:
    wanted: tuple[str, object]
    if scope:
        wanted = "c.scope_key = $3", scope.key
    else:
        wanted = "coalesce(s.scope, '{}') @> $3", bank.scope_limit
    # One statement, so that the feed's bounds and its entries come from one snapshot.
    rows = await db.fetch(
        f"""
        SELECT page.*, feed.* FROM ({_FEED}) feed LEFT JOIN (
            SELECT {COLUMNS}, position, memory_id, action, change_time, c.scope_key, s.scope
            FROM changes c LEFT JOIN scopes s USING (bank_id, scope_key)
            LEFT JOIN memories m ON (m.bank_id, m.scope_key, m.id) = ($1, c.scope_key, memory_id)
                AND {is_live("$4")}
            WHERE c.bank_id = $1 AND position > $2 AND {wanted[0]}
            ORDER BY position LIMIT {_PAGE}
        ) page ON true ORDER BY position
        """,
        *(bank.id, after, wanted[1], now),
        replan=True,
    )
    if not rows:
        raise BankMissing(bank.id)
    if not rows[0]["expired"] <= after <= rows[0]["head"]:
        raise OutOfRange(
            f"The changes after this cursor are gone; they are kept for {limits.CHANGE_LIFE.days} "
            "days. Watch without a cursor, then list the memories again."
        )
    found = [(row["position"], _render(bank, row)) for row in rows if row["position"]]
    has_more = len(found) == _PAGE
    return Changes(found, found[-1][0] if has_more else rows[0]["head"], has_more)


def _render(bank: Bank, row: Row) -> MemoryChange:
    change = MemoryChange(
        action=row["action"], change_time=row["change_time"], scope_id=row["scope_key"].hex()
    )
    if change.action == change.ERASED:
        return change
    if row["id"] and change.action != change.DELETED:
        MemoryRow.of(row).render(bank.name, change.memory)
    else:
        change.memory.name = f"{bank.name}/memories/{row['memory_id']}"
        change.memory.scope.update(row["scope"])
    return change


async def tend_feeds(db: Database, now: datetime) -> bool:
    """Number the changes that nobody is watching, and remove old ones."""
    more = False
    for (bank_id,) in await db.fetch("SELECT DISTINCT bank_id FROM changes WHERE position IS NULL"):
        more |= await number_changes(db, [bank_id])
    cutoff = now - limits.CHANGE_LIFE
    for (bank_id,) in await db.fetch(
        """
        SELECT bank_id FROM feeds f WHERE expired < head AND $1 > (
            SELECT change_time FROM changes
            WHERE bank_id = f.bank_id AND position > f.expired ORDER BY position LIMIT 1)
        """,
        cutoff,
    ):
        more |= await db.fetchval("SELECT expire_changes($1, $2, $3)", bank_id, cutoff, _BATCH)
    return more
