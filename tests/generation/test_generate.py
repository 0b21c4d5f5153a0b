import asyncio
from datetime import timedelta

import pytest

from generated.operation_pb2 import GenerationReport
from memorybank_server.memories.embedding import change_embedding_model
from tests.support.client import actions, eventually, fails, refused, report, result


def direct(*facts):
    return {"direct_memories": [{"fact": fact} for fact in facts]}


def reasons(operation):
    return [GenerationReport.Reason.Name(drop.reason) for drop in report(operation).dropped]


async def test_facts_are_created_updated_and_deleted_with_revisions(rig):
    assert actions(await rig.generate("I live in Oslo.")) == [("CREATED", "I live in Oslo.")]
    moved = await rig.generate("I live in Rome.")
    assert actions(moved) == [("UPDATED", "I live in Rome.")]
    [change] = result(moved).generated_memories
    rome, oslo = await rig.revisions(change.memory.name)
    assert change.previous_revision == oslo.name
    assert (rome.fact, oslo.fact) == ("I live in Rome.", "I live in Oslo.")
    assert rome.extracted_memories[0].fact == "I live in Rome."

    forgotten = await rig.generate("Forget Rome.")
    [change] = result(forgotten).generated_memories
    assert (change.action, change.previous_revision) == (change.DELETED, rome.name)
    assert "Rome" not in str(forgotten)
    assert await rig.facts() == []
    assert (await rig.revisions(change.memory.name))[0].fact == ""


async def test_the_report_explains_the_generation(rig):
    operation = await rig.generate("I keep bees.", "My password is hunter2x!")
    explained = report(operation)
    assert (explained.model, explained.events_read, explained.attempts) == ("scripted", 2, 1)
    [kept] = explained.kept
    assert (kept.fact, kept.action) == ("I keep bees.", "CREATED")
    assert (await rig.get(kept.memory)).topics
    assert "SECRET" in reasons(operation)
    assert "hunter2" not in str(operation)
    assert explained.duration.ToTimedelta() > timedelta()


async def test_direct_memories_skip_extraction_and_keep_their_topics(rig):
    await rig.create("I live in Oslo.")
    source = {
        "direct_memories": [
            {"fact": "I live in Rome.", "topics": [{"custom_memory_topic_label": "home"}]}
        ]
    }
    assert actions(await rig.generate(direct_memories_source=source)) == [
        ("UPDATED", "I live in Rome.")
    ]
    assert (await rig.memories())[0].topics[0].custom_memory_topic_label == "home"
    assert rig.advisor.windows == []


async def test_disable_consolidation_adds_even_repeats(rig):
    for _ in range(2):
        await rig.generate("I keep bees.", disable_consolidation=True)
    assert await rig.facts() == ["I keep bees."] * 2


async def test_parallel_repeats_make_one_memory_whichever_way_they_come(rig, start_rig):
    other = await start_rig()
    done = await asyncio.gather(*(r.generate("I drink oolong.") for r in [rig, other] * 4))
    assert sorted(actions(operation)[0][0] for operation in done) == ["CREATED"] + ["UPDATED"] * 7
    await rig.wait(await rig.ingest("I drink oolong."))
    assert await rig.facts() == ["I drink oolong."]


async def test_a_long_conversation_is_split_and_loses_neither_end(rig):
    turns = [
        f"Entry{number} is on the long list of things that were said." for number in range(400)
    ]
    await rig.generate(*turns)
    assert await rig.facts() == sorted(turns)
    assert len(rig.advisor.windows) > 1
    assert sorted(rig.embedder.texts) == sorted(turns)


async def test_a_direct_edit_during_the_model_call_survives_and_the_new_fact_is_kept(rig):
    memory = await rig.create("I live in Oslo.")
    rig.advisor.consolidating.close()
    operation = await rig.start_generating("I live near a lake.")
    await rig.advisor.consolidating.reached()
    await rig.update(memory.name, fact="I live in Paris.")
    rig.advisor.consolidating.open()
    await rig.wait(operation)
    assert (await rig.get(memory.name)).fact == "I live in Paris."
    assert await rig.facts() == ["I live in Paris.", "I live near a lake."]


async def test_a_metadata_edit_during_the_model_call_does_not_block_the_update(rig):
    memory = await rig.create("I live in Oslo.")
    rig.advisor.consolidating.close()
    operation = await rig.start_generating("I live in Rome.")
    await rig.advisor.consolidating.reached()
    await rig.update(memory.name, metadata={"pinned": {"bool_value": True}})
    rig.advisor.consolidating.open()
    await rig.wait(operation)
    [memory] = await rig.memories()
    assert (memory.fact, list(memory.metadata)) == ("I live in Rome.", ["pinned"])


