import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from generated import memory_service_pb2 as api
from generated import session_service_pb2 as session_api
from generated.bank_pb2 import MemoryBank
from memorybank_server.access.caller import Caller, Role
from memorybank_server.admin.tables import SCOPE_TABLES
from memorybank_server.core import limits
from memorybank_server.core.errors import NotFound, PermissionDenied
from memorybank_server.rpc.generation_servicer import GenerationServicer
from memorybank_server.rpc.session_servicer import SessionServicer
from tests.support.client import BANK, Client, actions, eventually, fails, refused, report, result

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)
TEAM = {"team": "blue"}


def generate(client, session, scope=None, **times):
    return client.generate(scope=scope, vertex_session_source={"session": session.name, **times})


async def test_memories_go_to_the_sessions_user_and_name_their_events(rig, sessions):
    session = await sessions.create()
    await sessions.append(session, "I keep bees.", timestamp=NOON)
    await sessions.append(session, delta={"a": 1})
    await sessions.append(session, "You could sell honey.", role="", author="guide")
    await sessions.append(session, "I live in Oslo.", role="")
    await generate(rig, session)
    assert await rig.facts() == ["I keep bees.", "I live in Oslo."]
    assert [turn.role for turn in rig.advisor.windows[0]] == ["user", "model", "user"]
    assert rig.advisor.windows[0][0].time == NOON
    bees = next(memory for memory in await rig.memories() if "bees" in memory.fact)
    [revision] = await rig.revisions(bees.name)
    assert revision.event_ids == [(await sessions.events(session))[0].name.rpartition("/")[2]]


async def test_the_range_includes_its_start_and_not_its_end(rig, sessions):
    session = await sessions.create()
    hours = [NOON + timedelta(hours=n) for n in range(4)]
    for text, time in zip(["I keep bees.", "I own goats.", "I grow figs."], hours, strict=False):
        await sessions.append(session, text, timestamp=time)
    await generate(rig, session, TEAM, start_time=hours[1], end_time=hours[2])
    assert await rig.facts(TEAM) == ["I own goats."]
    assert await rig.facts() == []
    assert actions(await generate(rig, session, start_time=hours[3])) == []
    with refused("vertex_session_source.end_time"):
        await generate(rig, session, start_time=hours[2], end_time=hours[1])
    with refused("vertex_session_source.session"):
        await rig.generate(vertex_session_source={})


async def test_a_session_can_feed_another_bank(rig, sessions):
    session = await sessions.create()
    await sessions.append(session, "I keep bees.")
    created = await rig.api.CreateMemoryBank(api.CreateMemoryBankRequest())
    other = Client(rig.channel, result(created, MemoryBank).name)
    await generate(other, session)
    assert (await other.facts(), await rig.facts()) == (["I keep bees."], [])


async def test_a_long_session_is_read_whole(rig, sessions, monkeypatch):
    session = await sessions.create()
    await sessions.append(session, "Noted.", role="model")
    await rig.db.fetch(
        """
        INSERT INTO session_events
            (bank_id, scope_key, session_id, event_time, by_user, content, body)
        SELECT bank_id, scope_key, session_id, event_time, by_user, content, body
        FROM session_events, generate_series(1, 1200)
        """
    )
    await sessions.append(session, "I keep bees.")
    operation = await generate(rig, session)
    assert report(operation).events_read == 1202
    assert actions(operation) == [("CREATED", "I keep bees.")]
    monkeypatch.setattr(limits, "SESSION_SOURCE_BYTES", 1000)
    with refused("vertex_session_source", "start_time"):
        await generate(rig, session)


async def test_a_call_that_waits_behind_an_erasure_brings_nothing_back(rig, sessions):
    session = await sessions.create()
    await sessions.append(session, "I keep bees.")

    async def both_are_waiting():
        return await rig.db.fetchval(
            "SELECT count(*) = 2 FROM pg_stat_activity "
            "WHERE datname = current_database() AND wait_event_type = 'Lock'"
        )

    async with rig.db.transaction() as erasure:
        await erasure.execute("SELECT FROM scopes FOR UPDATE")
        calls = [
            asyncio.ensure_future(generate(rig, session, TEAM)),
            asyncio.ensure_future(sessions.append(session, "I own goats.", delta={"user:a": 1})),
        ]
        await eventually(both_are_waiting)
        for table in SCOPE_TABLES:
            await erasure.execute(f"DELETE FROM {table}")
    for call in calls:
        with fails("NOT_FOUND"):
            await call
    assert [table for table in SCOPE_TABLES if await rig.count(table)] == []


async def test_a_scope_limit_holds_on_every_path(rig, sessions):
    own = await sessions.create("own", session_state={"app:mode": "a"})
    other = await sessions.create("other", user_id="bob")
    ann = Caller(Role.EDITOR, scope_limit={"user_id": "ann"})
    service = SessionServicer(rig.server.backend)

    def generating(session, scope=None):
        request = api.GenerateMemoriesRequest(
            parent=BANK, scope=scope, vertex_session_source={"session": session.name}
        )
        return GenerationServicer(rig.server.backend).GenerateMemories(request, ann)

    def appending(session, delta):
        event = {"author": "user", "actions": {"state_delta": delta}}
        request = session_api.AppendEventRequest(name=session.name, event=event)
        return service.AppendEvent(request, ann)

    for call in (
        service.GetSession(session_api.GetSessionRequest(name=other.name), ann),
        service.UpdateSession(session_api.UpdateSessionRequest(session=other), ann),
        service.DeleteSession(session_api.DeleteSessionRequest(name=other.name), ann),
        service.ListEvents(session_api.ListEventsRequest(parent=other.name), ann),
        appending(other, {}),
        generating(other, {"user_id": "ann"}),
    ):
        with pytest.raises(NotFound):
            await call
    for call in (
        service.CreateSession(session_api.CreateSessionRequest(parent=BANK, session=other), ann),
        generating(own, {"user_id": "bob"}),
        appending(own, {"app:mode": "b"}),
    ):
        with pytest.raises(PermissionDenied):
            await call

    await appending(own, {"app:mode": "a", "user:seen": True})
    assert (await generating(own, {"user_id": "ann", "app": "x"})).name
    listed = await service.ListSessions(session_api.ListSessionsRequest(parent=BANK), ann)
    assert [session.name for session in listed.sessions] == [own.name]
    assert await sessions.state(other) == {"app:mode": "a"}
