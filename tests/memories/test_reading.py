import asyncio
import random

import pytest

from generated import memory_service_pb2 as api
from memorybank_server.core.errors import StartupError
from memorybank_server.memories.embedding import change_embedding_model, count_outdated_scopes
from tests.support.client import BANK, USER, eventually, refused, result

BOB = {"user_id": "bob"}


async def listed(rig, **fields):
    return await rig.api.ListMemories(api.ListMemoriesRequest(parent=BANK, **fields))


async def purge(rig, **fields):
    operation = await rig.api.PurgeMemories(api.PurgeMemoriesRequest(parent=BANK, **fields))
    return result(operation, api.PurgeMemoriesResponse).purge_count


async def test_search_is_nearest_first_within_exactly_one_scope(rig):
    for fact in ("I keep bees on the roof.", "Bees sting.", "My cat is Tom.", "We row daily."):
        await rig.create(fact)
    await rig.create("I keep bees.", BOB)
    await rig.create("I keep bees.", {**USER, "app": "x"})
    found = (
        await rig.retrieve(similarity_search_params={"search_query": "keep bees"})
    ).retrieved_memories
    assert [hit.memory.fact for hit in found[:2]] == ["I keep bees on the roof.", "Bees sting."]
    assert [hit.distance for hit in found] == sorted(hit.distance for hit in found)
    assert len(found) == 3
    assert len(await rig.search("bees", 1000)) == 4
    assert await rig.search("bees", scope={"app": "x"}) == []
    with refused("similarity_search_params.search_query"):
        await rig.search(" ")


async def test_filters_apply_before_top_k(rig):
    for number in range(5):
        await rig.create(f"Bees {number}.", metadata={"n": {"double_value": number}})
    await rig.create("My cat is Tom.", metadata={"n": {"double_value": 9}})
    above_five = [{"filters": [{"key": "n", "op": "GREATER_THAN", "value": {"double_value": 5}}]}]
    assert await rig.search("bees", 1, filter_groups=above_five) == ["My cat is Tom."]
    assert await rig.search("bees", 1, filter='fact=~".*cat.*"') == ["My cat is Tom."]
    assert await rig.facts(filter='fact=~"Bees.*"', filter_groups=above_five) == []
    with refused("filter"):
        await rig.search("bees", scope=BOB, filter="fact=")


@pytest.mark.parametrize("most_rows", [10_000, 4])
async def test_every_replica_searches_what_any_other_wrote(rig, start_rig, most_rows):
    """With few rows allowed, the scope outgrows the cache and pgvector shortlists instead."""
    other = await start_rig()
    other.server.backend.reader.search.cache._most_rows = most_rows
    chance, stored = random.Random(3), {}
    for step in range(40):
        name = chance.choice([None, None, None, *list(stored)[:3]])
        if name is None:
            memory = await rig.create(f"Fact {step}.")
            stored[memory.name] = memory.fact
        elif chance.random() < 0.5:
            stored[name] = (await rig.update(name, fact=f"Changed {step}.")).fact
        else:
            await rig.delete(name)
            del stored[name]
        if chance.random() < 0.6:
            assert sorted(await other.search("fact", 100)) == sorted(stored.values())


async def test_plain_retrieval_gives_the_whole_scope_or_pages_with_no_empty_last_page(rig):
    facts = [(await rig.create(f"Fact {number}.")).fact for number in range(4)][::-1]
    whole = await rig.retrieve()
    assert ([hit.memory.fact for hit in whole.retrieved_memories], whole.next_page_token) == (
        facts,
        "",
    )
    first = await rig.retrieve(simple_retrieval_params={"page_size": 2})
    paging = {"page_size": 2, "page_token": first.next_page_token}
    second = await rig.retrieve(simple_retrieval_params=paging)
    assert ([hit.memory.fact for hit in second.retrieved_memories], second.next_page_token) == (
        facts[2:],
        "",
    )
    with refused("page_token"):
        await rig.retrieve(BOB, simple_retrieval_params=paging)


