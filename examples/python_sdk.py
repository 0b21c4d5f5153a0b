"""Memories and a profile through Google's SDK: pip install google-cloud-aiplatform."""

import os

import agentplatform

SCOPE = {"user_id": "sdk-example"}
SCHEMA = {
    "type": "object",
    "properties": {"city": {"type": "string", "description": "Where the user lives"}},
}

# Any key does until the server has some. With none, the SDK looks for Google credentials.
client = agentplatform.Client(
    api_key=os.environ.get("MEMORYBANK_API_KEY", "none"),
    http_options={"base_url": os.environ.get("MEMORYBANK_URL", "http://127.0.0.1:8080")},
)

bank = client.memory_banks.create(
    managed_semantic_memory_config={
        "structured_memory_configs": [{"schema_configs": [{"id": "home", "memory_schema": SCHEMA}]}]
    }
)
said = {"role": "user", "parts": [{"text": "My city is Lisbon. I play the cello."}]}
client.memory_banks.ingest_events(
    name=bank.name,
    scope=SCOPE,
    direct_contents_source={"events": [{"content": said}]},
    config={"force_flush": True, "wait_for_completion": True},
)

for found in client.memory_banks.memories.retrieve(name=bank.name, scope=SCOPE):
    print(found.memory.fact)
profiles = client.memory_banks.memories.retrieve_profiles(name=bank.name, scope=SCOPE).profiles
for schema_id, entry in profiles.items():
    print(schema_id, entry.profile)

client.memory_banks.delete(name=bank.name, force=True)
