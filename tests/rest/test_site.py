"""The HTTP port: probes, the guard against other sites, starting and stopping."""

import asyncio

import httpx
import pytest

from memorybank_server.access.caller import Role
from memorybank_server.access.keys import create_key
from memorybank_server.core.errors import PermissionDenied, PortTaken
from memorybank_server.rest.guard import BrowserGuard
from memorybank_server.settings import Settings
from tests.support.client import USER, eventually
from tests.support.rest import BANK, http_client, ok, refusal

BEES = {"fact": "I keep bees.", "scope": USER}


async def test_the_front_door(http):
    browser = await http.get("/", headers={"accept": "text/html,*/*"})
    assert (browser.status_code, browser.headers["location"]) == (302, "/console")
    assert "api_key" in refusal(await http.post("/", json={}))


async def test_a_worker_serves_only_health_and_metrics(start_rig):
    async with http_client(await start_rig(role="worker")) as http:
        for path in ("/healthz", "/readyz", "/metrics"):
            assert (await http.get(path)).status_code == 200
        for path in (BANK, "/console"):
            assert "worker" in refusal(await http.get(path), 501)


async def test_a_taken_port_is_named(rig, start_rig):
    with pytest.raises(PortTaken, match="--http-port"):
        await start_rig(http_port=httpx.URL(rig.server.http_url).port)


async def test_a_stopping_server_is_not_ready_and_finishes_its_calls(start_rig):
    rig = await start_rig(drain_seconds=0.3)
    async with http_client(rig) as http:
        rig.embedder.embedding.close()
        call = asyncio.ensure_future(http.post(f"{BANK}/memories", json=BEES))
        await rig.embedder.embedding.reached()
        stopping = asyncio.ensure_future(rig.stop())

        async def stopped_listening():
            try:
                statuses.add((await http.get("/readyz")).status_code)
            except httpx.ConnectError:
                return True
            return False

        statuses = set()
        await eventually(stopped_listening)
        assert 503 in statuses
        rig.embedder.embedding.open()
        assert ok(await call)["done"]
        await stopping


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "rebound.example:8080"},
        {"origin": "http://other.example"},
        {"origin": "null"},
        {"origin": "http://127.0.0.1:1"},
        {"sec-fetch-site": "cross-site", "sec-fetch-dest": "iframe"},
        {"sec-fetch-site": "same-site", "sec-fetch-dest": "empty"},
    ],
    ids=str,
)
async def test_another_site_can_neither_read_nor_write(http, rig, headers):
    refusal(await http.post(f"{BANK}/memories", json=BEES, headers=headers), 403)
    for path in (f"{BANK}/memories", "/console", "/metrics"):
        refusal(await http.get(path, headers=headers), 403)
    assert await rig.facts() == []


async def test_the_servers_own_pages_and_links_to_it_pass(http, rig):
    link = {"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"}
    for headers in ({"origin": rig.server.http_url}, {"sec-fetch-site": "same-origin"}, link):
        ok(await http.get(BANK, headers=headers))
    refusal(await http.post(f"{BANK}/memories", json=BEES, headers=link), 403)


@pytest.mark.parametrize(
    ("settings", "needs_key", "host", "passes"),
    [
        ({}, False, "LocalHost:8080", True),
        ({}, False, "[::1]:8080", True),
        ({}, False, "localhost.example", False),
        ({}, False, "127.0.0.1.example", False),
        ({}, True, "memory.example", True),
        ({"auth": "sidecar"}, False, "memory.example", True),
        ({"allowed_hosts": "*"}, False, "memory.example", True),
        ({"allowed_hosts": "a.example, Memory.example:80"}, False, "memory.example:8080", True),
        ({"allowed_hosts": "a.example"}, True, "memory.example", False),
    ],
)
def test_the_names_a_server_answers_to(settings, needs_key, host, passes):
    guard = BrowserGuard(Settings(**settings), lambda: needs_key)
    try:
        guard.check("GET", {"host": host})
    except PermissionDenied as error:
        assert not passes
        assert "--allowed-hosts" in str(error)
    else:
        assert passes


async def test_a_key_is_checked_before_the_body_and_may_come_in_the_query(start_rig):
    rig = await start_rig(auth="keys")
    key = await create_key(rig.db, "reader", Role.VIEWER)
    async with http_client(rig) as http:
        refused = await http.post(f"{BANK}/memories", content=b"{")
        refusal(refused, 401)
        assert refused.headers["www-authenticate"] == "Bearer"
        for name in ("key", "access_token"):
            ok(await http.get(BANK, params={name: key.secret}))
