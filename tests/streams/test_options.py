"""Revision settings and metadata, which belong to the open window."""

from datetime import timedelta

from google.protobuf.json_format import MessageToDict

from tests.support.client import actions, report

HOLD = {"event_count": 100}


def text(value):
    return {"string_value": value}


def metadata(memory):
    return {
        key: next(iter(MessageToDict(value).values())) for key, value in memory.metadata.items()
    }


def lifetime(revision):
    return revision.expire_time.ToDatetime() - revision.create_time.ToDatetime()


async def newest_revision(rig):
    return (await rig.revisions((await rig.memories())[0].name))[0]


async def test_revisions_last_365_days_unless_the_bank_or_the_request_says_otherwise(rig):
    await rig.wait(await rig.ingest("I keep bees."))
    assert lifetime(await newest_revision(rig)) == timedelta(days=365)

    await rig.configure(ttl_config={"memory_revision_default_ttl": timedelta(days=9)})
    await rig.wait(await rig.ingest("I keep bees."))
    assert lifetime(await newest_revision(rig)) == timedelta(days=9)

    await rig.wait(await rig.ingest("I keep bees.", revision_ttl=timedelta(days=30)))
    assert lifetime(await newest_revision(rig)) == timedelta(days=30)


async def test_the_last_value_sent_wins_and_an_omitted_one_is_left_alone(rig):
    end = (rig.clock.now() + timedelta(days=3)).replace(microsecond=0)
    first = {"revision_labels": {"a": "1"}, "metadata": {"k": text("old")}}
    await rig.ingest("I keep bees.", rule=HOLD, revision_ttl=timedelta(days=1), **first)
    await rig.ingest(revision_labels={"b": "2"}, revision_expire_time=end)
    await rig.wait(await rig.ingest(force_flush=True))
    revision = await newest_revision(rig)
    assert dict(revision.labels) == {"b": "2"}
    assert revision.expire_time.seconds == end.timestamp()
    assert metadata((await rig.memories())[0]) == {"k": "old"}

    await rig.wait(await rig.ingest("My cat is Tom.", force_flush=True))
    assert not (await newest_revision(rig)).labels
    assert not (await rig.memories())[0].metadata


async def test_revisions_stay_disabled_for_the_rest_of_the_window_only(rig):
    await rig.ingest("I keep bees.", rule=HOLD, disable_memory_revisions=True)
    await rig.wait(await rig.ingest(force_flush=True, revision_ttl=timedelta(days=1)))
    [memory] = await rig.memories()
    assert await rig.revisions(memory.name) == []
    await rig.wait(await rig.ingest("I keep bees.", force_flush=True))
    assert len(await rig.revisions(memory.name)) == 1


async def test_metadata_keeps_its_types(rig):
    values = {
        "s": text(""),
        "d": {"double_value": 1.5},
        "b": {"bool_value": False},
        "t": {"timestamp_value": {"seconds": 86400, "nanos": 1}},
    }
    await rig.wait(await rig.ingest("I keep bees.", metadata=values))
    expected = {"s": "", "d": 1.5, "b": False, "t": "1970-01-02T00:00:00.000000001Z"}
    assert metadata((await rig.memories())[0]) == expected


async def test_overwrite_is_the_default_and_merge_takes_the_union(rig):
    async def repeat(**fields):
        await rig.wait(await rig.ingest("I keep bees.", **fields))
        [memory] = await rig.memories()
        return metadata(memory)

    await repeat(metadata={"a": text("1"), "b": text("1")})
    merged = await repeat(
        metadata={"b": text("2"), "c": text("2")}, metadata_merge_strategy="MERGE"
    )
    assert merged == {"a": "1", "b": "2", "c": "2"}
    assert await repeat() == merged
    assert await repeat(metadata={"d": text("3")}) == {"d": "3"}


async def test_require_exact_match_consolidates_only_with_the_same_metadata(rig):
    async def repeat(**values):
        operation = await rig.ingest(
            "I keep bees.", metadata=values, metadata_merge_strategy="REQUIRE_EXACT_MATCH"
        )
        return [action for action, _ in actions(await rig.downstream(operation))]

    assert await repeat(a=text("1")) == ["CREATED"]
    assert await repeat(a=text("1"), b=text("2")) == ["CREATED"]
    assert await repeat(a=text("1")) == ["UPDATED"]
    assert await repeat() == ["CREATED"]


async def test_an_exact_match_is_checked_again_at_the_commit(rig):
    mine, other = ({"by": {"string_value": name}} for name in ("me", "other"))
    memory = await rig.create("I live in Oslo.", metadata=mine)
    rig.advisor.consolidating.close()
    operation = await rig.start_generating(
        "I live in Rome.", metadata=mine, metadata_merge_strategy="REQUIRE_EXACT_MATCH"
    )
    await rig.advisor.consolidating.reached()
    await rig.update(memory.name, metadata=other)
    rig.advisor.consolidating.open()
    await rig.wait(operation)
    assert await rig.facts() == ["I live in Oslo.", "I live in Rome."]


async def test_a_merge_past_the_limit_keeps_the_stored_metadata_and_says_so(rig):
    memory = await rig.create("I live in Oslo.", metadata={f"k{n}": text("") for n in range(100)})
    operation = await rig.generate(
        "I live in Rome.", metadata={"more": text("")}, metadata_merge_strategy="MERGE"
    )
    updated = await rig.get(memory.name)
    assert (updated.fact, updated.metadata) == ("I live in Rome.", memory.metadata)
    assert "101 entries" in report(operation).dropped[0].fact
