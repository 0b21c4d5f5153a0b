"""A million memories and 100,000 open streams against a hundredth of that."""

import asyncpg

from tests.bench import ours, seed, workload
from tests.bench.hot_paths import open_streams
from tests.bench.measure import resident_mb
from tests.bench.other_calls import time_calls
from tests.bench.ours import Generate, Ingest, Profiles, Search
from tests.bench.stage import heading

_SCOPES = 5000
_STREAMS = 100_000
_ACTIVE_SCOPES = 50
_CACHED, _UNCACHED = "Search, cached", "Search, never cached"
_TINY_CACHE = ("--search-cache-mb", "2")  # holds a few scopes, so each is gone before its next turn


async def run(stage):
    medians, others, megabytes = [], [], []
    for share in (100, 1):
        scopes, streams = _SCOPES // share, _STREAMS // share
        heading(f"{scopes * 200:,} memories and {streams:,} open streams, one call at a time")
        users = [f"user-{number}" for number in range(scopes)]
        active = users[:: scopes // _ACTIVE_SCOPES]
        async with ours.running(stage) as server:
            facts = [workload.stored_facts(200, number) for number in range(_ACTIVE_SCOPES)]
            await seed.seed(server.url, ((u, facts[n % len(facts)]) for n, u in enumerate(users)))
            await server.add_schema()
            await open_streams(server, streams)
            calls = {
                "Ingest": Ingest(streams),
                "RetrieveProfiles": Profiles(users),
                _CACHED: Search(active),
                "Search, every scope in turn": Search(users),
                "Generate": Generate(users),
            }
            medians.append(
                {
                    name: (await server.measure(f"{name} ({scopes})", call, 1)).p50_ms
                    for name, call in calls.items()
                }
            )
            megabytes.append(resident_mb(server.pid))
            others.append(await time_calls(server, users[1]))
            sizes = await _bytes_per_row(server.url)
            async with ours.running(stage, *_TINY_CACHE, database_url=server.url) as forgetful:
                uncached = await forgetful.measure(f"{_UNCACHED} ({scopes})", Search(users), 1)
                medians[-1][_UNCACHED] = uncached.p50_ms

    heading("Large against small", "Call", "Small, p50 ms", "Large, p50 ms", "Ratio")
    for small, large in (medians, others):
        for name, before in small.items():
            print(f"| {name} | {before:.2f} | {large[name]:.2f} | {large[name] / before:.2f} |")
    hit, miss = medians[0][_CACHED], medians[1][_UNCACHED]
    print(f"| Search, cached against never cached | {hit:.2f} | {miss:.2f} | {miss / hit:.2f} |")
    print(f"\nServer memory: {megabytes[0]:.0f} MB, then {megabytes[1]:.0f} MB.")
    print("Bytes a row, with indexes:", ", ".join(f"{name} {size:,}" for name, size in sizes))


async def _bytes_per_row(url):
    connection = await asyncpg.connect(url)
    tables = ("memories", "revisions", "scopes", "streams", "events", "event_ids", "operations")
    query = "SELECT pg_total_relation_size('{0}') / count(*) FROM {0}"
    sizes = [(table, await connection.fetchval(query.format(table))) for table in tables]
    await connection.close()
    return sizes
