"""Banks and schemas: what the forms change, and that they change nothing else."""

import json

import pytest
from google.protobuf.json_format import MessageToDict, ParseDict

from generated.memory_service_pb2 import GetMemoryBankRequest
from generated.schema_pb2 import Schema
from tests.support.console import HOME, PROFILE, schemas

SETTINGS, EDITOR = f"{HOME}/settings", f"{HOME}/schema?id=user-profile"
PYDANTIC = {
    "type": "object",
    "title": "User",
    "$defs": {"Pet": {"type": "object", "properties": {"name": {"type": "string"}}}},
    "required": ["age", "pet"],
    "properties": {
        "age": {"anyOf": [{"type": "integer", "minimum": 0}, {"type": "null"}], "default": None},
        "mood": {"type": "string", "enum": ["calm, mostly", " wild"], "description": "\na\r\nb "},
        "pet": {"$ref": "#/$defs/Pet"},
        "rank": {"type": ["integer", "null"], "enum": [1, 2]},
    },
}
OPENAPI = {
    "type": "OBJECT",
    "propertyOrdering": ["tags", "age"],
    "properties": {
        "age": {"type": "INTEGER", "nullable": True, "minimum": 0},
        "tags": {"type": "ARRAY", "items": {"type": "STRING"}, "maxItems": "3"},
    },
}


async def config_of(rig):
    bank = await rig.api.GetMemoryBank(GetMemoryBankRequest(name=rig.bank))
    return MessageToDict(bank.managed_semantic_memory_config)


async def stored_schema(rig):
    return (await config_of(rig))["structuredMemoryConfigs"][0]["schemaConfigs"][0]


async def test_a_bank_is_created_and_deleted_after_confirmation(visitor):
    page = await visitor.submit(await visitor.open("/console/"), "create", display_name="Shop")
    assert "The bank is ready" in page.text
    home = page.url.partition("?")[0]
    page = await visitor.submit(await visitor.open(f"{home}/settings"), "delete", confirmation="")
    assert page.status == 400 and "Shop" in (await visitor.open("/console/")).text
    page = await visitor.submit(page, "delete", confirmation=home.rpartition("/")[2])
    assert "was deleted" in page.text and "Shop" not in page.text


async def test_settings_keep_what_the_form_does_not_show(rig, visitor):
    example = {"conversation_source": {"events": [{"content": {"parts": [{"text": "Hi"}]}}]}}
    await rig.configure(
        generation_config={"model": "mine"},
        ttl_config={"granular_ttl_config": {"create_ttl": {"seconds": 90061, "nanos": 5000}}},
        unstructured_memory_configs=[
            {"scope_keys": ["team"], "enable_third_person_memories": True},
            {"generate_memories_examples": [example]},
        ],
        structured_memory_configs=schemas(),
    )
    expected = await config_of(rig)
    page = await visitor.submit(await visitor.open(SETTINGS), "save")
    assert "Saved" in page.text and await config_of(rig) == expected

    topics = {"topic.1": None, "topic.3": None, "topic.4": None, "label.0": "pets"}
    page = await visitor.submit(
        page, "save", topics | {"meaning.0": "Animals"}, event_count="8", idle_duration="5 min"
    )
    expected["unstructuredMemoryConfigs"][1]["memoryTopics"] = [
        {"managedMemoryTopic": {"managedTopicEnum": "USER_PREFERENCES"}},
        {"customMemoryTopic": {"label": "pets", "description": "Animals"}},
    ]
    rule = {"eventCount": 8, "idleDuration": "300s"}
    expected["generationConfig"]["generationTriggerConfig"] = {"generationRule": rule}
    assert await config_of(rig) == expected

    await visitor.submit(
        page, "save", default_ttl="30d", create_ttl="", event_count="", idle_duration=""
    )
    expected |= {"ttlConfig": {"defaultTtl": "2592000s"}, "generationConfig": {"model": "mine"}}
    assert await config_of(rig) == expected


async def test_bad_settings_are_marked_and_the_input_is_kept(rig, visitor):
    page = await visitor.open(SETTINGS)
    for name, text in [
        ("default_ttl", "soon"),
        ("default_ttl", "99999999999 days"),
        ("idle_duration", "90 seconds"),
        ("event_count", "-1"),
        ("overlap_event_count", "2"),
    ]:
        refused = await visitor.submit(page, "save", {name: text}, display_name="Typed")
        marked = [given["name"] for _, given in refused.tags if "aria-invalid" in given]
        assert (refused.status, marked) == (400, [name]), refused.text
        assert refused.form("save") == page.form("save") | {name: text, "display_name": "Typed"}
    assert await config_of(rig) == {}


