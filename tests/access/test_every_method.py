"""Every method, over both transports, with every kind of key."""

from dataclasses import replace
from functools import partial

import pytest

from generated import POOL
from memorybank_server.access.caller import Role
from memorybank_server.access.keys import revoke_key
from memorybank_server.rpc.methods import SERVICES
from tests.support.rest import http_client
from tests.support.samples import build, furnish, import_chunk, new_bank, samples
from tests.support.transports import methods_of, over_grpc, over_rest

METHODS = {m.name for service in SERVICES for m in POOL.FindServiceByName(service).methods}
USER, TEXT = "quentin", "zanzibar"
BANK_LISTS = {"ListMemoryBanks", "ListReasoningEngines"}
# These name no scope, or report refusals line by line, and work on what the key may reach.
NARROWED = BANK_LISTS | {
    *("GetMemoryBank", "GetReasoningEngine", "RetrieveScopes", "ListMemories", "ListSessions"),
    *("ListOperations", "ListStreams", "ListWindows", "WatchMemories", "ExportBank"),
    *("ImportBank", "PurgeMemories"),
}


@pytest.fixture
async def rig(start_rig):
    return await start_rig(role="api")


@pytest.fixture(params=["grpc", "rest"])
async def call(request, rig):
    async with http_client(rig) as http:
        send = partial(over_grpc, rig) if request.param == "grpc" else partial(over_rest, http)

        async def call(name, fields, key):
            method = methods_of(rig)[name]
            return await send(method, build(method, fields), key)

        yield call


@pytest.fixture
async def victim(rig):
    return await furnish(rig, await new_bank(rig), USER, TEXT)


def bank_id(holdings):
    return int(holdings.bank.rpartition("/")[2])


async def rows_of(rig, holdings):
    """The banks, and every row of the user's scope in any table."""
    rows = {"banks": await rig.db.fetch("SELECT b::text FROM banks b ORDER BY id")}
    for (table,) in await rig.db.fetch(
        "SELECT table_name FROM information_schema.columns WHERE column_name = 'scope_key'"
    ):
        # A watch numbers the changes as it goes.
        row = "to_jsonb(t) - 'position'" if table == "changes" else "t"
        rows[table] = await rig.db.fetch(
            f"""
            SELECT ({row})::text FROM {table} t WHERE (bank_id, scope_key) IN (
                SELECT bank_id, scope_key FROM scopes WHERE bank_id = $1 AND scope = $2) ORDER BY 1
            """,
            *(bank_id(holdings), holdings.scope),
        )
    return rows


def reveals(outcome):
    return USER.encode() in outcome.content or TEXT.encode() in outcome.content


async def test_every_method_has_a_sample(rig, victim):
    assert set(samples(victim)) == set(methods_of(rig)) == METHODS


async def test_without_a_good_key_every_method_is_refused(rig, call, victim):
    revoked = await rig.new_key(Role.ADMIN)
    await revoke_key(rig.db, revoked)
    await rig.server.dispatcher.gate.refresh()
    before = await rows_of(rig, victim)
    for name in METHODS:
        for key in (None, "unknown"):
            assert (await call(name, samples(victim)[name][1], key)).code == "UNAUTHENTICATED", name
    assert (await call("GetMemory", {"name": victim.memory}, revoked)).code == "UNAUTHENTICATED"
    assert await rows_of(rig, victim) == before


@pytest.mark.parametrize("role", Role)
async def test_a_role_may_do_its_own_work_and_no_more(rig, call, victim, role):
    spare = await furnish(rig, await new_bank(rig), USER, TEXT)
    requests = samples(victim) | {"DeleteMemoryBank": samples(spare)["DeleteMemoryBank"]}
    key = await rig.new_key(role)
    for name, (least, fields) in requests.items():
        outcome = await call(name, fields, key)
        assert outcome.code == ("OK" if role >= least else "PERMISSION_DENIED"), (name, outcome)
        # So the other tests would notice a leak by any of these.
        if least == Role.VIEWER and "Bank" not in name and "Engine" not in name:
            assert reveals(outcome), name


async def test_a_limited_key_may_do_everything_within_its_limits(rig, call, victim):
    key = await rig.new_key(Role.EDITOR, bank_ids=[bank_id(victim)], scope_limit=victim.scope)
    for name, (least, fields) in samples(victim).items():
        if least <= Role.EDITOR:
            assert (await call(name, fields, key)).code == "OK", name


