import asyncio
import json
import sys
import time

import pytest
from google.longrunning.operations_pb2 import WaitOperationRequest

from generated import memory_service_pb2 as api
from memorybank_server.access import gate
from memorybank_server.access.caller import Role
from memorybank_server.access.keys import create_key, revoke_key
from memorybank_server.core.errors import StartupError, Unauthenticated, Unavailable
from memorybank_server.db.migrate import migrate
from memorybank_server.db.pool import DatabaseUnavailable, open_database
from memorybank_server.settings import Settings
from tests.support.client import BANK, eventually, fails
from tests.support.rest import http_client
from tests.support.transports import methods_of, over_grpc

LISTING = api.ListMemoriesRequest(parent=BANK)


async def code(rig, key=None):
    return (await over_grpc(rig, methods_of(rig)["ListMemories"], LISTING, key)).code


async def becomes(rig, key, expected):
    async def check():
        return await code(rig, key) == expected

    await eventually(check)


async def test_the_first_key_closes_every_replica_and_revoking_it_opens_none(start_rig):
    first, second = await start_rig(), await start_rig()
    assert await code(second) == await code(second, "a placeholder") == "OK"
    key = await create_key(first.db, "app", Role.VIEWER)
    await becomes(second, None, "UNAUTHENTICATED")
    assert await code(second, key.secret) == "OK"
    await revoke_key(first.db, key.id)
    await becomes(second, key.secret, "UNAUTHENTICATED")
    assert await code(second) == await code(await start_rig()) == "UNAUTHENTICATED"


async def test_a_new_key_works_at_once_in_either_header(start_rig):
    rig = await start_rig(auth="keys", poll_seconds=60)
    assert await code(rig) == "UNAUTHENTICATED"
    secret = (await create_key(rig.db, "app", Role.VIEWER)).secret
    for metadata in (
        [("x-goog-api-key", secret)],
        [("authorization", f"bearer {secret}")],
        [("x-goog-api-key", "placeholder"), ("authorization", f"Bearer {secret}")],
        [("x-goog-api-key", secret), ("authorization", "Bearer placeholder")],
    ):
        await rig.api.ListMemories(LISTING, metadata=metadata)
    assert await code(rig, secret[:-1]) == "UNAUTHENTICATED"
    assert secret[-48:] not in await rig.db.fetchval("SELECT k::text FROM api_keys k")


async def test_health_and_metrics_need_no_key(start_rig):
    rig = await start_rig(auth="keys")
    assert await rig.channel.unary_unary("/grpc.health.v1.Health/Check")(b"") == b"\x08\x01"
    async with http_client(rig) as http:
        for path in ("/healthz", "/readyz", "/metrics"):
            assert (await http.get(path)).status_code == 200


async def test_revoking_a_key_ends_its_waits_and_streams_and_no_others(rig):
    operation = await rig.ingest("I keep bees", rule={"event_count": 2})
    doomed, kept = [await create_key(rig.db, name, Role.VIEWER) for name in ("a", "b")]
    await becomes(rig, None, "UNAUTHENTICATED")
    request = WaitOperationRequest(name=operation.name)
    waits = [
        rig.operations.WaitOperation(request, metadata=[("x-goog-api-key", key.secret)])
        for key in (doomed, kept)
    ]
    watch = rig.channel.unary_stream("/memorybank.v1.AdminService/WatchMemories")(
        LISTING.SerializeToString(), metadata=[("x-goog-api-key", doomed.secret)]
    )
    await watch.read()
    await revoke_key(rig.db, doomed.secret)
    with fails("UNAUTHENTICATED"):
        await waits[0]
    with fails("UNAUTHENTICATED"):
        await watch.read()
    await rig.skip(days=2)
    assert (await waits[1]).done


class CountingDatabase:
    def __init__(self, db):
        self.db, self.queries, self.is_down = db, 0, False

    async def fetch(self, *arguments):
        self.queries += 1
        if self.is_down:
            raise DatabaseUnavailable
        return await self.db.fetch(*arguments)


