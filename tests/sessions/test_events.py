import asyncio
import random
from datetime import UTC, datetime, timedelta

from google.protobuf.json_format import MessageToDict

from generated.session_pb2 import SessionEvent
from tests.support.client import refused
from tests.support.sessions import Sessions

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


async def test_an_event_is_read_back_whole(sessions):
    session = await sessions.create()
    fields = {
        "author": "guide",
        "invocation_id": "run-1",
        "timestamp": {"seconds": 1_800_000_000, "nanos": 123_456_789},
        "content": {"parts": [{"text": "a\0b"}, {"function_call": {"args": {"n": 1}}}]},
        "actions": {"state_delta": {"k\0": "\0"}, "artifact_delta": {"a.txt": 2}},
        "event_metadata": {"branch": "root.guide"},
        "raw_event": {"id": "e", "nested": [None, {"a": 1.5}]},
    }
    await sessions.append(session, **fields)
    [event] = await sessions.events(session)
    assert event.name.startswith(f"{session.name}/events/")
    assert event == SessionEvent(name=event.name, **fields)
    assert await sessions.state(session) == {"k\0": "\0"}


async def test_a_bare_event_gets_a_time_and_an_invocation(rig, sessions):
    session = await sessions.create()
    await sessions.append(session, invocation_id="")
    [event] = await sessions.events(session)
    assert abs(event.timestamp.ToDatetime(UTC) - rig.clock.now()) < timedelta(minutes=1)
    assert event.invocation_id
    assert not event.HasField("content")
    assert not event.HasField("actions")


async def test_events_are_ordered_by_time_then_arrival(sessions):
    session = await sessions.create()
    for text, minute in [("c", 1), ("a", 0), ("d", 1), ("b", 0), ("e", 2)]:
        await sessions.append(session, text, timestamp=NOON + timedelta(minutes=minute))
    for size in (0, 1, 2, 5):
        assert await sessions.texts(session, page_size=size) == list("abcde")
    assert await sessions.texts(session, page_size=2, order_by="timestamp desc") == list("edcba")
    since = 'timestamp>="2026-03-01T12:01:00+00:00"'
    assert await sessions.texts(session, page_size=2, filter=since) == list("cde")


async def test_large_events_are_paged_within_what_a_client_takes(sessions):
    session = await sessions.create()
    sizes = [3_500_000, 10, 2_000_000, 2_000_000, 3_500_000, 10]
    for size in sizes:
        await sessions.append(session, "x" * size)
    assert [len(text) for text in await sessions.texts(session)] == sizes


async def test_concurrent_appends_from_two_replicas_all_land(start_rig):
    replicas = [Sessions(await start_rig()) for _ in range(2)]
    ann, bob = [await replicas[0].create(user_id=user) for user in ("ann", "bob")]
    await asyncio.gather(
        *(
            replicas[n % 2].append(session, str(n), delta={f"k{n}": n, f"app:{user}{n}": n})
            for n in range(20)
            for user, session in (("a", ann), ("b", bob))
        )
    )
    assert sorted(map(int, await replicas[1].texts(ann))) == list(range(20))
    expected = {f"{prefix}{n}": n for n in range(20) for prefix in ("k", "app:a", "app:b")}
    assert await replicas[1].state(ann) == expected


async def test_state_follows_its_prefixes(sessions):
    """Random deltas, against plain dictionaries."""
    rng = random.Random(7)
    chats = [await sessions.create(user_id=user) for user in ("ann", "ann", "bob")]
    own, by_user, app = {chat.name: {} for chat in chats}, {"ann": {}, "bob": {}}, {}
    values = [None, 0, 2.5, "", "text", False, [], [1, None], {}, {"a": 1}, {"b": {"c": 2}}]
    for _ in range(40):
        chat = rng.choice(chats)
        homes = {"": own[chat.name], "user:": by_user[chat.user_id], "app:": app, "temp:": {}}
        delta = {}
        for prefix in rng.sample(sorted(homes), 2):
            key = prefix + rng.choice("ab")
            delta[key] = homes[prefix][key] = rng.choice(values)
        await sessions.append(chat, delta=delta)
        seen = rng.choice(chats)
        assert await sessions.state(seen) == own[seen.name] | by_user[seen.user_id] | app

    await sessions.delete(chats[0])
    assert MessageToDict((await sessions.create()).session_state) == by_user["ann"] | app
    stored = [key for e in await sessions.events(chats[1]) for key in e.actions.state_delta]
    assert stored
    assert not any(key.startswith("temp:") for key in stored)


async def test_bad_events_are_refused_and_change_nothing(sessions):
    session = await sessions.create(session_state={"a": "x" * 600_000})
    for field, fields in [
        ("event.author", {"author": ""}),
        ("event.timestamp", {"timestamp": {"seconds": 2**60}}),
        ("event.timestamp", {"timestamp": datetime(1, 1, 1, tzinfo=UTC)}),
        ("event.raw_event", {"raw_event": {"a": float("inf")}}),
        ("event.actions", {"delta": {"a": float("nan")}}),
        ("event.content", {"content": {"parts": [{"function_call": {"args": {"a": -1e999}}}]}}),
        ("event.actions.state_delta", {"delta": {"user:a": 1, "b": "x" * 600_000}}),
    ]:
        with refused(field):
            await sessions.append(session, **fields)
    assert await sessions.events(session) == []
    assert await sessions.get(session) == session
