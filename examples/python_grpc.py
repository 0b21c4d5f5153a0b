"""Stream a conversation over gRPC with the stubs that come with the server."""

import os

import grpc
from google.longrunning.operations_pb2 import WaitOperationRequest
from google.longrunning.operations_pb2_grpc import OperationsStub

from generated.memory_service_pb2 import IngestEventsRequest, RetrieveMemoriesRequest
from generated.memory_service_pb2_grpc import MemoryBankServiceStub

BANK = "memoryBanks/1"
SCOPE = {"user_id": "grpc-example"}
KEY = [("x-goog-api-key", os.environ.get("MEMORYBANK_API_KEY", "none"))]

with grpc.insecure_channel(os.environ.get("MEMORYBANK_SERVER", "127.0.0.1:50051")) as channel:
    banks = MemoryBankServiceStub(channel)

    # The server holds the events until there are two, and drops any whose id it has seen.
    for number, text in enumerate(["I keep bees on my roof.", "I am allergic to walnuts."]):
        event = {"event_id": f"e{number}", "content": {"role": "user", "parts": [{"text": text}]}}
        request = IngestEventsRequest(
            parent=BANK,
            scope=SCOPE,
            direct_contents_source={"events": [event]},
            generation_trigger_config={"generation_rule": {"event_count": 2}},
        )
        operation = banks.IngestEvents(request, metadata=KEY)

    wait = WaitOperationRequest(name=operation.name)
    operation = OperationsStub(channel).WaitOperation(wait, metadata=KEY)
    if operation.HasField("error"):
        raise SystemExit(operation.error.message)

    search = RetrieveMemoriesRequest(
        parent=BANK, scope=SCOPE, similarity_search_params={"search_query": "allergic to what?"}
    )
    for found in banks.RetrieveMemories(search, metadata=KEY).retrieved_memories:
        print(found.memory.fact)
