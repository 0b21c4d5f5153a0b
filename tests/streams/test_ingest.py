import asyncio
from datetime import UTC, datetime

import pytest

from generated import memory_service_pb2 as api
from memorybank_server.core import limits
from tests.support.client import BANK, USER, actions, event, fails, refused, report, result, unpack

HOLD = {"event_count": 100}


async def test_without_a_rule_events_become_memories_at_once(rig):
    operation = await rig.ingest(event("I keep bees.", "e1"))
    assert not operation.done
    assert operation.name.startswith(f"{BANK}/operations/")

    generation = await rig.downstream(operation)
    assert actions(generation) == [("CREATED", "I keep bees.")]
    metadata = unpack((await rig.operation(operation)).metadata, api.IngestEventsOperationMetadata)
    assert metadata.generate_memories_operation == generation.name
    [memory] = await rig.memories()
    assert result(generation).generated_memories[0].memory == memory
    [revision] = await rig.revisions(memory.name)
    assert (revision.operation, list(revision.event_ids)) == (generation.name, ["e1"])
    assert await rig.count("events") == 0


async def test_streams_are_isolated_by_scope_and_id(rig):
    first = await rig.ingest("I keep bees.", rule=HOLD)
    assert (await rig.ingest("My cat is Tom.", stream_id="default")).name == first.name
    other_stream = await rig.ingest("We row daily.", rule=HOLD, stream_id="other")
    other_scope = await rig.ingest("I paint.", rule=HOLD, scope={"user_id": "bob"})
    assert len({first.name, other_stream.name, other_scope.name}) == 3

    await rig.wait(await rig.ingest(force_flush=True))
    assert await rig.facts() == ["I keep bees.", "My cat is Tom."]
    assert not (await rig.operation(other_stream)).done
    assert not (await rig.operation(other_scope)).done


async def test_event_ids_are_deduplicated_within_a_call_across_calls_and_after_a_flush(rig):
    bees, cat = event("I keep bees.", "a"), event("My cat is Tom.", "b")
    first = await rig.ingest(bees, bees, rule={"event_count": 2})
    assert (await rig.ingest(bees)).name == first.name
    assert await rig.count("windows") == 0
    assert report(await rig.downstream(await rig.ingest(bees, cat))).events_read == 2

    await rig.skip(days=364)
    again = await rig.ingest(bees, cat, force_flush=True)
    assert result(again, api.IngestEventsResponse).generate_memories_operation == ""
    assert await rig.operation(again) == again
    assert len(rig.advisor.windows) == 1


async def test_the_same_event_id_in_another_stream_is_another_event(rig):
    await rig.wait(await rig.ingest(event("I keep bees.", "a")))
    await rig.wait(await rig.ingest(event("My cat is Tom.", "a"), stream_id="other"))
    assert len(await rig.facts()) == 2


async def test_event_ids_are_forgotten_a_year_after_their_flush(rig):
    await rig.ingest(event("I keep bees.", "a"), rule=HOLD)
    for day in range(3):
        await rig.skip(hours=23)
        await rig.ingest(f"Day {day} was fine.")
    await rig.wait(await rig.ingest(force_flush=True))
    for days, remembered in ((364.9, 1), (0.2, 0)):
        await rig.skip(days=days)
        await rig.server.backend.streams.forget_event_ids()
        assert await rig.count("event_ids") == remembered


async def test_events_are_read_in_the_order_of_their_times(rig):
    june, march = datetime(2024, 6, 1, tzinfo=UTC), datetime(2024, 3, 1, tzinfo=UTC)
    await rig.ingest(event("I drink coffee.", event_time=june), rule={"event_count": 2})
    await rig.wait(await rig.ingest(event("I drink tea.", event_time=march)))
    assert [turn.time for turn in rig.advisor.windows[0]] == [march, june]
    assert await rig.facts() == ["I drink coffee."]


async def test_calls_get_the_operation_of_the_latest_window_holding_their_events(rig):
    rig.advisor.extracting.close()
    bees, cat = event("I keep bees.", "a"), event("My cat is Tom.", "b")
    sealed = await rig.ingest(bees, rule=HOLD, force_flush=True)
    await rig.advisor.extracting.reached()
    assert (await rig.ingest(bees)).name == sealed.name
    assert (await rig.ingest()).name == sealed.name

    late = await rig.ingest(bees, cat)
    assert late.name != sealed.name
    assert (await rig.ingest()).name == late.name
    assert (await rig.ingest(bees)).name == sealed.name

    rig.advisor.extracting.open()
    await rig.wait(sealed)
    assert not (await rig.operation(late)).done
    await rig.wait(await rig.ingest(force_flush=True))
    assert (await rig.ingest(force_flush=True)).done


async def test_concurrent_calls_with_overlapping_events_store_each_once(rig, start_rig):
    other = await start_rig()
    calls = [
        replica.ingest(
            *(event(f"Note{n} stands.", str(n)) for n in range(start, start + 3)),
            scope={"user_id": f"u{user}"},
            rule={"event_count": 7},
        )
        for start in range(20)
        for user in range(4)
        for replica in (rig, other)
    ]
    await asyncio.gather(*calls)
    for user in range(4):
        scope = {"user_id": f"u{user}"}
        await rig.wait(await rig.ingest(scope=scope, force_flush=True))
        assert await rig.facts(scope) == sorted(f"Note{n} stands." for n in range(22))
    assert sum(map(len, rig.advisor.windows + other.advisor.windows)) == 4 * 22


