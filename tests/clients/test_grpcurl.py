"""grpcurl, which knows nothing but what reflection tells it."""

import json

import pytest

from tests.support.paths import EXAMPLES
from tests.support.programs import require_key, run

pytestmark = pytest.mark.full

MEMORIES = "google.cloud.aiplatform.v1beta1.MemoryBankService"


async def test_every_service_is_listed_and_described(rig):
    grpcurl = (rig.server, "grpcurl", "-plaintext", rig.server.grpc_address)
    services = (await run(*grpcurl, "list")).split()
    assert {
        MEMORIES,
        "google.cloud.aiplatform.v1beta1.ReasoningEngineService",
        "google.cloud.aiplatform.v1beta1.SessionService",
        "google.longrunning.Operations",
        "grpc.health.v1.Health",
    } <= set(services)
    for service in services:
        assert "rpc " in await run(*grpcurl, "describe", service)
    request = "google.cloud.aiplatform.v1beta1.IngestEventsRequest"
    assert "bool force_flush" in await run(*grpcurl, "describe", request)


async def test_the_example_ingests_waits_follows_and_retrieves(rig):
    output = await run(rig.server, EXAMPLES / "grpcurl.sh", **await require_key(rig))
    assert output.splitlines() == [
        "CREATED: I cycle to work every day.",
        "I cycle to work every day.",
    ]


async def test_an_errors_details_are_readable(rig):
    error = await run(
        rig.server,
        *("grpcurl", "-plaintext", "-format-error", "-d", '{"parent": "memoryBanks/1"}'),
        *(rig.server.grpc_address, f"{MEMORIES}/RetrieveMemories"),
        succeeds=False,
    )
    status = json.loads(error)
    assert status["code"] == 3
    assert status["details"][0]["field_violations"][0]["field"] == "scope"


async def test_requests_may_be_in_camel_case(rig):
    await rig.create("I keep bees.")
    search = {"similaritySearchParams": {"searchQuery": "bees", "topK": 1}}
    request = json.dumps({"parent": rig.bank, "scope": {"user_id": "ann"}, **search})
    grpcurl = ("grpcurl", "-plaintext", "-d", request, rig.server.grpc_address)
    assert "I keep bees." in await run(rig.server, *grpcurl, f"{MEMORIES}/RetrieveMemories")
