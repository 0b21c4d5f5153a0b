import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memorybank_server.admin.json_records import RecordSplitter
from memorybank_server.core import limits
from tests.support.admin import problems
from tests.support.client import USER

GOOGLE = "projects/9/locations/us-central1/reasoningEngines/77"
LISTED = [
    {
        "name": f"{GOOGLE}/memories/{number}",
        "createTime": "2025-07-01T10:00:00.123456Z",
        "updateTime": "2025-07-02T10:00:00Z",
        "fact": fact,
        "scope": USER,
        "topics": [{"managedMemoryTopic": "USER_PREFERENCES"}],
        "metadata": {"seen": {"timestampValue": "2025-01-01T00:00:00Z"}},
    }
    for number, fact in ((11, 'I say "{[\\" a lot'), (12, "我喜欢茶"))
]
RETRIEVED = [{"memory": memory, "distance": 0.5} for memory in LISTED]
LINES = "".join(json.dumps(memory, ensure_ascii=False) + "\n" for memory in LISTED)


def sdk_files():
    from agentplatform import types

    memories = [types.Memory.model_validate(memory) for memory in LISTED]
    return [
        "\n".join(memory.model_dump_json() for memory in memories),
        "\n".join(json.dumps(memory.to_json_dict()) for memory in memories),
        json.dumps([memory.model_dump() for memory in memories], default=str),
    ]


def split(data, size=2**16):
    splitter = RecordSplitter()
    chunks = [data[at : at + size] for at in range(0, len(data), size)]
    return [record for chunk in chunks for record in splitter.feed(chunk)] + [*splitter.finish()]


async def test_every_way_google_lists_memories_gives_the_same_bank(rig, admin):
    files = [
        LINES,
        "\ufeff\r\n" + LINES.replace("\n", "\r\n \r\n"),
        json.dumps(LISTED),
        json.dumps(LISTED, indent=2),
        json.dumps({"nextPageToken": "x", "memories": LISTED}),
        json.dumps({"retrievedMemories": RETRIEVED}, indent=2),
        "".join(json.dumps({"memories": [m], "nextPageToken": "x"}, indent=2) for m in LISTED)
        + "{}",
        json.dumps([{"memories": [memory]} for memory in LISTED]),
        *sdk_files(),
    ]
    results = []
    for text in files:
        response = await admin.load(text.encode())
        assert (response.memories_created, problems(response)) == (2, []), text
        results.append([await rig.get(f"{rig.bank}/memories/{number}") for number in (11, 12)])
        assert len(await rig.revisions(results[-1][0].name)) == 1
        await admin.erase(USER)
    assert all(result == results[0] for result in results)
    assert results[0][0].create_time.ToJsonString() == LISTED[0]["createTime"]
    assert [memory.fact for memory in results[0]] == [memory["fact"] for memory in LISTED]


async def test_each_bad_line_is_reported_and_the_good_ones_land(rig, admin):
    await rig.create("Of Bob", {"user_id": "bob"}, memory_id="taken")
    good = {"fact": "Good", "scope": USER}
    revision = {"name": "memories/a/revisions/1", "expireTime": "2999-01-01T00:00:00Z"}
    bad = [
        (b'{"fact": "Cut off\n', "record"),
        (b'{"fact": "Unclosed", "topics": [\n', "record"),
        (b'{"memories": [{"fact": "Cut off\n', "record"),
        (b"[not json\n", "record"),
        (b"plain text\n", "record"),
        (b'{"fact": "\xff"}\n', "record"),
        (b'{"fact": "\\ud800"}\n', "record"),
        (b'{"fact": NaN}\n', "record"),
        ({"fact": "No scope"}, "memory.scope"),
        ({"scope": USER}, "memory.fact"),
        (good | {"fact": "\0"}, "memory.fact"),
        (good | {"fact": ["Secret"]}, "memory.fact"),
        (good | {"colour": "red"}, "memory.colour"),
        (good | {"createTime": "Secret"}, "memory.create_time"),
        (good | {"update_time": "0001-01-01T00:00:00Z"}, "memory.update_time"),
        (good | {"metadata": {"a": "Secret"}}, "memory.metadata['a']"),
        (good | {"name": "memories/a b"}, "memory.name"),
        (good | {"name": "memories/taken"}, "memory.name"),
        ({"memory": 5}, "memory"),
        ({"revision": revision, "scope": 5}, "scope"),
        ({"session": {"userId": "ann"}}, "session.name"),
        ({"sharedState": {"sessionState": {"a": 1}}}, "sharedState.session_state"),
        ({"configuration": {"displayName": "\0"}}, "reasoning_engine.display_name"),
    ]
    lines = [part for n, (line, _) in enumerate(bad) for part in (line, good | {"fact": str(n)})]
    response = await admin.load(*lines)
    fields = [(line, message.partition(":")[0]) for line, message in problems(response)]
    assert fields == [(2 * n + 1, field) for n, (_, field) in enumerate(bad)]
    assert "Secret" not in str(response)
    assert len(await rig.db.fetch("SELECT FROM memories WHERE scope = $1", USER)) == len(bad)


