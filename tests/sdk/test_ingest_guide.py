"""Each ingestion example of Google's guide, on the installed SDK and on the last of version 1."""

import asyncio
import json
from datetime import timedelta
from pathlib import Path

import pytest

from tests.support.venvs import python_with

BLUE, TEA, OSLO = "My colour is blue.", "I drink tea.", "Home is Oslo."


@pytest.fixture(
    scope="module", params=["memory_banks", pytest.param("agent_engines", marks=pytest.mark.full)]
)
async def call(request):
    if request.param == "memory_banks":
        from tests.sdk.ingest_guide import CALLS

        yield lambda name, **arguments: asyncio.to_thread(CALLS[name], **arguments)
        return
    python = await asyncio.to_thread(python_with, "google-cloud-aiplatform==1.165.1")
    program, pipe = Path(__file__).with_name("ingest_guide.py"), asyncio.subprocess.PIPE
    child = await asyncio.create_subprocess_exec(python, program, stdin=pipe, stdout=pipe)

    async def call_in_child(name, **arguments):
        child.stdin.write(json.dumps([name, arguments]).encode() + b"\n")
        return json.loads(await child.stdout.readline())

    yield call_in_child
    child.stdin.close()
    await child.wait()


class Guide:
    def __init__(self, rig, call, form):
        self.rig, self.call, self.form, self.url = rig, call, form, rig.server.http_url

    async def ingest(self, *events, **options):
        events = [(event, None) if isinstance(event, str) else event for event in events]
        where = {"url": self.url, "bank": self.rig.bank}
        operation = await self.call("ingest", form=self.form, events=events, **where, **options)
        return operation["name"]

    async def facts_after(self, operation):
        await self.rig.downstream(operation)
        return await self.call("facts", url=self.url, bank=self.rig.bank)

    async def is_pending(self):
        return await self.rig.count("windows") == 0 and await self.rig.facts() == []


@pytest.fixture(params=["dictionary", "class"])
async def guide(request, rig, call):
    rig.bank = await call("create_bank", url=rig.server.http_url)
    return Guide(rig, call, request.param)


def numbered(start, stop):
    return [(f"Note {number} is kept.", f"event-{number}") for number in range(start, stop)]


async def test_the_tenth_distinct_event_triggers_generation(guide):
    rule = {"event_count": 10}
    first = await guide.ingest(*numbered(0, 9), rule=rule)
    assert await guide.ingest(*numbered(5, 9), rule=rule) == first
    assert await guide.is_pending()
    assert await guide.ingest(*numbered(9, 10), rule=rule) == first
    assert len(await guide.facts_after(first)) == 10
    assert await guide.ingest(BLUE, rule=rule) != first


@pytest.mark.parametrize(
    "rule",
    [
        {"idle_duration": "300s"},
        {"idle_duration": "300s", "event_count": 10},
        {"fixed_interval": "300s"},
    ],
    ids="+".join,
)
async def test_a_timer_triggers_generation(guide, rig, rule):
    operation = await guide.ingest((BLUE, "event-2"), rule=rule)
    await rig.skip(seconds=240)
    assert await guide.is_pending()
    await rig.skip(seconds=61)
    assert await guide.facts_after(operation) == [BLUE]


async def test_a_forced_flush_overrides_the_rule(guide):
    await guide.ingest(BLUE, rule={"event_count": 10})
    operation = await guide.ingest(TEA, config={"force_flush": True})
    assert await guide.facts_after(operation) == [TEA, BLUE]


async def test_overlap_is_shown_to_the_next_window(guide, rig):
    rule = {"event_count": 10, "overlap_event_count": 2}
    await guide.facts_after(await guide.ingest(*numbered(0, 10), rule=rule))
    await guide.facts_after(await guide.ingest(*numbered(10, 20), rule=rule))
    turns = rig.advisor.windows[-1]
    assert [turn.event_id for turn in turns if turn.is_context] == ["event-8", "event-9"]
    assert len(turns) == 12


async def test_revisions_get_their_labels_and_lifetime(guide, rig):
    config = {"revision_labels": {"data_source": "321"}, "revision_ttl": "2592000s"}
    operation = await guide.ingest(BLUE, rule={"event_count": 10}, config=config)
    await rig.skip(hours=24, seconds=1)
    assert await guide.facts_after(operation) == [BLUE]
    [revision] = await rig.revisions((await rig.memories())[0].name)
    assert revision.labels == {"data_source": "321"}
    lifetime = revision.expire_time.ToDatetime() - revision.create_time.ToDatetime()
    assert lifetime == timedelta(days=30)


async def test_metadata_is_merged_into_the_memory(guide, rig):
    await rig.create("My colour is red.", metadata={"earlier": {"double_value": 1}})
    metadata = {"source": {"string_value": "chat"}, "checked": {"bool_value": True}}
    config = {"metadata": metadata, "metadata_merge_strategy": "MERGE"}
    await guide.ingest(BLUE, rule={"event_count": 2}, config=config)
    assert await guide.facts_after(await guide.ingest(OSLO)) == [OSLO, BLUE]
    [merged] = [memory.metadata for memory in await rig.memories() if memory.fact == BLUE]
    assert merged["earlier"].double_value == 1
    assert merged["source"].string_value == "chat"
    assert merged["checked"].bool_value
