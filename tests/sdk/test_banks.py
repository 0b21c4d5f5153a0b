"""Banks through Google's clients, and the ways of pointing those at a server."""

import pytest

from tests.support.client import BANK, USER
from tests.support.threads import in_thread

CONFIG = {
    "generation_config": {
        "model": "projects/p/locations/l/publishers/google/models/gemini-3.5-flash",
        "generation_trigger_config": {"generation_rule": {"idle_duration": "60s"}},
    },
    "similarity_search_config": {"embedding_model": "text-embedding-005"},
    "ttl_config": {"default_ttl": "120s", "memory_revision_default_ttl": "3600s"},
    "unstructured_memory_configs": [
        {
            "scope_keys": ["user_id"],
            "memory_topics": [
                {"managed_memory_topic": {"managed_topic_enum": "USER_PREFERENCES"}},
                {"custom_memory_topic": {"label": "pets", "description": "Animals at home."}},
            ],
            "generate_memories_examples": [
                {
                    "conversation_source": {
                        "events": [{"content": {"role": "user", "parts": [{"text": "A cat!"}]}}]
                    },
                    "generated_memories": [
                        {"fact": "I have a cat.", "topics": [{"custom_memory_topic_label": "pets"}]}
                    ],
                }
            ],
            "enable_third_person_memories": True,
            "consolidation_config": {"revisions_per_candidate_count": 10},
        }
    ],
}


def config_of(bank):
    return bank.managed_semantic_memory_config.model_dump(mode="json", exclude_none=True)


@pytest.mark.parametrize("collection", ["memoryBanks", "reasoningEngines"])
@in_thread
def test_a_bank_keeps_what_an_update_leaves_out(sdk, collection):
    banks = sdk.memory_banks
    made = banks.create(managed_semantic_memory_config=CONFIG, config={"display_name": "first"})
    assert config_of(made) == CONFIG
    name = made.name.replace("memoryBanks", collection)

    banks.update(name=name, config={"display_name": "second"})
    renamed = banks.get(name=name)
    assert (renamed.display_name, config_of(renamed)) == ("second", CONFIG)

    banks.update(name=name, managed_semantic_memory_config={"unstructured_memory_configs": []})
    assert config_of(banks.get(name=name)).keys() == CONFIG.keys() - {"unstructured_memory_configs"}
    assert banks.get(name=name).display_name == "second"


@in_thread
def test_banks_are_paged_and_a_full_one_is_deleted_only_by_force(sdk, memories):
    from google.genai.errors import ClientError

    banks = sdk.memory_banks
    names = [banks.create().name for _ in range(3)]
    assert {bank.name for bank in banks.list(config={"page_size": 2})} == {BANK, *names}
    memories.create(name=names[0], fact="I keep bees.", scope=USER)
    with pytest.raises(ClientError, match="400 FAILED_PRECONDITION"):
        banks.delete(name=names[0], force=False)
    banks.delete(name=names[0], force=True)
    with pytest.raises(ClientError, match="404 NOT_FOUND"):
        banks.get(name=names[0])


@pytest.mark.parametrize("options", [{}, {"api_version": "v1"}])
@in_thread
def test_a_client_with_only_a_key(rig, options):
    import agentplatform

    options = {"base_url": rig.server.http_url, **options}
    client = agentplatform.Client(api_key="local", http_options=options)
    bank = client.memory_banks.create()
    client.memory_banks.memories.create(name=bank.name, fact="I keep bees.", scope=USER)
    short = "reasoningEngines/" + bank.name.rpartition("/")[2]
    [found] = client.memory_banks.memories.retrieve(name=short, scope=USER)
    assert found.memory.fact == "I keep bees."


@pytest.mark.filterwarnings("ignore::FutureWarning", "ignore::DeprecationWarning")
@in_thread
def test_the_vertexai_client_with_a_bearer_token(rig):
    import vertexai
    from google.oauth2.credentials import Credentials

    options = {"base_url": rig.server.http_url}
    client = vertexai.Client(
        project="p", location="l", credentials=Credentials("local"), http_options=options
    )
    engines = client.agent_engines
    name = engines.create().api_resource.name
    spec = {"memory_bank_config": {"ttl_config": {"default_ttl": "120s"}}}
    engines.update(name=name, config={"display_name": "bees", "context_spec": spec})
    memory = engines.memories.create(name=name, fact="I keep bees.", scope=USER).response
    assert (memory.expire_time - memory.create_time).total_seconds() == 120
    assert engines.get(name=name).api_resource.display_name == "bees"
    engines.delete(name=name, force=True)
    assert name not in [engine.api_resource.name for engine in engines.list()]


@in_thread
def test_the_generated_client_over_rest(rig):
    from google.api_core.exceptions import NotFound
    from google.auth.credentials import AnonymousCredentials
    from google.cloud import aiplatform_v1beta1 as gapic

    transport = gapic.MemoryBankServiceClient.get_transport_class("rest")
    client = gapic.MemoryBankServiceClient(
        transport=transport(host=rig.server.http_url, credentials=AnonymousCredentials())
    )
    engine = BANK.replace("memoryBanks", "reasoningEngines")
    topics = [{"managed_memory_topic": "USER_PREFERENCES"}]
    memory = {"fact": "I keep bees.", "scope": USER, "topics": topics}
    made = client.create_memory({"parent": engine, "memory": memory, "memory_id": "bees"}).result()
    assert made.topics[0].managed_memory_topic.name == "USER_PREFERENCES"

    change = {"name": made.name, "display_name": "Hives", "fact": "Not in the mask."}
    changed = client.update_memory(memory=change, update_mask={"paths": ["display_name"]}).result()
    assert (changed.display_name, changed.fact) == ("Hives", "I keep bees.")

    source = {"direct_memories": [{"fact": "I keep goats."}]}
    request = {"parent": engine, "scope": USER, "direct_memories_source": source}
    [generated] = client.generate_memories(request).result().generated_memories
    assert generated.action.name == "UPDATED"
    assert [memory.fact for memory in client.list_memories(parent=engine)] == ["I keep goats."]
    client.delete_memory(name=made.name).result()
    with pytest.raises(NotFound):
        client.get_memory(name=made.name)
