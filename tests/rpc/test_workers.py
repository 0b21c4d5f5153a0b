import asyncio
import re
import urllib.request

import grpc
import psutil
import pytest

from memorybank_server.core.errors import StartupError
from tests.support.client import Client, eventually
from tests.support.model_server import ModelServer
from tests.support.processes import Replica


def siblings(replica):
    children = psutil.Process(replica.process.pid).children()
    return [child for child in children if "serve" in child.cmdline()]


async def times_ready(replica, count):
    async def check():
        return replica.log_path.read_text().count('"ready"') >= count and all(
            len([c for c in child.net_connections() if c.status == "LISTEN"]) == 2
            for child in siblings(replica)
        )

    await eventually(check, 60)


async def ended(process):
    async def check():
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE

    await eventually(check)


async def test_workers_share_the_ports_and_metrics_and_end_with_the_first(tmp_path, start_rig):
    async with ModelServer() as models, Replica(models, tmp_path, workers=2) as replica:
        await times_ready(replica, 2)
        await replica.client.generate("I keep bees.")
        for _ in range(20):
            own = [("grpc.use_local_subchannel_pool", 1)]
            async with grpc.aio.insecure_channel(replica.grpc_address, own) as channel:
                assert len(await Client(channel).facts()) == 1
        reply = await asyncio.to_thread(urllib.request.urlopen, f"{replica.http_url}/metrics")
        with reply:
            assert re.search(r'calls_total\{.*"RetrieveMemories".*\} 20.0', reply.read().decode())
        with pytest.raises(StartupError, match="--grpc-port"):
            await start_rig(workers=2, grpc_port=replica.settings["grpc_port"])

        [first] = siblings(replica)
        first.kill()
        await times_ready(replica, 3)
        [second] = siblings(replica)
        assert await replica.stop() == 0
        assert not second.is_running()

        await replica.start()
        await times_ready(replica, 5)
        [third] = siblings(replica)
        await replica.kill()
        await ended(third)
