"""Logs, metrics and traces: what they tell, and what they never hold."""

import json

import httpx
import pytest
from aiohttp import web
from google.rpc import error_details_pb2, status_pb2
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from prometheus_client import REGISTRY

from generated import memory_service_pb2 as api
from memorybank_server.access.caller import Role
from memorybank_server.access.keys import create_key
from memorybank_server.core import logs, tracing
from memorybank_server.db.migrate import migrate
from memorybank_server.db.pool import open_database
from tests.support.client import BANK, event, eventually, fails, unpack
from tests.support.model_server import KEY, Failure, ModelServer
from tests.support.processes import Replica

TRACE_ID = "4bf92f3577b34da6a3ce929d0e0e4736"
TRACEPARENT = f"00-{TRACE_ID}-00f067aa0ba902b7-01"


@pytest.fixture
async def collected(monkeypatch):
    """The bodies that servers started from here on export."""
    bodies = []

    async def receive(request):
        bodies.append(await request.read())
        return web.Response()

    app = web.Application()
    app.router.add_post("/v1/traces", receive)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", f"http://127.0.0.1:{runner.addresses[0][1]}")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield bodies
    await runner.cleanup()


def spans(bodies):
    return [
        span
        for body in bodies
        for resource in ExportTraceServiceRequest.FromString(body).resource_spans
        for scope in resource.scope_spans
        for span in scope.spans
    ]


async def test_one_trace_runs_from_ingest_to_commit_and_nothing_private_gets_out(
    collected, database_url, tmp_path
):
    async with open_database(database_url) as db:
        await migrate(db)
        key = await create_key(db, "app", Role.ADMIN)
    private = ["zanzibar", "hunter2pass", "quentin", key.secret[-48:], "wrongsecret", KEY]
    url = database_url.replace("@", ":hunter2pass@")
    scope = {"user_id": "quentin"}
    headers = {"x-goog-api-key": key.secret}
    errors = []
    async with (
        ModelServer() as models,
        Replica(models, tmp_path, database_url=url, log_level="debug") as replica,
        httpx.AsyncClient(base_url=replica.http_url, trust_env=False, verify=False) as http,
    ):
        models.script(Failure(500, "cannot read: I live in zanzibar"), "zanzibar is not JSON")
        request = api.IngestEventsRequest(
            parent=BANK,
            scope=scope,
            direct_contents_source={"events": [event("I live in zanzibar")]},
        )
        operation = await replica.client.api.IngestEvents(
            request, metadata=[*headers.items(), ("traceparent", TRACEPARENT)]
        )
        assert (await http.post(f"/v1beta1/{operation.name}:wait", headers=headers)).json()["done"]
        memories = f"/v1beta1/{BANK}/memories"
        assert "zanzibar" in (await http.get(memories, params={"key": key.secret})).text
        for refused in (
            await http.get(memories, params={"key": "mb_wrongsecret"}),
            await http.post(memories, headers=headers, content='{"fact": "zanzibar'),
            await http.post(memories, headers=headers, json={"fact": ["zanzibar"]}),
            await http.post(memories, headers=headers, json={"fact": "zanzibar\0", "scope": scope}),
        ):
            assert refused.is_client_error
            errors.append(refused.text)
        metrics = (await http.get("/metrics")).text
    log = replica.log_path.read_text()

    everything = "".join([log, metrics, *errors]).encode() + b"".join(collected)
    assert [word for word in private if word.encode() in everything] == []
    traced = {span.span_id: span for span in spans(collected) if span.trace_id.hex() == TRACE_ID}
    [commit] = [span for span in traced.values() if span.name == "commit"]
    generate = traced[commit.parent_span_id]
    assert generate.name == "generate"
    assert traced[generate.parent_span_id].name.endswith("/IngestEvents")
    lines = [json.loads(line) for line in log.splitlines() if line.startswith("{")]
    [call] = [line for line in lines if line.get("method") == "IngestEvents"]
    assert (call["code"], call["key"], call["trace_id"]) == ("OK", key.id, TRACE_ID)
    assert 'memorybank_calls_total{code="UNAUTHENTICATED",method="ListMemories"} 1' in metrics
    assert 'memorybank_model_tokens_total{direction="input"} 0.0' not in metrics


async def test_tracing_is_off_unless_asked_for(start_rig):
    rig = await start_rig(role="api")
    request = api.IngestEventsRequest(
        parent=BANK, scope={"a": "b"}, direct_contents_source={"events": [event("Hello")]}
    )
    await rig.api.IngestEvents(request, metadata=[("traceparent", TRACEPARENT)])
    assert tracing.tracer is None
    assert await rig.db.fetch("SELECT trace FROM windows") == [(None,)]


async def test_a_crash_is_named_by_its_request_id_and_not_by_its_message(rig, capsys):
    rig.embedder.error = ValueError("I keep bees")
    request = api.CreateMemoryRequest(parent=BANK, memory={"fact": "x", "scope": {"a": "b"}})
    with fails("INTERNAL", "call-7") as caught:
        await rig.api.CreateMemory(request, metadata=[("x-request-id", "call-7")])
    status = status_pb2.Status.FromString(
        caught.value.trailing_metadata()["grpc-status-details-bin"]
    )
    assert unpack(status.details[-1], error_details_pb2.RequestInfo).request_id == "call-7"
    assert "bees" not in str(status)
    assert "call-7" in "".join(capsys.readouterr())
    try:
        raise rig.embedder.error
    except ValueError:
        logged = logs._describe_exception(None, "error", {"exc_info": True})["exception"]
    assert "ValueError" in logged and "bees" not in logged


async def test_metrics_follow_windows_timers_and_leases(start_rig):
    def value(name):
        return REGISTRY.get_sample_value(f"memorybank_{name}")

    async def shows(name, least):
        async def check():
            return value(name) >= least

        await eventually(check)

    rig = await start_rig()
    lag, lost, waits = map(
        value, ("flush_lag_seconds_sum", "lost_leases_total", "pool_wait_seconds_count")
    )
    rig.advisor.extracting.close()
    operation = await rig.ingest("I keep bees", rule={"idle_duration": {"seconds": 60}})
    await rig.skip(seconds=90)
    await rig.advisor.extracting.reached()
    await shows("flush_lag_seconds_sum", lag + 30)
    await rig.skip(seconds=10)
    await shows("oldest_window_seconds", 10)
    await rig.cancel(operation)
    rig.advisor.extracting.open()
    await shows("lost_leases_total", lost + 1)
    await shows("parked_windows", 1)
    assert value("waiting_windows") == value("oldest_window_seconds") == 0
    assert value("pool_wait_seconds_count") > waits
