"""Finding, editing and restoring memories, and following the work that makes them."""

from memorybank_server.core.errors import Unavailable
from tests.support.client import eventually
from tests.support.console import ANN, HOME, furnish, memory_url, schemas

FACTS = f"{HOME}/memories?{ANN}"


async def shows(visitor, url, words):
    async def check():
        page = await visitor.open(url)
        return words in page.text and page

    return await eventually(check)


async def test_a_scope_is_found_by_part_of_a_value_or_by_a_pair(rig, visitor):
    for user in ("ann", "anna", "bao"):
        await rig.create("I keep bees", {"user_id": user})

    async def found(text):
        links = (await visitor.open(HOME, q=text)).links()
        return sorted(link.rpartition("%3D")[2] for link in links if "?scope=" in link)

    assert await found("") == ["ann", "anna", "bao"]
    assert await found("AN") == ["ann", "anna"]
    assert await found("user_id = ann") == ["ann"]


async def test_facts_are_searched_filtered_and_paged(rig, visitor):
    await rig.create("I keep bees", topics=[{"managed_memory_topic": "USER_PREFERENCES"}])
    for number in range(26):
        await rig.create(f"Note {number}")
    first = await visitor.open(f"{FACTS}&days=7")
    second = await visitor.open(first.next_page())
    assert (first.text.count("Note "), second.text.count("Note ")) == (25, 1)
    assert "I keep bees" in second.text and not second.next_page()
    found = (await visitor.open(f"{FACTS}&q=bees")).text
    assert found.index("I keep bees") < found.index("Note ")
    for query in ("topic=managed:USER_PREFERENCES", "filter=fact:bees"):
        text = (await visitor.open(f"{FACTS}&{query}")).text
        assert "I keep bees" in text and "Note " not in text


async def test_a_fact_is_added_edited_deleted_and_restored(rig, visitor):
    await visitor.submit(await visitor.open(FACTS), "add", fact="I live in Porto")
    [memory] = await rig.memories()
    page = await visitor.open(memory_url(memory))
    page = await visitor.submit(page, "save", content="I live in Lisbon")
    assert "I live in <del>Porto</del><ins>Lisbon</ins>" in page.html
    page = await visitor.submit(page, "delete")
    assert await rig.facts() == []
    assert page.url.endswith((await visitor.open(f"{HOME}/operations?view=deletions")).links()[-1])
    await visitor.submit(page, "roll-back")
    assert await rig.facts() == ["I live in Lisbon"]


async def test_an_edit_touches_only_what_was_edited(rig, visitor):
    metadata = {"n": {"double_value": 2}, "at": {"timestamp_value": {"seconds": 5}}}
    before = await rig.create("I ski\r\nand skate", metadata=metadata, ttl={"seconds": 9999})
    page = await visitor.open(memory_url(before))
    typed = page.form("save")["metadata"].replace("{", '{"ok": true,', 1)
    page = await visitor.submit(page, "save", metadata=typed)
    after = await rig.get(before.name)
    assert (after.fact, after.expire_time) == (before.fact, before.expire_time)
    assert after.metadata["ok"].bool_value and after.metadata["at"] == before.metadata["at"]

    page = await visitor.submit(page, "save", expire_time="", metadata="")
    after = await rig.get(before.name)
    assert not after.HasField("expire_time") and not after.metadata
    await rig.update(before.name, fact="I swim")
    page = await visitor.submit(page, "save", content="I run")
    assert (page.status, page.form("save")["content"]) == (409, "I run")
    assert await rig.facts() == ["I swim"]


async def test_a_profile_field_is_edited_within_its_schema(rig, visitor):
    await rig.configure(structured_memory_configs=schemas())
    content = {"schema_id": "user-profile", "data": {"languages": ["English"]}}
    page = await visitor.open(memory_url(await rig.create(structured_content=content)))
    assert "does not fit the schema" in (await visitor.submit(page, "save", content="3")).text
    await visitor.submit(page, "save", content='["Thai"]')
    assert await rig.profiles() == {"user-profile": {"languages": ["Thai"]}}


async def test_the_last_revision_of_a_page_is_compared_with_the_next_pages(rig, visitor):
    memory = await rig.create("Count 0")
    for number in range(1, 21):
        await rig.update(memory.name, fact=f"Count {number}")
    page = await visitor.open(memory_url(memory))
    assert "<del>0</del><ins>1</ins>" in page.html
    assert "First kept" in (await visitor.open(page.next_page())).text


async def test_streams_are_flushed_and_windows_retried(rig, visitor):
    pages = await furnish(rig)
    text = (await visitor.open(pages["operation"])).text
    assert "Added My daughter Maya" in text and "forget something that is not stored" in text
    page = await visitor.open(pages["streams"])
    assert "3 of 10 events" in page.text and "Parked" in page.text
    await visitor.submit(page, "flush")
    await visitor.submit(page, "retry")
    await shows(visitor, FACTS, "One more thing")
    await shows(visitor, f"{HOME}/memories?scope=user_id=bao", "I start on Monday")


async def test_erasing_takes_one_scope_and_needs_confirmation(rig, visitor):
    wider = {"user_id": "ann", "app": "shop"}
    await rig.create("I keep bees")
    await rig.create("I buy honey", wider)
    page = await visitor.submit(await visitor.open(FACTS), "erase", confirmation="no")
    assert await rig.facts() == ["I keep bees"]
    await visitor.submit(page, "erase", confirmation="erase")
    assert (await rig.facts(), await rig.facts(wider)) == ([], ["I buy honey"])


async def test_the_playground_shows_work_and_failure_and_ignores_a_resend(rig, visitor):
    rig.advisor.extracting.close()
    page = await visitor.open(f"{HOME}/playground?{ANN}")
    page = await visitor.submit(page, "say", text="Any pets?", role="model")
    await visitor.submit(page, "say", text="I keep bees.")
    page = await visitor.submit(page, "say", text="I keep bees.")
    assert "Agent: Any pets? User: I keep bees." in page.text and "is working" in page.text
    assert await rig.count("events") == 2
    rig.advisor.error = Unavailable("The model is down.")
    rig.advisor.extracting.open()
    failed = await shows(visitor, page.url, "The model is down.")
    rig.advisor.error = None
    [window] = [given["value"] for _, given in failed.tags if given.get("name") == "window"]
    page = await visitor.submit(page, "say", window=window, text="Unsent")
    assert "User: I keep bees." in page.text and page.form("say")["text"] == "Unsent"
    await shows(visitor, page.url, "Added I keep bees.")


async def test_a_whole_number_in_a_profile_is_shown_as_one(rig, visitor):
    schema = {"type": "object", "properties": {"hives": {"type": "integer"}}}
    await rig.configure(structured_memory_configs=schemas(schema))
    await rig.generate("hives = 4217")
    for url in (f"{FACTS}&tab=structured", f"{HOME}/profiles/user-profile?{ANN}"):
        text = (await visitor.open(url)).text
        assert "4217" in text and "4217.0" not in text
