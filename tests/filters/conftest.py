import asyncpg
import orjson
import pytest


@pytest.fixture(scope="module")
async def connection(postgres_url):
    connection = await asyncpg.connect(postgres_url)
    await connection.set_type_codec(
        "jsonb",
        schema="pg_catalog",
        encoder=lambda value: orjson.dumps(value).decode(),
        decoder=orjson.loads,
    )
    yield connection
    await connection.close()
