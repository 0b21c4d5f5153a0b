"""Times each console page with 100,000 scopes, and 20,000 memories in one of them.

Run it as `python -m tests.console.scale`. The models are scripted, so a search's time leaves out
the embedding of its query.
"""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

from memorybank_server.access.caller import Role
from memorybank_server.access.keys import create_key
from memorybank_server.app import run_server
from memorybank_server.core.logs import configure_logs
from memorybank_server.core.scopes import scope_key
from memorybank_server.settings import Settings
from tests.support.client import USER
from tests.support.console import ANN, HOME, Visitor, furnish
from tests.support.rest import http_client
from tests.support.scripted import ScriptedAdvisor, ScriptedEmbedders
from tests.support.server import Rig, SkippingClock

SCOPES, MEMORIES, LOADS = 100_000, 20_000, 7

# Each copies one real row, so that only the keys are made up here.
_SCOPES = """
    INSERT INTO scopes (bank_id, scope_key, scope, embedding_model)
    SELECT 1, key, jsonb_build_object('user_id', name), 'builtin'
    FROM unnest($1::bytea[], $2::text[]) made (key, name)
"""
_COPY = """
    INSERT INTO {table} SELECT (copy).* FROM (
        SELECT jsonb_populate_record(model, jsonb_build_object(
            'scope_key', scope_key_, 'scope', scope_, {changes})) AS copy
        FROM (SELECT * FROM {table} WHERE {model} LIMIT 1) one,
            LATERAL (SELECT ROW(one.*)::{table} AS model) typed,
            ({targets}) targets (scope_key_, scope_, n)
        OFFSET 0) copies
"""
_EACH_SCOPE = """
    SELECT scope_key, scope, row_number() OVER () FROM scopes WHERE scope->>'user_id' LIKE 'user-%'
"""
_ONE_SCOPE = f"""
    SELECT scope_key, scope, n + {SCOPES} FROM scopes, generate_series(1, {MEMORIES}) n
    WHERE scope = '{{"user_id": "ann"}}'
"""
_MEMORY = """
    'id', 'm' || n, 'fact', 'I took note number ' || n,
    'create_time', now() - n * interval '1s', 'update_time', now() - n * interval '1s'
"""


async def seed(rig):
    salt = await rig.db.fetchval("SELECT salt FROM banks")
    names = [f"user-{number}" for number in range(SCOPES)]
    await rig.db.fetch(_SCOPES, [scope_key(salt, {"user_id": name}) for name in names], names)
    for table, model, changes, targets in [
        ("memories", "fact LIKE 'I keep%'", _MEMORY, _EACH_SCOPE),
        ("memories", "fact LIKE 'I keep%'", _MEMORY, _ONE_SCOPE),
        ("operations", "kind = 'GenerateMemories'", "'id', nextval('ids')", _EACH_SCOPE),
        ("operations", "kind = 'CreateMemory'", "'id', nextval('ids')", _ONE_SCOPE),
        ("streams", "stream_id = 'default'", "'window_id', nextval('ids')", _EACH_SCOPE),
    ]:
        await rig.db.fetch(_COPY.format(table=table, model=model, changes=changes, targets=targets))
    await rig.db.fetch(  # or search would keep using what it had cached
        "UPDATE scopes SET epoch = nextval('ids') WHERE scope = $1", USER
    )
    await rig.db.fetch("ANALYZE")


async def measure(rig):
    pages = await furnish(rig)
    await seed(rig)
    facts = pages["facts"]
    pages |= {
        "scopes, by pair": f"{HOME}?q=user_id%3Duser-77777",
        "scopes, by text": f"{HOME}?q=77777",
        "facts, searched": f"{facts}&q=bees",
        "facts, filtered": f"{facts}&filter=fact:cello",
        "streams of a scope": f"{HOME}/streams?{ANN}",
        "operations of a scope": f"{HOME}/operations?{ANN}",
        "unfinished operations": f"{HOME}/operations?view=unfinished",
        "deletions": f"{HOME}/operations?view=deletions",
    }
    print(f"{'page':24}{'first ms':>10}{'median ms':>11}{'kB':>6}")
    async with http_client(rig) as http:
        for name, url in pages.items():
            await time_page(http, name, url)
        print("With a key limited to one scope:")
        key = await create_key(rig.db, "scale", Role.VIEWER, scope_limit={"user_id": "user-77777"})
        await rig.server.dispatcher.gate.refresh()
        await Visitor(http).sign_in(key.secret)
        for name in ("banks", "scopes", "streams", "operations"):
            await time_page(http, name, pages[name])


async def time_page(http, name, url):
    times = []
    for _ in range(LOADS):
        started = time.perf_counter()
        response = (await http.get(url, timeout=120)).raise_for_status()
        times.append((time.perf_counter() - started) * 1000)
    size = len(response.content) // 1000
    print(f"{name:24}{times[0]:10.0f}{statistics.median(times):11.0f}{size:6}")


async def main():
    configure_logs("error")
    clock, advisor, embedders = SkippingClock(), ScriptedAdvisor(), ScriptedEmbedders()
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(data_dir=Path(folder), grpc_port=0, http_port=0)
        async with run_server(settings, clock, embedders, advisor) as server:
            rig = Rig(server, clock, advisor, embedders)
            async with rig.channel:
                await measure(rig)


if __name__ == "__main__":
    asyncio.run(main())
