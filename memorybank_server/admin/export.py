"""Writes a bank as JSON Lines. It reads a page at a time, so a slow reader holds nothing."""

from collections.abc import AsyncGenerator, AsyncIterator
from datetime import datetime
from typing import Any

import orjson
from google.protobuf.message import Message

from generated.bank_pb2 import ReasoningEngine
from generated.memory_pb2 import MemoryRevision
from generated.session_pb2 import Session
from memorybank_server.banks.bank import Bank, BankMissing
from memorybank_server.core.clock import set_time, to_micros
from memorybank_server.core.paging import page_query
from memorybank_server.core.protojson.to_json import to_document
from memorybank_server.db.pool import Database, Row
from memorybank_server.memories.rows import COLUMNS, MemoryRow, is_live
from memorybank_server.sessions.events import render_event
from memorybank_server.sessions.rows import is_unexpired, render_session

FORMAT_VERSION = 1

_Record = dict[str, Any]
_CHUNK_BYTES = 2**16
_PAGE = "200"

# In order of id, not of scope key, so that two banks with the same content give the same file.
_MEMORIES = f"""
    SELECT {COLUMNS}, m.revision_id, m.update_time, r.id AS listed_id, r.body AS revision
    FROM memories m LEFT JOIN LATERAL (
        SELECT id, body FROM revisions
        WHERE bank_id = $1 AND scope_key = m.scope_key AND memory_id = m.id AND expire_time > $3
            AND id > CASE WHEN m.id = $4 THEN $5::bigint ELSE 0 END
        ORDER BY id LIMIT {_PAGE}
    ) r ON true
    WHERE bank_id = $1 AND m.id >= $4 AND {is_live("$3")} AND {{in_scopes}}
    ORDER BY m.id, r.id LIMIT {_PAGE}
"""
_SESSIONS = page_query(
    f"""
    SELECT s.*, state AS whole_state FROM sessions s
    WHERE bank_id = $1 AND scope @> $2 AND {is_unexpired("$3")} AND id > $4
    """,
    order="id",
    size="octet_length(state)",
    limit=_PAGE,
)
_SESSION_EVENTS = page_query(
    """
    SELECT * FROM session_events
    WHERE bank_id = $1 AND scope_key = $2 AND session_id = $3 AND (event_time, id) > ($4, $5)
    """,
    order="event_time, id",
    size="octet_length(body) + coalesce(octet_length(content), 0)",
    limit=_PAGE,
)
_STATES = page_query(
    """
    SELECT coalesce(scope ->> 'user_id', '') COLLATE "C" AS user_id, state
    FROM shared_states LEFT JOIN scopes USING (bank_id, scope_key)
    WHERE bank_id = $1 AND coalesce(scope, '{}') @> $2 AND state <> ''
        AND coalesce(coalesce(scope ->> 'user_id', '') COLLATE "C" > $3, true)
    """,
    order="user_id",
    size="octet_length(state)",
    limit="5000",
)


async def export_bank(
    db: Database, bank: Bank, pairs: dict[str, str], now: datetime
) -> AsyncGenerator[bytes]:
    """The scopes that contain `pairs`, in chunks."""
    chunk = bytearray(_line({"export": {"version": FORMAT_VERSION}}))
    count = 0
    for section in (_configuration, _memories, _shared_states, _sessions):
        async for record in section(db, bank, pairs, now):
            chunk += _line(record)
            count += 1
            if len(chunk) >= _CHUNK_BYTES:
                for piece in _pieces(chunk):
                    yield piece
                chunk.clear()
    # A bank deleted meanwhile would otherwise pass for one that was read to its end.
    await _bank_row(db, bank)
    yield bytes(chunk + _line({"end": {"records": count}}))


def _pieces(chunk: bytearray) -> list[bytes]:
    """One line may be more than a gRPC client accepts in a message."""
    size = 16 * _CHUNK_BYTES
    return [bytes(chunk[start : start + size]) for start in range(0, len(chunk), size)]


def _line(record: _Record) -> bytes:
    return orjson.dumps(record, option=orjson.OPT_SORT_KEYS | orjson.OPT_APPEND_NEWLINE)


def _json(message: Message, name: str) -> _Record:
    """Named without its bank, as it may be imported into another."""
    return {**to_document(message), "name": name}


async def _bank_row(db: Database, bank: Bank) -> Row:
    if not (row := await db.fetchrow("SELECT body, update_time FROM banks WHERE id = $1", bank.id)):
        raise BankMissing(bank.id)
    return row


async def _configuration(
    db: Database, bank: Bank, pairs: dict[str, str], now: datetime
) -> AsyncIterator[_Record]:
    body, update_time = await _bank_row(db, bank)
    if body and not pairs:
        engine = ReasoningEngine.FromString(body)
        set_time(engine.update_time, update_time)
        yield {"configuration": to_document(engine)}


async def _memories(
    db: Database, bank: Bank, pairs: dict[str, str], now: datetime
) -> AsyncIterator[_Record]:
    # A few scopes are found through their index; a whole bank is read in order.
    some = (
        "scope_key = ANY (ARRAY(SELECT scope_key FROM scopes WHERE bank_id = $1 AND scope @> $2))"
    )
    query = _MEMORIES.format(in_scopes=some if pairs else "scope @> $2")
    memory_id, revision_id, newest, scope = "", 0, 0, {}
    while True:
        rows = await db.fetch(query, bank.id, pairs, now, memory_id, revision_id, replan=True)
        for row in rows:
            if row["id"] != memory_id:
                memory_id = row["id"]
                newest = row["revision_id"] or to_micros(row["update_time"])
                memory = _json(MemoryRow.of(row).render(""), f"memories/{memory_id}")
                scope = memory["scope"]
                yield {"memory": memory}
            revision_id = row["listed_id"] or revision_id
            # A later page may hold revisions made since the memory's own line was written.
            if row["listed_id"] and revision_id <= newest:
                name = f"memories/{memory_id}/revisions/{revision_id}"
                revision = _json(MemoryRevision.FromString(row["revision"]), name)
                yield {"revision": revision, "scope": scope}
        if len(rows) < int(_PAGE):
            return


async def _shared_states(
    db: Database, bank: Bank, pairs: dict[str, str], now: datetime
) -> AsyncIterator[_Record]:
    user_id = None
    while rows := await db.fetch(_STATES, bank.id, pairs, user_id, replan=True):
        for row in rows:
            shared = Session(user_id=(user_id := row["user_id"]))
            shared.session_state.MergeFromString(row["state"])
            yield {"sharedState": to_document(shared)}


async def _sessions(
    db: Database, bank: Bank, pairs: dict[str, str], now: datetime
) -> AsyncIterator[_Record]:
    session_id = ""
    while rows := await db.fetch(_SESSIONS, bank.id, pairs, now, session_id, replan=True):
        for row in rows:
            session_id = row["id"]
            yield {"session": _json(render_session(bank, row), f"sessions/{session_id}")}
            async for record in _session_events(db, bank, row):
                yield record


async def _session_events(db: Database, bank: Bank, session: Row) -> AsyncIterator[_Record]:
    which = (bank.id, session["scope_key"], session["id"])
    after = (datetime.min, 0)
    while rows := await db.fetch(_SESSION_EVENTS, *which, *after):
        for row in rows:
            name = f"sessions/{session['id']}/events/{row['id']}"
            yield {"sessionEvent": _json(render_event(bank, row), name), "scope": session["scope"]}
        after = (rows[-1]["event_time"], rows[-1]["id"])
