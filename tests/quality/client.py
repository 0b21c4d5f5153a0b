"""The few public calls that the evaluation makes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

import grpc
from google.longrunning import operations_pb2, operations_pb2_grpc
from google.protobuf.json_format import MessageToDict

from generated import memory_service_pb2 as api
from generated import memory_service_pb2_grpc
from generated.bank_pb2 import MemoryBank
from generated.memory_pb2 import Memory
from tests.quality.cases import SCHEMA_ID, Case, Turn

PARENT = "projects/quality/locations/local"
SCOPE = {"user_id": "quality"}
# Long enough for a first generation that has to wait for the built-in model's download.
LONGEST_WAIT = timedelta(minutes=30)


class OperationFailed(Exception):
    pass


class Client:
    def __init__(self, channel: grpc.Channel, api_key: str | None) -> None:
        self._memories = memory_service_pb2_grpc.MemoryBankServiceStub(channel)
        self._operations = operations_pb2_grpc.OperationsStub(channel)
        self._metadata = [("authorization", f"Bearer {api_key}")] if api_key else []
        self.reports = []
        """One GenerationReport for each window so far."""

    @contextmanager
    def bank(self, config: dict) -> Iterator[str]:
        bank = {"display_name": "quality evaluation", "managed_semantic_memory_config": config}
        started = self._call("CreateMemoryBank", parent=PARENT, memory_bank=bank)
        name = MemoryBank.FromString(self._finish(started).response.value).name
        try:
            yield name
        finally:
            self._finish(self._call("DeleteMemoryBank", name=name, force=True))

    def create(self, bank: str, fact: str) -> str:
        started = self._call("CreateMemory", parent=bank, memory={"fact": fact, "scope": SCOPE})
        return Memory.FromString(self._finish(started).response.value).name

    def generate(self, bank: str, turns: Sequence[Turn], allowed_topics: Sequence[dict] = ()):
        events = [{"content": {"role": t.role, "parts": [{"text": t.text}]}} for t in turns]
        request = {"parent": bank, "scope": SCOPE, "direct_contents_source": {"events": events}}
        if any(turn.time for turn in turns):
            # Only ingested events carry a time.
            for event, turn in zip(events, turns, strict=True):
                event["event_time"] = turn.time
            ingested = self._finish(self._call("IngestEvents", **request, force_flush=True))
            response = api.IngestEventsResponse.FromString(ingested.response.value)
            started = operations_pb2.Operation(name=response.generate_memories_operation)
        else:
            started = self._call("GenerateMemories", **request, allowed_topics=allowed_topics)
        metadata = self._finish(started).metadata.value
        self.reports.append(api.GenerateMemoriesOperationMetadata.FromString(metadata).report)

    def facts(self, bank: str) -> list[str]:
        found = self._retrieve(bank, simple_retrieval_params={"page_size": 100})
        return [memory.fact for memory in found]

    def search(self, bank: str, query: str, top_k: int) -> list[str]:
        params = {"search_query": query, "top_k": top_k}
        return [memory.name for memory in self._retrieve(bank, similarity_search_params=params)]

    def profiles(self, bank: str) -> dict[str, dict]:
        found = self._call("RetrieveProfiles", parent=bank, scope=SCOPE).profiles
        return {schema_id: MessageToDict(each.profile) for schema_id, each in found.items()}

    def _retrieve(self, bank: str, **params) -> list[Memory]:
        response = self._call("RetrieveMemories", parent=bank, scope=SCOPE, **params)
        return [each.memory for each in response.retrieved_memories]

    def _call(self, method: str, **fields):
        request = getattr(api, f"{method}Request")(**fields)
        return getattr(self._memories, method)(
            request, metadata=self._metadata, timeout=LONGEST_WAIT.total_seconds()
        )

    def _finish(self, operation: operations_pb2.Operation) -> operations_pb2.Operation:
        pause = timedelta(seconds=10)
        for _ in range(LONGEST_WAIT // pause):
            if operation.HasField("error"):
                raise OperationFailed(operation.error.message)
            if operation.done:
                return operation
            request = operations_pb2.WaitOperationRequest(name=operation.name, timeout=pause)
            operation = self._operations.WaitOperation(request, metadata=self._metadata)
        raise TimeoutError(f"{operation.name} did not finish. Is the model reachable?")


def bank_config(case: Case) -> dict:
    topics = [
        {"custom_memory_topic": {"label": label, "description": description}}
        for label, description in case.topics.items()
    ]
    config = {
        "unstructured_memory_configs": [
            {
                "memory_topics": topics,
                "enable_third_person_memories": case.third_person,
                "disable_natural_language_memories": case.kind == "profiles",
            }
        ]
    }
    if case.schema:
        schema = {"id": SCHEMA_ID, "json_schema": {"struct_value": case.schema}}
        config["structured_memory_configs"] = [{"schema_configs": [schema]}]
    return config


def topic_ids(case: Case) -> list[dict]:
    return [
        {"custom_memory_topic_label" if name in case.topics else "managed_memory_topic": name}
        for name in case.allowed_topics
    ]
