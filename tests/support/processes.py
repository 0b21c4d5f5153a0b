"""Servers in processes of their own, which a test can kill, pause and start again.

async with ModelServer() as models, Replica(models, tmp_path, database_url=url) as replica:
    await replica.client.ingest("I keep bees")
    await replica.kill()
    await replica.start()
"""

import asyncio
import os
import signal
import socket
import sys
from contextlib import suppress

import grpc
from grpc_health.v1 import health_pb2, health_pb2_grpc

from memorybank_server.settings import flag
from tests.support.client import Client
from tests.support.paths import ROOT

_START_SECONDS = 120
_CHANNEL_OPTIONS = (
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 200),
    ("grpc.enable_http_proxy", 0),
)


def free_ports(count):
    sockets = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [each.getsockname()[1] for each in sockets]
    for each in sockets:
        each.close()
    return ports


class Replica:
    """`memorybank serve` with the stand-in models. It keeps its ports across restarts.

    Keywords are settings. Its log goes in `folder`, as does the embedded database if there is no
    `database_url`. `module` is what Python runs.
    """

    def __init__(self, models, folder, *, module="memorybank_server", **settings):
        grpc_port, http_port = free_ports(2)
        self.settings = {
            "grpc_port": grpc_port,
            "http_port": http_port,
            "model": "openai:stand-in",
            "embedding_model": "openai:stand-in",
            "data_dir": folder / "data",
            **settings,
        }
        self.grpc_address = f"127.0.0.1:{self.settings['grpc_port']}"
        self.http_url = f"http://127.0.0.1:{self.settings['http_port']}"
        self.log_path = folder / f"replica-{grpc_port}.log"
        self.client = Client(grpc.aio.insecure_channel(self.grpc_address, _CHANNEL_OPTIONS))
        self.process = None
        self._module = module
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("MEMORYBANK_")}
        self._environment = inherited | models.environment

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            await self.close()
            raise
        return self

    async def __aexit__(self, *_):
        await self.close()

    async def start(self):
        """Returns once it is ready for calls."""
        flags = [
            flag(name) if value is True else f"{flag(name)}={value}"
            for name, value in self.settings.items()
        ]
        with self.log_path.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", self._module, "serve", *flags),
                env=self._environment,
                cwd=ROOT,
                stdout=log,
                stderr=log,
            )
        async with asyncio.timeout(_START_SECONDS):
            while not await self._is_ready():
                if self.process.returncode is not None:
                    raise RuntimeError(f"The server exited:\n{self.log_path.read_text()[-2000:]}")
                await asyncio.sleep(0.05)

    async def kill(self):
        self._signal(signal.SIGKILL)
        await self.process.wait()

    async def stop(self):
        """Let it drain, and return its exit code."""
        self._signal(signal.SIGTERM)
        self.resume()
        try:
            return await asyncio.wait_for(self.process.wait(), 30)
        finally:
            self._signal(signal.SIGKILL)

    def pause(self):
        self._signal(signal.SIGSTOP)

    def resume(self):
        self._signal(signal.SIGCONT)

    async def close(self):
        await self.client.channel.close()
        if self.process:
            await self.stop()

    def _signal(self, number):
        with suppress(ProcessLookupError):
            self.process.send_signal(number)

    async def _is_ready(self):
        health = health_pb2_grpc.HealthStub(self.client.channel)
        try:
            reply = await health.Check(health_pb2.HealthCheckRequest(), timeout=5)
        except grpc.aio.AioRpcError:
            return False
        return reply.status == reply.SERVING
