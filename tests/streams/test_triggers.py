import random

from tests.support.client import event, eventually, report


def minutes(count):
    return {"seconds": 60 * count}


async def is_sealed(rig, operation):
    operation_id = int(operation.name.rpartition("/")[2])
    query = "SELECT downstream_id IS NOT NULL FROM operations WHERE id = $1"
    return await rig.db.fetchval(query, operation_id)


async def test_event_count(rig):
    operation = await rig.ingest("One note.", "Two notes.", rule={"event_count": 3})
    assert not await is_sealed(rig, operation)
    assert (await rig.ingest("Three notes.", "Four notes.")).name == operation.name
    assert report(await rig.downstream(operation)).events_read == 4
    assert (await rig.ingest("Five notes.")).name != operation.name


async def test_idle_duration_runs_from_the_last_new_event(rig):
    operation = await rig.ingest(event("One note.", "a"), rule={"idle_duration": minutes(5)})
    await rig.skip(minutes=4)
    await rig.ingest(event("Two notes.", "b"))
    await rig.skip(minutes=4)
    await rig.ingest(event("Two notes.", "b"))
    assert not await is_sealed(rig, operation)
    rig.clock.skip(minutes=1)
    assert report(await rig.downstream(operation)).events_read == 2


async def test_fixed_interval_keeps_its_beat_when_the_rule_is_resent(rig):
    rule = {"fixed_interval": minutes(5)}
    first = await rig.ingest("One note.", rule=rule)
    await rig.skip(minutes=4)
    await rig.ingest("Two notes.", rule=rule)
    assert not await is_sealed(rig, first)
    await rig.skip(minutes=1)
    await rig.wait(first)

    await rig.skip(minutes=13)
    second = await rig.ingest("Three notes.", rule=rule)
    await rig.skip(seconds=90)
    assert not await is_sealed(rig, second)
    await rig.skip(seconds=30)
    await rig.wait(second)
    assert len(rig.advisor.windows) == 2


async def test_count_and_time_together_fire_on_whichever_comes_first(rig):
    rule = {"event_count": 2, "idle_duration": minutes(1)}
    await rig.wait(await rig.ingest("One note.", "Two notes.", rule=rule))
    operation = await rig.ingest("Three notes.")
    assert not await is_sealed(rig, operation)
    await rig.skip(minutes=1)
    await rig.wait(operation)


async def test_an_unmet_rule_flushes_a_day_after_the_last_event(rig):
    operation = await rig.ingest("One note.", rule={"event_count": 10})
    await rig.skip(hours=23)
    await rig.ingest("Two notes.")
    await rig.skip(hours=23, minutes=59)
    assert not await is_sealed(rig, operation)
    await rig.skip(minutes=1)
    await rig.wait(operation)


async def test_a_shorter_rule_brings_the_deadline_forward(rig):
    operation = await rig.ingest("One note.", rule={"idle_duration": minutes(60)})
    await rig.ingest(rule={"idle_duration": minutes(1)})
    await rig.skip(minutes=1)
    await rig.wait(operation)


async def test_the_rule_is_the_requests_then_the_streams_then_the_banks(rig):
    default = {"generation_trigger_config": {"generation_rule": {"event_count": 2}}}
    await rig.configure(generation_config=default)
    by_default = await rig.ingest("One note.")
    assert not await is_sealed(rig, by_default)
    await rig.ingest("Two notes.")
    await rig.wait(by_default)

    own = await rig.ingest("Three notes.", rule={"event_count": 4})
    await rig.ingest("Four notes.", "Five notes.")
    assert not await is_sealed(rig, own)
    await rig.ingest(rule={})
    await rig.wait(own)

    await rig.configure()
    await rig.wait(await rig.ingest("Six notes."))


async def test_overlap_is_context_that_neither_counts_nor_brings_back_a_deleted_fact(rig):
    rule = {"event_count": 3, "overlap_event_count": 2}
    await rig.wait(await rig.ingest("One note.", "Two notes.", "Three notes.", rule=rule))
    await rig.delete(next(m.name for m in await rig.memories() if m.fact == "Three notes."))

    operation = await rig.ingest("Four notes.")
    assert not await is_sealed(rig, operation)
    await rig.ingest(force_flush=True)
    assert report(await rig.downstream(operation)).overlap_events_read == 2
    await rig.wait(await rig.ingest("Five notes.", force_flush=True))

    assert [
        [(turn.text, turn.is_context) for turn in turns] for turns in rig.advisor.windows[1:]
    ] == [
        [("Two notes.", True), ("Three notes.", True), ("Four notes.", False)],
        [("Three notes.", True), ("Four notes.", True), ("Five notes.", False)],
    ]
    assert "Three notes." not in await rig.facts()


async def test_an_idle_stream_loses_its_overlap_and_at_last_its_rule(rig):
    rule = {"event_count": 2, "overlap_event_count": 1}
    await rig.wait(await rig.ingest("One note.", "Two notes.", rule=rule))
    await rig.wait(await rig.ingest("Three notes.", stream_id="no rule"))
    await rig.skip(days=7)

    async def streams_are(*expected):
        rows = await rig.db.fetch("SELECT stream_id, tail FROM streams")
        return [tuple(row) for row in rows] == list(expected)

    await eventually(lambda: streams_are(("default", [])))
    await rig.skip(days=358)
    await eventually(streams_are)


async def test_random_histories_seal_the_windows_that_a_simple_model_predicts(start_rig):
    rig = await start_rig(role="api")
    chance = random.Random(7)
    for run in range(12):
        stream, count, timer = f"s{run}", chance.choice([0, 3, 5]), chance.choice([2, 3])
        kind = chance.choice(["idle_duration", "fixed_interval"])
        await rig.ingest(rule={"event_count": count, kind: minutes(timer)}, stream_id=stream)
        # Steps fall mid-minute, so the real time a test takes never crosses a deadline.
        await rig.skip(seconds=20)
        expected, seen, pending, last_event = [], set(), 0, 0
        for minute in range(1, 25):
            ids = {str(chance.randrange(40)) for _ in range(chance.choice([0, 0, 1, 2]))}
            force = chance.random() < 0.1
            await rig.ingest(*(event("Hi.", i) for i in ids), stream_id=stream, force_flush=force)
            if ids - seen:
                pending, last_event = pending + len(ids - seen), minute - 1
            seen |= ids
            await rig.skip(minutes=1)
            due = (minute - last_event >= timer) if kind == "idle_duration" else minute % timer == 0
            if pending and (force or due or 0 < count <= pending):
                expected.append(pending)
                pending = 0
        query = "SELECT event_count FROM windows WHERE stream_id = $1 ORDER BY position"
        assert [row[0] for row in await rig.db.fetch(query, stream)] == expected, (run, kind)
