"""The database restarts, hangs, or sits behind a pooler."""

import asyncio
import os
import shutil
import tempfile
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

from memorybank_server.core.errors import StartupError
from memorybank_server.db import pool, signals
from memorybank_server.db.cluster import PORT, ROLE, SOCKET_NAME, Cluster
from memorybank_server.rpc import health
from tests.support.client import eventually, fails, result
from tests.support.processes import free_ports
from tests.support.rest import BANK, http_client
from tests.support.sessions import Sessions


async def status(rig, service=""):
    request = health_pb2.HealthCheckRequest(service=service)
    reply = await health_pb2_grpc.HealthStub(rig.channel).Check(request)
    return reply.ServingStatus.Name(reply.status)


async def turns(rig, expected):
    async def check():
        return await status(rig) == expected

    await eventually(check)


def socket_folder(database_url):
    return parse_qs(urlsplit(database_url).query)["host"][0]


async def test_a_restart_of_the_database_pauses_work_and_heals(start_rig):
    with tempfile.TemporaryDirectory() as folder:
        cluster = Cluster(Path(folder))
        await cluster.start()
        try:
            url = f"postgresql://{ROLE}@/postgres?host={cluster.folder}&port={PORT}"
            rig = await start_rig(database_url=url, lease_seconds=1)
            rig.advisor.extracting.close()
            before = await rig.ingest("I keep bees")
            await rig.advisor.extracting.reached()

            await cluster.stop()
            rig.advisor.extracting.open()
            await turns(rig, "NOT_SERVING")
            assert await status(rig, "liveness") == "SERVING"
            with fails("UNAVAILABLE"):
                await rig.ingest("Never stored")
            async with http_client(rig) as http:
                paths = ("/healthz", "/readyz", f"{BANK}/memories")
                assert [(await http.get(path)).status_code for path in paths] == [200, 503, 503]

            await cluster.start()
            await turns(rig, "SERVING")
            result(await rig.downstream(before))
            await rig.wait(await rig.ingest("My cat is Tom"))
            assert await rig.facts() == ["I keep bees", "My cat is Tom"]
            await rig.stop()
        finally:
            await cluster.stop()


class Relay:
    """Stands between a server and its database. A connection made to hang never recovers."""

    def __init__(self, database_url):
        self._target = f"{socket_folder(database_url)}/{SOCKET_NAME}"
        self._writers = []
        self._hung = set()
        self._is_hanging = False

    def hang(self):
        self._is_hanging = True
        self._hung.update(self._writers)

    def accept_new(self):
        self._is_hanging = False

    def close(self):
        for writer in self._writers:
            writer.close()

    async def serve(self, reader, writer):
        self._writers.append(writer)
        if not self._is_hanging:
            far_reader, far_writer = await asyncio.open_unix_connection(self._target)
            self._writers.append(far_writer)
            await asyncio.gather(self._pipe(reader, far_writer), self._pipe(far_reader, writer))

    async def _pipe(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(2**16):
                if writer not in self._hung:
                    writer.write(data)
        if writer not in self._hung:
            writer.close()


async def test_a_database_that_hangs_wedges_nothing(start_rig, database_url, monkeypatch):
    relay = Relay(database_url)
    async with await asyncio.start_server(relay.serve, "127.0.0.1") as server:
        port = server.sockets[0].getsockname()[1]
        url = f"postgresql://{ROLE}@127.0.0.1:{port}{urlsplit(database_url).path}?sslmode=disable"
        monkeypatch.setattr(pool, "STATEMENT_SECONDS", 1)
        monkeypatch.setattr(pool, "_CLEAN_UP_SECONDS", 0.1)
        monkeypatch.setattr(pool, "CONNECT_SECONDS", 1)
        monkeypatch.setattr(signals, "_PING_SECONDS", 0.5)
        monkeypatch.setattr(health, "_PROBE_SECONDS", 0.5)
        rig = await start_rig(database_url=url, pool_size=4, lease_seconds=2)
        timed = await rig.ingest("I keep bees", rule={"idle_duration": {"seconds": 60}})

        relay.hang()
        await turns(rig, "NOT_SERVING")
        with fails("UNAVAILABLE"):
            await rig.ingest("Never stored", stream_id="other")
        relay.accept_new()

        await turns(rig, "SERVING")
        rig.clock.skip(minutes=2)

        async def remembered():
            with suppress(grpc.aio.AioRpcError):
                return (await rig.operation(timed)).done and await rig.facts() == ["I keep bees"]

        await eventually(remembered)
        await rig.stop()
        relay.close()


@asynccontextmanager
async def pgbouncer(database_url, mode):
    [port] = free_ports(1)
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "install pgbouncer"
    name = urlsplit(database_url).path[1:]
    # It refuses to run as root, and as another user it could not reach Postgres's socket.
    owner = Path(socket_folder(database_url)).stat()
    relay = Relay(database_url)
    async with await asyncio.start_server(relay.serve, "127.0.0.1") as server:
        with tempfile.NamedTemporaryFile("w") as config:
            config.write(
                f"[databases]\nbank = host=127.0.0.1 port={server.sockets[0].getsockname()[1]} "
                f"dbname={name} user={ROLE}\n"
                f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
                f"auth_type = any\npool_mode = {mode}\nserver_round_robin = 1\n"
                f"default_pool_size = {3 if mode == 'transaction' else 30}\n"
            )
            config.flush()
            Path(config.name).chmod(0o644)
            process = await asyncio.create_subprocess_exec(
                program, config.name, user=owner.st_uid, stderr=asyncio.subprocess.DEVNULL
            )

            async def listens():
                with suppress(OSError):
                    (await asyncio.open_connection("127.0.0.1", port))[1].close()
                    return True

            try:
                await eventually(listens)
                yield f"postgresql://{ROLE}@127.0.0.1:{port}/bank"
            finally:
                process.kill()
                await process.wait()
                relay.close()


@pytest.mark.full
async def test_replicas_work_through_pgbouncer_in_transaction_mode(start_rig, database_url):
    async with pgbouncer(database_url, "transaction") as url:
        with pytest.raises(StartupError, match="--transaction-pooler"):
            await start_rig(database_url=url)
        front, worker = await asyncio.gather(
            start_rig(database_url=url, transaction_pooler=True, role="api"),
            start_rig(database_url=url, transaction_pooler=True, role="worker"),
        )

        async def converse(user):
            scope = {"user_id": user}
            await front.wait(await front.ingest(f"I am {user}", scope=scope))
            memory = await front.create("My cat is Tom", scope=scope)
            await front.update(memory.name, fact="My cat is Rex")
            assert len(await front.revisions(memory.name)) == 2
            assert await front.search("cat", 1, scope=scope) == ["My cat is Rex"]
            sessions = Sessions(front)
            session = await sessions.create(user_id=user)
            await sessions.append(session, "Hello")
            assert await sessions.texts(session) == ["Hello"]
            assert await front.facts(scope) == [f"I am {user}", "My cat is Rex"]

        await asyncio.gather(*(converse(f"user{number}") for number in range(20)))
        await front.stop()
        await worker.stop()


@pytest.mark.full
async def test_pgbouncer_in_session_mode_needs_no_flag(start_rig, database_url):
    async with pgbouncer(database_url, "session") as url:
        rig = await start_rig(database_url=url)
        await rig.wait(await rig.ingest("I keep bees"))
        assert await rig.facts() == ["I keep bees"]
        await rig.stop()
