import pytest

from memorybank_server.core.errors import InvalidArgument
from tests.support.planning import bank

SCHEMA = {"id": "p", "json_schema": {"properties": {"x": {}}}}
PREFERENCES = {"managed_memory_topic": {"managed_topic_enum": "USER_PREFERENCES"}}


def custom(**fields):
    return {"customization_configs": [fields]}


def rule(**fields):
    return {"generation_config": {"generation_trigger_config": {"generation_rule": fields}}}


@pytest.mark.parametrize(
    ("scope", "keys"),
    [("ab", ["b", "a"]), ("abc", ["b", "a"]), ("ac", ["a"]), ("a", ["a"]), ("b", [])],
)
def test_the_most_specific_entry_applies(scope, keys):
    entries = [{}, {"scope_keys": ["a"]}, {"scope_keys": ["b", "a"]}]
    config = bank(customization_configs=entries)
    assert config.customization(dict.fromkeys(scope, "1")).scope_keys == keys


def test_schemas_apply_only_to_their_scopes():
    config = bank(structured_memory_configs=[{"scope_keys": ["a"], "schema_configs": [SCHEMA]}])
    assert list(config.fields({"a": "1"})) == [("p", "x")]
    assert config.fields({"b": "1"}) == {}


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"event_count": 10, "idle_duration": "300s", "overlap_event_count": 9},
        {"fixed_interval": "60s", "overlap_event_count": 1},
    ],
)
def test_a_sound_trigger_reads_back(fields):
    trigger = bank(**rule(**fields)).message.generation_config.generation_trigger_config
    assert len(trigger.generation_rule.ListFields()) == len(fields)


@pytest.mark.parametrize(
    ("fields", "path"),
    [
        (rule(idle_duration="90s"), "idle_duration"),
        (rule(idle_duration="60.5s"), "idle_duration"),
        (rule(fixed_interval="0s"), "fixed_interval"),
        (rule(event_count=-1), "event_count"),
        (rule(overlap_event_count=1), "overlap_event_count"),
        (rule(event_count=2, overlap_event_count=2), "overlap_event_count"),
        (rule(event_count=2, overlap_event_count=0), "overlap_event_count"),
        ({"ttl_config": {"default_ttl": "0s"}}, "ttl_config.default_ttl"),
        ({"ttl_config": {"granular_ttl_config": {"create_ttl": "-1s"}}}, "create_ttl"),
        ({"customization_configs": [{}, {}]}, "customization_configs[1].scope_keys"),
        (custom(scope_keys=["a", "a"]), "scope_keys"),
        (custom(memory_topics=[{}]), "memory_topics[0]"),
        (custom(memory_topics=[PREFERENCES] * 2), "memory_topics[1]"),
        (custom(memory_topics=[{"managed_memory_topic": {}}]), "managed_topic_enum"),
        (custom(memory_topics=[{"custom_memory_topic": {"label": "a"}}]), "description"),
        (custom(generate_memories_examples=[{}]), "conversation_source.events"),
        (custom(consolidation_config={"revisions_per_candidate_count": -1}), "candidate_count"),
        ({"structured_memory_configs": [{"schema_configs": [SCHEMA] * 2}]}, "schema_configs[1].id"),
    ],
)
def test_a_bad_config_names_its_field(fields, path):
    with pytest.raises(InvalidArgument) as refusal:
        bank(**fields)
    assert refusal.value.field.startswith("config.")
    assert refusal.value.field.endswith(path)
