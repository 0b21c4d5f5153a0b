"""Brings the schema up to date from the numbered SQL files."""

from importlib.resources import files

import asyncpg

from memorybank_server.core.errors import StartupError
from memorybank_server.db.pool import Connection, Database

_LOCK = 0x6D656D62616E6B
_PATIENCE_SECONDS = 24 * 3600  # a migration may rewrite a large table
_OLDEST_POSTGRES = 15
_OLDEST_PGVECTOR = (0, 7)

MIGRATIONS = {
    int(file.name.partition("_")[0]): file
    for file in sorted(files(__package__).joinpath("migrations").iterdir(), key=lambda f: f.name)
}


async def migrate(db: Database) -> None:
    """Apply what is missing in one transaction, under a lock, as replicas may start together."""
    async with db.transaction() as tx:
        check_postgres(tx.get_server_version().major, await tx.fetchval("SHOW server_encoding"))
        await tx.execute("SELECT pg_advisory_xact_lock($1)", _LOCK, timeout=_PATIENCE_SECONDS)
        await _require_pgvector(tx)
        try:
            await _apply_missing(tx)
        except asyncpg.InsufficientPrivilegeError as error:
            raise StartupError(
                f"The database user may not create the tables ({error}). "
                "Make it the owner of the database, or run `memorybank migrate` as the owner."
            ) from error
        except asyncpg.DuplicateTableError as error:
            raise StartupError(
                f"The database already holds another program's tables ({error}). "
                "Give the server a database of its own."
            ) from error


async def _apply_missing(tx: Connection) -> None:
    if not await tx.fetchval("SELECT to_regclass('memorybank_migrations') IS NOT NULL"):
        await tx.execute("CREATE TABLE memorybank_migrations (number integer PRIMARY KEY)")
    applied = {row["number"] for row in await tx.fetch("SELECT number FROM memorybank_migrations")}
    for number, file in MIGRATIONS.items():
        if number not in applied:
            await tx.execute(file.read_text(encoding="utf-8"), timeout=_PATIENCE_SECONDS)
            await tx.execute("INSERT INTO memorybank_migrations VALUES ($1)", number)


async def _require_pgvector(tx: Connection) -> None:
    found = await tx.fetchrow(
        "SELECT installed_version, default_version FROM pg_available_extensions "
        "WHERE name = 'vector'"
    )
    check_pgvector((found["installed_version"] or found["default_version"]) if found else None)
    if found and not found["installed_version"]:
        try:
            await tx.execute("CREATE EXTENSION vector")
        except asyncpg.InsufficientPrivilegeError as error:
            raise StartupError(
                "pgvector is not enabled in this database, and this user may not enable it. "
                "Run `CREATE EXTENSION vector;` in it as a superuser."
            ) from error


def check_postgres(major: int, encoding: str) -> None:
    if major < _OLDEST_POSTGRES:
        raise StartupError(
            f"The database runs Postgres {major}. Upgrade it to {_OLDEST_POSTGRES} or later, "
            "or leave out --database-url to use the embedded one."
        )
    if encoding != "UTF8":
        raise StartupError(
            f"The database's encoding is {encoding}, which cannot hold every language. Make "
            "one with `CREATE DATABASE memorybank ENCODING 'UTF8' TEMPLATE template0;`."
        )


def check_pgvector(version: str | None) -> None:
    oldest = ".".join(map(str, _OLDEST_PGVECTOR))
    if not version:
        raise StartupError(
            f"The database server has no pgvector. Install pgvector {oldest} or later on it, "
            "or leave out --database-url to use the embedded database."
        )
    if tuple(map(int, version.split(".")[:2])) < _OLDEST_PGVECTOR:
        raise StartupError(
            f"The database has pgvector {version}. Install {oldest} or later on its server, "
            "then run `ALTER EXTENSION vector UPDATE;`."
        )
