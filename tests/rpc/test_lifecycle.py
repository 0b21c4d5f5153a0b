"""Starting and stopping."""

import asyncio
import socket
from collections import Counter
from itertools import count
from urllib.parse import urlsplit

import asyncpg
import grpc
import httpx
import pytest
from google.longrunning.operations_pb2 import WaitOperationRequest

from memorybank_server.core.errors import StartupError
from memorybank_server.db import migrate
from tests.support.client import BANK, event, eventually
from tests.support.model_server import ModelServer
from tests.support.postgres import execute
from tests.support.processes import Replica

NEVER = {"event_count": 999}


class Load:
    """Ingests over both transports until told to stop, or until a call fails."""

    def __init__(self, replica, http):
        self.replica, self.http = replica, http
        self.answers = Counter()
        self.is_routed = True
        self._numbers = count()
        self.running = asyncio.gather(*map(self._loop, [self._grpc, self._rest] * 8))

    async def _loop(self, send):
        answer = "OK"
        while self.is_routed and answer == "OK":
            answer = await send({"user_id": str(next(self._numbers) % 200)})
            self.answers[send.__name__, answer] += 1

    async def _grpc(self, scope):
        try:
            await self.replica.client.ingest("Hello", scope=scope, rule=NEVER)
        except grpc.aio.AioRpcError as error:
            return error.code().name
        return "OK"

    async def _rest(self, scope):
        body = {
            "scope": scope,
            "direct_contents_source": {"events": [event("Hello")]},
            "generation_trigger_config": {"generation_rule": NEVER},
        }
        try:
            response = await self.http.post(f"/v1beta1/{BANK}/memories:ingestEvents", json=body)
        except httpx.TransportError as error:
            return type(error).__name__
        return response.reason_phrase

    async def is_under_way(self):
        return min(self.answers["_grpc", "OK"], self.answers["_rest", "OK"]) > 30


@pytest.mark.parametrize("drain_seconds", [2, 0])
async def test_sigterm_under_load_fails_no_accepted_call(database_url, tmp_path, drain_seconds):
    async with (
        ModelServer() as models,
        Replica(
            models, tmp_path, database_url=database_url, drain_seconds=drain_seconds
        ) as replica,
        httpx.AsyncClient(base_url=replica.http_url, trust_env=False, verify=False) as http,
    ):
        operation = await replica.client.ingest("Hello", rule=NEVER)
        waiting = replica.client.operations.WaitOperation(WaitOperationRequest(name=operation.name))
        load = Load(replica, http)
        await eventually(load.is_under_way)
        stopping = asyncio.create_task(replica.stop())
        if drain_seconds:

            async def is_out_of_rotation():
                return (await http.get("/readyz")).status_code == 503

            await eventually(is_out_of_rotation)
            await asyncio.sleep(0.2)
            load.is_routed = False
        await load.running
        assert await stopping == 0
        assert not (await waiting).done

    # With no time for routing to catch up, later calls find the ports closed and can go elsewhere.
    # gRPC itself cancels those that cross its goodbye on the wire. None of these has run.
    turned_away = {"UNAVAILABLE", "CANCELLED", "ConnectError"}
    failures = {answer for _, answer in load.answers} - {"OK"}
    assert failures <= (set() if drain_seconds else turned_away), load.answers
    acknowledged = 1 + load.answers["_grpc", "OK"] + load.answers["_rest", "OK"]
    assert await execute(database_url, "SELECT count(*) FROM events") == acknowledged


async def test_a_signal_during_start_up_exits_cleanly(database_url, tmp_path):
    async def is_blocked():
        return await blocker.fetchval("SELECT count(*) FROM pg_locks WHERE NOT granted")

    blocker = await asyncpg.connect(database_url)
    await blocker.execute("SELECT pg_advisory_lock($1)", migrate._LOCK)
    async with ModelServer() as models:
        replica = Replica(models, tmp_path, database_url=database_url)
        starting = asyncio.create_task(replica.start())
        await eventually(is_blocked, 60)
        starting.cancel()
        assert await replica.stop() == 0
        await replica.close()
    await blocker.close()
    assert replica.log_path.read_text() == ""


