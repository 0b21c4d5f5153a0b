"""The largest windows, and what they leave behind."""

from tests.support.client import event, report, result


async def test_an_operation_fits_a_grpc_client_however_much_was_written(rig):
    metadata = {f"key{n}": {"string_value": "x" * 8000} for n in range(4)}
    facts = [f"Note {number} holds." for number in range(300)]
    operation = await rig.generate(*facts, metadata=metadata, disable_consolidation=True)
    generated = result(operation).generated_memories
    assert [entry.memory.fact for entry in generated[:5]] == facts[:5]
    assert len(generated) == await rig.count("memories") == len(facts)
    assert (await rig.get(generated[-1].memory.name)).fact == facts[-1]


async def test_a_fact_said_in_every_event_has_a_readable_report_and_revision(rig):
    events = [event("I keep bees.", f"{number:0500}") for number in range(9000)]
    operation = await rig.downstream(await rig.ingest(*events))
    [kept] = report(operation).kept
    [revision] = await rig.revisions(kept.memory)
    assert kept.event_ids[-1] == revision.event_ids[-1] == events[-1]["event_id"]


async def test_the_overlap_is_bounded_and_keeps_text_before_large_media(rig):
    rule = {"idle_duration": {"seconds": 60}, "overlap_event_count": 1000}

    async def send(item):
        await rig.wait(await rig.ingest(item, rule=rule, force_flush=True))

    def picture(megabytes):
        blob = {"mime_type": "image/png", "data": bytes(megabytes * 2**20)}
        return {"content": {"role": "user", "parts": [{"inline_data": blob}]}}

    for item in (picture(3), picture(3), "I keep bees.", picture(5), "My cat is Tom."):
        await send(item)
    assert [turn.text for turn in rig.advisor.windows[-1]] == ["I keep bees.", "My cat is Tom."]
    held = "SELECT sum(octet_length(body)) FROM streams, unnest(tail) body"
    assert await rig.db.fetchval(held) <= 4 * 2**20