async def test_a_change_made_meanwhile_is_not_replaced_unasked(rig, visitor):
    await rig.configure(structured_memory_configs=schemas())
    page = await visitor.open(EDITOR)
    await rig.configure(structured_memory_configs=schemas(PYDANTIC))
    page = await visitor.submit(page, "edit", step="json")
    page = await visitor.submit(page, "edit", step="save")
    assert page.status == 409 and (await stored_schema(rig))["jsonSchema"] == PYDANTIC
    await visitor.submit(page, "edit", step="save")
    assert (await stored_schema(rig))["jsonSchema"] == PROFILE


@pytest.mark.parametrize("document", [PROFILE, PYDANTIC, OPENAPI])
async def test_going_between_the_views_loses_nothing(rig, visitor, document):
    given = (ParseDict(document, Schema()), "schema") if document is OPENAPI else (document,)
    await rig.configure(structured_memory_configs=schemas(*given))
    before = await config_of(rig)
    page = await visitor.open(EDITOR)
    for step in ("json", "simple", "json", "simple"):
        page = await visitor.submit(page, "edit", step=step)
        assert page.form("edit")["view"] == step
        assert json.loads(page.form("edit")["document"]) == document
    assert "Saved" in (await visitor.submit(page, "edit", step="save")).text
    assert await config_of(rig) == before


async def test_simple_edits_change_only_their_own_keywords(rig, visitor):
    await rig.configure(structured_memory_configs=schemas(PYDANTIC))
    edits = {"0.name": "years", "0.nullable": None, "1.nullable": "on", "step": "drop:2"}
    page = await visitor.submit(await visitor.open(EDITOR), "edit", edits)
    await visitor.submit(page, "edit", step="save")
    mood = {"type": "string", "enum": ["calm, mostly", " wild"]}
    assert (await stored_schema(rig))["jsonSchema"] == PYDANTIC | {
        "required": ["years"],
        "properties": {
            "years": {"type": "integer", "minimum": 0, "default": None},
            "mood": {"description": "\na\r\nb ", "anyOf": [mood, {"type": "null"}]},
            "rank": PYDANTIC["properties"]["rank"],
        },
    }


async def test_the_openapi_form_is_kept_for_as_long_as_it_can_hold_the_schema(rig, visitor):
    await rig.configure(structured_memory_configs=schemas(ParseDict(OPENAPI, Schema()), "schema"))
    edits = {"0.kind": "number", "1.nullable": "on", "step": "save"}
    await visitor.submit(await visitor.open(EDITOR), "edit", edits)
    assert (await stored_schema(rig))["schema"]["properties"] == {
        "age": {"type": "NUMBER", "nullable": True, "minimum": 0},
        "tags": OPENAPI["properties"]["tags"] | {"nullable": True},
    }
    edits = {"view": "json", "document": json.dumps(PYDANTIC), "step": "save"}
    await visitor.submit(await visitor.open(EDITOR), "edit", edits)
    assert await stored_schema(rig) == {"id": "user-profile", "jsonSchema": PYDANTIC}


async def test_a_nested_schema_is_built_moved_and_removed(rig, visitor):
    page = await visitor.open(f"{HOME}/schema")
    page = await visitor.submit(page, "edit", {"0.name": "pets", "0.kind": "objects"}, step="add:0")
    inner = {"0.0.name": "kind", "0.0.kind": "choice", "0.0.options": "cat\r\ndog\r\n"}
    await visitor.submit(page, "edit", inner, id="user-profile", step="save")
    item = {"type": "object", "properties": {"kind": {"type": "string", "enum": ["cat", "dog"]}}}
    document = {"type": "object", "properties": {"pets": {"type": "array", "items": item}}}
    assert (await stored_schema(rig))["jsonSchema"] == document

    await visitor.submit(await visitor.open(EDITOR), "edit", scope_keys="user_id", step="save")
    [group] = (await config_of(rig))["structuredMemoryConfigs"]
    assert group["scopeKeys"] == ["user_id"]
    await visitor.submit(await visitor.open(f"{EDITOR}&keys=user_id"), "remove")
    assert await config_of(rig) == {}


async def test_a_bad_schema_comes_back_as_typed(rig, visitor):
    await rig.configure(structured_memory_configs=schemas())
    simple = await visitor.open(EDITOR)
    page = await visitor.submit(simple, "edit", {"0.name": "name"}, step="save")
    assert "used by two fields" in page.text and page.form("edit")["0.name"] == "name"

    as_json = await visitor.submit(simple, "edit", step="json")
    for text, step, words in [
        ('{\r\n"type": }', "simple", "line 2"),
        ("[]", "simple", "must be an object"),
        ("null", "save", "must be a schema object"),
        ('{"properties": {"a": {"type": "text"}}}', "save", "properties.a.type"),
        ('{"a":' * 29 + "1" + "}" * 29, "save", "at least one property"),
        ("[" * 500 + "]" * 500, "save", "nested"),
    ]:
        page = await visitor.submit(as_json, "edit", document=text, step=step)
        assert page.status == 400 and words in page.text, page.text
        assert page.form("edit") == as_json.form("edit") | {"document": text}
    assert (await stored_schema(rig))["jsonSchema"] == PROFILE
