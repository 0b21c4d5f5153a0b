"""Fixtures that run a whole server in the test's process, on real Postgres and a real channel."""

from contextlib import AsyncExitStack
from datetime import timedelta

import grpc
import pytest

from memorybank_server.access.keys import create_key
from memorybank_server.app import run_server
from memorybank_server.core.clock import Clock
from memorybank_server.settings import Settings
from tests.support.client import Client
from tests.support.scripted import ScriptedAdvisor, ScriptedEmbedders


class SkippingClock(Clock):
    def __init__(self):
        super().__init__()
        self._skipped = timedelta()

    def now(self):
        return super().now() + self._skipped

    def skip(self, **duration):
        self._skipped += timedelta(**duration)


class Rig(Client):
    """A client, with the server behind it and that server's models and clock."""

    def __init__(self, server, clock, advisor, embedders):
        super().__init__(grpc.aio.insecure_channel(server.grpc_address))
        self.server = server
        self.db = server.backend.db
        self.clock = clock
        self.advisor = advisor
        self.embedders = embedders
        self.embedder = embedders.get("builtin")
        self.stack = AsyncExitStack()

    async def stop(self):
        await self.stack.aclose()

    async def new_key(self, role, **limits):
        """Its secret. The server requires keys from then on."""
        key = await create_key(self.db, "test", role, **limits)
        await self.server.dispatcher.gate.refresh()
        return key.secret

    async def count(self, table):
        return await self.db.fetchval(f"SELECT count(*) FROM {table}")

    async def skip(self, **duration):
        """Move the clock on, and fire the timers that this makes due."""
        self.clock.skip(**duration)
        while await self.server.backend.streams.check_timers():
            pass


@pytest.fixture
async def start_rig(database_url):
    """Starts replicas that share one database and one clock. Keywords are settings."""
    clock = SkippingClock()
    rigs = []

    async def start(**settings):
        defaults = {"grpc_port": 0, "http_port": 0, "poll_seconds": 0.02, "generations": 8}
        chosen = Settings(**{"database_url": database_url, **defaults, **settings})
        advisor, embedders = ScriptedAdvisor(), ScriptedEmbedders()
        async with AsyncExitStack() as stack:
            server = await stack.enter_async_context(run_server(chosen, clock, embedders, advisor))
            rig = Rig(server, clock, advisor, embedders)
            stack.push_async_callback(rig.channel.close)
            rig.stack = stack.pop_all()
        rigs.append(rig)
        return rig

    yield start
    for rig in rigs:
        rig.advisor.extracting.open()
        rig.advisor.consolidating.open()
        await rig.stop()


@pytest.fixture
async def rig(start_rig):
    return await start_rig()
