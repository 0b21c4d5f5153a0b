"""grpcurl and buf, which are stricter about descriptors than Python is."""

import asyncio
import subprocess
import sys

import grpc
import pytest
from grpc_reflection.v1alpha import reflection

from generated import POOL
from tests.support.paths import ROOT

pytestmark = pytest.mark.full

SERVICES = {
    "google.cloud.aiplatform.v1beta1.MemoryBankService": "rpc IngestEvents",
    "google.cloud.aiplatform.v1beta1.ReasoningEngineService": "rpc GetReasoningEngine",
    "google.cloud.aiplatform.v1beta1.SessionService": "rpc AppendEvent",
    "google.longrunning.Operations": "rpc WaitOperation",
    "grpc.health.v1.Health": "rpc Check",
}


def run(*command):
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout


async def test_grpcurl_describes_the_api_by_reflection():
    server = grpc.aio.server()
    reflection.enable_server_reflection(SERVICES, server, pool=POOL)
    address = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    await server.start()
    try:
        for symbol, expected in {**SERVICES, "google.rpc.BadRequest": "field_violations"}.items():
            command = ("grpcurl", "-plaintext", address, "describe", symbol)
            assert expected in await asyncio.to_thread(run, *command)
    finally:
        await server.stop(None)


def test_buf_builds_the_export(tmp_path):
    run(sys.executable, "scripts/generate.py", "--export", tmp_path)
    assert "IngestEventsRequest" in run("buf", "build", tmp_path, "-o", "-#format=json")