async def test_a_page_never_outgrows_what_a_grpc_client_accepts(rig):
    metadata = {f"k{number}": {"string_value": "x" * 8000} for number in range(4)}
    await asyncio.gather(*(rig.create("Large.", metadata=metadata) for _ in range(140)))
    first = await listed(rig, page_size=1000)
    rest = await listed(rig, page_size=1000, page_token=first.next_page_token)
    assert len({memory.name for memory in [*first.memories, *rest.memories]}) == 140


async def test_listing_spans_scopes_and_its_pages_survive_writes(rig):
    memories = [await rig.create(f"Fact {n}.", BOB if n % 2 else USER) for n in range(7)]
    page = await listed(rig, page_size=3)
    seen = list(page.memories)
    await rig.create("Newer.")
    await rig.delete(seen[-1].name)
    while page.next_page_token:
        page = await listed(rig, page_size=3, page_token=page.next_page_token)
        seen += page.memories
    assert seen == memories[::-1]

    await rig.update(memories[0].name, fact="Touched.")
    assert (await listed(rig, order_by="update_time desc")).memories[0].fact == "Touched."
    of_bob = await listed(rig, filter='scope="{\\"user_id\\": \\"bob\\"}"', order_by="create_time")
    assert list(of_bob.memories) == memories[1::2]
    with refused("page_token"):
        await listed(rig, page_token="nonsense")


async def test_scopes_are_listed_while_they_hold_a_memory(rig):
    await rig.create("A fact.")
    await rig.create("A fact.", BOB)
    await rig.delete((await rig.create("A fact.", {"user_id": "cy"})).name)
    first = await rig.api.RetrieveScopes(api.RetrieveScopesRequest(parent=BANK, page_size=1))
    rest = await rig.api.RetrieveScopes(
        api.RetrieveScopesRequest(parent=BANK, page_token=first.next_page_token)
    )
    assert sorted(entry.scope["user_id"] for entry in [*first.scopes, *rest.scopes]) == [
        "ann",
        "bob",
    ]


async def test_purge_counts_first_then_deletes_one_users_memories_and_no_others(rig, monkeypatch):
    monkeypatch.setattr("memorybank_server.memories.purge._BATCH", 100)
    await rig.generate(*(f"Note{number} stands." for number in range(249)))
    await rig.create("In an app.", {**USER, "app": "x"})
    await rig.generate(*(f"Note{number} stands." for number in range(5)), scope=BOB)
    with refused("filter"):
        await purge(rig, force=True)
    assert await purge(rig, filter='scope.user_id="ann"') == 250
    assert len(await rig.search("stands")) == 3
    assert await purge(rig, filter='scope.user_id="ann"', force=True) == 250
    assert await rig.search("stands") == []
    assert len((await listed(rig)).memories) == len(await rig.facts(BOB)) == 5


async def test_search_and_writes_stay_right_while_the_embedding_model_changes(rig, start_rig):
    for scope in (USER, BOB):
        for fact in ("I keep bees.", "My cat is Tom."):
            await rig.create(fact, scope)
    with pytest.raises(StartupError, match="memorybank reembed other:model"):
        await start_rig(embedding_model="other:model")

    new = rig.embedders.get("other:model")
    new.embedding.close()
    await change_embedding_model(rig.db, new.name)
    await new.embedding.reached()
    assert await count_outdated_scopes(rig.db) == 2
    await rig.create("We row daily.")
    await rig.create("We row daily.", BOB)
    assert await rig.search("bees", 1) == ["I keep bees."]
    new.embedding.open()

    async def finished():
        return not await count_outdated_scopes(rig.db)

    await eventually(finished)
    assert await rig.count(f"memories WHERE vector_dims(embedding) = {new.size}") == 6
    rig.embedder.error = AssertionError("the old model is no longer used")
    assert await rig.search("row", 1) == await rig.search("row", 1, BOB) == ["We row daily."]
