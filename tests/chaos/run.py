"""One run: rounds of events, each with a fault; then calm, until all work is done; then the audit.

The seed fixes the events, the faults and their victims. Timing is left to the machine.
"""

import asyncio
import os
import signal
from collections import Counter
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from random import Random

import grpc

from generated import admin_pb2
from memorybank_server.db.embedded import embedded_postgres
from tests.chaos.audit import audit
from tests.chaos.clients import STREAMS_PER_SCOPE, Balancer, Ledger, Talker, watch
from tests.chaos.model import FlakyModel
from tests.support.client import BANK
from tests.support.model_server import ModelServer
from tests.support.processes import Replica

FAULTS = ("pause", "kill", "database_restart", "model_outage")
_LEASE_SECONDS = 2
_EVENTS_PER_SCOPE = 250
_TRAP_SECONDS = 10


@dataclass(frozen=True)
class Outcome:
    counts: Counter
    findings: dict[str, list]

    @property
    def failures(self):
        return {kind: found for kind, found in self.findings.items() if found}


class Faults:
    def __init__(self, replicas, model, data_dir, random):
        self._replicas = replicas
        self._model = model
        self._data_dir = data_dir
        self._random = random

    async def pause(self):
        replica = await self._caught_generating(lambda replica: replica.pause())
        await asyncio.sleep(2 * _LEASE_SECONDS)
        replica.resume()

    async def kill(self):
        replica = await self._caught_generating(lambda replica: replica.process.kill())
        await replica.kill()
        await replica.start()

    async def database_restart(self):
        """A fast shutdown or a crash. The embedded server is started again by itself."""
        await asyncio.sleep(self._random.uniform(0.1, 0.5))
        pid_file = self._data_dir / "postgres" / "postmaster.pid"
        pid = pid_file.read_text().split()[0]
        os.kill(int(pid), self._random.choice([signal.SIGINT, signal.SIGQUIT]))
        while True:
            await asyncio.sleep(0.1)
            with suppress(FileNotFoundError):
                if "ready" in (words := pid_file.read_text().split()) and words[0] != pid:
                    return

    async def model_outage(self):
        self._model.is_down = True
        await asyncio.sleep(_LEASE_SECONDS)
        self._model.is_down = False

    async def _caught_generating(self, strike):
        """Strike whichever of two replicas is first to have a generation in flight."""
        suspects = self._random.sample(self._replicas, 2)
        struck = asyncio.get_running_loop().create_future()

        def spring(replica):
            self._model.traps.clear()
            strike(replica)
            struck.set_result(replica)

        for replica in suspects:
            name = replica.settings["model"].partition(":")[2]
            self._model.traps[name] = lambda replica=replica: spring(replica)
        await asyncio.wait([struck], timeout=_TRAP_SECONDS)
        if not struck.done():
            spring(suspects[0])
        return struck.result()


async def run_chaos(folder, *, seed, events, faults, seconds, module="tests.chaos.replica"):
    """`faults` has one entry for each round."""
    ledger = Ledger()
    model = FlakyModel(Random(f"{seed} model"), hang_seconds=1.5 * _LEASE_SECONDS)
    async with AsyncExitStack() as stack, asyncio.timeout(seconds):
        url = await stack.enter_async_context(embedded_postgres(folder / "data"))
        models = await stack.enter_async_context(ModelServer(record=False))
        models.respond = model
        settings = {"database_url": url, "lease_seconds": _LEASE_SECONDS, "log_level": "warning"}
        replicas = [
            Replica(models, folder, module=module, model=f"openai:replica-{number}", **settings)
            for number in range(3)
        ]
        stack.push_async_callback(_close, replicas)
        await asyncio.gather(*(replica.start() for replica in replicas))

        balancer = Balancer(replicas, Random(f"{seed} balancer"), ledger)
        watching = asyncio.Event()
        stack.callback(asyncio.create_task(watch(balancer, watching)).cancel)
        await watching.wait()

        talkers = [
            Talker(balancer, Random(f"{seed} {user} {stream}"), user, stream)
            for user in range(max(1, events // _EVENTS_PER_SCOPE))
            for stream in range(STREAMS_PER_SCOPE)
        ]
        share = -(-events // (len(talkers) * len(faults)))
        injector = Faults(replicas, model, folder / "data", Random(f"{seed} faults"))
        at_once = asyncio.Semaphore(16 * STREAMS_PER_SCOPE)

        async def talk(talker):
            async with at_once:
                await talker.send(share)

        for fault in faults:
            await asyncio.gather(getattr(injector, fault)(), *map(talk, talkers))
            ledger.counts[fault.replace("_", " ") + "s"] += 1
            await _retry_parked(balancer)

        model.is_flaky = False
        await _settle(balancer)
        findings = await audit(balancer)
    findings["crashes logged"] = [
        line
        for replica in replicas
        for line in replica.log_path.read_text().splitlines()
        if '"exception"' in line or "Traceback" in line
    ]
    counts = Counter({"events acknowledged": len(ledger.acknowledged)})
    return Outcome(counts + ledger.counts + model.faults, findings)


async def _close(replicas):
    await asyncio.gather(*(replica.close() for replica in replicas))


async def _settle(balancer):
    request = admin_pb2.ListStreamsRequest(parent=BANK)
    for stream in await balancer.listed(lambda c: c.admin.ListStreams, request, "streams"):
        flush = admin_pb2.FlushStreamRequest(
            parent=BANK, scope=stream.scope, stream_id=stream.stream_id
        )
        await balancer.call(lambda client, flush=flush: client.admin.FlushStream(flush))
    while await _retry_parked(balancer):
        await asyncio.sleep(0.5)


async def _retry_parked(balancer):
    """Says whether any window is still to be applied."""
    request = admin_pb2.ListWindowsRequest(parent=BANK, page_size=1000)
    windows = await balancer.listed(lambda c: c.admin.ListWindows, request, "windows")
    for window in windows:
        if window.state == window.PARKED:
            retry = admin_pb2.RetryWindowRequest(parent=BANK, window_id=window.window_id)
            # NOT_FOUND: a try whose answer was lost has worked, and the window is applied.
            with suppress(grpc.aio.AioRpcError):
                await balancer.call(lambda client, retry=retry: client.admin.RetryWindow(retry))
            balancer.ledger.counts["parked windows retried"] += 1
    return bool(windows)