async def test_a_key_for_another_bank_reaches_nothing(rig, call, victim):
    key = await rig.new_key(Role.ADMIN, bank_ids=[1])
    before = await rows_of(rig, victim)
    for name in METHODS:
        outcome = await call(name, samples(victim)[name][1], key)
        assert outcome.code == ("OK" if name in BANK_LISTS else "PERMISSION_DENIED"), name
        assert not reveals(outcome), name
        assert name not in BANK_LISTS or str(bank_id(victim)).encode() not in outcome.content
    # Nor by naming the other bank's things under its own.
    for name, fields in _renamed(victim, "projects/p/locations/l/memoryBanks/1").items():
        outcome = await call(name, fields, key)
        assert outcome.code == "NOT_FOUND", name
    source = {"parent": rig.bank, "vertex_session_source": {"session": victim.session}}
    assert (await call("GenerateMemories", source, key)).code == "PERMISSION_DENIED"
    assert await rows_of(rig, victim) == before


def _renamed(victim, bank):
    moved = {
        field: getattr(victim, field).replace(victim.bank, bank)
        for field in ("memory", "revision", "session", "finished_operation", "open_operation")
    }
    changed = samples(replace(victim, **moved))
    return {
        name: fields for name, (_, fields) in changed.items() if fields != samples(victim)[name][1]
    } | {"RetryWindow": {"parent": bank, "window_id": victim.parked_window}}


async def test_a_key_for_another_scope_reads_and_changes_nothing_of_this_one(rig, call, victim):
    own = await furnish(rig, victim.bank, "mallory", "Lisbon")
    key = await rig.new_key(Role.ADMIN, scope_limit=own.scope)
    before = await rows_of(rig, victim)
    for name, fields in _detours(victim, own):
        assert not reveals(await call(name, fields, key)), (name, fields)
        assert await rows_of(rig, victim) == before, (name, fields)
    assert await rig.count(f"events WHERE position('{TEXT}' IN body) > 0") == 2  # none was copied
    for name in sorted(METHODS):
        outcome = await call(name, samples(victim)[name][1], key)
        refusals = ("PERMISSION_DENIED", "NOT_FOUND")
        assert outcome.code in (("OK",) if name in NARROWED else refusals), (name, outcome)
        assert not reveals(outcome), name
    assert await rows_of(rig, victim) == before


def _detours(victim, own):
    """Requests that start inside the key's scope, or ask for the other in some other way."""
    parent = {"parent": victim.bank}
    theirs, mine = parent | {"scope": victim.scope}, parent | {"scope": own.scope}
    memory_id, session_id = (name.rpartition("/")[2] for name in (victim.memory, victim.session))
    fact = {"fact": "Mine now", "scope": own.scope}
    late = {"update_time": "2999-01-01T00:00:00Z"}
    session = {"name": f"sessions/{session_id}", "user_id": own.user, **late}
    lines = import_chunk(
        {"configuration": {"display_name": "Mine now", **late}},
        {"memory": {"name": f"memories/{memory_id}", **fact, **late}},
        {
            "revision": {"name": f"memories/{memory_id}/revisions/7", "fact": "x"},
            "scope": own.scope,
        },
        {"session": session},
        {"sessionEvent": {"name": f"sessions/{session_id}/events/7"}, "scope": own.scope},
        {"sharedState": {"user_id": victim.user, "session_state": {"user:mine": 1}}},
    )
    return [
        ("GenerateMemories", mine | {"vertex_session_source": {"session": victim.session}}),
        ("GenerateMemories", theirs | {"vertex_session_source": {"session": own.session}}),
        ("CreateMemory", parent | {"memory": fact, "memory_id": memory_id}),
        ("UpdateMemory", {"memory": {"name": victim.memory, **fact}, "update_mask": "fact"}),
        (
            "UpdateMemory",
            {"memory": {"name": own.memory, "scope": victim.scope}, "update_mask": "scope"},
        ),
        ("CreateSession", parent | {"session": {"user_id": own.user}, "session_id": session_id}),
        (
            "UpdateSession",
            {"session": {"name": own.session, "user_id": victim.user}, "update_mask": "userId"},
        ),
        ("ImportBank", parent | {"chunk": lines}),
        ("ListMemories", parent | {"filter": f'fact = "x" OR scope.user_id = "{victim.user}"'}),
        ("ListSessions", parent | {"filter": f'user_id = "{victim.user}"'}),
        ("ListOperations", {"name": victim.memory}),
        ("ListOperations", {"name": victim.bank, "filter": "done = true OR done = false"}),
        ("RetrieveScopes", parent | {"query": victim.user[:4]}),
        ("RetrieveScopes", parent | {"contains": victim.scope}),
        ("ListStreams", theirs),
        ("ListWindows", theirs),
        ("ExportBank", theirs),
        ("WatchMemories", theirs | {"cursor": victim.cursor}),
        ("PurgeMemories", parent | {"filter": 'fact = "x" OR fact != "x"', "force": True}),
    ]
