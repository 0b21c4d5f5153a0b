"""The connection pool. Driver errors become API errors here."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import TYPE_CHECKING, Any, TypeAlias

import asyncpg
import orjson

from memorybank_server.core import metrics
from memorybank_server.core.errors import (
    ApiError,
    Conflict,
    InvalidArgument,
    NotFound,
    StartupError,
    Unavailable,
)

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.pool.PoolConnectionProxy[asyncpg.Record]
else:
    Connection = asyncpg.pool.PoolConnectionProxy
Row: TypeAlias = asyncpg.Record

# Postgres ends a transaction whose client has frozen, which frees the scopes it had locked.
_BEGIN = "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '10s'"

# A database that hangs, rather than refuses, holds a caller no longer than these.
CONNECT_SECONDS = 10
STATEMENT_SECONDS = 120
_CLEAN_UP_SECONDS = 2

_POOLER_ADVICE = (
    "The database is behind a pooler in transaction mode. "
    "Start the server with --transaction-pooler."
)

DRIVER_ERRORS = (
    OSError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)


class DatabaseUnavailable(Unavailable):
    def __init__(self) -> None:
        super().__init__("The database is unavailable.")


def _translate(error: Exception) -> Exception:
    match error:
        case (
            asyncpg.DeadlockDetectedError()
            | asyncpg.LockNotAvailableError()
            | asyncpg.UniqueViolationError()
        ):
            return Conflict("Another call is changing the same data.")
        case asyncpg.ForeignKeyViolationError():
            return NotFound("The bank has been deleted.")
        case asyncpg.CharacterNotInRepertoireError() | asyncpg.UntranslatableCharacterError():
            return InvalidArgument("request", "holds a NUL character")
        case asyncpg.InvalidRegularExpressionError():
            return InvalidArgument("filter", "the regular expression is too complex")
        case asyncpg.DuplicatePreparedStatementError() | asyncpg.InvalidSQLStatementNameError():
            return Unavailable(_POOLER_ADVICE)
        case (
            OSError()
            | asyncpg.InterfaceError()
            | asyncpg.InternalClientError()
            | asyncpg.PostgresConnectionError()
            | asyncpg.OperatorInterventionError()
            | asyncpg.InsufficientResourcesError()
            | asyncpg.IdleInTransactionSessionTimeoutError()
            | asyncpg.ReadOnlySQLTransactionError()
        ):
            return DatabaseUnavailable()
    return ApiError(f"The database failed with {type(error).__name__}.")


class Database:
    """Runs each statement in one round trip. No connection keeps any session state."""

    def __init__(self, pool: "asyncpg.Pool[Row]") -> None:
        self._pool = pool

    async def fetch(self, query: str, *args: object, replan: bool = False) -> list[Row]:
        """`replan` is for a query over many scopes, whose best plan depends on its arguments."""
        try:
            connection = await self._acquire()
            try:
                if replan:
                    rows = await (await connection.prepare(query, name="")).fetch(*args)
                else:
                    rows = await connection.fetch(query, *args)
            except BaseException:
                await self._release_after_failure(connection)
                raise
            await self._pool.release(connection)
            return rows
        except DRIVER_ERRORS as error:
            raise _translate(error) from error

    async def fetchrow(self, query: str, *args: object) -> Row | None:
        rows = await self.fetch(query, *args)
        return rows[0] if rows else None

    async def fetchval(self, query: str, *args: object) -> Any:
        rows = await self.fetch(query, *args)
        return rows[0][0] if rows else None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        try:
            connection = await self._acquire()
            try:
                await connection.execute(_BEGIN)
                yield connection
                await connection.execute("COMMIT")
            except BaseException:
                await self._release_after_failure(connection, roll_back=True)
                raise
            await self._pool.release(connection)
        except DRIVER_ERRORS as error:
            raise _translate(error) from error

    async def _acquire(self) -> Connection:
        started = time.perf_counter()
        connection = await self._pool.acquire()
        metrics.POOL_WAIT.observe(time.perf_counter() - started)
        return connection

    async def _release_after_failure(self, connection: Connection, roll_back: bool = False) -> None:
        """The driver drops a connection that does not answer in time."""
        try:
            if roll_back:
                with suppress(*DRIVER_ERRORS):
                    async with asyncio.timeout(_CLEAN_UP_SECONDS):
                        await connection.execute("ROLLBACK")
        finally:
            with suppress(*DRIVER_ERRORS):
                await self._pool.release(connection, timeout=_CLEAN_UP_SECONDS)

    async def delete_some(self, table: str, condition: str, *args: object) -> bool:
        """Delete a batch of matching rows without waiting for any. Says whether more may match."""
        batch = 5000
        deleted: int = await self.fetchval(
            f"""
            WITH gone AS (
                DELETE FROM {table} WHERE ctid = ANY (ARRAY(
                    SELECT ctid FROM {table} WHERE {condition} LIMIT {batch} FOR UPDATE SKIP LOCKED
                )) RETURNING 1
            ) SELECT count(*) FROM gone
            """,
            *args,
        )
        return deleted == batch


Queryable: TypeAlias = Database | Connection


async def _prepare(connection: "asyncpg.Connection[Row]") -> None:
    await connection.set_type_codec(
        "jsonb",
        schema="pg_catalog",
        format="binary",
        encoder=lambda value: b"\x01" + orjson.dumps(value),
        decoder=lambda data: orjson.loads(data[1:]),
    )


async def _leave_as_is(connection: object) -> None:
    """Stands in for the driver's reset, which costs a round trip."""


async def _refuse_transaction_pooler(url: str) -> None:
    """Through one, a prepared statement's name could run another replica's statement."""
    async with AsyncExitStack() as stack:

        async def connect() -> "asyncpg.Connection[Row]":
            connection = await asyncpg.connect(
                url,
                timeout=CONNECT_SECONDS,
                command_timeout=CONNECT_SECONDS,
                statement_cache_size=0,
            )
            stack.push_async_callback(connection.close)
            return connection

        first, ask = await connect(), "SELECT pg_backend_pid()"
        if await first.fetchval(ask) == first.get_server_pid():
            return
        # There is a proxy. It does no harm if each client keeps a backend to itself.
        second = await connect()
        pids = [await connection.fetchval(ask) for connection in (first, second) * 3]
        if pids[0] == pids[1] or pids != pids[:2] * 3:
            raise StartupError(_POOLER_ADVICE)


@asynccontextmanager
async def open_database(
    url: str, *, size: int = 10, prepared_statements: bool = True
) -> AsyncIterator[Database]:
    try:
        if prepared_statements:
            await _refuse_transaction_pooler(url)
        pool = await asyncpg.create_pool(
            url,
            min_size=1,
            max_size=size,
            timeout=CONNECT_SECONDS,
            command_timeout=STATEMENT_SECONDS,
            init=_prepare,
            reset=_leave_as_is,
            statement_cache_size=256 if prepared_statements else 0,
        )
    except (ValueError, OverflowError):
        # The parser's own message may quote the password.
        raise StartupError(
            "--database-url must look like postgresql://user:password@host:5432/database, "
            "with any special character in the password percent-encoded."
        ) from None
    except DRIVER_ERRORS as error:
        raise StartupError(
            f"Cannot connect to the database: {str(error) or type(error).__name__}. "
            "Check --database-url, and that Postgres is running and the database exists."
        ) from error
    try:
        yield Database(pool)
    finally:
        # A close that is cut short drops the connections.
        with suppress(*DRIVER_ERRORS):
            await asyncio.wait_for(pool.close(), 5)
