"""The server with its defaults: start-up, the built-in embedder and the built-in model."""

import asyncio
import statistics
import subprocess
import sys
import time
from pathlib import Path

import grpc
import numpy as np

from tests.bench import workload
from tests.bench.measure import resident_mb
from tests.bench.ours import Ours, Profiles, Search
from tests.bench.seed import PROFILE
from tests.bench.stage import free_port, heading
from tests.support.client import Client, event, report

_TRANSCRIPTS = Path(__file__).with_name("conversations.txt").read_text(encoding="utf-8")
CONVERSATIONS = [transcript.splitlines() for transcript in _TRANSCRIPTS.split("\n\n")]


async def run(stage):
    program = Path(sys.executable).with_name("memorybank")
    ports = free_port(), free_port()
    command = [program, "serve", "--data-dir", stage.folder / "defaults"]
    command += ["--grpc-port", str(ports[0]), "--http-port", str(ports[1])]
    starts = []
    for _ in range(4):
        began = time.perf_counter()
        async with stage.process(command, ports[1]):
            starts.append(time.perf_counter() - began)
    helps = []
    for _ in range(5):
        began = time.perf_counter()
        subprocess.run([program, "--help"], check=True, capture_output=True)
        helps.append(time.perf_counter() - began)

    heading("With the built-in models (server CPU includes its Postgres)")
    async with (
        stage.process(command, ports[1]) as process,
        grpc.aio.insecure_channel(f"127.0.0.1:{ports[0]}") as channel,
    ):
        server = Ours(stage, process.pid, "", *ports, Client(channel))
        await _fill(server)
        reads = {"RetrieveProfiles": Profiles(["reader"]), "Search": Search(["reader"])}
        await server.measure("Search, 200 a scope, built-in embedder", reads["Search"], 16)
        await server.measure("The same, lone call", reads["Search"], 1)
        seconds = []
        idle = await _read_p99s(server, reads, asyncio.sleep(15))
        busy = await _read_p99s(server, reads, _generate_all(server, seconds))
        megabytes = resident_mb(process.pid)

    taken = ", ".join(f"{each:.1f} s" for each in seconds)
    print(f"\nA 10-message window with a five-field profile: {taken}.")
    for name in reads:
        print(f"{name} p99: {idle[name]:.1f} ms idle, {busy[name]:.1f} ms while generating.")
    print(f"Memory, with Postgres and both models: {megabytes:,.0f} MB.")
    print(f"Warm start to ready: {statistics.median(starts[1:]):.2f} s.")
    print(f"memorybank --help: {statistics.median(helps):.2f} s.")


async def _fill(server):
    await server.add_schema()
    scope = {"user_id": "reader"}
    for fact in workload.stored_facts(200, 0):
        await server.client.create(fact, scope)
    for name, value in PROFILE.items():
        content = {"schema_id": "profile", "data": {name: value}}
        await server.client.create(scope=scope, structured_content=content)
    await server.client.downstream(await server.client.ingest("I keep bees."), seconds=3000)


async def _generate_all(server, seconds):
    """Each conversation once, since the model caches what it has read. They share one scope."""
    for turns in CONVERSATIONS:
        events = [event(text, role=("user", "model")[i % 2]) for i, text in enumerate(turns)]
        began = time.perf_counter()
        operation = await server.client.ingest(*events, scope={"user_id": "talker"})
        assert report(await server.client.downstream(operation, seconds=600)).kept
        seconds.append(time.perf_counter() - began)


async def _read_p99s(server, reads, work):
    """Make each read twenty times a second for as long as the work lasts."""
    working = asyncio.ensure_future(work)
    latencies = {name: [] for name in reads}
    async with (
        server.callers(reads["RetrieveProfiles"], 1) as [profiles],
        server.callers(reads["Search"], 1) as [search],
    ):
        while not working.done():
            for taken, call in zip(latencies.values(), (profiles, search), strict=True):
                began = time.perf_counter()
                await call(len(taken))
                taken.append(time.perf_counter() - began)
                await asyncio.sleep(0.025)
    await working
    return {name: np.percentile(taken, 99) * 1000 for name, taken in latencies.items()}