async def test_replicas_that_start_together_migrate_once_and_fire_each_timer_once(start_rig):
    rigs = await asyncio.gather(*(start_rig() for _ in range(3)))
    first = rigs[0]
    assert await first.count("memorybank_migrations") == len(migrate.MIGRATIONS)
    assert await first.count("banks") == 1
    rule = {"idle_duration": {"seconds": 60}}
    operations = [
        await rigs[n % 3].ingest(
            f"Fact {n}", scope={"user_id": str(n % 7)}, stream_id=str(n), rule=rule
        )
        for n in range(30)
    ]
    first.clock.skip(seconds=61)
    await asyncio.gather(*(rig.skip() for rig in rigs))
    await asyncio.gather(*map(first.wait, operations))
    seen = [turn.text for rig in rigs for window in rig.advisor.windows for turn in window]
    assert sorted(seen) == sorted(f"Fact {n}" for n in range(30))
    assert await first.count("operations WHERE kind = 'GenerateMemories'") == 30


@pytest.mark.parametrize("setting", ["grpc_port", "http_port"])
async def test_a_taken_port_names_its_flag(start_rig, setting):
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        pytest.raises(StartupError, match=setting.replace("_", "-")),
    ):
        await start_rig(**{setting: taken.getsockname()[1]})


@pytest.mark.parametrize(
    "url",
    [
        "mysql://ann:hunter2@127.0.0.1:{port}/db",
        "postgresql://ann:hunter2@127.0.0.1:{port}/db",
        "postgresql://ann:hunter2@127.0.0.1:port/db",
        "postgresql://ann:hunter2@127.0.0.1:99999999/db",
        "postgresql://ann:hunter2@127.0.0.1:{port}/db?password:hunter2",
        "postgresql://127.0.0.1:hunter2/rest@127.0.0.1:{port}/db",
        "postgresql://ann:[hunter2]@127.0.0.1:{port}/db",
        "host=127.0.0.1 password=hunter2",
    ],
)
async def test_a_bad_database_url_is_explained_without_its_password(start_rig, url):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(StartupError, match="--database-url") as caught:
            await start_rig(database_url=url.format(port=closed.getsockname()[1]))
    assert "hunter2" not in str(caught.value)


async def test_a_missing_database_and_one_not_in_utf8_are_explained(start_rig, postgres_url):
    url = urlsplit(postgres_url)._replace(path="/latin").geturl()
    with pytest.raises(StartupError, match='"latin" does not exist'):
        await start_rig(database_url=url)
    await execute(
        postgres_url,
        "CREATE DATABASE latin ENCODING 'LATIN1' LOCALE_PROVIDER libc LOCALE 'C' "
        "TEMPLATE template0",
    )
    with pytest.raises(StartupError, match=r"LATIN1.*CREATE DATABASE"):
        await start_rig(database_url=url)


async def test_a_missing_or_old_pgvector_is_explained(start_rig, database_url):
    await execute(database_url, "CREATE EXTENSION vector")
    await execute(database_url, "UPDATE pg_extension SET extversion = '0.6.2'")
    with pytest.raises(StartupError, match=r"pgvector 0\.6\.2.*ALTER EXTENSION"):
        await start_rig()
    # The view of available extensions is the database's own, so this hides pgvector from it alone.
    await execute(
        database_url,
        "DO $$ BEGIN SET LOCAL allow_system_table_mods = on; "
        "DROP VIEW pg_available_extensions; "
        "CREATE TABLE pg_available_extensions (name text, installed_version text, "
        "default_version text); END $$",
    )
    with pytest.raises(StartupError, match=r"no pgvector\. Install"):
        await start_rig()
