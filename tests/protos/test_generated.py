"""The generated package, its private pool and the exported protos."""

import asyncio
import subprocess
import sys

import grpc
import pytest
from google.protobuf.descriptor_pool import DescriptorPool
from grpc_reflection.v1alpha import reflection
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)

from generated import POOL
from tests.support.paths import ROOT


def python(*arguments):
    result = subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_generated_is_current():
    python("scripts/generate.py", "--check")


@pytest.mark.parametrize("ours_first", [True, False])
def test_stubs_import_beside_googles_clients(ours_first):
    imports = [
        "from generated import memory_pb2, memory_service_pb2_grpc",
        "import agentplatform; from google.cloud.aiplatform_v1beta1 import Memory",
    ]
    use = "assert Memory.deserialize(memory_pb2.Memory(fact='x').SerializeToString()).fact == 'x'"
    python("-c", "\n".join([*(imports if ours_first else reversed(imports)), use]))


def test_export_compiles_with_no_other_include_path(tmp_path):
    python("scripts/generate.py", "--export", tmp_path)
    sources = [path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.proto")]
    assert {"generated/memory_service.proto", "google/longrunning/operations.proto"} <= {*sources}
    # Called as a function, protoc adds no include path of its own.
    bare_protoc = "import sys; from grpc_tools import protoc; sys.exit(protoc.main(sys.argv))"
    python("-c", bare_protoc, f"-I{tmp_path}", f"-o{tmp_path / 'descriptors'}", *sources)


async def test_reflection_describes_services_and_what_an_any_may_hold():
    server = grpc.aio.server()
    reflection.enable_server_reflection([], server, pool=POOL)
    port = server.add_insecure_port("127.0.0.1:0")
    await server.start()

    def ask():
        with grpc.insecure_channel(f"127.0.0.1:{port}") as channel:
            pool = DescriptorPool(ProtoReflectionDescriptorDatabase(channel))
            for service in (
                "google.cloud.aiplatform.v1beta1.MemoryBankService",
                "google.cloud.aiplatform.v1beta1.ReasoningEngineService",
                "google.cloud.aiplatform.v1beta1.SessionService",
                "google.longrunning.Operations",
                "grpc.health.v1.Health",
                reflection.SERVICE_NAME,
            ):
                assert pool.FindServiceByName(service).methods
            for message in ("google.rpc.BadRequest", "google.protobuf.Empty"):
                assert pool.FindMessageTypeByName(message)

    try:
        await asyncio.to_thread(ask)
    finally:
        await server.stop(None)