@pytest.fixture
async def counted(rig):
    key = await create_key(rig.db, "app", Role.VIEWER)
    db = CountingDatabase(rig.db)
    own = gate.Gate(db, Settings())
    await own.start()
    db.queries = 0
    return own, db, {"x-goog-api-key": key.secret}


async def test_known_keys_cost_no_query_and_unknown_ones_share_a_few(counted):
    own, db, headers = counted
    assert (await own.identify(headers)).role == Role.VIEWER
    assert db.queries == 0
    started = time.monotonic()
    guesses = [own.identify({"x-goog-api-key": f"mb_{number}"}) for number in range(1000)]
    refusals = await asyncio.gather(*guesses, return_exceptions=True)
    assert {type(refusal) for refusal in refusals} == {Unauthenticated}
    assert db.queries <= 1 + 10 * (time.monotonic() - started)


async def test_keys_that_cannot_be_checked_again_are_not_trusted(counted, monkeypatch):
    own, db, headers = counted
    db.is_down = True
    monkeypatch.setattr(gate, "TRUST_SECONDS", 0)
    with pytest.raises(Unavailable):
        await own.identify(headers)


@pytest.mark.parametrize(
    ("settings", "has_key", "needs_key"),
    [
        ({"host": "0.0.0.0"}, False, StartupError),
        ({"host": "::"}, False, StartupError),
        ({"host": ""}, False, StartupError),
        ({"host": "localhost.example"}, False, StartupError),
        ({"host": "0.0.0.0", "auth": "none"}, True, StartupError),
        ({"host": "0.0.0.0", "tls_cert": "c", "tls_key": "k"}, False, StartupError),
        ({"host": "0.0.0.0", "tls_cert": "c", "tls_key": "k", "tls_client_ca": "a"}, False, False),
        ({"host": "0.0.0.0", "tls_cert": "c", "tls_key": "k", "tls_client_ca": "a"}, True, True),
        ({"host": "0.0.0.0"}, True, True),
        ({"host": "0.0.0.0", "auth": "keys"}, False, True),
        ({"host": "0.0.0.0", "auth": "sidecar"}, True, False),
        ({"host": "::1"}, False, False),
        ({"auth": "none"}, True, False),
    ],
)
async def test_only_loopback_may_go_without_authentication(
    database_url, settings, has_key, needs_key
):
    async with open_database(database_url) as db:
        await migrate(db)
        if has_key:
            await create_key(db, "app", Role.VIEWER)
        own = gate.Gate(db, Settings(**settings))
        if needs_key is StartupError:
            with pytest.raises(StartupError, match="--auth sidecar"):
                await own.start()
        else:
            await own.start()
            assert own.needs_key == needs_key


async def memorybank(*arguments):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "memorybank_server", *map(str, arguments)),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    out, err = await process.communicate()
    return process.returncode, out.decode(), err.decode()


async def test_the_commands_work_on_the_embedded_database_running_or_not(start_rig, tmp_path):
    folder = ("--data-dir", tmp_path)
    limits = ("--role", "viewer", "--bank", "memoryBanks/1", "--scope", "team=a=b")
    status, out, _ = await memorybank("keys", "create", "[red]app", *limits, *folder)
    assert status == 0
    rig = await start_rig(database_url=None, data_dir=tmp_path)
    assert (await code(rig), await code(rig, out.strip())) == ("UNAUTHENTICATED", "OK")

    listed, table, migrated, no_bank, bad_scope = await asyncio.gather(
        memorybank("keys", "list", "--json", *folder),
        memorybank("keys", "list", *folder),
        memorybank("migrate", *folder),
        memorybank("keys", "create", "app", "--bank", "7", *folder),
        memorybank("keys", "create", "app", "--scope", "team", *folder),
    )
    [key] = json.loads(listed[1])
    assert (key["role"], key["banks"], key["scope"]) == ("viewer", ["1"], {"team": "a=b"})
    assert key["id"] in table[1] and "[red]app" in table[1]
    assert "up to date" in migrated[1]
    assert no_bank[0] != 0 and "Bank 7 was not found" in no_bank[2]
    assert "key=value" in bad_scope[2]
    assert (await memorybank("keys", "revoke", key["id"], *folder))[0] == 0
    await becomes(rig, out.strip(), "UNAUTHENTICATED")