@pytest.mark.parametrize("barrier", ["extracting", "consolidating"])
async def test_a_memory_deleted_after_the_seal_stays_deleted(rig, barrier):
    memory = await rig.create("I keep bees.")
    await rig.create("My cat is Tom.")
    getattr(rig.advisor, barrier).close()
    operation = await rig.start_generating("I keep bees.", "My dog is Rex.")
    await getattr(rig.advisor, barrier).reached()
    await rig.delete(memory.name)
    getattr(rig.advisor, barrier).open()
    assert "CHANGED_SINCE" in reasons(await rig.wait(operation))
    assert await rig.facts() == ["My cat is Tom.", "My dog is Rex."]

    await rig.generate("I keep bees.")
    assert "I keep bees." in await rig.facts()


@pytest.mark.parametrize(
    ("said", "keeps_revisions"), [("I KEEP bees!", True), ("I keep bees.", False)]
)
async def test_a_deleted_memory_stays_deleted_under_a_new_embedding_model(
    rig, said, keeps_revisions
):
    await rig.configure(disable_memory_revisions=not keeps_revisions)
    await rig.delete((await rig.create("We row daily.")).name)
    memory = await rig.create("I keep bees.")
    rig.advisor.extracting.close()
    operation = await rig.start_generating(said, "My dog is Rex.")
    await rig.delete(memory.name)
    new = rig.embedders.get("other:model")
    await change_embedding_model(rig.db, new.name)
    await eventually(lambda: rig.count(f"scopes WHERE embedding_model = '{new.name}'"))
    rig.advisor.extracting.open()
    assert "CHANGED_SINCE" in reasons(await rig.wait(operation))
    assert await rig.facts() == ["My dog is Rex."]
    assert "We row daily." not in new.texts


async def test_a_busy_scope_does_not_starve_another(start_rig):
    rig = await start_rig(generations=1)
    rig.advisor.extracting.close()
    busy = [await rig.start_generating(f"Note{number} stands.") for number in range(5)]
    await rig.start_generating("I paint.", scope={"user_id": "bob"})
    rig.advisor.extracting.open()
    await rig.wait(busy[-1])
    order = [turns[0].text for turns in rig.advisor.windows]
    assert order == ["Note0 stands.", "I paint.", *(f"Note{n} stands." for n in range(1, 5))]


async def test_the_model_sees_as_many_revisions_as_the_bank_asks_for(rig):
    await rig.configure(
        unstructured_memory_configs=[{"consolidation_config": {"revisions_per_candidate_count": 3}}]
    )
    for city in ("Oslo", "Rome", "Lima", "Kyiv", "Bern"):
        await rig.generate(f"I live in {city}.")
    [match] = rig.advisor.backgrounds[-1].similar["I live in Bern."]
    assert match.known.text == "I live in Kyiv."
    assert match.known.history == ("I live in Lima.", "I live in Rome.")


async def test_the_time_zone_reaches_the_model(rig):
    await rig.generate("I keep bees.", time_zone="Asia/Jakarta")
    assert rig.advisor.windows[0][0].time.utcoffset() == timedelta(hours=7)


async def test_a_request_id_makes_a_repeated_call_harmless(rig):
    first, repeat = [await rig.generate("I keep bees.", request_id="r1") for _ in range(2)]
    assert first == repeat
    assert len(rig.advisor.windows) == 1


@pytest.mark.parametrize(
    ("field", "fields"),
    [
        ("direct_contents_source.events", {}),
        ("direct_memories_source.direct_memories", {"direct_memories_source": direct(*"abcdef")}),
        ("direct_memories_source.direct_memories[0].fact", {"direct_memories_source": direct(" ")}),
        ("time_zone", {"direct_memories_source": direct("a"), "time_zone": "../Mars"}),
        ("time_zone", {"direct_memories_source": direct("a"), "time_zone": "Europe"}),
        (
            "allowed_topics[0]",
            {
                "direct_memories_source": direct("a"),
                "allowed_topics": [{"custom_memory_topic_label": "x"}],
            },
        ),
    ],
)
async def test_bad_input_is_named_and_changes_nothing(rig, field, fields):
    with refused(field):
        await rig.start_generating(**fields)
    assert await rig.count("operations") == 0


async def test_an_unknown_bank_is_not_found(rig):
    rig.bank = "memoryBanks/2"
    with fails("NOT_FOUND"):
        await rig.start_generating("I keep bees.")
