"""The hot calls beside the floor and the peers."""

import asyncio

from tests.bench import ours, peers, seed, workload
from tests.bench.ours import BUSY, Generate, Ingest, Profiles, Search, users
from tests.bench.stage import free_port, heading
from tests.bench.wire import GrpcConnection, connect


async def measure_floor(stage):
    port, request = free_port(), Ingest(1).body(0)
    async with stage.module("floor", port) as floor:
        connections = [
            await connect(port, GrpcConnection("/floor.Floor/Nothing")) for _ in range(8)
        ]
        callers = [lambda _, c=c: c.call(request) for c in connections * (BUSY // 8)]
        await stage.measure("Floor", floor.pid, callers)
        await stage.measure("Floor, lone call", floor.pid, callers[:1])


async def measure_ours(stage):
    with_profiles = [f"profile-{number}" for number in range(2000)]
    async with ours.running(stage) as server:
        await seed.seed(server.url, seed.standard_scopes(), with_profile=False)
        await seed.seed(server.url, ((user, []) for user in with_profiles))
        await server.add_schema()
        await server.measure("RetrieveProfiles, lone call", Profiles(with_profiles), 1)
        await server.measure("Search, 200 a scope, lone call", Search(users(200)), 1)
        await both(server, "RetrieveProfiles", Profiles(with_profiles), BUSY)
        for size in workload.SCOPES:
            await both(server, f"Search, {size:,} a scope", Search(users(size)), 16)
        await server.client.configure()  # the peers fill no profile
        await both(server, "Generate", Generate(users(200)), 8)
        await server.measure("Generate, lone call", Generate(users(200)), 1)
        await server.measure("Ingest, lone call", Ingest(20_000), 1)
        await open_streams(server, 20_000)
        await both(server, "Ingest, 20,000 streams", Ingest(20_000), BUSY)
        await both(server, "Ingest, one stream", Ingest(1), BUSY)


async def both(server, name, call, clients):
    await server.measure(name, call, clients)
    await server.measure(f"{name}, REST", call, clients, rest=True)


async def open_streams(server, count):
    async with server.callers(Ingest(count), BUSY) as callers:

        async def open_share(first, call):
            for number in range(first, count, BUSY):
                await call(10**11 - 10**11 % count + number)

        await asyncio.gather(*(open_share(*entry) for entry in enumerate(callers)))


async def run_ours(stage):
    heading("The floor and this server")
    await measure_floor(stage)
    await measure_ours(stage)


async def run_workers(stage):
    heading("Two worker processes")
    async with ours.running(stage, "--workers", "2") as server:
        await seed.seed(server.url, ((u, workload.stored_facts(200, 0)) for u in users(200)))
        await server.add_schema()
        await asyncio.sleep(3)  # until the second one listens
        await server.measure("RetrieveProfiles, two workers", Profiles(users(200)), BUSY)
        await server.measure("Search, 200 a scope, two workers", Search(users(200)), BUSY)


async def run_peers(stage):
    heading("The peers")
    await peers.measure_mem0(stage)
    await peers.measure_hindsight(stage)


def print_ratios(results):
    def best(prefix):
        rates = [r.per_second for name, r in results.items() if name.startswith(prefix)]
        return max(rates, default=None)

    def row(work, against, rate, target):
        if rate:
            ratio = results[work].per_second / rate
            verdict = "" if ratio >= target else ", missed"
            print(f"| {work} | {against} | {ratio:.2f} | {target}{verdict} |")

    heading("Ratios", "Work", "Against", "Ratio", "Target")
    floor = results["Floor"].per_second
    row("Ingest, 20,000 streams", "the floor", floor, 0.6)
    row("Ingest, one stream", "the floor", floor, 0.5)
    row("RetrieveProfiles", "the floor", floor, 0.5)
    lone = results["RetrieveProfiles, lone call"].p50_ms / results["Floor, lone call"].p50_ms
    print(f"| RetrieveProfiles, lone call | the floor's latency | {lone:.2f} | at most 3 |")
    for size in workload.SCOPES:
        row(f"Search, {size:,} a scope", "mem0", best(f"mem0 search, {size:,} a"), 3)
    row("Search, 200 a scope", "Hindsight", best("Hindsight search"), 20)
    row("Generate", "mem0", best("mem0 add"), 2)
    row("Generate", "Hindsight", best("Hindsight add"), 10)
    for name in results:
        if name.endswith(", REST"):
            row(name, "gRPC", results[name.removesuffix(", REST")].per_second, 0.8)
