import asyncio

import pytest

from generated import memory_service_pb2 as api
from memorybank_server.access.caller import Role
from memorybank_server.access.keys import create_key
from memorybank_server.admin.tables import SCOPE_TABLES
from memorybank_server.db.install import postgres_bin
from tests.support.admin import Admin
from tests.support.client import USER, event, eventually, fails, refused
from tests.support.sessions import Sessions


@pytest.fixture
async def rig(start_rig):
    # No lease is renewed, so nothing but the fence stops a generation whose scope is erased.
    return await start_rig(lease_seconds=3600)


async def dump(url):
    program = await postgres_bin() / "pg_dump"
    process = await asyncio.create_subprocess_exec(program, url, stdout=asyncio.subprocess.PIPE)
    text, _ = await process.communicate()
    assert process.returncode == 0
    return text.decode()


async def fill(rig, word):
    """Every kind of data, with `word` in every text and id. The last generation is left running."""
    scope = {"user_id": word}
    metadata = {word: {"string_value": word}}
    options = {"scope": scope, "metadata": metadata, "revision_labels": {word: word}}
    rig.advisor.extracting.open()
    kept = await rig.create(f"I am {word}", memory_id=word, description=word, **options)
    await rig.update(kept.name, fact=f"I am still {word}")
    await rig.delete((await rig.create(f"I was {word}", scope | {"app": "shop"})).name)
    await rig.generate(f'city = "{word}"', request_id=word, **options)
    await rig.search(word, scope=scope)
    await rig.api.PurgeMemories(
        api.PurgeMemoriesRequest(parent=rig.bank, filter=f'scope.user_id = "{word}"')
    )
    sessions = Sessions(rig)
    session = await sessions.create(word, word, session_state={word: word, "user:name": word})
    await sessions.append(session, f"Hello from {word}", delta={"said": word})

    def say(verb, **fields):
        spoken = event(f"I {verb} {word}", f"{verb}-{word}")
        return rig.ingest(spoken, stream_id=f"{verb}-{word}", **options, **fields)

    overlap = {"event_count": 2, "overlap_event_count": 1}
    await rig.downstream(await say("overlap", rule=overlap, force_flush=True))
    await say("pend", rule={"event_count": 9})
    rig.advisor.extracting.close()
    running = await say("run")
    await rig.advisor.extracting.reached()
    await rig.cancel(await say("park"))
    await say("wait")
    return running, say


async def test_a_dump_holds_nothing_of_the_user_and_nothing_comes_back(
    rig, admin, database_url, profile_config
):
    await rig.configure(**profile_config)
    await fill(rig, "bystander")
    running, say = await fill(rig, "zebulon")
    scope = {"user_id": "zebulon"}
    for table in SCOPE_TABLES:
        assert await rig.count(table), f"the test leaves {table} empty"
    before = await dump(database_url)
    assert "zebulon" in before
    assert b"zebulon".hex() in before
    others = await admin.erase({"user_id": "bystander"}, dry_run=True)

    planned = await admin.erase(scope, dry_run=True)
    removed = await admin.erase(scope)
    assert removed == planned
    assert (removed.scopes, removed.memories, removed.streams) == (2, 4, 5)
    assert (removed.events, removed.windows) == (4, 3)
    assert (removed.sessions, removed.session_events) == (1, 1)
    assert await admin.erase({"user_id": "bystander"}, dry_run=True) == others

    rig.advisor.extracting.open()
    with fails("NOT_FOUND"):
        await rig.wait(running)
    await eventually(lambda: has_extracted(rig, "I run zebulon"))
    await rig.generate("I come later", scope={"user_id": "bystander"})
    after = await dump(database_url)
    assert "zebulon" not in after
    assert b"zebulon".hex() not in after
    assert await rig.search("zebulon", scope=scope) == []

    for verb in ("overlap", "pend", "run", "park", "wait"):
        assert (await say(verb, force_flush=True)).done
    assert await rig.facts(scope) == []


async def has_extracted(rig, text):
    return any(turn.text == text for turns in rig.advisor.windows for turn in turns)


async def test_every_table_kept_by_scope_is_erased(rig):
    rows = await rig.db.fetch(
        "SELECT table_name FROM information_schema.columns WHERE column_name = 'scope_key'"
    )
    assert {row[0] for row in rows} == {*SCOPE_TABLES, "event_ids"}


async def test_a_generation_begun_before_the_erasure_cannot_commit_after_it(rig, admin):
    rig.advisor.extracting.close()
    await rig.ingest("I keep bees")
    await rig.advisor.extracting.reached()
    await admin.erase(USER)
    later = await rig.ingest("I drink tea")
    rig.advisor.extracting.open()
    await rig.downstream(later)
    await eventually(lambda: has_extracted(rig, "I keep bees"))
    await rig.generate("I play chess")
    assert await rig.facts() == ["I drink tea", "I play chess"]


async def test_events_parked_for_longer_than_ids_last_still_count_as_seen(rig, admin):
    await rig.cancel(await rig.ingest(event("I keep bees", "1"), rule={"event_count": 9}))
    await rig.db.fetch("DELETE FROM event_ids")
    await admin.erase(USER)
    assert (await rig.ingest(event("I keep bees", "1"))).done


async def test_part_of_a_scope_erases_all_that_contain_it_unless_exact(rig, admin):
    scopes = [USER | {"app": str(number)} for number in range(130)] + [USER, {"app": "1"}]
    await admin.load(*({"fact": "I keep bees", "scope": scope} for scope in scopes))
    assert (await admin.erase(USER, exact=True)).scopes == 1
    assert (await admin.erase(USER)).memories == 130
    assert (await admin.erase(USER)).ByteSize() == 0
    assert await rig.facts({"app": "1"}) == ["I keep bees"]


@pytest.mark.parametrize(("scope", "field"), [({}, "scope"), ({"user_id": ""}, "scope.user_id")])
async def test_an_empty_scope_is_refused(admin, scope, field):
    with refused(field):
        await admin.erase(scope)


async def test_the_purge_of_a_key_limited_to_the_user_goes_too(start_rig):
    rig = await start_rig(auth="keys")
    key = await create_key(rig.db, "one user", Role.EDITOR, scope_limit=USER)
    admin = Admin(rig, key.secret)
    request = api.PurgeMemoriesRequest(parent=rig.bank, filter='fact = "x"')
    await rig.api.PurgeMemories(request, metadata=admin.metadata)
    assert (await admin.erase(USER)).operations == 1
    assert await rig.count("operations") == 0
