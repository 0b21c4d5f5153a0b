"""Streams over HTTP, with handlers that a test controls."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace

import httpx
import orjson
import pytest
from google.api.httpbody_pb2 import HttpBody

from generated.admin_pb2 import ImportBankResponse, WatchMemoriesResponse
from memorybank_server.core.errors import Cancelled, NotFound
from memorybank_server.rest.guard import BrowserGuard
from memorybank_server.rest.http_server import serve_http
from memorybank_server.rest.routes import bindings
from memorybank_server.rest.site import Site
from memorybank_server.rpc.dispatcher import Dispatcher
from memorybank_server.settings import Settings
from tests.rest.methods import METHODS, example_path
from tests.support.rest import BANK, ok, refusal


@pytest.fixture
def serving(rig):
    @asynccontextmanager
    async def serve(name, handler):
        """Yields a client, and the verb and URL of a method that has this handler."""
        [method] = [replace(m, handler=handler) for m in METHODS if m.descriptor.name == name]
        verb, template, _ = next(bindings(method))
        settings = Settings(http_port=0)
        dispatcher = Dispatcher({name: method}, rig.server.dispatcher.gate)
        site = Site(dispatcher, None, BrowserGuard(settings, lambda: False))
        async with (
            serve_http(settings, site, 5) as url,
            httpx.AsyncClient(trust_env=False, verify=False) as http,
        ):
            yield http, verb, url + example_path(template)

    return serve


async def test_lines_arrive_one_by_one_and_a_late_error_is_the_last(serving):
    seen = asyncio.Event()

    async def watch(request, caller):
        if not request.scope:
            raise NotFound("Early.")
        yield WatchMemoriesResponse(cursor=",".join(sorted(request.scope.values())))
        await seen.wait()
        raise NotFound("Late.")

    async with serving("WatchMemories", watch) as (http, verb, url):
        assert refusal(await http.request(verb, url), 404) == "Early."
        async with http.stream(verb, url + "?scope.a.b=1&scope[c]=2") as response:
            lines = response.aiter_lines()
            assert orjson.loads(await anext(lines)) == {"cursor": "1,2"}
            seen.set()
            assert [orjson.loads(line)["error"]["message"] async for line in lines] == ["Late."]


async def test_a_stream_ends_when_its_client_goes(serving):
    ended = asyncio.Event()

    async def watch(request, caller):
        try:
            yield WatchMemoriesResponse()
            await asyncio.Event().wait()
        finally:
            ended.set()

    async with serving("WatchMemories", watch) as (http, verb, url):
        async with http.stream(verb, url) as response:
            assert response.status_code == 200
        await asyncio.wait_for(ended.wait(), 20)


async def test_a_download_is_raw_and_never_looks_whole_when_it_is_not(serving):
    async def export(request, caller):
        yield HttpBody(content_type="text/x-test", data=b"\xff one")
        yield HttpBody(data=b" two")
        if request.scope:
            raise NotFound("Late.")

    async with serving("ExportBank", export) as (http, verb, url):
        whole = await http.request(verb, url)
        assert (whole.headers["content-type"], whole.content) == ("text/x-test", b"\xff one two")
        with pytest.raises(httpx.RemoteProtocolError):
            await http.request(verb, url + "?scope.a=b")


async def test_an_upload_is_raw_and_never_looks_whole_when_it_is_not(serving):
    received, outcomes = [], asyncio.Queue()

    async def take(requests, caller):
        try:
            async for request in requests:
                received.append(request)
        except Cancelled:
            outcomes.put_nowait("cut short")
        return ImportBankResponse()

    async def cut_short():
        yield b"half"
        raise OSError

    async with serving("ImportBank", take) as (http, verb, url):
        data = bytes(range(256)) * 8192
        ok(await http.request(verb, url, content=data))
        assert b"".join(request.chunk.data for request in received) == data
        assert received[0].parent.endswith("/1")
        assert len(received) > 1
        with pytest.raises((OSError, httpx.TransportError)):
            await http.request(verb, url, content=cut_short())
        assert await asyncio.wait_for(outcomes.get(), 20) == "cut short"


async def test_export_import_and_watch_work_over_http(http, rig):
    await rig.create("I keep bees.")
    exported = await http.get(f"{BANK}:export")
    other = "/v1beta1/" + ok(await http.post("/v1beta1/memoryBanks"))["response"]["name"]
    ok(await http.post(f"{other}:import", content=exported.content))
    assert [m["fact"] for m in ok(await http.get(f"{other}/memories"))["memories"]] == [
        "I keep bees."
    ]
    async with http.stream("POST", f"{BANK}/memories:watch") as response:
        lines = response.aiter_lines()
        assert orjson.loads(await anext(lines))["cursor"]
        await rig.create("I drink tea.")
        assert "I drink tea." in await anext(line async for line in lines if "change" in line)
