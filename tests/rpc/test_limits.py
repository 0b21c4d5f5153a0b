import asyncio
from dataclasses import replace

import grpc
import pytest
from google.longrunning.operations_pb2 import WaitOperationRequest
from google.rpc import error_details_pb2, status_pb2

from memorybank_server.core import limits
from memorybank_server.core.errors import DeadlineExceeded
from tests.support.client import USER, eventually, fails, unpack
from tests.support.rest import BANK, http_client


def details(caught):
    packed = caught.value.trailing_metadata()["grpc-status-details-bin"]
    return status_pb2.Status.FromString(packed).details


async def test_calls_past_the_bound_are_told_to_retry(rig, monkeypatch):
    monkeypatch.setattr(limits, "CALLS", 1)
    rig.embedder.embedding.close()
    held = asyncio.create_task(rig.create("I keep bees"))
    await rig.embedder.embedding.reached()
    with fails("RESOURCE_EXHAUSTED") as caught:
        await rig.facts()
    assert unpack(details(caught)[0], error_details_pb2.RetryInfo).retry_delay.seconds
    async with http_client(rig) as http:
        refused = await http.get(f"{BANK}/memories")
        assert (refused.status_code, refused.headers["retry-after"]) == (429, "1")
        assert (await http.get("/readyz")).status_code == 200
    rig.embedder.embedding.open()
    await held
    assert await rig.facts() == ["I keep bees"]


async def test_a_call_is_ended_at_its_deadline(rig):
    dispatcher = rig.server.dispatcher
    method = replace(dispatcher.methods["CreateMemory"], deadline_seconds=0.01)
    request = method.request_type(parent=rig.bank, memory={"fact": "Bees", "scope": USER})
    rig.embedder.embedding.close()
    with pytest.raises(DeadlineExceeded):
        await dispatcher.call(method, request, {})
    assert not asyncio.current_task().cancelling()
    rig.embedder.embedding.open()
    assert await rig.facts() == []


async def test_the_bytes_of_calls_in_progress_are_bounded(rig, monkeypatch):
    monkeypatch.setattr(limits, "CALL_BYTES", 3000)
    rig.embedder.embedding.close()
    held = asyncio.create_task(rig.create("a" * 2000))
    await rig.embedder.embedding.reached()
    with fails("RESOURCE_EXHAUSTED"):
        await rig.ingest("b" * 2000)
    assert await rig.facts() == []
    rig.embedder.embedding.open()
    await held
    await rig.ingest("b" * 2000)


async def test_waiters_starve_no_other_call(rig, monkeypatch):
    monkeypatch.setattr(limits, "CALLS", 2)
    request = WaitOperationRequest(name=(await rig.ingest("One", rule={"event_count": 2})).name)
    waits = [asyncio.ensure_future(rig.operations.WaitOperation(request)) for _ in range(3)]
    [refused], waiting = await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
    with fails("RESOURCE_EXHAUSTED"):
        await refused
    await rig.ingest("Two")
    assert [operation.done for operation in await asyncio.gather(*waiting)] == [True, True]


async def test_an_abandoned_call_gives_its_place_back(rig, monkeypatch):
    monkeypatch.setattr(limits, "CALLS", 1)
    name = (await rig.ingest("One", rule={"event_count": 2})).name
    with fails("DEADLINE_EXCEEDED"):
        await rig.operations.WaitOperation(WaitOperationRequest(name=name), timeout=0.2)

    async def admitted():
        call = rig.operations.WaitOperation(WaitOperationRequest(name=name, timeout={}))
        return await call.code() == grpc.StatusCode.OK

    await eventually(admitted)


async def test_an_aged_connection_is_replaced_without_failing_a_wait(start_rig):
    rig = await start_rig(max_connection_age=0.3)
    waiting = asyncio.create_task(rig.wait(await rig.ingest("One", rule={"event_count": 2})))
    await asyncio.wait_for(rig.channel.wait_for_state_change(grpc.ChannelConnectivity.READY), 20)
    await asyncio.sleep(0.5)
    await rig.ingest("Two")
    assert (await waiting).done
