import asyncio
import re
from datetime import timedelta

import pytest

from generated import memory_service_pb2 as api
from generated.bank_pb2 import MemoryBank
from generated.session_pb2 import Session
from tests.support.client import BANK, Client, eventually, fails, refused, result
from tests.support.sessions import Sessions


async def test_a_session_is_read_back_and_its_operation_kept(rig, sessions):
    operation = await sessions.start(display_name="Trip", labels={"a": "b"}, session_state={"n": 1})
    session = result(operation, Session)
    assert re.fullmatch(rf"{BANK}/sessions/\d+", session.name)
    assert (session.user_id, session.display_name, session.labels) == ("ann", "Trip", {"a": "b"})
    assert not session.HasField("expire_time")
    assert await sessions.get(session) == session
    assert operation.name.startswith(f"{session.name}/operations/")
    assert result(await rig.operation(operation), Session) == session
    assert await rig.db.fetchval("SELECT scope FROM operations") == {"user_id": "ann"}


async def test_a_chosen_id_is_given_out_once(sessions):
    attempts = [sessions.create("My_chat-1", user_id=f"user{n % 2}") for n in range(6)]
    outcomes = await asyncio.gather(*attempts, return_exceptions=True)
    codes = [error.code().name for error in outcomes if isinstance(error, Exception)]
    assert codes == ["ALREADY_EXISTS"] * 5
    assert await sessions.ids() == ["My_chat-1"]


async def test_bad_sessions_are_refused_and_change_nothing(rig, sessions):
    for field, fields in [
        ("session.user_id", {"user_id": ""}),
        ("session.user_id", {"user_id": "a*"}),
        ("session.user_id", {"user_id": "a\0"}),
        ("session_id", {"session_id": "a/b"}),
        ("session_id", {"session_id": "a" * 129}),
        ("session.display_name", {"display_name": "a\0"}),
        ("session.labels.k", {"labels": {"k": "\0"}}),
        ("session.ttl", {"ttl": timedelta(hours=23)}),
        ("session.expire_time", {"expire_time": rig.clock.now() + timedelta(hours=23)}),
        ("session.session_state", {"session_state": {"a": [{"b": float("nan")}]}}),
        ("session.session_state", {"session_state": {"user:a": 1, "b": "x" * 2**20}}),
    ]:
        with refused(field):
            await sessions.create(**fields)
    for table in ("sessions", "shared_states", "scopes", "operations"):
        assert await rig.count(table) == 0


async def test_listing_filters_and_orders(sessions):
    first = await sessions.create("a", display_name="Trip")
    await sessions.create("b", user_id='o"b', labels={"team": "x"})
    await sessions.create("c")
    await sessions.append(first, "Hello")
    assert await sessions.ids() == ["c", "b", "a"]
    assert await sessions.ids(order_by="update_time") == ["b", "c", "a"]
    assert await sessions.ids(filter='user_id="ann"', order_by="create_time") == ["a", "c"]
    assert await sessions.ids(filter='user_id="o\\"b"') == ["b"]
    assert await sessions.ids(filter='labels.team="x" OR display_name="Trip"') == ["b", "a"]
    with refused("filter"):
        await sessions.ids(filter='state="x"')
    with refused("order_by"):
        await sessions.ids(order_by="user_id")


@pytest.mark.parametrize(("page_size", "filling"), [(2, 0), (100, 10**6)])
async def test_pages_cover_every_session_once(sessions, page_size, filling):
    for name in "abcdef":
        await sessions.create(name, session_state={"text": "x" * filling})
    pages = [await sessions.page(page_size=page_size)]
    await sessions.create("late")
    while token := pages[-1].next_page_token:
        pages.append(await sessions.page(page_size=page_size, page_token=token))
    assert len(pages) > 1
    assert all(page.sessions for page in pages)
    assert [found.name[-1] for page in pages for found in page.sessions] == list("fedcba")


async def test_an_update_changes_only_what_it_names(sessions):
    session = await sessions.create(display_name="Old", labels={"a": "b"}, session_state={"n": 1})
    updated = await sessions.update(session, display_name="New", ttl=timedelta(days=2))
    assert (updated.display_name, updated.labels) == ("New", {"a": "b"})
    assert updated.expire_time - updated.update_time == timedelta(days=2)
    assert await sessions.state(session) == {"n": 1}

    mask = ["session_state", "labels", "expire_time"]
    updated = await sessions.update(session, mask, session_state={"m": 2}, display_name="Unnamed")
    assert (updated.display_name, updated.labels) == ("New", {})
    assert not updated.HasField("expire_time")
    assert await sessions.state(session) == {"m": 2}
    with refused("session.user_id"):
        await sessions.update(session, user_id="bob")


async def test_a_session_near_its_end_can_be_sent_back_as_it_was_read(rig, sessions):
    session = await sessions.create(ttl=timedelta(hours=24))
    rig.clock.skip(hours=23)
    updated = await sessions.update(session, display_name="New", expire_time=session.expire_time)
    assert updated.expire_time == session.expire_time


async def test_deleting_leaves_nothing_of_the_session(rig, sessions):
    created = await sessions.start("a", session_state={"n": 1})
    session, other = result(created, Session), await sessions.create("b")
    await sessions.append(session, "Gone")
    await sessions.append(other, "Kept")
    assert (await rig.operation(await sessions.delete(session))).done
    for call in (sessions.get, sessions.events, sessions.append, sessions.update, sessions.delete):
        with fails("NOT_FOUND"):
            await call(session)
    with fails("NOT_FOUND"):
        await rig.operation(created)
    assert await sessions.events(await sessions.create("a")) == []
    assert await sessions.texts(other) == ["Kept"]


async def test_an_expired_session_is_hidden_at_once_and_frees_its_id(start_rig):
    rig = await start_rig(role="api")  # so that nothing sweeps
    sessions = Sessions(rig)
    session = await sessions.create("a", ttl=timedelta(hours=24))
    await sessions.append(session, "Old")
    rig.clock.skip(hours=24)
    assert await sessions.ids() == []
    for call in (sessions.get, sessions.events, sessions.append, sessions.update):
        with fails("NOT_FOUND"):
            await call(session)
    assert await sessions.events(await sessions.create("a", user_id="bob")) == []
    assert await rig.count("session_events") == 0


async def test_expired_sessions_are_really_deleted(rig, sessions):
    await sessions.append(await sessions.create(ttl=timedelta(hours=24)), "Old")
    await sessions.create("kept")
    rig.clock.skip(hours=25)

    async def swept():
        return await rig.count("sessions") == 1

    await eventually(swept)
    assert await rig.count("session_events") == 0
    assert await sessions.ids() == ["kept"]


async def test_a_bank_with_a_session_is_not_empty(rig):
    created = await rig.api.CreateMemoryBank(api.CreateMemoryBankRequest())
    bank = result(created, MemoryBank).name
    sessions = Sessions(Client(rig.channel, bank))
    session = await sessions.create(session_state={"user:a": 1, "app:b": 2})
    await sessions.append(session, "Hello")
    with fails("FAILED_PRECONDITION"):
        await rig.api.DeleteMemoryBank(api.DeleteMemoryBankRequest(name=bank))
    await rig.api.DeleteMemoryBank(api.DeleteMemoryBankRequest(name=bank, force=True))
    for table in ("sessions", "session_events", "shared_states"):
        assert await rig.count(table) == 0
    with fails("NOT_FOUND"):
        await sessions.append(session, "Again")
