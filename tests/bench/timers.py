"""How late 10,000 timers fire when they fall due within one minute, generating as they go."""

import asyncio

import asyncpg
import numpy as np

from tests.bench import ours
from tests.bench.hot_paths import open_streams

_TIMERS = 10_000


async def run(stage):
    async with ours.running(stage) as server:
        await open_streams(server, _TIMERS)
        db = await asyncpg.connect(server.url)
        # The deadlines are moved, so as not to wait out the rule first.
        await db.execute(
            """
            CREATE TABLE due AS SELECT operation_id AS id,
                now() + interval '2 s' + random() * interval '1 minute' AS due_time FROM streams;
            UPDATE streams SET flush_time = due_time, check_time = due_time
            FROM due WHERE id = operation_id
            """
        )
        await asyncio.sleep(64)
        rows = await db.fetch(
            """
            SELECT date_part('epoch', sealed.create_time - due_time),
                date_part('epoch', ingest.done_time - due_time)
            FROM due JOIN operations ingest USING (id)
            JOIN operations sealed ON sealed.id = ingest.downstream_id
            WHERE ingest.done_time IS NOT NULL
            """
        )
        await db.close()
    assert len(rows) == _TIMERS, f"only {len(rows)} finished"
    (sealed_p50, done_p50), (sealed_p99, done_p99) = np.percentile(
        list(map(tuple, rows)), [50, 99], axis=0
    )
    print(f"\n## {_TIMERS:,} timers due in one minute\n")
    print(f"Sealed: p50 {sealed_p50:.2f} s late, p99 {sealed_p99:.2f} s.")
    print(f"Generation finished: p50 {done_p50:.2f} s after the deadline, p99 {done_p99:.2f} s.")