async def test_a_problem_in_a_pretty_page_has_its_own_line_and_only_100_are_shown(admin):
    page = json.dumps({"memories": [{"fact": "No scope"}] * 150 + LISTED}, indent=2)
    response = await admin.load(page.encode())
    assert [line for line, _ in problems(response)] == list(range(3, 303, 3))
    assert (response.problem_count, response.memories_created) == (150, 2)


async def test_memories_without_ids_are_not_duplicated_and_are_embedded_in_batches(rig, admin):
    batches, embed = [], rig.embedder.embed
    rig.embedder.embed = lambda texts: batches.append(len(texts)) or embed(texts)
    lines = [{"fact": f"Fact {number % 20}", "scope": USER} for number in range(30)]
    first, again = await admin.load(*lines), await admin.load(*lines)
    assert (first.memories_created, first.memories_skipped, again.memories_skipped) == (20, 10, 30)
    assert batches == [30]


async def test_the_newer_of_two_memories_for_a_profile_field_stays(rig, admin, profile_config):
    await rig.configure(**profile_config)
    watch = await admin.watch()
    await admin.load(
        *(
            {
                "scope": USER,
                "updateTime": f"{year}-01-01T00:00:00Z",
                "structuredContent": {"schemaId": "person", "data": {"city": city}},
            }
            for city, year in (("Oslo", 2021), ("Rome", 2023), ("Bern", 2022))
        )
    )
    assert await rig.profiles() == {"person": {"city": "Rome"}}
    [change] = await watch.changes(1)
    assert change.change_time.ToDatetime().year > 2023


def test_an_oversized_record_is_passed_over(monkeypatch):
    monkeypatch.setattr(limits, "IMPORT_RECORD_BYTES", 100)
    records = split(json.dumps([{"a": "x" * 1000}, {"b": 1}]).encode(), 16)
    assert [(r.value, "larger" in r.fault) for r in records] == [(None, True), ({"b": 1}, False)]


TEXT = st.text(st.sampled_from('a"\\{}[],:\n é'), max_size=6)
VALUES = st.recursive(
    TEXT | st.none(), lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner), max_leaves=5
)
OBJECTS = st.lists(st.dictionaries(TEXT, VALUES, max_size=3), max_size=3)
QUICK = settings(derandomize=True, deadline=None, database=None, max_examples=60)


@pytest.mark.parametrize("as_array", [False, True])
@QUICK
@given(OBJECTS, st.sampled_from([None, 2, "\t"]), st.integers(1, 9))
def test_any_objects_come_out_whole_however_they_are_cut(as_array, objects, indent, size):
    values = [objects] if as_array else objects
    text = "\n".join(json.dumps(value, indent=indent, ensure_ascii=False) for value in values)
    assert [record.value for record in split(text.encode(), size)] == objects


@QUICK
@given(st.lists(TEXT).map("".join), st.integers(1, 9))
def test_no_rubbish_hides_the_line_after_it(rubbish, size):
    data = rubbish.encode() + b'\n{"good": 1}\n'
    assert (rubbish.count("\n") + 2, {"good": 1}, "") in split(data, size)
    assert split(data, size) == split(data)


async def test_history_without_its_owner_is_a_problem_unless_the_owner_expired(admin):
    past, future = "2020-01-01T00:00:00Z", "2999-01-01T00:00:00Z"

    def revision(memory_id):
        name = f"memories/{memory_id}/revisions/1"
        return {"revision": {"name": name, "fact": "Old", "expireTime": future}, "scope": USER}

    def event(session_id):
        name = f"sessions/{session_id}/events/1"
        return {"sessionEvent": {"name": name, "author": "user", "timestamp": past}, "scope": USER}

    session = {"name": "sessions/gone", "userId": "ann", "createTime": past, "expireTime": past}
    response = await admin.load(
        revision("missing"),
        {"name": "memories/moved", "fact": "Moved", "scope": {"user_id": "bob"}},
        revision("moved"),
        event("missing"),
        {"name": "memories/gone", "fact": "Gone", "scope": USER, "expireTime": past},
        revision("gone"),
        {"session": session},
        event("gone"),
    )
    fields = [(line, message.partition(":")[0]) for line, message in problems(response)]
    assert fields == [(1, "revision.name"), (3, "revision.name"), (4, "sessionEvent.name")]


async def test_lines_of_one_batch_act_in_their_order(rig, admin):
    def memory(year):
        times = {"updateTime": f"{year}-01-01T00:00:00Z"}
        return {"name": "memories/a", "fact": f"As of {year}", "scope": USER, **times}

    early = {"name": "memories/a/revisions/1", "expireTime": "2999-01-01T00:00:00Z"}
    revision = {"revision": early, "scope": USER}
    response = await admin.load(revision, memory(2021), memory(2023), memory(2022), revision)
    assert [line for line, _ in problems(response)] == [1]
    counts = (response.memories_created, response.memories_updated, response.memories_skipped)
    assert (*counts, response.revisions_created) == (1, 1, 1, 3)
    assert await rig.facts() == ["As of 2023"]


async def test_a_bad_time_or_duration_is_told_its_form(admin):
    good = {"fact": "Good", "scope": USER}
    response = await admin.load(good | {"createTime": "1 May"}, good | {"ttl": 5})
    [(_, time), (_, duration)] = problems(response)
    assert "2030-01-31T09:00:00Z" in time
    assert '"300s"' in duration
