"""The calls of Google's guide to ingestion, in dictionary and in class form.

Run as a program under another version of the SDK, it makes one call for each line it reads.
"""

import json
import sys
from functools import cache

import agentplatform
from agentplatform import types
from google.genai.types import Content, Part


@cache
def connect(url):
    return agentplatform.Client(
        project="p", location="l", api_key="local", http_options={"base_url": url}
    )


def create_bank(url):
    client = connect(url)
    if hasattr(client, "memory_banks"):
        return client.memory_banks.create().name
    return client.agent_engines.create().api_resource.name


def ingest(url, bank, form, events, rule=None, config=None):
    """Each event is its text and its id."""
    client = connect(url)
    calls = client.memory_banks if hasattr(client, "memory_banks") else _memories(client)
    source, trigger, config = FORMS[form](events, rule, config)
    operation = calls.ingest_events(
        name=bank,
        stream_id="chat",
        scope={"user_id": "ann"},
        direct_contents_source=source,
        generation_trigger_config=trigger,
        config=config,
    )
    return {"name": operation.name, "done": bool(operation.done)}


def facts(url, bank):
    found = _memories(connect(url)).retrieve(name=bank, scope={"user_id": "ann"})
    return sorted(entry.memory.fact for entry in found)


def _memories(client):
    banks = client.memory_banks if hasattr(client, "memory_banks") else client.agent_engines
    return banks.memories


def _as_dictionaries(events, rule, config):
    listed = [
        {"content": {"role": "user", "parts": [{"text": text}]}, "event_id": event_id}
        for text, event_id in events
    ]
    return {"events": listed}, rule and {"generation_rule": rule}, config


def _as_classes(events, rule, config):
    source = types.IngestionDirectContentsSource(
        events=[
            types.IngestionDirectContentsSourceEvent(
                content=Content(role="user", parts=[Part.from_text(text=text)]), event_id=event_id
            )
            for text, event_id in events
        ]
    )
    trigger = rule and types.MemoryGenerationTriggerConfig(
        generation_rule=types.MemoryGenerationTriggerConfigGenerationTriggerRule(**rule)
    )
    if config and "metadata" in config:
        values = config["metadata"].items()
        strategy = types.MemoryMetadataMergeStrategy[config["metadata_merge_strategy"]]
        config = {
            "metadata": {key: types.MemoryMetadataValue(**value) for key, value in values},
            "metadata_merge_strategy": strategy,
        }
    return source, trigger, config and types.IngestEventsConfig(**config)


FORMS = {"dictionary": _as_dictionaries, "class": _as_classes}
CALLS = {call.__name__: call for call in (create_bank, ingest, facts)}

if __name__ == "__main__":
    for line in sys.stdin:
        name, arguments = json.loads(line)
        print(json.dumps(CALLS[name](**arguments)), flush=True)