async def test_a_locked_scope_holds_up_only_its_own_calls(rig):
    await rig.ingest("I keep bees.", rule=HOLD)
    async with rig.db.transaction() as tx:
        await tx.execute("SELECT FROM scopes FOR UPDATE")
        held = asyncio.ensure_future(rig.ingest("My cat is Tom."))
        await asyncio.gather(
            *(rig.ingest("I paint.", scope={"user_id": f"u{n}"}) for n in range(9))
        )
        assert not held.done()
    await held
    await rig.wait(await rig.ingest(force_flush=True))
    assert await rig.facts() == ["I keep bees.", "My cat is Tom."]


async def test_a_bad_call_does_not_fail_those_batched_with_it(rig):
    created = await rig.api.CreateMemoryBank(api.CreateMemoryBankRequest())
    gone = created.name.partition("/operations/")[0]
    request = api.IngestEventsRequest(parent=gone, scope=USER)
    await rig.api.IngestEvents(request)
    await rig.api.DeleteMemoryBank(api.DeleteMemoryBankRequest(name=gone))

    good = [asyncio.ensure_future(rig.ingest(f"Note{n} stands.", rule=HOLD)) for n in range(10)]
    with fails("NOT_FOUND"):
        await rig.api.IngestEvents(request)
    assert len({operation.name for operation in await asyncio.gather(*good)}) == 1


async def test_a_request_id_makes_a_repeated_call_harmless(rig):
    first = await rig.ingest("I keep bees.", request_id="r1")
    await rig.wait(first)
    repeat = await rig.ingest("I keep bees.", request_id="r1")
    assert (repeat.name, repeat.done) == (first.name, True)
    await rig.wait(await rig.ingest("My cat is Tom.", request_id="r1"))
    assert len(rig.advisor.windows) == 2


async def test_a_stream_flushes_by_itself_at_its_backlog_limit(rig, monkeypatch):
    monkeypatch.setattr(limits, "PENDING_EVENTS", 3)
    await rig.ingest("One note.", "Two notes.", rule=HOLD)
    assert report(await rig.downstream(await rig.ingest("Three notes."))).events_read == 3


async def test_a_scope_far_behind_refuses_new_windows_and_keeps_the_old(rig, monkeypatch):
    monkeypatch.setattr(limits, "WAITING_WINDOWS_PER_SCOPE", 2)
    rig.advisor.extracting.close()
    await rig.ingest("One note.")
    last = await rig.ingest("Two notes.")
    with fails("RESOURCE_EXHAUSTED"):
        await rig.ingest(event("Three notes.", "c"))
    with fails("RESOURCE_EXHAUSTED"):
        await rig.start_generating("Three notes.")
    rig.advisor.extracting.open()
    await rig.wait(last)
    await rig.wait(await rig.ingest(event("Three notes.", "c")))
    assert len(await rig.facts()) == 3


async def test_nul_in_event_text_is_cleaned_and_function_parts_are_skipped(rig):
    call = {"content": {"role": "model", "parts": [{"function_call": {"name": "look"}}]}}
    generation = await rig.downstream(await rig.ingest(call, "I keep\0 bees."))
    assert actions(generation) == [("CREATED", "I keep bees.")]
    assert len(report(generation).skipped_parts) == 1


RULE = "generation_trigger_config.generation_rule"
EVENT = "direct_contents_source.events[1]"


@pytest.mark.parametrize(
    ("field", "bad_event", "fields"),
    [
        ("scope", None, {"scope": {}}),
        ("scope", None, {"scope": dict.fromkeys("abcdef", "x")}),
        ("scope.user_id", None, {"scope": {"user_id": "a*"}}),
        ("scope.user_id", None, {"scope": {"user_id": "a\0"}}),
        ("scope.user_id", None, {"scope": {"user_id": ""}}),
        ("stream_id", None, {"stream_id": "s" * 513}),
        (f"{RULE}.idle_duration", None, {"rule": {"idle_duration": {"seconds": 90}}}),
        (f"{RULE}.fixed_interval", None, {"rule": {"fixed_interval": {"seconds": 0}}}),
        (f"{RULE}.event_count", None, {"rule": {"event_count": -1}}),
        (f"{RULE}.overlap_event_count", None, {"rule": {"overlap_event_count": 1}}),
        (
            f"{RULE}.overlap_event_count",
            None,
            {"rule": {"event_count": 2, "overlap_event_count": 2}},
        ),
        ("revision_ttl", None, {"revision_ttl": {"seconds": -1}}),
        ("revision_expire_time", None, {"revision_expire_time": {"seconds": 1}}),
        ("metadata.k", None, {"metadata": {"k": {"double_value": float("nan")}}}),
        ("metadata.k", None, {"metadata": {"k": {}}}),
        ("metadata_merge_strategy", None, {"metadata_merge_strategy": 9}),
        (f"{EVENT}.content.role", event("Hello.", role="assistant"), {}),
        (f"{EVENT}.content", {"event_id": "a"}, {}),
        (f"{EVENT}.event_time", event("Hello.", event_time={"seconds": 2**60}), {}),
    ],
)
async def test_bad_input_is_named_and_changes_nothing(rig, field, bad_event, fields):
    with refused(field):
        await rig.ingest("I keep bees.", *filter(None, [bad_event]), **fields)
    assert await rig.count("scopes") == 0
