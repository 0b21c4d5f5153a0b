"""Listing streams and sealed windows."""

from generated import admin_pb2 as api
from memorybank_server.banks.bank import Bank
from memorybank_server.core.clock import set_time
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.core.paging import Cursor, Page
from memorybank_server.db.pool import Database, Row

_MOST = 1000

_STREAMS = """
    SELECT page.*, sealed.* FROM (
        SELECT scope_key, scope, stream_id, pending_events, flush_time, last_event_time,
            operation_id, CASE WHEN rule_is_own OR pending_events > 0 THEN rule
                ELSE (SELECT default_rule FROM banks WHERE id = $1) END AS rule
        FROM streams JOIN scopes USING (bank_id, scope_key)
        WHERE bank_id = $1 AND scope @> $2 AND (scope_key, stream_id) > ($3, $4)
        ORDER BY scope_key, stream_id LIMIT $5
    ) page, LATERAL (
        SELECT count(*) FILTER (WHERE NOT parked) AS waiting,
            count(*) FILTER (WHERE parked) AS parked,
            (array_agg(last_error ORDER BY position DESC)
                FILTER (WHERE last_error IS NOT NULL))[1] AS last_error,
            (array_agg(ingest_operation_id ORDER BY position DESC)
                FILTER (WHERE NOT parked))[1] AS sealed_operation_id
        FROM windows w
        WHERE w.bank_id = $1 AND w.scope_key = page.scope_key AND w.stream_id = page.stream_id
    ) sealed
    ORDER BY scope_key, stream_id
"""

_WINDOWS = """
    SELECT * FROM (
        SELECT w.id, scope_key, position, scope, stream_id, event_count, seal_time, failures,
            last_error, ingest_operation_id, generate_operation_id, q.ready_time,
            CASE WHEN parked THEN 'PARKED'
                WHEN q.window_id = w.id AND q.lease_time > now() THEN 'RUNNING'
                WHEN failures > 0 THEN 'RETRYING'
                ELSE 'WAITING' END AS state
        FROM windows w JOIN scopes USING (bank_id, scope_key)
        LEFT JOIN queue q USING (bank_id, scope_key)
        WHERE bank_id = $1 AND scope @> $2 AND (scope_key, position) > ($3, $4)
    ) listed
    WHERE $6 IN (state, 'STATE_UNSPECIFIED') ORDER BY scope_key, position LIMIT $5
"""


async def list_streams(
    db: Database, bank: Bank, request: api.ListStreamsRequest
) -> api.ListStreamsResponse:
    pairs = bank.scope_filter(request.scope)
    query = ["streams", bank.id, sorted(pairs.items())]
    page = Page(request.page_size, request.page_token, query, most=_MOST)
    key, _, stream_id = (page.after or Cursor(0)).text.partition("/")
    rows = await db.fetch(
        _STREAMS, bank.id, pairs, Cursor(0, key).key, stream_id, page.limit, replan=True
    )
    streams, token = page.fill(
        rows,
        lambda row: _render_stream(bank, row),
        lambda row: Cursor(0, f"{row['scope_key'].hex()}/{row['stream_id']}"),
    )
    return api.ListStreamsResponse(streams=streams, next_page_token=token)


async def list_windows(
    db: Database, bank: Bank, request: api.ListWindowsRequest
) -> api.ListWindowsResponse:
    if request.state not in api.Window.State.values():
        raise InvalidArgument("state", "is not a known state")
    state = api.Window.State.Name(request.state)
    pairs = bank.scope_filter(request.scope)
    query = ["windows", bank.id, sorted(pairs.items()), state]
    page = Page(request.page_size, request.page_token, query, most=_MOST)
    after = page.after or Cursor(0)
    rows = await db.fetch(
        _WINDOWS, bank.id, pairs, after.key, after.number, page.limit, state, replan=True
    )
    windows, token = page.fill(
        rows,
        lambda row: _render_window(bank, row),
        lambda row: Cursor(row["position"], row["scope_key"].hex()),
    )
    return api.ListWindowsResponse(windows=windows, next_page_token=token)


def _render_stream(bank: Bank, row: Row) -> api.Stream:
    stream = api.Stream(
        scope=row["scope"],
        stream_id=row["stream_id"],
        pending_events=row["pending_events"],
        next_flush_time=row["flush_time"],
        last_event_time=row["last_event_time"],
        waiting_windows=row["waiting"],
        parked_windows=row["parked"],
        last_error=row["last_error"],
        operation=_operation_name(bank, row["operation_id"] or row["sealed_operation_id"]),
    )
    if row["rule"]:
        count, idle, interval, overlap = row["rule"]
        stream.rule.event_count = count
        if idle:
            stream.rule.idle_duration.seconds = idle
        if interval:
            stream.rule.fixed_interval.seconds = interval
        if overlap:
            stream.rule.overlap_event_count = overlap
    return stream


def _render_window(bank: Bank, row: Row) -> api.Window:
    window = api.Window(
        window_id=str(row["id"]),
        scope=row["scope"],
        stream_id=row["stream_id"],
        state=row["state"],
        event_count=row["event_count"],
        seal_time=row["seal_time"],
        failures=row["failures"],
        last_error=row["last_error"],
        ingest_operation=_operation_name(bank, row["ingest_operation_id"]),
        generate_operation=_operation_name(bank, row["generate_operation_id"]),
    )
    if window.state == window.RETRYING:
        set_time(window.next_try_time, row["ready_time"])
    return window


def _operation_name(bank: Bank, operation_id: int | None) -> str:
    return f"{bank.name}/operations/{operation_id}" if operation_id else ""
