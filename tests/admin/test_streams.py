from datetime import timedelta

from generated.admin_pb2 import Window
from memorybank_server.core.errors import Unavailable
from tests.support.client import USER, eventually, fails, refused

BOB = {"user_id": "bob"}


async def test_a_stream_shows_what_it_waits_for_and_can_be_flushed(rig, admin):
    rule = {"event_count": 5, "idle_duration": {"seconds": 120}, "overlap_event_count": 1}
    operation = await rig.ingest("I keep bees", "I drink tea", stream_id="chat", rule=rule)
    [stream] = await admin.streams()
    assert (stream.scope, stream.stream_id, stream.pending_events) == (USER, "chat", 2)
    assert stream.rule == type(stream.rule)(**rule)
    wait = stream.next_flush_time.ToDatetime() - stream.last_event_time.ToDatetime()
    assert (wait, stream.operation) == (timedelta(minutes=2), operation.name)

    with fails("NOT_FOUND"):
        await admin.call("FlushStream", scope=USER, stream_id="chta")
    flushed = await admin.call("FlushStream", scope=USER, stream_id="chat")
    assert flushed.name == operation.name
    await rig.downstream(flushed)
    assert await rig.facts() == ["I drink tea", "I keep bees"]
    [stream] = await admin.streams()
    assert (stream.pending_events, stream.operation, stream.rule.event_count) == (0, "", 5)
    assert not stream.HasField("next_flush_time")
    assert (await admin.call("FlushStream", scope=USER, stream_id="chat")).done


async def test_listings_page_and_narrow_to_scopes_that_contain_pairs(rig, admin):
    rig.advisor.extracting.close()
    for scope in (USER, USER | {"app": "shop"}, BOB):
        for stream_id in ("a/é", "b"):
            await rig.ingest("I keep bees", scope=scope, stream_id=stream_id)
    for method, items in (("ListStreams", "streams"), ("ListWindows", "windows")):
        found, token = [], ""
        for _ in range(4):
            page = await admin.call(method, scope=USER, page_size=1, page_token=token)
            found += [(len(item.scope), item.stream_id) for item in getattr(page, items)]
            with refused("page_token"):
                await admin.call(method, scope=BOB, page_token=token or "x")
            token = page.next_page_token
        assert (sorted(found), token) == ([(1, "a/é"), (1, "b"), (2, "a/é"), (2, "b")], "")


async def test_a_parked_window_is_shown_and_runs_again_when_retried(rig, admin):
    rig.advisor.extracting.close()
    first, second = await rig.ingest("I keep bees"), await rig.ingest("I drink tea")
    await rig.advisor.extracting.reached()
    assert [window.state for window in await admin.windows()] == [Window.RUNNING, Window.WAITING]
    await rig.cancel(second)
    [parked] = await admin.windows(state="PARKED")
    assert (parked.ingest_operation, parked.event_count) == (second.name, 1)
    [stream] = await admin.streams()
    assert (stream.waiting_windows, stream.parked_windows, stream.operation) == (1, 1, first.name)
    assert "cancelled" in stream.last_error

    retried = await admin.call("RetryWindow", window_id=parked.window_id)
    assert retried.name != second.name
    [waiting] = await admin.windows(state="WAITING")
    assert (waiting.failures, waiting.last_error) == (0, "")
    assert waiting.ingest_operation == retried.name
    assert (await admin.call("RetryWindow", window_id=parked.window_id)).name == retried.name
    rig.advisor.extracting.open()
    await rig.downstream(retried)
    assert await rig.facts() == ["I drink tea", "I keep bees"]
    with fails("NOT_FOUND"):
        await admin.call("RetryWindow", window_id=parked.window_id)


async def test_a_failing_window_shows_its_error_and_next_try(rig, admin):
    rig.advisor.error = Unavailable("The model is down.")
    await rig.ingest("I keep bees")
    [window] = await eventually(lambda: admin.windows(state="RETRYING"))
    assert window.failures >= 1
    assert window.last_error == "The model is down."
    assert window.next_try_time.ToDatetime() > window.seal_time.ToDatetime()
    with refused("state"):
        await admin.windows(state=9)
