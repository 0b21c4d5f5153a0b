"""A server of the evaluation's own, set up by the usual MEMORYBANK_ variables."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import grpc
from grpc_health.v1 import health_pb2, health_pb2_grpc

from tests.support.processes import free_ports


@contextmanager
def own_server(rerank: bool) -> Iterator[str]:
    """Yields the gRPC address. The server and its data are gone afterwards."""
    grpc_port, http_port = free_ports(2)
    # An operator's real database is evaluated only on request, through --target.
    env = {name: value for name, value in os.environ.items() if name != "MEMORYBANK_DATABASE_URL"}
    with tempfile.TemporaryDirectory() as folder, tempfile.NamedTemporaryFile() as log:
        command = [
            *(sys.executable, "-m", "memorybank_server", "serve", "--data-dir", folder),
            *("--host", "127.0.0.1", "--grpc-port", str(grpc_port), "--http-port", str(http_port)),
            *(["--rerank"] if rerank else []),
        ]
        with subprocess.Popen(command, env=env, stdout=log, stderr=log) as process:
            try:
                target = f"127.0.0.1:{grpc_port}"
                while not _is_serving(target):
                    if process.poll() is not None:
                        sys.exit(f"The server did not start:\n{Path(log.name).read_text()}")
                    time.sleep(0.2)
                yield target
            finally:
                process.terminate()


def _is_serving(target: str) -> bool:
    with grpc.insecure_channel(target) as channel, suppress(grpc.RpcError):
        reply = health_pb2_grpc.HealthStub(channel).Check(
            health_pb2.HealthCheckRequest(), timeout=5
        )
        return reply.status == health_pb2.HealthCheckResponse.SERVING
    return False
