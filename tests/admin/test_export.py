from contextlib import asynccontextmanager

import orjson
import pytest

from generated.session_pb2 import Session
from memorybank_server.core import limits
from tests.support.admin import Admin, problems
from tests.support.client import USER, fails
from tests.support.postgres import new_database
from tests.support.rest import BANK, ok
from tests.support.sessions import Sessions

BOB = {"user_id": "bob"}


@pytest.fixture
async def filled(rig, profile_config):
    await rig.configure(**profile_config)
    metadata = {"n": {"double_value": 1.5}, "t": {"timestamp_value": {"seconds": 5}}}
    memory = await rig.create(
        "我住在上海", memory_id="home", metadata=metadata, ttl={"seconds": 9999}
    )
    await rig.update(memory.name, fact="我住在北京", revision_labels={"why": "moved"})
    await rig.generate("I keep bees", 'city = "Oslo"')
    await rig.create("No history", BOB, disable_memory_revisions=True)
    await rig.delete((await rig.create("Deleted", BOB)).name)
    sessions = Sessions(rig)
    session = await sessions.create("chat", session_state={"a": 1, "user:b": [2], "app:c": None})
    await sessions.append(session, "Hello", delta={"a": 2})
    await sessions.append(session, "Hi", role="model", author="agent")
    return rig


@asynccontextmanager
async def empty_server(start_rig, postgres_url):
    async with new_database(postgres_url) as url:
        rig = await start_rig(database_url=url)
        try:
            yield rig
        finally:
            await rig.stop()


async def test_an_export_imported_into_an_empty_server_exports_the_same(
    filled, admin, start_rig, postgres_url
):
    exported = await admin.export()
    assert b"Deleted" not in exported
    async with empty_server(start_rig, postgres_url) as target:
        first = await Admin(target).load(exported, chunk_size=97)
        assert problems(first) == []
        assert (first.memories_created, first.revisions_created) == (4, 4)
        assert (first.sessions_created, first.session_events_created) == (1, 2)
        assert first.configuration_applied
        assert await Admin(target).export() == exported

        target.embedder.texts.clear()
        assert await Admin(target).load(exported) == type(first)(memories_skipped=4)
        assert target.embedder.texts == []
        assert await Admin(target).export() == exported

        home, chat = f"{target.bank}/memories/home", Session(name=f"{target.bank}/sessions/chat")
        assert await target.get(home) == await filled.get(home)
        assert await target.revisions(home) == await filled.revisions(home)
        assert await target.profiles() == {"person": {"city": "Oslo"}}
        assert await target.search("bees", 1) == ["I keep bees"]
        assert await Sessions(target).get(chat) == await Sessions(filled).get(chat)
        assert await Sessions(target).events(chat) == await Sessions(filled).events(chat)


async def test_an_import_never_overwrites_something_newer(filled, admin):
    old = await admin.export()
    await filled.generate('city = "Rome"', "Forget bees")
    await filled.update(f"{filled.bank}/memories/home", fact="I live in Rome")
    await filled.configure(ttl_config={"default_ttl": {"seconds": 86400}})
    chat = Session(name=f"{filled.bank}/sessions/chat")
    await Sessions(filled).append(chat, delta={"a": 3, "user:b": 3, "app:c": 3})
    new = await admin.export()
    assert problems(await admin.load(old)) == []
    assert await admin.export() == new


async def test_a_later_export_brings_an_earlier_copy_up_to_date(
    filled, admin, start_rig, postgres_url
):
    async with empty_server(start_rig, postgres_url) as target:
        await Admin(target).load(await admin.export())
        await filled.update(f"{filled.bank}/memories/home", fact="I live in Rome")
        await filled.configure(ttl_config={"default_ttl": {"seconds": 86400}})
        await Sessions(filled).append(Session(name=f"{filled.bank}/sessions/chat"), delta={"a": 3})
        response = await Admin(target).load(later := await admin.export())
        assert (response.memories_updated, response.revisions_created) == (1, 1)
        assert await Admin(target).export() == later
        assert await target.search("Rome", 1) == ["I live in Rome"]


async def test_long_histories_and_large_events_cross_pages_whole(
    rig, admin, start_rig, postgres_url
):
    times = {"updateTime": "2020-01-01T00:00:00Z"}
    records = [
        {"name": f"memories/m{n}", "fact": f"Fact {n}", "scope": USER, **times} for n in range(210)
    ]
    revision = {"fact": "Earlier", "expireTime": "2999-01-01T00:00:00Z"}
    records += [
        {"revision": {"name": f"memories/m1/revisions/{n}", **revision}, "scope": USER}
        for n in range(1, 451)
    ]
    await admin.load(*records)
    session = await Sessions(rig).create()
    for size in (5_000_000, 1, 1):
        await Sessions(rig).append(session, "x" * size)
    exported = await admin.export()
    async with empty_server(start_rig, postgres_url) as target:
        response = await Admin(target).load(exported)
        assert (response.memories_created, response.revisions_created) == (210, 660)
        assert (response.session_events_created, problems(response)) == (3, [])


async def test_an_export_of_one_user_holds_nothing_else(filled, admin):
    lines = (await admin.export(scope=BOB)).splitlines()
    assert [next(iter(orjson.loads(line))) for line in lines] == ["export", "memory", "end"]


async def test_lost_lines_are_noticed(filled, admin):
    lines = (await admin.export()).splitlines(keepends=True)
    for damaged, message in (
        (lines[:-1], "truncated"),
        ([*lines[:4], lines[4][:30]], "truncated"),
        (lines[:3] + lines[4:], "lines were lost"),
        (lines[1:], "first line is missing"),
    ):
        assert message in problems(await admin.load(*damaged))[-1][1]
    with fails("FAILED_PRECONDITION", "version 1"):
        await admin.load({"export": {"version": 2}})


async def test_the_file_passes_through_rest_as_it_is(filled, admin, http):
    exported = await http.get(f"{BANK}:export")
    assert exported.content == await admin.export()
    ok(await http.post(f"{BANK}/scopes:erase", json={"scope": USER}))
    assert ok(await http.post(f"{BANK}:import", content=exported.content))["memoriesCreated"] == "3"
    assert await admin.export() == exported.content


async def test_session_state_keeps_its_whole_numbers_and_long_lists(
    rig, admin, start_rig, postgres_url
):
    state = {"step": 1, "flags": [True] * (limits.JSON_ITEMS + 1)}
    await Sessions(rig).create("chat", session_state=state)
    exported = await admin.export()
    assert b'"step":1}' in exported
    async with empty_server(start_rig, postgres_url) as target:
        assert problems(await Admin(target).load(exported)) == []
        assert await Admin(target).export() == exported
