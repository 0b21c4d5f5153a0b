"""Windows whose model fails, whose worker stops, or whose operation is cancelled."""

import pytest
from google.rpc import code_pb2

from memorybank_server.generation.store import windows
from memorybank_server.memories.writer import lock_scopes
from memorybank_server.models.base import ModelOverloaded, ModelRefused, ModelUnavailable
from tests.support.client import Client, event, eventually, report

DOWN = ModelUnavailable("The model is down.")


async def hurry(rig, check):
    """Skip the pauses between attempts until the check passes."""

    async def step():
        rig.clock.skip(seconds=5)
        return await check()

    return await eventually(step)


async def ended(rig, operation):
    async def check():
        current = await rig.operation(operation)
        return current.done and current

    return await hurry(rig, check)


async def says(rig, *facts):
    async def check():
        return await rig.facts() == list(facts) and not await rig.count("queue")

    await hurry(rig, check)


async def unpark(rig):
    async with rig.db.transaction() as tx:
        [window] = await tx.fetch("SELECT * FROM windows WHERE parked")
        await lock_scopes(tx, window["bank_id"], [window["scope_key"]])
        operation_id = await windows.unpark(tx, window, rig.clock.now())
    return await rig.downstream(f"{rig.bank}/operations/{operation_id}")


async def test_windows_held_up_by_an_outage_apply_in_order_by_themselves(rig):
    rig.advisor.error = DOWN
    oslo = await rig.ingest("I live in Oslo.")
    rome = await rig.ingest("I live in Rome.")
    for operation in (oslo, rome):
        error = (await ended(rig, operation)).error
        assert (error.code, error.message) == (code_pb2.UNAVAILABLE, "The model is down.")

    rig.advisor.error = None
    await says(rig, "I live in Rome.")
    history = await rig.revisions((await rig.memories())[0].name)
    assert [revision.fact for revision in history] == ["I live in Rome.", "I live in Oslo."]
    assert await rig.count("operations WHERE done_time IS NULL") == 0


async def test_a_passing_failure_is_retried_within_the_operation(rig):
    failures = [DOWN]
    rig.advisor.error = lambda turns: failures and failures.pop()
    operation = await ended(rig, await rig.start_generating("I keep bees."))
    assert report(operation).attempts == 2
    assert await rig.facts() == ["I keep bees."]


async def test_a_generate_call_fails_with_the_cause_and_is_not_run_later(rig):
    rig.advisor.error = ModelOverloaded("The quota is used up.")
    operation = await ended(rig, await rig.start_generating("I keep bees."))
    assert operation.error.code == code_pb2.RESOURCE_EXHAUSTED
    assert report(operation).attempts == windows.ATTEMPTS
    assert await rig.count("windows") == await rig.count("events") == await rig.count("queue") == 0


async def test_nothing_is_stored_until_every_fact_is_embedded(rig):
    rig.embedder.error = DOWN
    assert (await ended(rig, await rig.ingest("One note.", "Two notes."))).HasField("error")
    assert await rig.count("memories") == 0
    rig.embedder.error = None
    await says(rig, "One note.", "Two notes.")


async def test_a_window_that_cannot_succeed_is_parked_and_later_changes_nothing_newer(rig):
    cat = await rig.create("My cat is Tom.")
    rig.advisor.error = lambda turns: len(turns) == 3 and ModelRefused("No.")
    poison = await rig.ingest("I live in Oslo.", "My cat is Tom.", "We row daily.")
    await rig.ingest("I live in Rome.")
    assert (await ended(rig, poison)).error.code == code_pb2.FAILED_PRECONDITION
    await says(rig, "I live in Rome.", "My cat is Tom.")
    await rig.delete(cat.name)
    rig.clock.skip(days=30)
    await eventually(
        lambda: rig.db.fetchval(
            "SELECT sweep_time > $1 FROM memories WHERE fact IS NULL", rig.clock.now()
        )
    )

    rig.advisor.error = None
    assert len(report(await unpark(rig)).dropped) == 2
    assert await rig.facts() == ["I live in Rome.", "We row daily."]


async def test_an_unexpected_error_is_never_an_empty_success(rig):
    rig.advisor.error = KeyError("I keep bees.")
    error = (await ended(rig, await rig.ingest("I keep bees."))).error
    assert error.code == code_pb2.INTERNAL
    assert "bees" not in error.message
    assert await rig.count("events") == 1


async def test_a_worker_that_lost_its_lease_cannot_commit(start_rig):
    stalled = await start_rig(lease_seconds=600, generations=1)
    stalled.advisor.extracting.close()
    operation = await stalled.start_generating("I keep bees.", disable_consolidation=True)
    await stalled.advisor.extracting.reached()
    await stalled.db.fetch("UPDATE queue SET lease_time = now()")

    successor = await start_rig()
    await successor.wait(operation)
    await successor.stop()
    stalled.advisor.extracting.open()
    await stalled.generate("My cat is Tom.")
    assert len(stalled.advisor.windows) == 2
    assert await stalled.facts() == ["I keep bees.", "My cat is Tom."]


