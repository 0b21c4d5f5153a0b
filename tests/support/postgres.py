"""Fixtures that give tests a real Postgres."""

import tempfile
import uuid
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

import asyncpg
import pytest

from memorybank_server.db.embedded import embedded_postgres


async def execute(url, statement):
    connection = await asyncpg.connect(url)
    try:
        return await connection.fetchval(statement)
    finally:
        await connection.close()


@asynccontextmanager
async def new_database(postgres_url):
    """The URL of an empty database, which is dropped afterwards."""
    name = f"test_{uuid.uuid4().hex}"
    await execute(postgres_url, f"CREATE DATABASE {name}")
    try:
        yield urlsplit(postgres_url)._replace(path=f"/{name}").geturl()
    finally:
        await execute(postgres_url, f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")


@pytest.fixture(scope="session")
async def postgres_url():
    """One embedded server for each pytest process."""
    with tempfile.TemporaryDirectory(prefix="memorybank-test-") as folder:
        async with embedded_postgres(Path(folder)) as url:
            yield url


@pytest.fixture
async def database_url(postgres_url):
    async with new_database(postgres_url) as url:
        yield url
