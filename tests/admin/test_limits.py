"""What keys with a lesser role or a scope limit can reach."""

import pytest

from memorybank_server.access.caller import Role
from memorybank_server.access.keys import create_key
from tests.support.admin import Admin, problems
from tests.support.client import USER, fails
from tests.support.sessions import Sessions

BOB = {"user_id": "bob"}


@pytest.fixture
async def keyed(start_rig):
    """Ann's key, then an editor's, over a bank in which Ann and Bob have one of everything."""
    rig = await start_rig()
    rig.advisor.extracting.close()
    await rig.configure(ttl_config={"default_ttl": {"seconds": 86400}})
    for scope in (USER, BOB):
        await rig.create("A fact", scope, memory_id=scope["user_id"])
        await rig.ingest("I keep bees", scope=scope)
        state = {"user:a": 1, "app:bob": 1}
        await Sessions(rig).create(scope["user_id"], scope["user_id"], session_state=state)
    server = await start_rig(auth="keys", role="api")
    ann = await create_key(rig.db, "ann", Role.ADMIN, scope_limit=USER)
    editor = await create_key(rig.db, "editor", Role.EDITOR)
    return Admin(server, ann.secret), Admin(server, editor.secret)


async def test_a_scope_limit_holds_for_listing_watching_exporting_and_erasing(keyed):
    ann, editor = keyed
    assert [item.scope for item in await ann.streams() + await ann.windows()] == [USER, USER]
    exported = await ann.export()
    assert b"A fact" in exported
    assert b"bob" not in exported
    assert b"configuration" not in exported
    [window] = await editor.windows(scope=BOB)
    with fails("NOT_FOUND"):
        await ann.call("RetryWindow", window_id=window.window_id)
    for call in (ann.streams, ann.windows, ann.watch, ann.export, ann.erase):
        for scope in (BOB, {"app": "shop"}):
            with fails("PERMISSION_DENIED"):
                await call(scope=scope)

    watch = await ann.watch()
    await editor.load({"fact": "Of Bob", "scope": BOB})
    await editor.erase(BOB)
    await editor.load({"fact": "Of Ann", "scope": USER})
    assert await watch.story(1) == [("CREATED", "Of Ann")]


async def test_an_import_stays_within_the_keys_role_and_scope(keyed):
    ann, editor = keyed
    before = await editor.export(scope=BOB)
    future = "2999-01-01T00:00:00Z"
    configuration = {"configuration": {"displayName": "Mine"}}
    event = {"name": "sessions/bob/events/1", "author": "user", "timestamp": future}
    response = await ann.load(
        {"fact": "Forged", "scope": BOB},
        {"name": "memories/bob", "fact": "Forged", "scope": USER, "updateTime": future},
        {"session": {"name": "sessions/bob", "userId": "ann", "createTime": future}},
        {"sharedState": {"sessionState": {"app:new": 1}}},
        configuration,
        {"revision": {"name": "memories/bob/revisions/1", "expireTime": future}, "scope": USER},
        {"sessionEvent": event, "scope": USER},
    )
    assert [line for line, _ in problems(response)] == [1, 2, 3, 4, 5]
    assert (response.revisions_created, response.session_events_created) == (0, 0)
    assert await editor.export(scope=BOB) == before
    [(_, message)] = problems(await editor.load(configuration))
    assert "admin role" in message
