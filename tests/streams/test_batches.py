"""Calls that share a commit do what they would have done one at a time."""

import asyncio
import random

import pytest

from generated import memory_service_pb2 as api
from memorybank_server.access.caller import ANYONE
from memorybank_server.core import limits
from memorybank_server.core.errors import ApiError
from tests.support.client import BANK, event

RULES = [{"event_count": 5, "overlap_event_count": 2}, {"idle_duration": {"seconds": 60}}, {}]
STATE = [
    """
    SELECT stream_id, rule, pending_events, pending_bytes, options, tail, ARRAY(
        SELECT body FROM events WHERE window_id = s.window_id ORDER BY arrival)
    FROM streams s JOIN scopes USING (bank_id, scope_key) WHERE scope = $1 ORDER BY stream_id
    """,
    """
    SELECT stream_id, event_count, options, overlap, ARRAY(
        SELECT body FROM events WHERE window_id = w.id ORDER BY arrival),
        (SELECT count(*) FROM event_ids WHERE window_id = w.id)
    FROM windows w JOIN scopes USING (bank_id, scope_key) WHERE scope = $1
    ORDER BY stream_id, position
    """,
]


def random_fields(chance, streams):
    ids = [chance.choice(["", *map(str, range(30))]) for _ in range(chance.randrange(4))]
    fields = {
        "stream_id": chance.choice(streams) if chance.random() < 0.95 else "\0",
        "direct_contents_source": {"events": [event(f"Note {chance.random()}", i) for i in ids]},
        "force_flush": chance.random() < 0.1,
        "request_id": chance.choice(["", "r"]),
    }
    if chance.random() < 0.5:
        [rule] = chance.choices(RULES, [4, 4, 1])
        fields["generation_trigger_config"] = {"generation_rule": rule}
    if chance.random() < 0.2:
        fields["revision_labels"] = {"n": str(chance.random())}
    return fields


@pytest.mark.parametrize(("streams", "most_windows"), [("abc", 1000), ("a", 6)])
async def test_a_batch_acts_as_its_calls_would_in_turn(
    start_rig, monkeypatch, streams, most_windows
):
    monkeypatch.setattr(limits, "WAITING_WINDOWS_PER_SCOPE", most_windows)
    rig = await start_rig(role="api")
    backend = rig.server.backend
    bank = await backend.banks.open(BANK, ANYONE)

    async def send(scope, fields):
        try:
            request = api.IngestEventsRequest(scope=scope, **fields)
            operation = await backend.streams.ingest(bank, request)
        except ApiError as error:
            return error.code_name, None
        metadata = api.IngestEventsOperationMetadata.FromString(operation.metadata.value)
        return operation.name, (operation.done, bool(metadata.generate_memories_operation))

    def pattern(answers):
        names = [name for name, _ in answers]
        return [(names.index(name), state or name) for name, state in answers]

    for seed in range(4):
        chance = random.Random(seed)
        together, alone = {"together": str(seed)}, {"alone": str(seed)}
        batched, single = [], []
        for _ in range(3):
            calls = [random_fields(chance, streams) for _ in range(12)]
            calls += chance.sample(calls, 3)
            batched += await asyncio.gather(*(send(together, fields) for fields in calls))
            single += [await send(alone, fields) for fields in calls]
            rig.clock.skip(seconds=chance.choice([0, 90]))
        assert pattern(batched) == pattern(single)
        for query in STATE:
            assert await rig.db.fetch(query, together) == await rig.db.fetch(query, alone)


async def test_pending_events_do_not_rewrite_the_overlap(start_rig):
    rig = await start_rig(role="api")
    await rig.ingest(random.Random(0).randbytes(9000).hex(), rule=RULES[0], force_flush=True)
    toast = await rig.db.fetchval(
        "SELECT reltoastrelid::regclass::text FROM pg_class WHERE relname = 'streams'"
    )
    stored = await rig.db.fetch(f"SELECT DISTINCT chunk_id FROM {toast}")
    await rig.ingest("I keep bees.")
    assert stored and await rig.db.fetch(f"SELECT DISTINCT chunk_id FROM {toast}") == stored