async def test_a_slow_generation_keeps_its_lease(start_rig):
    rig = await start_rig(lease_seconds=0.6)
    rig.advisor.extracting.close()
    operation = await rig.start_generating("I keep bees.")
    await rig.advisor.extracting.reached()
    [(fence, first_end)] = await rig.db.fetch("SELECT fence, lease_time FROM queue")
    await eventually(
        lambda: rig.db.fetchval("SELECT now() > $1 AND lease_time > now() FROM queue", first_end)
    )
    assert await rig.db.fetchval("SELECT fence FROM queue") == fence
    rig.advisor.extracting.open()
    await rig.wait(operation)


async def test_a_stopping_worker_hands_its_window_back(start_rig, monkeypatch):
    monkeypatch.setattr("memorybank_server.generation.worker._FINISH_SECONDS", 0.5)
    first = await start_rig(lease_seconds=600)
    first.advisor.extracting.close()
    operation = await first.ingest("I keep bees.")
    await first.advisor.extracting.reached()
    await first.stop()
    second = await start_rig()
    await second.wait(operation)
    assert await second.facts() == ["I keep bees."]


async def test_a_window_that_keeps_killing_its_worker_is_parked(start_rig):
    api = await start_rig(role="api")
    operation = await api.ingest("I keep bees.")
    await api.db.fetch("UPDATE windows SET unanswered_claims = 10")
    await start_rig()
    assert "stopped before it finished" in (await api.wait(operation)).error.message
    assert await api.count("windows WHERE parked") == 1


async def test_cancelling_an_open_window_leaves_its_events_to_a_new_operation(rig):
    first = await rig.ingest("I keep bees.", rule={"event_count": 2})
    await rig.cancel(first)
    assert (await rig.wait(first)).error.code == code_pb2.CANCELLED
    second = await rig.ingest("My cat is Tom.")
    assert second.name != first.name
    assert report(await rig.downstream(second)).events_read == 2


async def test_cancelling_a_running_window_parks_it_and_lets_the_next_one_run(rig):
    rig.advisor.extracting.close()
    bees = event("I keep bees.", "a")
    running, waiting = await rig.ingest(bees), await rig.ingest("My cat is Tom.")
    await rig.advisor.extracting.reached()
    await rig.cancel(running)
    rig.advisor.extracting.open()
    await rig.wait(waiting)
    assert await rig.facts() == ["My cat is Tom."]
    assert (await rig.ingest(bees)).error.code == code_pb2.CANCELLED

    await unpark(rig)
    assert await rig.facts() == ["I keep bees.", "My cat is Tom."]


async def test_cancelling_a_waiting_generate_call_leaves_the_running_one_alone(rig):
    rig.advisor.extracting.close()
    running = await rig.start_generating("I keep bees.")
    waiting = await rig.start_generating("My cat is Tom.")
    await rig.advisor.extracting.reached()
    await rig.cancel(waiting)
    rig.advisor.extracting.open()
    await rig.wait(running)
    assert await rig.facts() == ["I keep bees."]
    assert len(rig.advisor.windows) == 1
    assert await rig.count("windows") == 0


@pytest.mark.parametrize("send", [Client.ingest, Client.start_generating])
async def test_a_rejected_window_does_not_fail_those_waiting_behind_it(rig, send):
    rig.advisor.error = lambda turns: "poison" in turns[0].text and ModelRefused("No.")
    rig.advisor.extracting.close()
    poison = await send(rig, "Some poison.")
    behind = [await rig.start_generating("I keep bees."), await rig.ingest("My cat is Tom.")]
    rig.clock.skip(minutes=2)
    rig.advisor.extracting.open()
    assert (await ended(rig, poison)).error.message == "No."
    for operation in behind:
        assert not (await ended(rig, operation)).HasField("error")
    assert await rig.facts() == ["I keep bees.", "My cat is Tom."]


async def test_a_retried_window_leaves_newer_metadata_and_expiry_alone(rig):
    await rig.configure(ttl_config={"default_ttl": {"seconds": 1000}})
    rig.advisor.extracting.close()
    await rig.cancel(await rig.ingest("I keep bees.", metadata={"by": {"string_value": "old"}}))
    rig.advisor.extracting.open()
    newer = await rig.create(
        "I keep bees.", metadata={"by": {"string_value": "new"}}, ttl={"seconds": 10**6}
    )
    await unpark(rig)
    [memory] = await rig.memories()
    assert (memory.metadata, memory.expire_time) == (newer.metadata, newer.expire_time)


async def test_input_that_always_crashes_the_model_is_parked_but_an_outage_parks_nothing(rig):
    rig.advisor.error = DOWN
    await rig.ingest("This crashes it.")
    await rig.ingest("I keep bees.")

    async def has_failed_often():
        rig.clock.skip(minutes=1)
        return await rig.count("windows WHERE failures > 20")

    await eventually(has_failed_often)
    assert await rig.count("windows WHERE parked OR refusals > 0") == 0
    rig.advisor.error = lambda turns: "crashes" in turns[0].text and DOWN
    await says(rig, "I keep bees.")
    assert await rig.count("windows WHERE parked") == 1
