"""The examples of Google's guide to profiles."""

from typing import Literal

import pytest
from pydantic import BaseModel, Field

from tests.support.client import BANK, USER
from tests.support.threads import in_thread


class Person(BaseModel):
    tools: str = Field(description="The tools they work with, separated by commas.")
    work: Literal["none", "part_time", "full_time", "student"] = Field(description="Their work.")
    age: int = Field(ge=0)
    nickname: str | None = None
    lucky_numbers: list[int] = Field(default=[], max_length=3)


def as_dictionary(only_profiles):
    schema = {"id": "person", "memory_schema": Person.model_json_schema()}
    config = {"structured_memory_configs": [{"schema_configs": [schema]}]}
    if only_profiles:
        config["unstructured_memory_configs"] = [{"disable_natural_language_memories": True}]
    return config


def as_classes(only_profiles):
    from agentplatform import types

    schema = types.StructuredMemorySchemaConfig(
        id="person", memory_schema=Person.model_json_schema()
    )
    no_facts = types.MemoryBankCustomizationConfig(disable_natural_language_memories=True)
    return types.ManagedSemanticMemoryConfig(
        structured_memory_configs=[types.StructuredMemoryConfig(schema_configs=[schema])],
        unstructured_memory_configs=[no_facts] if only_profiles else None,
    )


def say(memories, bank, text):
    source = {"events": [{"content": {"parts": [{"text": text}]}}]}
    memories.generate(name=bank, scope=USER, direct_contents_source=source)
    profiles = memories.retrieve_profiles(name=bank, scope=USER).profiles
    assert [profile.schema_id for profile in profiles.values()] == ["person"]
    return profiles["person"].profile


@pytest.mark.parametrize("form", [as_dictionary, as_classes])
@in_thread
def test_a_profile_grows_and_each_field_has_a_history(sdk, memories, form):
    bank = sdk.memory_banks.create(managed_semantic_memory_config=form(False)).name
    assert memories.retrieve_profiles(name=bank, scope=USER).profiles == {}
    assert say(memories, bank, 'tools = "ADK"') == {"tools": "ADK"}
    profile = say(memories, bank, 'tools = "ADK, Python"\nwork = "student"\nI keep bees.')
    assert profile == {"tools": "ADK, Python", "work": "student"}

    facts = [found.memory.fact for found in memories.retrieve(name=bank, scope=USER)]
    assert facts == ["I keep bees."]
    found = memories.retrieve(
        name=bank, scope=USER, config={"memory_types": ["STRUCTURED_PROFILE"]}
    )
    fields = {next(iter(entry.memory.structured_content.data)): entry.memory for entry in found}
    assert fields.keys() == {"tools", "work"}
    assert fields["tools"].memory_type == "STRUCTURED_PROFILE"
    newer, older = memories.revisions.list(name=fields["tools"].name)
    assert newer.structured_data == {"tools": "ADK, Python"}
    assert older.extracted_memories[0].structured_data == {"tools": "ADK"}
    assert older.extracted_memories[0].context == "The user gave their tools."
    assert older.expire_time > older.create_time


@pytest.mark.parametrize("form", [as_dictionary, as_classes])
@in_thread
def test_a_bank_may_keep_only_profiles_and_their_integers_stay_integers(sdk, memories, form):
    bank = sdk.memory_banks.create(managed_semantic_memory_config=form(True)).name
    profile = say(memories, bank, "I keep bees.\nage = 31\nlucky_numbers = [0,7]")
    assert repr(sorted(profile.items())) == "[('age', 31), ('lucky_numbers', [0, 7])]"
    assert list(memories.retrieve(name=bank, scope=USER)) == []


@in_thread
def test_a_schema_added_by_update_reads_back_as_sent_and_fills_nothing_earlier(sdk, memories):
    memories.create(name=BANK, fact='tools = "Vim"', scope=USER)
    sent = as_classes(False)
    sdk.memory_banks.update(name=BANK, managed_semantic_memory_config=sent)
    assert sdk.memory_banks.get(name=BANK).managed_semantic_memory_config == sent
    assert say(memories, BANK, "age = 4") == {"age": 4}
